/*
 * Replaces HeapAlloc and HeapFree in each module's imports. They lead straight to ntdll, so there is no one place.
 */

#include "heap_calls.h"

#include "modules.h"
#include "pe/imports.h"

#define LOCK_ONLY_IF_FREE 2
#define LOCK_WAS_TAKEN 1

static bool is_export_of(const char *dll, const char *name, const void *function)
{
    return function == (void *)GetProcAddress(GetModuleHandleA(dll), name);
}

/* A slot that someone else has replaced stays theirs. */
static void replace_import(char *base, const struct pe_image *image, const char *name, void *ours)
{
    uint32_t offset = pe_find_import(image, "", name);
    void **slot = (void **)(base + offset);

    if (offset && (is_export_of("kernel32.dll", name, *slot) || is_export_of("kernelbase.dll", name, *slot)))
        write_read_only(GetCurrentProcess(), slot, &ours, sizeof(ours));
}

bool replace_heap_calls(void *(WINAPI *allocate)(HANDLE, DWORD, SIZE_T), BOOL(WINAPI *release)(HANDLE, DWORD, void *))
{
    const LIST_ENTRY *modules = &RtlGetCurrentPeb()->LdrData->InLoadOrderModuleList;
    DWORD last_error = GetLastError();
    ULONG_PTR cookie;
    ULONG outcome;

    if (LdrLockLoaderLock(LOCK_ONLY_IF_FREE, &outcome, &cookie) || outcome != LOCK_WAS_TAKEN) return false;
    for (const LIST_ENTRY *link = modules->Flink; link != modules; link = link->Flink)
    {
        const LDR_DATA_TABLE_ENTRY *module = CONTAINING_RECORD(link, LDR_DATA_TABLE_ENTRY, InLoadOrderLinks);
        struct pe_image image;

        if (!pe_open_loaded(&image, module->DllBase, module->SizeOfImage)) continue;
        replace_import(module->DllBase, &image, "HeapAlloc", (void *)allocate);
        replace_import(module->DllBase, &image, "HeapFree", (void *)release);
    }
    LdrUnlockLoaderLock(0, cookie);
    SetLastError(last_error);
    return true;
}
