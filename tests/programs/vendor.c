/*
 * Stands for a cuFFT DLL that a program bundles, and for another project's nvcuda.dll.
 */

#include <windows.h>

#define VENDOR_STATUS 99

#define EXPORT(name)                                                                                                   \
    __declspec(dllexport) int name(void)                                                                               \
    {                                                                                                                  \
        return VENDOR_STATUS;                                                                                          \
    }

EXPORT(cufftGetVersion)
EXPORT(cufftPlan1d)
EXPORT(cufftExecC2C)
EXPORT(cufftDestroy)
EXPORT(cuInit)
EXPORT(cuvidCreateDecoder)
EXPORT(NvEncodeAPICreateInstance)
