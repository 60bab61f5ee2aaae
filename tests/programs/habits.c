/*
 * Legal habits of Windows programs, which our observers must bear.
 *
 * Usage: habits exit_in_calls     ends with 42 while 16 threads are inside cuFFT
 *        habits change_folder     goes into the folder "data" between its first calls of two DLLs
 *        habits nest              calls the runtime from a callback, inside another call
 *        habits two_copies        uses a\cufft64_12.dll and b\cufft64_12.dll in turn
 *        habits tidy_plugin       loads this file's DLL, which loads cuFFT later and destroys its plan when detached
 */

#include <stdio.h>
#include <windows.h>

#include "pulse.h"

#define THREADS 16

static struct pulse_functions dll;
static cufftHandle kept_plan;

__declspec(dllexport) cufftResult make_plan(void)
{
    dll = find_pulse_functions(load_library("cufft64_12"));
    return dll.plan(&kept_plan, 64, CUFFT_C2C, 1);
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved)
{
    if (reason != DLL_PROCESS_DETACH) return TRUE;
    printf("cufftDestroy gave %d\n", dll.destroy(kept_plan));
    fflush(stdout);
    return TRUE;
}

static DWORD WINAPI call_until_killed(void *progress)
{
    while (!dll.execute(1, NULL, NULL, CUFFT_FORWARD))
        ReleaseSemaphore(progress, 1, NULL);
    return 0;
}

static int exit_in_calls(void)
{
    HANDLE progress = CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);

    dll = find_pulse_functions(load_library("cufft64_12"));
    for (int i = 0; i < THREADS; i++)
        CreateThread(NULL, 0, call_until_killed, progress, 0, NULL);
    for (int i = 0; i < 4 * THREADS; i++)
        if (WaitForSingleObject(progress, 60000)) return 1;
    return 42;
}

static void change_folder(void)
{
    succeed(cudaFree(NULL));
    ok(SetCurrentDirectoryA("data"), "there is no such folder");
    ok(transform_pulse(find_pulse_functions(load_library("cufft64_12")), 64), "the transform failed");
}

static void call_back(void *unused)
{
    succeed(cudaStreamSynchronize(NULL));
}

static void use_two_copies(void)
{
    struct pulse_functions first = find_pulse_functions(load_library("a\\cufft64_12.dll"));
    struct pulse_functions second = find_pulse_functions(load_library("b\\cufft64_12.dll"));
    cufftComplex *data;

    succeed(cudaMalloc((void **)&data, 64 * sizeof(*data)));
    succeed(first.plan(&kept_plan, 64, CUFFT_C2C, 1));
    ok(transform_pulse(second, 32), "the transform failed");
    for (int i = 0; i < 3; i++)
        succeed(first.execute(kept_plan, data, data, CUFFT_FORWARD));
    succeed(first.destroy(kept_plan));
}

int main(int argc, char **argv)
{
    if (has_argument(argc, argv, "exit_in_calls")) return exit_in_calls();
    if (has_argument(argc, argv, "change_folder")) change_folder();
    if (has_argument(argc, argv, "nest")) succeed(cudaLaunchHostFunc(NULL, call_back, NULL));
    if (has_argument(argc, argv, "two_copies")) use_two_copies();
    if (has_argument(argc, argv, "tidy_plugin"))
        succeed(((__typeof__(make_plan) *)find_export(load_library("habits.dll"), "make_plan"))());
    return finish_tests();
}
