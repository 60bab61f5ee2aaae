/*
 * This DLL among the process's modules.
 */

#include "modules.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/platform.h"
#include "pe/imports.h"

#define VERSION_RESOURCE ((const WCHAR *)16)
#define FIRST_RESOURCE ((const WCHAR *)1)

/* Wine names a module by its NT path less four characters, which for \??\unix\... leaves a path that does not open. */
static void mend_file_name(UNICODE_STRING *name)
{
    static const WCHAR broken[] = L"unix\\", prefix[] = L"\\\\?\\";
    WCHAR *mended;

    if (name->Length < sizeof(broken) || memcmp(name->Buffer, broken, sizeof(broken) - sizeof(WCHAR)) != 0) return;
    if (!(mended = HeapAlloc(GetProcessHeap(), 0, sizeof(prefix) + name->Length))) return;
    /* The old buffer stays: the module's base name points into it. */
    RtlInitUnicodeString(name, lstrcatW(lstrcpyW(mended, prefix), name->Buffer));
}

void settle_module(HMODULE module)
{
    LDR_DATA_TABLE_ENTRY *entry;

    /* Native plans and threads, and what we have patched, outlive FreeLibrary. So our code must too. */
    LdrAddRefDll(LDR_ADDREF_DLL_PIN, module);
    if (!LdrFindEntryForAddress(module, &entry)) mend_file_name(&entry->FullDllName);
}

WCHAR *dos_path(const char *path)
{
    WCHAR *converted = wine_get_dos_file_name(path);
    WCHAR *copy = converted ? malloc((lstrlenW(converted) + 1) * sizeof(WCHAR)) : NULL;

    if (copy) lstrcpyW(copy, converted);
    HeapFree(GetProcessHeap(), 0, converted);
    return copy;
}

WCHAR *path_beside_us(const char *name)
{
    char file[PATH_MAX], path[PATH_MAX + NAME_MAX];
    Dl_info info;

    /* Wine's name for us may be that of a file in whose place we were loaded. */
    if (!dladdr((void *)path_beside_us, &info) || !realpath(info.dli_fname, file)) return NULL;
    snprintf(path, sizeof(path), "%.*s%s", (int)(basename(file) - file), file, name);
    return dos_path(path);
}

void *version_resource(HMODULE module, size_t *size)
{
    HRSRC resource = FindResourceW(module, FIRST_RESOURCE, VERSION_RESOURCE);

    *size = resource ? SizeofResource(module, resource) : 0;
    return resource ? LoadResource(module, resource) : NULL;
}

bool is_our_module(HMODULE module)
{
    static const WCHAR product[] = L"wine-cufft";
    size_t size;
    const void *version = version_resource(module, &size);

    return version && memmem(version, size, product, sizeof(product));
}

static HMODULE load_beside_us(const char *name)
{
    WCHAR *path = path_beside_us(name);
    HMODULE module = path ? LoadLibraryW(path) : NULL;

    free(path);
    return module;
}

static HMODULE keep_if_ours(HMODULE module)
{
    if (!module || is_our_module(module)) return module;
    FreeLibrary(module);
    return NULL;
}

HMODULE load_our_dll(const char *name)
{
    HMODULE loaded = GetModuleHandleA(name);

    /* It may be mapped and not yet initialized, which LoadLibrary sees to. */
    if (loaded && is_our_module(loaded)) return LoadLibraryA(name);
    return keep_if_ours(load_beside_us(name)) ?: keep_if_ours(LoadLibraryA(name));
}

/* The program may have taken our folder out of the search, with SetDefaultDllDirectories. */
static HMODULE load_any_dll(const char *name)
{
    return LoadLibraryA(name) ?: load_beside_us(name);
}

static void *import_through(HMODULE (*load)(const char *name), const char *dll, const char *name)
{
    DWORD last_error = GetLastError();
    HMODULE module = load(dll);
    void *export = module ? (void *)GetProcAddress(module, name) : NULL;

    SetLastError(last_error);
    return export;
}

void *platform_import(const char *dll, const char *name)
{
    return import_through(load_any_dll, dll, name);
}

void *platform_import_ours(const char *dll, const char *name)
{
    return import_through(load_our_dll, dll, name);
}

void *open_module(const void *address, struct pe_image *image)
{
    LDR_DATA_TABLE_ENTRY *entry;
    ULONG_PTR cookie;
    bool is_open;

    LdrLockLoaderLock(0, NULL, &cookie);
    is_open = !LdrFindEntryForAddress(address, &entry) && pe_open_loaded(image, entry->DllBase, entry->SizeOfImage);
    LdrUnlockLoaderLock(0, cookie);
    return is_open ? entry->DllBase : NULL;
}

bool write_read_only(HANDLE process, void *address, const void *bytes, size_t size)
{
    DWORD protection;
    bool is_written = true;

    if (!VirtualProtectEx(process, address, size, PAGE_READWRITE, &protection)) return false;
    /* Wine would use ptrace even on this process, which a sandbox may forbid. */
    if (process == GetCurrentProcess())
        memcpy(address, bytes, size);
    else
        is_written = !NtWriteVirtualMemory(process, address, bytes, size, NULL);
    VirtualProtectEx(process, address, size, protection, &protection);
    return is_written;
}

bool replace_system_call(const char *name, void *replacement)
{
    struct pe_image image;
    char *base = open_module(GetModuleHandleA("kernelbase.dll"), &image);
    uint32_t slot = base ? pe_find_import(&image, "ntdll.dll", name) : 0;

    return slot && write_read_only(GetCurrentProcess(), base + slot, &replacement, sizeof(replacement));
}

/* A named object is the one thing that DLLs share without knowing of each other. It lasts as long as the process. */
bool is_first_in_process(const char *name)
{
    DWORD last_error = GetLastError();
    char full_name[MAX_PATH];
    HANDLE event;
    bool is_first;

    snprintf(full_name, sizeof(full_name), "wine-cufft %x %s", (unsigned int)GetCurrentProcessId(), name);
    event = CreateEventA(NULL, TRUE, FALSE, full_name);
    is_first = GetLastError() != ERROR_ALREADY_EXISTS;
    if (!is_first) CloseHandle(event);
    SetLastError(last_error);
    return is_first;
}

bool platform_first_complaint(const void *address)
{
    char name[MODULE_NAME_SIZE];

    platform_find_module(address, name);
    return is_first_in_process(name);
}

unsigned int platform_count(const char *name)
{
    char numbered[MAX_PATH / 2];
    unsigned int count = 0;

    do
        snprintf(numbered, sizeof(numbered), "%s %u", name, ++count);
    while (!is_first_in_process(numbered));
    return count;
}
