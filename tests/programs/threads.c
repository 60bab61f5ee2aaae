/*
 * The first calls come from many threads at once, to two cuFFT DLLs that share one native library.
 */

#include "pulse.h"

#define THREADS 16
#define ROUNDS 20

static struct pulse_functions dlls[2];

static void transform_pulses(int index)
{
    /* The last size is large enough for FFTW to start threads of its own. */
    for (int round = 1; round <= ROUNDS; round++)
        ok(transform_pulse(dlls[index % 2], round == ROUNDS ? 1 << 17 : 8 * round + index), "round %d failed", round);
}

int main(void)
{
    dlls[0] = find_pulse_functions(load_library("cufft64"));
    dlls[1] = find_pulse_functions(load_library("cufft64_12"));
    run_threads(THREADS, transform_pulses);
    return finish_tests();
}
