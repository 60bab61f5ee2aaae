/*
 * A stand-in for FFTW that computes nothing, and whose planner takes SLOW_FFTW_MILLISECONDS. The file RECORDER_LOG gets
 * a line when the count of threads is set, and one when a plan is made.
 */

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_bool is_planning;

static void record(const char *event)
{
    FILE *file = fopen(getenv("RECORDER_LOG") ?: "", "a");

    if (!file) return;
    fprintf(file, "%s\n", event);
    fclose(file);
}

void count_threads(void)
{
    record("threads");
}

void *make_plan(void)
{
    is_planning = true;
    usleep(1000 * strtoul(getenv("SLOW_FFTW_MILLISECONDS") ?: "0", NULL, 10));
    record("plan");
    return &is_planning;
}

/* For the test itself. */
int await_planner(void)
{
    while (!is_planning)
        usleep(100);
    return 0;
}

void do_nothing(void)
{
}

#define EXPORT(name, target)                                                                                           \
    extern __typeof__(target) fftw_##name __attribute__((alias(#target))), fftwf_##name __attribute__((alias(#target)))

EXPORT(plan_with_nthreads, count_threads);
EXPORT(plan_guru64_dft, make_plan);
EXPORT(plan_guru64_dft_r2c, make_plan);
EXPORT(plan_guru64_dft_c2r, make_plan);
EXPORT(init_threads, do_nothing);
EXPORT(make_planner_thread_safe, do_nothing);
EXPORT(set_timelimit, do_nothing);
EXPORT(execute_dft, do_nothing);
EXPORT(execute_dft_r2c, do_nothing);
EXPORT(execute_dft_c2r, do_nothing);
EXPORT(destroy_plan, do_nothing);
