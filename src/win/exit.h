/*
 * The end of the process.
 */

#pragma once

#include "win32.h"

/* For DllMain. At exit, the program's DLLs are then detached before this one, whenever they were loaded. */
void detach_last(HMODULE module);

/* For a thread that is ending by itself: an exit at this moment must not cost the program its status. */
void let_thread_end(void);

/* Keeps the exit status from being lost to a native library's slow exit handler, if this DLL was the first used. */
void limit_native_exit(void);
