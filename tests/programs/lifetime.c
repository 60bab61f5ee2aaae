/*
 * Calls at the awkward moments of a Windows process.
 *
 * Usage: lifetime attach|exit|reload|state
 */

#include <windows.h>

#include "pulse.h"

#define THREADS 8

static struct pulse_functions dll;
static HANDLE go;

static void do_nothing(int index)
{
}

static void race_with_attach(int index)
{
    if (!index) load_library("plugin");
    WaitForSingleObject(go, INFINITE);
    ok(transform_pulse(dll, 32 + index), "thread %d failed", index);
}

static void test_attach(void)
{
    go = CreateEventA(NULL, TRUE, FALSE, "go");
    run_threads(THREADS, race_with_attach);
    run_threads(1, do_nothing);
}

static DWORD WINAPI transform_until_killed(void *started)
{
    for (int points = 100;; points = points % 5000 + 37)
        if (transform_pulse(dll, points)) ReleaseSemaphore(started, 1, NULL);
    return 0;
}

/* The threads die wherever they are, often inside our locks, and then the plugin calls in. */
static void test_exit(void)
{
    HANDLE progress = CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);

    load_library("plugin");
    for (int i = 0; i < THREADS; i++)
        CreateThread(NULL, 0, transform_until_killed, progress, 0, NULL);
    for (int i = 0; i < 20 * THREADS; i++)
        expect(WaitForSingleObject(progress, INFINITE), WAIT_OBJECT_0);
    ExitProcess(finish_tests());
}

static void test_reload(void)
{
    HMODULE module = load_library("cufft64_11");
    cufftHandle plan;

    succeed(find_pulse_functions(module).plan(&plan, 64, CUFFT_C2C, 1));
    ok(FreeLibrary(module), "FreeLibrary failed");
    ok(GetModuleHandleA("cufft64_11") == module, "the DLL was unloaded");
    succeed(find_pulse_functions(load_library("cufft64_11")).destroy(plan));
}

/* Calls a function with no arguments, and returns a mask of the registers that Win64 keeps and the call did not. */
unsigned int changed_registers(void *function);
__asm__(".text\n"
        ".globl changed_registers\n"
        "changed_registers:\n"
        "    push %rsi; push %rdi; sub $200, %rsp\n"
        "    mov $1, %esi; mov $2, %edi\n"
        "    .irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movups %xmm\\n, 16 * \\n - 64(%rsp); mov $\\n, %eax; movq %rax, %xmm\\n\n"
        "    .endr\n"
        "    call *%rcx\n"
        "    xor %eax, %eax\n"
        "    cmp $1, %rsi; je 1f; or $1, %eax; 1:\n"
        "    cmp $2, %rdi; je 1f; or $2, %eax; 1:\n"
        "    .irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movq %xmm\\n, %rdx; movups 16 * \\n - 64(%rsp), %xmm\\n; cmp $\\n, %rdx; je 1f; or $1 << \\n, %eax; 1:\n"
        "    .endr\n"
        "    add $200, %rsp; pop %rdi; pop %rsi; ret\n");

/* On a new thread, these are also the first uses of the DLLs' thread-local storage. */
static void check_thread_state(int index)
{
    SetLastError(0xdeadbeef);
    expect(changed_registers(cudaGetLastError), 0);
    expect(changed_registers(cudaDeviceSynchronize), 0);
    ok(transform_pulse(dll, 64), "the transform failed");
    expect(GetLastError(), 0xdeadbeef);
}

int main(int argc, char **argv)
{
    dll = find_pulse_functions(load_library("cufft64"));
    if (has_argument(argc, argv, "attach")) test_attach();
    if (has_argument(argc, argv, "exit")) test_exit();
    if (has_argument(argc, argv, "reload")) test_reload();
    if (has_argument(argc, argv, "state")) run_threads(2, check_thread_state);
    return finish_tests();
}
