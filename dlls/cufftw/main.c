/*
 * cuFFTW: its wisdom.
 *
 * A FILE of a Windows C runtime must never reach glibc. Nor need it: cuFFTW gathers no wisdom, writes a placeholder
 * that it never reads, and reports success for any file.
 */

#include "fft/fftw.h"
#include "cufftw_functions.h"

const struct hooks this_hooks = {.start_cpu = fft_load};

void wrap_fftw_export_wisdom_to_file(const union functions *native, void *file)
{
}

void wrap_fftwf_export_wisdom_to_file(const union functions *native, void *file)
{
}

int wrap_fftw_import_wisdom_from_file(const union functions *native, void *file)
{
    return true;
}

int wrap_fftwf_import_wisdom_from_file(const union functions *native, void *file)
{
    return true;
}
