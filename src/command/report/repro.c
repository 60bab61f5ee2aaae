/*
 * wine-cufft repro: choosing the calls to repeat.
 */

#include "repro.h"

#include <err.h>
#include <search.h>
#include <stdlib.h>

#include "command/base/memory.h"
#include "command/base/options.h"
#include "command/commands.h"
#include "cufft_functions.h"
#include "fft/grid.h"

#define BUFFER_ALIGNMENT 256
#define MAX_HELD 16

/* The calls that made a plan past the first steps, in case one of its transforms was saved. */
struct held_plan
{
    unsigned int run;
    int handle, count;
    struct event events[MAX_HELD];
};

struct script script;
static void *held_plans;
static int pid;
static size_t calls_beyond_limit, calls_of_others, calls_left_out, missing_files;

static bool is_repeatable(const struct function *function)
{
    return does_plainly(function->does,
                        DOES_CREATE | DOES_PLAN | DOES_ESTIMATE | DOES_EXECUTE | DOES_DESTROY | DOES_QUERY | DOES_SET);
}

static void add_buffer(const cJSON *pointer, const struct shape *shape, const struct side *side, bool is_in_place)
{
    unsigned long long address = read_address(pointer);
    bool is_known = shape_is_sound(shape);
    size_t size = is_known ? shape_layout(shape, side, is_in_place).bytes : BUFFER_ALIGNMENT;
    struct buffer added = {address - address % BUFFER_ALIGNMENT, 0, is_known ? number_size(side->type) : sizeof(float)};

    if (!address) return;
    if (__builtin_add_overflow(address, size, &added.end)) added.end = -1ULL;
    for (int i = 0; i < script.buffer_count; i++)
    {
        if (script.buffers[i].start >= added.end || added.start >= script.buffers[i].end) continue;
        if (script.buffers[i].start < added.start) added.start = script.buffers[i].start;
        if (script.buffers[i].end > added.end) added.end = script.buffers[i].end;
        script.buffers[i--] = script.buffers[--script.buffer_count];
    }
    script.buffers[script.buffer_count++] = added;
}

static int find_plan(const struct event *event, const struct function *function)
{
    bool is_new = function->does & DOES_CREATE;
    int handle = 0, found = script.plan_count - 1;

    if (!event_plan(event, &handle) && !is_new) return NO_PLAN;
    if (is_new)
    {
        script.plans[script.plan_count] = (struct recorded_plan){event->origin->run, handle};
        return script.plan_count++;
    }
    while (found >= 0 && (script.plans[found].run != event->origin->run || script.plans[found].handle != handle))
        found--;
    return found;
}

int stream_index(unsigned long long stream)
{
    int index = 0;

    while (index < script.stream_count && script.streams[index] != stream)
        index++;
    if (index == script.stream_count) script.streams[script.stream_count++] = stream;
    return index;
}

static void note_resources(const struct step *step, const struct event *event)
{
    static const struct shape unknown;
    const struct shape *shape = step->plan == NO_PLAN ? &unknown : &script.plans[step->plan].shape;
    unsigned long long stream = read_address(member(step->inputs, "stream"));

    if (stream > LAST_DEFAULT_STREAM) stream_index(stream);
    if (event->does & DOES_PLAN && step->plan != NO_PLAN && !shape->rank && step->recorded <= 0)
        script.plans[step->plan].shape = event_shape(event);
    if (event->does & DOES_EXECUTE)
    {
        const cJSON *input = member(step->inputs, step->function->params[1].name),
                    *output = member(step->inputs, step->function->params[2].name);

        add_buffer(input, shape, &shape->input, read_address(input) == read_address(output));
        add_buffer(output, shape, &shape->output, read_address(input) == read_address(output));
    }
}

/* An output is compared only if its input can be given too. */
static struct saved saved_data(const struct event *event, int plan)
{
    struct saved saved = {0};

    if (!event->saved || !(event->does & DOES_EXECUTE)) return saved;
    if (plan != NO_PLAN && shape_is_sound(&script.plans[plan].shape)) saved = find_saved(event);
    if (saved.files[0]) return saved;
    missing_files++;
    return (struct saved){0};
}

static void add_step(const struct event *event)
{
    struct step step = {event->cufft_function, .plan = find_plan(event, event->cufft_function), .repeats = 1};
    struct step *last = script.step_count ? &script.steps[script.step_count - 1] : NULL;

    if (!read_number(member(event->outputs, "return"), &type_cufftResult, &step.recorded)) step.recorded = -1;
    step.saved = saved_data(event, step.plan);
    if (last && last->function == step.function && last->plan == step.plan && last->recorded == step.recorded &&
        !last->saved.transform && !step.saved.transform && cJSON_Compare(last->inputs, event->inputs, true))
    {
        last->repeats++;
        return;
    }
    script.has_saved |= !!step.saved.files[0];
    step.inputs = cJSON_Duplicate(event->inputs, true);
    note_resources(&step, event);
    script.steps[script.step_count++] = step;
}

static int compare_held(const void *first, const void *second)
{
    const struct held_plan *a = first, *b = second;

    return a->run != b->run ? (a->run < b->run ? -1 : 1) : (a->handle > b->handle) - (a->handle < b->handle);
}

static void release_held(struct held_plan *held, const struct origin *origin_to_repeat_in)
{
    for (struct event *event = held->events; event < held->events + held->count; event++)
    {
        event->origin = origin_to_repeat_in;
        if (event->origin) add_step(event);
        calls_beyond_limit -= !!event->origin;
        cJSON_Delete((cJSON *)event->inputs);
        cJSON_Delete((cJSON *)event->outputs);
    }
    held->count = 0;
}

static void take_late_event(const struct event *event)
{
    struct held_plan key = {event->origin->run}, *held;

    event_plan(event, &key.handle);
    held = find_or_add(&held_plans, &key, sizeof(key), compare_held);
    if (event->saved && script.step_count + held->count < MAX_STEPS)
    {
        release_held(held, event->origin);
        add_step(event);
        return;
    }
    calls_beyond_limit++;
    if (event->does & (DOES_CREATE | DOES_DESTROY)) release_held(held, NULL);
    if (event->does & (DOES_CREATE | DOES_PLAN | DOES_SET) && held->count < MAX_HELD)
        held->events[held->count++] = (struct event){event->kind, .does = event->does, event->cufft_function,
                                                     .inputs = cJSON_Duplicate(event->inputs, true),
                                                     .outputs = cJSON_Duplicate(event->outputs, true)};
    if (held->count) return;
    tdelete(held, &held_plans, compare_held);
    free(held);
}

static void take_event(const struct event *event)
{
    if (!event->cufft_function || (event->kind != EVENT_CALL && event->kind != EVENT_UNFINISHED_CALL)) return;
    if (!pid) pid = event->origin->pid;
    /* Asking for the version changes nothing. */
    if (event->does & DOES_VERSION) return;
    if (event->origin->pid != pid)
        calls_of_others++;
    else if (!is_repeatable(event->cufft_function))
        calls_left_out++;
    else if (script.step_count < FIRST_STEPS)
        add_step(event);
    else
        take_late_event(event);
}

int command_repro(int argc, char **argv)
{
    static const struct option options[] = {{"pid", required_argument, NULL, 'p'}, {0}};
    struct reader reader = {take_event};
    char *end;

    while (next_option(argc, argv, "", options) != -1)
        if ((pid = (int)strtol(optarg, &end, 10)) <= 0 || *end) fail_usage("'%s' is no process id", optarg);
    if (optind != argc - 1) fail_usage("repro needs one timeline");
    if (!read_timeline(&reader, argv[optind])) return EXIT_FAILURE;
    if (!script.step_count)
    {
        warnx("%s has no cuFFT calls to repeat%s", argv[optind], calls_of_others ? " in that process" : "");
        return EXIT_FAILURE;
    }

    write_program();
    if (reader.torn_lines) warnx("skipped %zu torn lines", reader.torn_lines);
    if (calls_of_others) warnx("this is process %d; for the %zu calls of others, use --pid", pid, calls_of_others);
    if (calls_left_out)
        warnx("left out %zu calls that cannot be repeated, such as for callbacks or several GPUs", calls_left_out);
    if (calls_beyond_limit)
        warnx("left out the %zu calls after the first %d different ones", calls_beyond_limit, FIRST_STEPS);
    if (missing_files)
        warnx(
            "the input of %zu saved transforms is gone, so they get seeded data; put their cufft-data folder beside %s",
            missing_files, argv[optind]);
    return EXIT_SUCCESS;
}
