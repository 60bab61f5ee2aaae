/*
 * The start and the end of a DLL that serves an API.
 */

#include "core/platform.h"
#include "exit.h"
#include "modules.h"
#include "native_environment.h"
#include "redirect.h"
#include "threads.h"

__attribute__((weak)) void dll_attach(HMODULE module)
{
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    if (reason == DLL_PROCESS_ATTACH)
    {
        settle_module(instance);
        detach_last(instance);
        dll_attach(instance);
        mirror_environment_from_now_on();
        /* Wine sets this for the DLLs that it loads before it starts the program. */
        redirect_from_now_on(reserved != NULL);
    }
    if (reason == DLL_THREAD_DETACH)
    {
        note_thread_end();
        let_thread_end();
    }
    if (reason != DLL_PROCESS_DETACH) return TRUE;
    dll_exit();
    limit_native_exit();
    return TRUE;
}
