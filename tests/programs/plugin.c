/*
 * A DLL that uses cuFFT from its DllMain, under Wine's loader lock, as kernel registration and destructors do.
 */

#include <stdio.h>
#include <windows.h>

#include "pulse.h"

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    static const char *const reasons[] = {"process detach", "process attach", "thread attach", "thread detach"};
    struct pulse_functions imported = {cufftPlan1d, cufftExecC2C, cufftDestroy};
    HANDLE racers_may_start = reason == DLL_PROCESS_ATTACH ? OpenEventA(EVENT_MODIFY_STATE, FALSE, "go") : NULL;

    /* Let other threads into the set-up first, while this one holds the loader lock. */
    if (racers_may_start)
    {
        SetEvent(racers_may_start);
        Sleep(20);
    }
    printf("%s: %s\n", reasons[reason], transform_pulse(imported, 64) ? "right" : "refused");
    fflush(stdout);
    return TRUE;
}
