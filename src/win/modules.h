/*
 * This DLL among the process's modules.
 */

#pragma once

#include "pe/image.h"
#include "win32.h"

/* For DllMain. An API may define the second, which runs as its DLL is loaded. */
void settle_module(HMODULE module);
void dll_attach(HMODULE module);

/* The Windows path of a file in the folder where this DLL really is, for the caller to free; or NULL. */
WCHAR *path_beside_us(const char *name);

/* The Windows path of a Unix one, for the caller to free; or NULL. */
WCHAR *dos_path(const char *path);

void *version_resource(HMODULE module, size_t *size);
bool is_our_module(HMODULE module);
HMODULE load_our_dll(const char *name);

/* Opens the module that holds this address, and returns its base; or NULL. */
void *open_module(const void *address, struct pe_image *image);

bool write_read_only(HANDLE process, void *address, const void *bytes, size_t size);

/* Makes kernelbase, and so the Win32 API, call this in place of a function of ntdll's. */
bool replace_system_call(const char *name, void *replacement);

/* True once in a process for each name, whichever of our DLLs asks. */
bool is_first_in_process(const char *name);
