/*
 * The start and the end of a DLL that serves an API.
 */

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/platform.h"
#include "modules.h"
#include "redirect.h"

#define TEARDOWN_MICROSECONDS 400000

static void *end_process_soon(void *status)
{
    usleep(TEARDOWN_MICROSECONDS);
    _exit((int)(intptr_t)status);
}

/* Wine's server kills a process that has not gone a second after its end, which replaces the exit status. Closing a
 * busy GPU can take longer, so we cut the native libraries' exit handlers short before that. */
static void limit_teardown(int status, void *unused)
{
    pthread_t thread;

    pthread_create(&thread, NULL, end_process_soon, (void *)(intptr_t)status);
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    if (reason == DLL_PROCESS_ATTACH)
    {
        settle_module(instance);
        /* Wine sets this for the DLLs that it loads before it starts the program. */
        redirect_from_now_on(reserved != NULL);
    }
    if (reason != DLL_PROCESS_DETACH) return TRUE;
    dll_exit();
    /* Registered last, it runs first. */
    on_exit(limit_teardown, NULL);
    return TRUE;
}
