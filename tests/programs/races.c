/*
 * Runs transforms on two streams, wrongly or with one of the ways to put that right.
 *
 * Usage: races foreign_stream [locked | handed_over]
 *        races busy_plan|busy_work_area [event | waiting | default_stream | apart] [late]
 *
 * With "late", the first stream has run the plan a thousand times before.
 */

#include <stdatomic.h>
#include <stdlib.h>

#include "cuda.h"
#include "cufft.h"
#include "test.h"

#define POINTS (1 << 20)
#define DATA_BYTES (POINTS * sizeof(cufftComplex))
#define BALLAST_BYTES (256 << 20)

static int argument_count;
static char **arguments;
static CUcontext context;
static CUstream streams[2];
static cufftHandle plans[2];
static void *data[2];
static atomic_int turn;

static bool is_asked(const char *word)
{
    return has_argument(argument_count, arguments, word);
}

static void *device_memory(size_t size)
{
    CUdeviceptr memory = 0;

    succeed(cuMemAlloc_v2(&memory, size));
    return (void *)(uintptr_t)memory;
}

static void transform(int index)
{
    succeed(cufftExecC2C(plans[index], data[index], data[index], CUFFT_FORWARD));
}

static void transform_on_own_stream(int index)
{
    succeed(cufftSetStream(plans[index], streams[index]));
    transform(index);
}

static void await_turn(int number)
{
    while (turn != number)
        continue;
}

/* No two calls overlap in time. */
static void set_and_run_later(int index)
{
    succeed(cuCtxSetCurrent(context));
    await_turn(index);
    succeed(cufftSetStream(plans[index], streams[index]));
    turn++;
    await_turn(2 + index);
    transform(index);
    turn++;
}

static void set_and_run_at_once(int index)
{
    succeed(cuCtxSetCurrent(context));
    for (int round = 0; round < 3; round++, turn++)
    {
        await_turn(2 * round + index);
        transform_on_own_stream(index);
        succeed(cuStreamSynchronize(streams[index]));
    }
}

static void run_as_prepared(int index)
{
    succeed(cuCtxSetCurrent(context));
    transform(index);
}

static void share_between_threads(void)
{
    if (!is_asked("handed_over"))
    {
        run_threads(2, is_asked("locked") ? set_and_run_at_once : set_and_run_later);
        return;
    }
    succeed(cufftSetStream(plans[0], streams[0]));
    run_threads(1, run_as_prepared);
}

static void order_streams(void)
{
    CUevent done;

    if (is_asked("waiting")) succeed(cuStreamSynchronize(streams[0]));
    if (is_asked("default_stream")) succeed(cuMemsetD8Async((uintptr_t)data[1], 0, 1, NULL));
    if (!is_asked("event")) return;
    succeed(cuEventCreate(&done, CU_EVENT_DISABLE_TIMING));
    succeed(cuEventRecord(done, streams[0]));
    succeed(cuStreamWaitEvent(streams[1], done, 0));
    succeed(cuEventDestroy_v2(done));
}

static void share_between_streams(void)
{
    void *ballast = device_memory(BALLAST_BYTES);

    /* A plan's first run may load kernels, and wait for the whole GPU. */
    for (int index = 1; index >= 0; index--)
    {
        for (int run = 0; run < (is_asked("late") && !index ? 1000 : 1); run++)
            transform_on_own_stream(index);
        succeed(cuCtxSynchronize());
    }
    /* This keeps the first transform unfinished for long enough. */
    for (int i = 0; i < 400; i++)
        succeed(cuMemsetD8Async((uintptr_t)ballast, 0, BALLAST_BYTES, streams[0]));
    transform_on_own_stream(0);
    order_streams();
    transform_on_own_stream(1);
}

static void make_plans(bool are_two, bool shares_work_area)
{
    void *work_area = NULL;
    size_t size = 0;

    for (int index = 0; index <= are_two; index++)
    {
        succeed(cufftCreate(&plans[index]));
        succeed(cufftSetAutoAllocation(plans[index], !is_asked("busy_work_area")));
        succeed(cufftMakePlan1d(plans[index], POINTS, CUFFT_C2C, 1, &size));
        if (!is_asked("busy_work_area")) continue;
        if (!work_area || !shares_work_area) work_area = device_memory(size);
        succeed(cufftSetWorkArea(plans[index], work_area));
    }
    if (!are_two) plans[1] = plans[0];
}

int main(int argc, char **argv)
{
    argument_count = argc;
    arguments = argv;
    if (!succeed(cuInit(0)) || !succeed(cuDevicePrimaryCtxRetain(&context, 0))) return finish_tests();
    succeed(cuCtxSetCurrent(context));
    for (int index = 0; index < 2; index++)
    {
        succeed(cuStreamCreate(&streams[index], is_asked("default_stream") ? 0 : CU_STREAM_NON_BLOCKING));
        data[index] = device_memory(DATA_BYTES);
        succeed(cuMemsetD8Async((uintptr_t)data[index], 0, DATA_BYTES, streams[index]));
    }
    make_plans(is_asked("busy_work_area") || is_asked("apart"), !is_asked("apart"));
    succeed(cuCtxSynchronize());

    (is_asked("foreign_stream") ? share_between_threads : share_between_streams)();
    succeed(cuCtxSynchronize());
    succeed(cufftDestroy(plans[0]));
    if (plans[1] != plans[0]) succeed(cufftDestroy(plans[1]));
    return finish_tests();
}
