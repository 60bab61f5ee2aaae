/*
 * Who has made a file that goes by the name of one of our DLLs.
 */

#pragma once

#include "command/base/files.h"
#include "command/catalog/own_files.h"

enum maker
{
    MAKER_NONE, /* there is no such file */
    MAKER_US,
    MAKER_PLACEHOLDER, /* it only fills the name, as Proton's nvcuda.dll does */
    MAKER_WINE,        /* another project's DLL for Wine */
    MAKER_WINDOWS,
    MAKER_WINDOWS_DRIVER, /* a part of NVIDIA's driver, which needs the Windows kernel */
    MAKER_OTHER_MACHINE,  /* 32-bit, or for another processor: Wine passes it over for a 64-bit program */
    MAKER_UNKNOWN,        /* it is no DLL, or cannot be read */
};

enum maker maker_of(const char *path);
bool is_winelib(const char *path);
const char *describe_maker(enum maker maker);

/* Is this another project's working copy of a library that yields to one? */
bool is_left_in_use(const char *path);
