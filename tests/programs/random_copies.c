/*
 * Seeded copies between pageable memory and the device, through each call that can be staged, against a model of the
 * device's memory. It prints how many there were.
 *
 * Usage: random_copies SEED THREADS ROUNDS
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define MIB (1 << 20)
#define LEAST_BYTES (2 * MIB)
#define ARENA_BYTES ((size_t)48 * MIB)
#define MARGIN 64
#define UNTOUCHED 0xa5

#define LEGACY ((cudaStream_t)1)
#define PER_THREAD ((cudaStream_t)2)

enum call
{
    RUNTIME_1D,
    DRIVER_1D,
    RUNTIME_2D,
    DRIVER_2D,
    RUNTIME_3D,
    DRIVER_3D,
    CALL_COUNT
};

enum form
{
    WAITING,
    WAITING_PER_THREAD,
    ASYNC_PER_THREAD,
    ASYNC_LEGACY,
    ASYNC_BLOCKING,
    ASYNC_NON_BLOCKING,
    FORM_COUNT
};

struct end
{
    unsigned char *base;
    size_t pitch, rows, x, y, z;
};

struct copy
{
    struct end host, device;
    size_t width, height, depth;
    enum call call;
    enum form form;
    bool is_upload, is_unified;
};

struct player
{
    uint64_t random;
    unsigned char *host, *device, *model;
    cudaStream_t streams[FORM_COUNT];
    enum form latest;
};

static long seed, rounds;
static unsigned char *noise;

static size_t offset_of(const struct end *end, size_t y, size_t z)
{
    return ((end->z + z) * end->rows + end->y + y) * end->pitch + end->x;
}

static size_t span_of(const struct copy *copy, const struct end *end)
{
    return offset_of(end, copy->height - 1, copy->depth - 1) + copy->width;
}

static size_t slack(uint64_t *random, bool is_allowed, uint32_t limit)
{
    return is_allowed && random_below(random, 3) ? random_below(random, limit) : 0;
}

static struct end random_end(uint64_t *random, const struct copy *copy, unsigned char *arena)
{
    struct end end = {arena + MARGIN + random_below(random, 5000)};

    end.x = slack(random, copy->call >= DRIVER_2D, 10);
    end.y = slack(random, copy->call >= DRIVER_2D, 2);
    end.z = slack(random, copy->call >= RUNTIME_3D, 2);
    end.pitch = end.x + copy->width + slack(random, copy->call >= RUNTIME_2D, 20);
    end.rows = end.y + copy->height + slack(random, copy->call >= RUNTIME_3D, 2);
    return end;
}

/* Rows and slices come smaller and larger than a chunk, and some copies go round the ring of buffers more than once. */
static struct copy random_copy(struct player *player)
{
    uint64_t *random = &player->random;
    struct copy copy = {.call = random_below(random, CALL_COUNT)};

    copy.form = random_below(random, FORM_COUNT);
    copy.is_unified = !random_below(random, 3);
    do
    {
        size_t bytes = LEAST_BYTES + random_below(random, random_below(random, 8) ? 3 * MIB : 18 * MIB);

        copy.depth = copy.call >= RUNTIME_3D ? 1 + random_below(random, 4 << random_below(random, 5)) : 1;
        copy.height = copy.call >= RUNTIME_2D ? 1 + random_below(random, 2 << random_below(random, 9)) : 1;
        copy.width = bytes / copy.depth / copy.height + 1;
        copy.host = random_end(random, &copy, player->host);
        copy.device = random_end(random, &copy, player->device);
    } while (span_of(&copy, &copy.host) > ARENA_BYTES - MIB || span_of(&copy, &copy.device) > ARENA_BYTES - MIB);
    return copy;
}

static bool is_per_thread(const struct copy *copy)
{
    return copy->form == WAITING_PER_THREAD || copy->form == ASYNC_PER_THREAD;
}

#define TWIN(name, suffix) ((__typeof__(name) *[]){name, name##suffix})[is_per_thread(copy)]
#define IN_FORM(name, version, ...)                                                                                    \
    (int)(copy->form <= WAITING_PER_THREAD ? TWIN(name##version, _ptds)(__VA_ARGS__)                                   \
                                           : TWIN(name##Async##version, _ptsz)(__VA_ARGS__, stream))

static int call_runtime(const struct copy *copy, const struct end *to, const struct end *from, cudaStream_t stream)
{
    cudaMemcpyKind kind = copy->is_unified  ? cudaMemcpyDefault
                          : copy->is_upload ? cudaMemcpyHostToDevice
                                            : cudaMemcpyDeviceToHost;
    cudaMemcpy3DParms box = {.srcPos = {from->x, from->y, from->z},
                             {from->base, from->pitch, from->pitch, from->rows},
                             .dstPos = {to->x, to->y, to->z},
                             {to->base, to->pitch, to->pitch, to->rows},
                             {copy->width, copy->height, copy->depth},
                             kind};

    if (copy->call == RUNTIME_1D) return IN_FORM(cudaMemcpy, , to->base, from->base, copy->width, kind);
    if (copy->call == RUNTIME_3D) return IN_FORM(cudaMemcpy3D, , &box);
    return IN_FORM(cudaMemcpy2D, , to->base, to->pitch, from->base, from->pitch, copy->width, copy->height, kind);
}

static int call_driver_1d(const struct copy *copy, void *to, const void *from, cudaStream_t stream)
{
    if (copy->is_unified) return IN_FORM(cuMemcpy, , (uintptr_t)to, (uintptr_t)from, copy->width);
    if (copy->is_upload) return IN_FORM(cuMemcpyHtoD, _v2, (uintptr_t)to, from, copy->width);
    return IN_FORM(cuMemcpyDtoH, _v2, to, (uintptr_t)from, copy->width);
}

static CUmemorytype type_of(const struct copy *copy, const struct end *end)
{
    return copy->is_unified ? CU_MEMORYTYPE_UNIFIED : end == &copy->host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
}

/* The member that does not count holds a wrong address. */
#define DRIVER_END(side, end)                                                                                          \
    .side##XInBytes = (end)->x, .side##Y = (end)->y, .side##MemoryType = type_of(copy, end),                           \
    .side##Pitch = (end)->pitch, .side##Host = (end)->base + (type_of(copy, end) != CU_MEMORYTYPE_HOST),               \
    .side##Device = (uintptr_t)(end)->base + (type_of(copy, end) == CU_MEMORYTYPE_HOST)

static int call_driver(const struct copy *copy, const struct end *to, const struct end *from, cudaStream_t stream)
{
    CUDA_MEMCPY2D plane = {DRIVER_END(src, from), DRIVER_END(dst, to), .WidthInBytes = copy->width, copy->height};
    CUDA_MEMCPY3D box = {
        DRIVER_END(src, from), DRIVER_END(dst, to), .srcZ = from->z, .dstZ = to->z, .srcHeight = from->rows,
        .dstHeight = to->rows, copy->width,         copy->height,    copy->depth};

    if (copy->call == DRIVER_3D) return IN_FORM(cuMemcpy3D, _v2, &box);
    return copy->form == WAITING && copy->width % 2 ? (int)cuMemcpy2DUnaligned_v2(&plane)
                                                    : IN_FORM(cuMemcpy2D, _v2, &plane);
}

static void make_copy(const struct player *player, const struct copy *copy)
{
    const struct end *to = copy->is_upload ? &copy->device : &copy->host,
                     *from = copy->is_upload ? &copy->host : &copy->device;
    cudaStream_t stream = is_per_thread(copy) ? NULL : player->streams[copy->form];
    int result = copy->call == DRIVER_1D ? call_driver_1d(copy, to->base, from->base, stream)
                 : copy->call % 2        ? call_driver(copy, to, from, stream)
                                         : call_runtime(copy, to, from, stream);

    ok(!result, "call %d in form %d, of %zu x %zu x %zu, gave %d", copy->call, copy->form, copy->width, copy->height,
       copy->depth, result);
}

/* It waits only where the streams do not order the work by themselves. */
static void change_to(struct player *player, enum form form)
{
    cudaStream_t from = player->streams[player->latest], to = player->streams[form];
    bool is_implied =
        form != ASYNC_NON_BLOCKING && player->latest != ASYNC_NON_BLOCKING && (from == LEGACY || to == LEGACY);

    if (from != to && !is_implied) succeed(cudaStreamSynchronize(from));
    player->latest = form;
}

/* Work that is still queued when the copy is asked for. */
static void fill_a_part(struct player *player, const struct copy *copy)
{
    size_t size = 1 + random_below(&player->random, MIB);
    size_t start =
        copy->device.base - player->device + random_below(&player->random, span_of(copy, &copy->device) - size);
    int value = (int)random_below(&player->random, 256);

    change_to(player, random_below(&player->random, 2) ? copy->form : random_below(&player->random, FORM_COUNT));
    succeed(cudaMemsetAsync(player->device + start, value, size, player->streams[player->latest]));
    memset(player->model + start, value, size);
    change_to(player, copy->form);
}

static unsigned char *model_row(const struct player *player, const struct copy *copy, size_t row)
{
    return player->model + (copy->device.base - player->device) +
           offset_of(&copy->device, row % copy->height, row / copy->height);
}

static unsigned char *host_row(const struct copy *copy, size_t row)
{
    return copy->host.base + offset_of(&copy->host, row % copy->height, row / copy->height);
}

static void upload(struct player *player)
{
    struct copy copy = random_copy(player);
    size_t span = span_of(&copy, &copy.host);

    copy.is_upload = true;
    memcpy(copy.host.base, noise + random_below(&player->random, MIB), span);
    fill_a_part(player, &copy);
    for (size_t row = 0; row < copy.height * copy.depth; row++)
        memcpy(model_row(player, &copy, row), host_row(&copy, row), copy.width);
    make_copy(player, &copy);
    memset(copy.host.base, 0, span); /* pageable memory may be used again at once */
}

static void download(struct player *player)
{
    struct copy copy = random_copy(player);
    size_t watched = MARGIN + span_of(&copy, &copy.host) + MARGIN, wrong_rows = 0;
    unsigned char *first = copy.host.base - MARGIN;

    memset(first, UNTOUCHED, watched);
    fill_a_part(player, &copy);
    make_copy(player, &copy);
    for (size_t row = 0; row < copy.height * copy.depth; row++)
    {
        wrong_rows += memcmp(model_row(player, &copy, row), host_row(&copy, row), copy.width) != 0;
        memset(host_row(&copy, row), UNTOUCHED, copy.width);
    }
    ok(!wrong_rows, "%zu rows of %zu x %zu x %zu are wrong", wrong_rows, copy.width, copy.height, copy.depth);
    ok(*first == UNTOUCHED && !memcmp(first, first + 1, watched - 1), "bytes beside the rows were written");
}

static void play(int index)
{
    struct player player = {seed * 100 + index,
                            allocate(ARENA_BYTES),
                            NULL,
                            allocate(ARENA_BYTES),
                            {LEGACY, PER_THREAD, PER_THREAD, LEGACY}};

    succeed(cudaMalloc((void **)&player.device, ARENA_BYTES));
    succeed(cudaMemsetAsync(player.device, 0, ARENA_BYTES, LEGACY));
    succeed(cudaStreamCreateWithFlags(&player.streams[ASYNC_BLOCKING], 0));
    succeed(cudaStreamCreateWithFlags(&player.streams[ASYNC_NON_BLOCKING], cudaStreamNonBlocking));
    for (long round = 0; round < rounds; round++)
    {
        upload(&player);
        download(&player);
    }
    change_to(&player, WAITING);
    succeed(cudaMemcpy(player.host, player.device, ARENA_BYTES, cudaMemcpyDeviceToHost));
    ok(!memcmp(player.host, player.model, ARENA_BYTES), "the device's memory is not as it should be");
    free(player.host);
    free(player.model);
}

int main(int argc, char **argv)
{
    int threads = (int)strtol(argv[2], NULL, 10);
    uint64_t random = seed = strtol(argv[1], NULL, 10);

    rounds = strtol(argv[3], NULL, 10);
    noise = allocate(ARENA_BYTES);
    for (size_t i = 0; i < ARENA_BYTES / sizeof(uint32_t); i++)
        ((uint32_t *)noise)[i] = random_below(&random, UINT32_MAX);
    succeed(cuInit(0));
    run_threads(threads, play);
    printf("%ld copies\n", threads * (2 * rounds + 1));
    return finish_tests();
}
