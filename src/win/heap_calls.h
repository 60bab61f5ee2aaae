/*
 * Sees the program's calls of HeapAlloc and HeapFree.
 */

#pragma once

#include "win32.h"

/* For the modules that are loaded now. Fails if the loader is busy: the thread that uses it may be waiting for this. */
bool replace_heap_calls(void *(WINAPI *allocate)(HANDLE, DWORD, SIZE_T), BOOL(WINAPI *release)(HANDLE, DWORD, void *));
