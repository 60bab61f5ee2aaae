/*
 * Saving the input and the output of chosen transforms. Unlike the checks, this waits for their streams.
 */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"
#include "core/clock.h"
#include "core/environment.h"
#include "core/lock.h"
#include "fft/npy.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

#define DEFAULT_LIMIT (1024UL << 20)
#define PATIENCE_SECONDS 10
#define MAX_NAMESAKES 1000

static const char *const side_names[] = {"input", "output"};

static struct once once = ONCE_INITIALIZER;
static char *parent, folder_name[64];
static int folder = -1;
static atomic_bool has_stopped;
static _Atomic uint64_t bytes_saved;

static PRINTF_LIKE(2) void stop(const struct transform *transform, const char *format, ...)
{
    struct text line = {0};
    va_list args;

    if (atomic_exchange(&has_stopped, true)) return;
    text_printf(&line, "saving stops at transform %llu: ", transform->site.transform);
    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    log_line(LOG_ERR, &line);
}

static size_t limit(void)
{
    return settings.save_limit ?: DEFAULT_LIMIT;
}

/* Each run, and each of a process's cuFFT DLLs, gets a new folder. So nothing is ever replaced. */
static void make_folder(void)
{
    struct text line = {0};
    int base = -1, is_made = false;

    errno = ENOENT;
    if ((parent = environment_path(settings.save_folder ?: ".")))
    {
        mkdir(parent, 0777);
        base = open(parent, O_PATH | O_DIRECTORY | O_CLOEXEC);
    }
    for (int copy = 1; base >= 0 && !is_made && (copy == 1 || errno == EEXIST) && copy <= MAX_NAMESAKES; copy++)
    {
        snprintf(folder_name, sizeof(folder_name), copy > 1 ? "cufft-data-%d-%d" : "cufft-data-%d", getpid(), copy);
        is_made = !mkdirat(base, folder_name, 0777);
    }
    if (is_made) folder = openat(base, folder_name, O_PATH | O_CLOEXEC);
    if (folder < 0)
        text_printf(&line,
                    "nothing is saved (%s); set WINECUFFT_SAVE_FOLDER to a folder that you can write to, in place of ",
                    strerror(errno));
    else
        text_add(&line, "saving data in ");
    if (parent && !settings.save_folder) parent[strlen(parent) - strlen("/.")] = 0;
    text_add_path(&line, parent ?: settings.save_folder ?: ".");
    if (folder >= 0) text_printf(&line, "/%s", folder_name);
    log_line(LOG_ERR, &line);
    if (base >= 0) close(base);
}

/* The stream may be waiting for something that this very thread would do next. */
static bool wait_for(const struct transform *transform)
{
    int64_t deadline = clock_now() + PATIENCE_SECONDS * 1000000000LL;
    CUresult result;

    while ((result = driver()->cuStreamQuery(transform->stream)) == CUDA_ERROR_NOT_READY && clock_now() < deadline)
        usleep(20);
    if (result == CUDA_ERROR_NOT_READY)
        stop(transform, "its stream has not reached it in %d seconds", PATIENCE_SECONDS);
    else if (result)
        stop(transform, "its stream has failed (driver error %d)", result);
    return !result;
}

static void stop_at_limit(const struct transform *transform)
{
    stop(transform, "it does not fit in %zu MiB; raise WINECUFFT_SAVE_LIMIT, or choose fewer transforms",
         limit() >> 20);
}

/* With what lies between the elements, for the caller to free; or NULL. */
static void *fetch_side(const struct transform *transform, int side)
{
    const struct shape *shape = &transform->plan->shape;
    size_t size = shape_layout(shape, side_of(shape, side), is_padded(transform)).bytes;
    void *copy = NULL;

    if (!is_in_reach(transform->data[side], size))
        ERR_ONCE("the %s of transform %llu is not saved, nor any other array whose memory ends before it does",
                 side_names[side], transform->site.transform);
    else if (size > limit())
        stop_at_limit(transform);
    else if (!(copy = malloc(size)) ||
             driver()->cuMemcpyAsync(device_pointer(copy), device_pointer(transform->data[side]), size,
                                     transform->stream) ||
             driver()->cuStreamSynchronize(transform->stream))
    {
        stop(transform, "the %zu bytes of its %s cannot be copied to the host", size, side_names[side]);
        free(copy);
        return NULL;
    }
    return copy;
}

static void write_side(const struct transform *transform, int side, const void *copy)
{
    const struct shape *shape = &transform->plan->shape;
    struct grid grid = grid_of(shape, side_of(shape, side), is_padded(transform));
    char name[NAME_MAX];
    int fd, error;

    if (!copy) return;
    snprintf(name, sizeof(name), SAVED_FILE_NAME, transform->site.transform, side_names[side]);
    fd = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    error = fd < 0 ? errno : npy_write(fd, copy, &grid, shape->rank, side_of(shape, side)->type);
    if (fd >= 0 && close(fd) && !error) error = errno;
    if (!error) return;
    if (fd >= 0) unlinkat(folder, name, 0);
    stop(transform, "%s cannot be written (%s); make room, or set WINECUFFT_SAVE_FOLDER", name, strerror(error));
}

/* Both sides are saved, or neither. */
static bool reserve_room(const struct transform *transform)
{
    const struct shape *shape = &transform->plan->shape;

    for (int side = INPUT; side <= OUTPUT; side++)
    {
        struct grid grid = grid_of(shape, side_of(shape, side), false);
        uint64_t size = npy_size(&grid, side_of(shape, side)->type);

        if (size <= limit() && atomic_fetch_add(&bytes_saved, size) + size <= limit()) continue;
        stop_at_limit(transform);
        return false;
    }
    return true;
}

static bool keep_input(const struct transform *transform, const void *copy)
{
    struct text note;

    if (!reserve_room(transform)) return false;
    if (!run_once(&once, make_folder) || folder < 0) has_stopped = true;
    if (has_stopped) return false;
    write_side(transform, INPUT, copy);
    timeline_begin_note(&note, TIMELINE_SAVED);
    timeline_add_number(&note, "transform", (long long)transform->site.transform);
    timeline_add_string(&note, "folder", folder_name);
    timeline_end_note_with_path(&note, "parent", parent);
    return !has_stopped;
}

static bool is_wanted(unsigned long long transform, cufftHandle plan)
{
    return selection_holds(&settings.save, transform, plan) ||
           (settings.save.has_flagged && first_flagged() == transform);
}

bool save_wants(const struct request *request)
{
    return !selection_is_empty(&settings.save) && !has_stopped &&
           (is_wanted(request->transform, request->handle) || (settings.save.has_flagged && !first_flagged()));
}

static bool may_lose_input(const struct transform *transform)
{
    return transform->data[INPUT] == transform->data[OUTPUT] || is_real(transform->plan->shape.output.type);
}

/* An input that is certain to be wanted is written at once, since the program may not survive the transform. */
struct saving save_begin(const struct transform *transform)
{
    struct saving saving = {true, is_wanted(transform->site.transform, handle_of(transform->plan))};
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);

    if ((saving.is_certain || may_lose_input(transform)) && wait_for(transform))
        saving.input = fetch_side(transform, INPUT);
    if (has_stopped || (saving.is_certain && !keep_input(transform, saving.input)))
    {
        free(saving.input);
        saving = (struct saving){0};
    }
    exchange_capture_mode(mode);
    return saving;
}

/* For a transform that the data check has yet to judge. */
static bool keep_if_flagged(struct saving *saving, const struct transform *transform)
{
    data_collect();
    if (first_flagged() != transform->site.transform) return false;
    if (!may_lose_input(transform)) saving->input = fetch_side(transform, INPUT);
    return keep_input(transform, saving->input);
}

void save_end(struct saving *saving, const struct transform *transform, bool has_run)
{
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);

    if (wait_for(transform) && (saving->is_certain || keep_if_flagged(saving, transform)) && has_run)
    {
        void *output = fetch_side(transform, OUTPUT);

        write_side(transform, OUTPUT, output);
        free(output);
    }
    exchange_capture_mode(mode);
    free(saving->input);
}
