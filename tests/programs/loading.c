/*
 * Reaches cufft64_11.dll in one of the ways that programs do, and prints whose it got. It is built to import the DLL,
 * to delay-load it, and with BY_HAND to do neither.
 *
 * Usage: loading [NAME|PATH]
 */

#include <stdio.h>
#include <windows.h>

#include "pulse.h"

#define VENDOR_STATUS 99

static const char *whose(struct pulse_functions dll)
{
    return dll.destroy(-5) == VENDOR_STATUS ? "vendor" : transform_pulse(dll, 64) ? "ours" : "wrong";
}

#ifdef DELAYED
/* GNU ld 2.44 puts the addresses of delayed imports into read-only memory. */
static __attribute__((constructor)) void unprotect_imports(void)
{
    extern void *address __asm__("__imp_cufftPlan1d");

    VirtualProtect((void *)((uintptr_t)&address - 64), 128, PAGE_READWRITE, &(DWORD){0});
}
#endif

int main(int argc, char **argv)
{
#ifdef BY_HAND
    for (int round = 0; round < 2; round++)
    {
        HMODULE module = load_library(argv[1]);

        printf("%s ", whose(find_pulse_functions(module)));
        FreeLibrary(module);
    }
#else
    printf("%s ", whose((struct pulse_functions){cufftPlan1d, cufftExecC2C, cufftDestroy}));
#endif
    return 0;
}
