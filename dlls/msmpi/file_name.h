/*
 * The names of files, which Microsoft MPI takes in UTF-8 whatever the program's code page is.
 */

#pragma once

/* An absolute Unix path for the caller to free, or NULL. */
#ifdef PLATFORM_LINUX
#define unix_file_name(name) platform_program_path(name)
#else
char *unix_file_name(const char *name);
#endif
