/*
 * What the command, the starter and the DLLs agree on.
 */

#pragma once

#define STARTER_NAME "wine-cufft-run.exe"
/* For a Unix shell. Given only the name, Wine 10 would not pass pipes on. */
#define STARTER_PATH "c:/windows/system32/" STARTER_NAME
#define PRELOAD_NAME "wine-cufft-preload.dll"

/* The Unix folders whose DLLs "wine-cufft run" serves, with ':' between them. It is read from the Unix environment,
 * which a child process gets whatever environment its parent gives it. */
#define SERVED_FOLDERS_VARIABLE "WINE_CUFFT_SERVED_FOLDERS"

/* Of a file that install has replaced. */
#define ORIGINAL_SUFFIX ".before-wine-cufft"

/* Wine's marks stand behind a module's DOS header. */
#define WINE_MARK_OFFSET 0x40
#define WINE_BUILTIN_MARK "Wine builtin DLL"

/* What every CUDA runtime loads. */
#define DRIVER_DLL_NAME "nvcuda.dll"

/* The library that CUDA 13's loader asks the driver for, and what it gets. */
#define LOADER_RUNTIME_NAME "nvcudart_hybrid64.dll"
#define LOADER_STAND_IN_NAME "cudart64_13.dll"

#define FULL_DRIVER_REMEDY "use the nvcuda.dll of the nvidia-libs project (SveSop/nvcuda) in place of ours"
