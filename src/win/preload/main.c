/*
 * wine-cufft-preload.dll: its start. Every LoadLibrary and CreateProcess ends in kernelbase's call of one function of
 * ntdll's, so we replace slots of its import table.
 */

#include "preload.h"

#include "core/environment.h"
#include "win/redirect.h"

/* An import has to name something. */
unsigned int preload_anchor;

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    struct text line = {0};

    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    settle_module(instance);
    remove_injected_import();
    if (!search_start() || !replace_system_call("LdrLoadDll", (void *)load_dll_served) ||
        !replace_system_call("NtCreateUserProcess", (void *)create_process_preloaded))
    {
        text_add(&line, "this Wine does not let us follow the program's DLLs and children; use 'wine-cufft install'");
        environment_log("cufft", LOG_ERR, &line);
    }
    show_dlls_in_system_folder();
    keep_room_for_driver();
    speed_up_stat();
    speed_up_large_dlls();
    speed_up_replies();
    redirect_from_now_on(true);
    return TRUE;
}
