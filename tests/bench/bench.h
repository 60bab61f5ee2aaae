/*
 * What the benchmarks share.
 */

#pragma once

#include "../programs/test.h"
#include "cuda_runtime_api.h"
#include "cufft.h"

#define MAX_NUMBERS 8

/* Those of the line that is being answered; the rest are 0. */
extern long long numbers[MAX_NUMBERS];
extern uint32_t output_hash;

_Noreturn void fail_bench(const char *call, int status);

/* Cheap enough for a loop that takes nanoseconds. */
#define REQUIRE(call) require_at(#call, call)
static inline void require_at(const char *call, int status)
{
    if (status) fail_bench(call, status);
}

/* Times are in nanoseconds. The last two give the median for one operation. */
double now(void);
double time_loop(void (*loop)(long long count), long long count);
double median_time(double (*sample)(long long count));
double measure(void (*loop)(long long count));

/* transforms.c. The numbers begin with the type, the batch and three sizes, of which the last may be 0. */
double bench_fft(void);
double bench_fftw(void);
double bench_cycle(void);
double bench_churn(void);
double bench_helper(void);
double bench_cufftw(void);
