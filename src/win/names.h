/*
 * What the command, the launcher and the DLLs agree on.
 */

#pragma once

#define LAUNCHER_NAME "wine-cufft-run.exe"
#define PRELOAD_NAME "wine-cufft-preload.dll"

/* The Unix folders whose DLLs "wine-cufft run" serves, with ':' between them. It is read from the Unix environment,
 * which a child process gets whatever environment its parent gives it. */
#define SERVED_FOLDERS_VARIABLE "WINE_CUFFT_SERVED_FOLDERS"

#define FULL_DRIVER_REMEDY "use the nvcuda.dll of the nvidia-libs project (SveSop/nvcuda) in place of ours"
