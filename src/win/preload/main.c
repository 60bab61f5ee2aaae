/*
 * wine-cufft-preload.dll: its start. Every LoadLibrary and CreateProcess ends in kernelbase's call of one function of
 * ntdll's, so two slots of its import table are all that we replace.
 */

#include "preload.h"

#include "core/environment.h"
#include "pe/imports.h"
#include "win/redirect.h"

/* An import has to name something. */
unsigned int preload_anchor;

static bool replace_import(const char *name, void *replacement)
{
    struct pe_image image;
    char *base = open_module(GetModuleHandleA("kernelbase.dll"), &image);
    uint32_t slot = base ? pe_find_import(&image, "ntdll.dll", name) : 0;
    DWORD protection;

    if (!slot || !VirtualProtect(base + slot, sizeof(replacement), PAGE_READWRITE, &protection)) return false;
    *(void **)(base + slot) = replacement;
    return VirtualProtect(base + slot, sizeof(replacement), protection, &protection);
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    struct text line = {0};

    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    settle_module(instance);
    remove_injected_import();
    if (!search_start() || !replace_import("LdrLoadDll", (void *)load_dll_served) ||
        !replace_import("NtCreateUserProcess", (void *)create_process_preloaded))
    {
        text_add(&line, "this Wine does not let us follow the program's DLLs and children; use 'wine-cufft install'");
        environment_log("cufft", LOG_ERR, &line);
    }
    redirect_from_now_on(true);
    return TRUE;
}
