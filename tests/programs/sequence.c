/*
 * Seeded random calls from several threads, through a reset and a second context. It prints every result and a hash of
 * every output, but no handle, so the text must be the same with the plan cache on and off.
 *
 * Usage: sequence SEED STEPS
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda.h"
#include "cufft.h"
#include "test.h"

#define THREADS 4
#define SLOTS 3
#define DATA_BYTES (640 * 1024UL)
#define WORK_BYTES (8UL << 20)
#define LINE_SIZE 48

static const struct shape
{
    cufftType type;
    int rank, n[3], batch, stride;
} shapes[] = {
    {CUFFT_C2C, 1, {64}, 4, 1},     {CUFFT_C2C, 1, {64}, 4, 2},     {CUFFT_Z2Z, 1, {64}, 4, 1},
    {CUFFT_R2C, 2, {12, 10}, 1, 1}, {CUFFT_R2C, 2, {10, 12}, 1, 1}, {CUFFT_D2Z, 3, {6, 8, 10}, 1, 1},
    {CUFFT_C2C, 1, {32768}, 1, 1},  {CUFFT_C2C, 1, {4099}, 2, 1},   {CUFFT_C2C, 1, {0}, 1, 1},
};

struct slot
{
    bool is_alive;
    cufftHandle plan;
    const struct shape *shape;
    CUstream stream;
    CUdeviceptr work_area;
};

static struct worker
{
    uint64_t random;
    struct slot slots[SLOTS];
    CUdeviceptr data, output;
    unsigned char *host;
    char *text;
} workers[THREADS];

static CUcontext context;
static int steps;
static cufftResult (*set_mode)(cufftHandle, int);

static void *pointer(CUdeviceptr address)
{
    return (void *)(uintptr_t)address;
}

static cufftResult plan_many(struct slot *slot, const struct shape *shape, size_t *size)
{
    int *n = (int *)shape->n, *embed = shape->stride > 1 ? n : NULL, stride = shape->stride, distance = n[0] * stride;

    if (size)
        return cufftMakePlanMany(slot->plan, shape->rank, n, embed, stride, distance, embed, stride, distance,
                                 shape->type, shape->batch, size);
    return cufftPlanMany(&slot->plan, shape->rank, n, embed, stride, distance, embed, stride, distance, shape->type,
                         shape->batch);
}

/* With a size to store, the plan exists already. */
static cufftResult plan_simply(struct slot *slot, const struct shape *shape, size_t *size)
{
    const int *n = shape->n;

    if (shape->rank == 1)
        return size ? cufftMakePlan1d(slot->plan, n[0], shape->type, shape->batch, size)
                    : cufftPlan1d(&slot->plan, n[0], shape->type, shape->batch);
    if (shape->rank == 2)
        return size ? cufftMakePlan2d(slot->plan, n[0], n[1], shape->type, size)
                    : cufftPlan2d(&slot->plan, n[0], n[1], shape->type);
    return size ? cufftMakePlan3d(slot->plan, n[0], n[1], n[2], shape->type, size)
                : cufftPlan3d(&slot->plan, n[0], n[1], n[2], shape->type);
}

static cufftResult plan(struct worker *worker, struct slot *slot, size_t *size)
{
    const struct shape *shape = &shapes[random_below(&worker->random, ARRAY_SIZE(shapes))];
    cufftResult result = (random_below(&worker->random, 2) ? plan_many : plan_simply)(slot, shape, size);

    if (!result) slot->shape = shape;
    slot->is_alive |= !result;
    return result;
}

static cufftResult execute(struct worker *worker, const struct slot *slot, size_t *hash)
{
    CUdeviceptr output = random_below(&worker->random, 2) ? worker->data : worker->output;
    size_t bytes = slot->shape && slot->shape->n[0] > 64 ? DATA_BYTES : 16384;
    cufftResult result;

    /* As floats and as doubles, these bytes are modest numbers. */
    for (size_t i = 0; i < bytes; i++)
        worker->host[i] = i % 4 == 3 ? 0x3f : random_below(&worker->random, 256);
    succeed(cuMemcpyHtoD_v2(worker->data, worker->host, bytes));
    succeed(cuMemsetD8_v2(worker->output, 0, bytes));
    result = cufftXtExec(slot->plan, pointer(worker->data), pointer(output), CUFFT_FORWARD);
    succeed(cuMemcpyDtoH_v2(worker->host, output, bytes));
    *hash = hash_bytes(0, worker->host, bytes);
    return result;
}

/* The stream goes too, so a plan that came back with it would fail. */
static cufftResult destroy(struct slot *slot)
{
    cufftResult result = cufftDestroy(slot->plan);

    if (slot->stream) succeed(cuStreamDestroy_v2(slot->stream));
    *slot = (struct slot){.work_area = slot->work_area};
    return result;
}

static cufftResult configure(struct worker *worker, struct slot *slot, size_t *value)
{
    switch (random_below(&worker->random, 7))
    {
    case 0:
        if (!slot->stream) succeed(cuStreamCreate(&slot->stream, 0));
        return cufftSetStream(slot->plan, slot->stream);
    case 1:
        return cufftSetWorkArea(slot->plan, pointer(slot->work_area));
    case 2:
        return set_mode(slot->plan, 0);
    case 3:
        return cufftGetSize(slot->plan, value);
    case 4:
        return cufftGetPlanPropertyInt64(slot->plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, (long long *)value);
    case 5:
        return cufftSetAutoAllocation(slot->plan, 0);
    default:
        return cufftSetPlanPropertyInt64(slot->plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, slot->shape != NULL);
    }
}

static cufftResult take_step(struct worker *worker, uint32_t choice, size_t *value)
{
    struct slot *slot = &worker->slots[random_below(&worker->random, SLOTS)];

    if (!slot->is_alive && choice < 4) return plan(worker, slot, NULL);
    if (!slot->is_alive)
    {
        slot->is_alive = true;
        return cufftCreate(&slot->plan) ?: cufftSetAutoAllocation(slot->plan, choice % 2 != 0);
    }
    if (choice < 3) return configure(worker, slot, value);
    if (!slot->shape && choice < 9) return plan(worker, slot, value);
    if (choice == 3 && slot->shape) return cufftSetWorkArea(slot->plan, pointer(slot->work_area));
    return choice < 7 ? execute(worker, slot, value) : destroy(slot);
}

static void work(int index)
{
    struct worker *worker = &workers[index];
    char *end = worker->text;

    succeed(cuCtxSetCurrent(context));
    succeed(cuMemAlloc_v2(&worker->data, DATA_BYTES));
    succeed(cuMemAlloc_v2(&worker->output, DATA_BYTES));
    for (int i = 0; i < SLOTS; i++)
        succeed(cuMemAlloc_v2(&worker->slots[i].work_area, WORK_BYTES));
    for (int step = 0; step < steps; step++)
    {
        uint32_t choice = random_below(&worker->random, 10);
        size_t value = 0;
        cufftResult result = take_step(worker, choice, &value);

        end += snprintf(end, LINE_SIZE, "%d.%d: %u gave %d, %zx\n", index, step, choice, result, value);
    }
    for (int i = 0; i < SLOTS; i++)
        if (worker->slots[i].is_alive) succeed(destroy(&worker->slots[i]));
}

static void run_phase(void)
{
    run_threads(THREADS, work);
    for (int i = 0; i < THREADS; i++)
        fputs(workers[i].text, stdout);
}

int main(int argc, char **argv)
{
    steps = (int)strtol(argv[2], NULL, 10);
    set_mode = find_export(load_library("cufft64"), "cufftSetCompatibilityMode");
    for (int i = 0; i < THREADS; i++)
        workers[i] = (struct worker){strtoull(argv[1], NULL, 10) * THREADS + i, .host = allocate(DATA_BYTES),
                                     .text = allocate((size_t)steps * LINE_SIZE)};

    succeed(cuInit(0));
    succeed(cuDevicePrimaryCtxRetain(&context, 0));
    run_phase();
    succeed(cuCtxCreate_v2(&context, 0, 0));
    run_phase();
    succeed(cuCtxDestroy_v2(context));
    succeed(cuDevicePrimaryCtxReset_v2(0));
    succeed(cuDevicePrimaryCtxRetain(&context, 0));
    run_phase();
    return finish_tests();
}
