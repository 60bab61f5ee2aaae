/*
 * The checker: the rules for a transform's data.
 *
 * The scans are queued on the transform's stream, and we never wait for them: a stream may be waiting for the very
 * thread that calls us. So a finding comes at a later call, or at exit.
 */

#include <sys/mman.h>

#include "core/lock.h"
#include "scan.h"

#define MAX_OVERWRITTEN 64

struct look
{
    struct look *next;
    const struct scanner *scanner;
    struct site site;
    const void *input;
    cudaDataType types[2];
    struct grid grids[2];
    uint64_t planes; /* 0 unless it is complex to real */
    int rank;
    bool has_input, has_output, has_input_again;
};

struct overwritten
{
    const void *input;
    uint64_t digest, first_changed;
    unsigned long long transform;
};

static struct handle_table scanners = HANDLE_TABLE_INITIALIZER;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct look looks[MAX_LOOKS], *unused, *pending, **pending_end = &pending;
static size_t looks_begun, overwritten_count;
static struct overwritten overwritten[MAX_OVERWRITTEN];

/* Loading kernels may wait for the GPU. So may planning, but a transform must not. */
void data_prepare(const struct plan *plan)
{
    struct scanner *scanner = per_context_lock(&scanners, plan->context.id, sizeof(*scanner));
    CUresult result = CUDA_SUCCESS;

    if (!plan->context.id) UNCHECKED_ONCE("WINECUFFT_CHECK_DATA stays off: it needs a driver for CUDA 12 or later");
    if (!scanner) return;
    if (!scanner->was_started && !(result = context_enter(&plan->context)))
    {
        CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);

        scanner->results =
            mmap(NULL, MAX_LOOKS * sizeof(struct scans), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        result = scanner->results == MAP_FAILED ? CUDA_ERROR_OUT_OF_MEMORY
                                                : (api_is_on_cpu() ? start_on_cpu : start_on_gpu)(scanner);
        exchange_capture_mode(mode);
        context_leave(result);
    }
    scanner->was_started = true;
    lock_release(&scanner->head.lock);
    if (result)
        UNCHECKED_ONCE("WINECUFFT_CHECK_DATA stays off: the driver does not take its kernels (error %d)", result);
}

static struct look *take_look(void)
{
    struct look *look;

    if (!lock_acquire(&lock)) return NULL;
    if ((look = unused))
        unused = look->next;
    else if (looks_begun < MAX_LOOKS)
        look = &looks[looks_begun++];
    lock_release(&lock);
    return look;
}

static struct scans *results_of(const struct look *look)
{
    return &look->scanner->results[look - looks];
}

static struct scan_job job_of(const struct look *look, const struct transform *transform, int side, size_t place)
{
    cudaDataType type = look->types[side];
    uint64_t infinity = type == CUDA_R_16F || type == CUDA_C_16F ? 0x7c00 : number_size(type) == 8 ? 0x7ff0 : 0x7f80;

    return (struct scan_job){look->grids[side],
                             device_pointer(transform->data[side]),
                             look->scanner->sums + (look - looks) * sizeof(struct scans) + place,
                             number_size(type),
                             !is_real(type),
                             infinity << 48};
}

static bool scan_side(const struct look *look, const struct transform *transform, int side, size_t place)
{
    struct scan_job job = job_of(look, transform, side, place);

    job.grid = grid_merged(&job.grid);
    return look->scanner->scan(look->scanner, &job, transform->stream);
}

/* Half of a spectrum is stored, so only the first and the middle of each row can disagree with their mirror images. */
static void compare_halves(struct look *look, const struct transform *transform)
{
    struct scan_job job = job_of(look, transform, INPUT, offsetof(struct scans, before));

    look->planes = job.planes = transform->plan->shape.n[look->rank - 1] % 2 ? 1 : 2;
    job.items = grid_size(&job.grid) / job.grid.count[GRID_AXES - 1] * job.planes;
    if (job.items <= INT32_MAX) look->scanner->compare(look->scanner, &job, transform->stream);
}

struct look *data_begin(const struct transform *transform)
{
    const struct shape *shape = &transform->plan->shape;
    struct scanner *scanner = per_context_lock(&scanners, transform->plan->context.id, 0);
    struct look *look;

    if (!scanner) return NULL;
    lock_release(&scanner->head.lock);
    if (!scanner->scan) return NULL;
    if (!(look = take_look()))
    {
        UNCHECKED_ONCE(
            "the data of transform %llu is not looked at, nor that of any other with %d unfinished before it",
            transform->site.transform, MAX_LOOKS);
        return NULL;
    }
    *look = (struct look){NULL, scanner, transform->site, transform->data[INPUT], .rank = shape->rank};
    for (int side = INPUT; side <= OUTPUT; side++)
    {
        look->types[side] = side_of(shape, side)->type;
        look->grids[side] = grid_of(shape, side_of(shape, side), is_padded(transform));
    }
    memset(results_of(look), 0, sizeof(struct scans));
    look->has_input = scan_side(look, transform, INPUT, offsetof(struct scans, before));
    if (is_real(shape->output.type)) compare_halves(look, transform);
    return look;
}

void data_end(struct look *look, const struct transform *transform, bool has_run)
{
    look->has_output = has_run && scan_side(look, transform, OUTPUT, offsetof(struct scans, output));
    look->has_input_again = has_run && look->planes && transform->data[INPUT] != transform->data[OUTPUT] &&
                            scan_side(look, transform, INPUT, offsetof(struct scans, after));
    if (!look->scanner->publish(look->scanner, look - looks, transform->stream) || !lock_acquire(&lock)) return;
    *pending_end = look;
    pending_end = &look->next;
    lock_release(&lock);
}

/* As "idata[3, 17]". */
static struct text name_element(const struct look *look, int side, uint64_t element)
{
    struct text name = {0};

    text_printf(&name, "%s[", look->site.function->params[1 + side].name);
    grid_add_index(&name, &look->grids[side], look->rank, element);
    text_add(&name, "]");
    return name;
}

static double largest_of(const struct look *look, const struct scan *scan)
{
    return number_at((const char *)(&scan->largest + 1) - number_size(look->types[INPUT]), look->types[INPUT]);
}

static bool judge_finiteness(const struct look *look, const struct scans *scans)
{
    uint64_t received = ~scans->before.first_non_finite, made = ~scans->output.first_non_finite;

    if (scans->before.first_non_finite)
        report(RULE_RECEIVED_NON_FINITE, look->site, "%s is %s before the transform, so the cause lies earlier",
               name_element(look, INPUT, received / 2).data, received % 2 ? "NaN" : "infinite");
    else if (look->has_output && scans->output.first_non_finite)
        report(RULE_MADE_NON_FINITE, look->site,
               "%s is %s, though the input was finite and at most %.3g; cuFFT does not normalize, so scale the input "
               "down before its sums overflow",
               name_element(look, OUTPUT, made / 2).data, made % 2 ? "NaN" : "infinite",
               largest_of(look, &scans->before));
    return scans->before.first_non_finite;
}

/* Of the largest number in the input. Rounding leaves far less, and a difference shows in the result from here on. */
static double tolerance_of(cudaDataType type)
{
    return type == CUDA_C_16BF ? 0.1 : type == CUDA_C_16F ? 0.02 : type == CUDA_C_32F ? 1e-4 : 1e-7;
}

static void judge_symmetry(const struct look *look, const struct scan *scan)
{
    const uint64_t *count = look->grids[INPUT].count, item = (uint32_t)~scan->asymmetry, row = item / look->planes;
    uint64_t i = row / count[2] % count[1], j = row % count[2], last = item % look->planes * (count[3] - 1);
    uint64_t mirror = row - i * count[2] - j + (count[1] - i) % count[1] * count[2] + (count[2] - j) % count[2];
    double difference = number_at(&(uint64_t){scan->asymmetry >> 32 << 32}, CUDA_R_64F);
    struct text fault = name_element(look, INPUT, row * count[3] + last);

    if (difference <= tolerance_of(look->types[INPUT]) * largest_of(look, scan)) return;
    if (mirror == row)
        text_printf(&fault, " must be real, and its imaginary part has a size of %.3g", difference / 2);
    else
        text_printf(&fault, " must be the conjugate of %s, and is off by %.3g",
                    name_element(look, INPUT, mirror * count[3] + last).data, difference);
    report(RULE_NOT_HERMITIAN, look->site,
           "%s, where the largest number is %.3g; for such an input, the result of a complex-to-real transform is "
           "undefined",
           fault.data, largest_of(look, scan));
}

static struct overwritten *find_overwritten(const void *input)
{
    for (size_t i = 0; i < overwritten_count && i < MAX_OVERWRITTEN; i++)
        if (overwritten[i].input == input) return &overwritten[i];
    return NULL;
}

static bool judge_reuse(const struct look *look, const struct scan *scan)
{
    const struct overwritten *known = find_overwritten(look->input);
    struct text where = {0};

    if (!known || known->digest != scan->digest) return false;
    if (known->first_changed < SCAN_HEAD)
        text_printf(&where, ", from %s on", name_element(look, INPUT, known->first_changed).data);
    report(RULE_OVERWRITTEN_INPUT, look->site,
           "the input at %p still holds what transform %llu wrote over it%s; a complex-to-real transform does that "
           "even out of place, so give it a copy",
           look->input, known->transform, where.data);
    return true;
}

/* All zeros are also what a program fills a buffer with. */
static void note_overwriting(const struct look *look, const struct scans *scans)
{
    struct overwritten *known = find_overwritten(look->input);
    uint64_t first = 0;

    if (scans->after.digest == scans->before.digest || !scans->after.largest) return;
    while (first < SCAN_HEAD && scans->after.head[first] == scans->before.head[first])
        first++;
    *(known ?: &overwritten[overwritten_count++ % MAX_OVERWRITTEN]) =
        (struct overwritten){look->input, scans->after.digest, first, look->site.transform};
}

/* An input gets the one finding that explains the others. */
static void judge(const struct look *look, const struct scans *scans)
{
    if (!judge_reuse(look, &scans->before) && !judge_finiteness(look, scans) && look->planes)
        judge_symmetry(look, &scans->before);
    if (look->has_input_again) note_overwriting(look, scans);
}

/* This asks nothing of the driver, so any thread may call it, and the context may be gone. */
void data_collect(void)
{
    struct look **link = &pending, *look;

    if (!lock_acquire(&lock)) return;
    while ((look = *link))
    {
        if (!results_of(look)->are_complete)
        {
            link = &look->next;
            continue;
        }
        if (look->has_input) judge(look, results_of(look));
        *link = look->next;
        look->next = unused;
        unused = look;
    }
    pending_end = link;
    lock_release(&lock);
}
