/*
 * wine-cufft repro.
 *
 * No text of the timeline reaches the program: its names only select among cuFFT's descriptions, and all else that is
 * written is a number.
 */

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/command.h"
#include "cufft_functions.h"
#include "reader.h"
#include "repro_frame.h"

#define MAX_STEPS 2000
#define BUFFER_ALIGNMENT 256
#define LAST_DEFAULT_STREAM 2
#define NO_PLAN (-1)

/* A call, and how often it came in a row. */
struct step
{
    const struct function *function;
    cJSON *inputs;
    int plan; /* in plans */
    long long recorded;
    size_t repeats;
};

struct plan
{
    unsigned int run;
    int handle;
    struct shape shape;
};

/* Recorded addresses that overlap share a buffer, so in-place, overlapping and unaligned data stay so. */
struct buffer
{
    unsigned long long start, end;
    size_t number_size;
};

static struct step steps[MAX_STEPS];
static struct plan plans[MAX_STEPS];
static struct buffer buffers[2 * MAX_STEPS];
static unsigned long long streams[MAX_STEPS];
static int step_count, plan_count, buffer_count, stream_count, pid;
static size_t calls_beyond_limit, calls_of_others, calls_left_out;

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
    struct buffer added = {address - address % BUFFER_ALIGNMENT, 0,
                           is_known ? element_size(side->type) / (is_real(side->type) ? 1 : 2) : sizeof(float)};

    if (!address) return;
    if (__builtin_add_overflow(address, size, &added.end)) added.end = -1ULL;
    for (int i = 0; i < buffer_count; i++)
    {
        if (buffers[i].start >= added.end || added.start >= buffers[i].end) continue;
        if (buffers[i].start < added.start) added.start = buffers[i].start;
        if (buffers[i].end > added.end) added.end = buffers[i].end;
        buffers[i--] = buffers[--buffer_count];
    }
    buffers[buffer_count++] = added;
}

static int find_plan(const struct event *event, const struct function *function)
{
    bool is_new = function->does & DOES_CREATE;
    int handle = 0, found = plan_count - 1;

    if (!event_plan(event, &handle) && !is_new) return NO_PLAN;
    if (is_new)
    {
        plans[plan_count] = (struct plan){event->origin->run, handle};
        return plan_count++;
    }
    while (found >= 0 && (plans[found].run != event->origin->run || plans[found].handle != handle))
        found--;
    return found;
}

static int stream_index(unsigned long long stream)
{
    int index = 0;

    while (index < stream_count && streams[index] != stream)
        index++;
    if (index == stream_count) streams[stream_count++] = stream;
    return index;
}

static void note_resources(const struct step *step, const struct event *event)
{
    static const struct shape unknown;
    const struct shape *shape = step->plan == NO_PLAN ? &unknown : &plans[step->plan].shape;
    unsigned long long stream = read_address(member(step->inputs, "stream"));

    if (stream > LAST_DEFAULT_STREAM) stream_index(stream);
    if (event->does & DOES_PLAN && step->plan != NO_PLAN && !shape->rank && step->recorded <= 0)
        plans[step->plan].shape = event_shape(event);
    if (event->does & DOES_EXECUTE)
    {
        const cJSON *input = member(step->inputs, step->function->params[1].name),
                    *output = member(step->inputs, step->function->params[2].name);

        add_buffer(input, shape, &shape->input, read_address(input) == read_address(output));
        add_buffer(output, shape, &shape->output, read_address(input) == read_address(output));
    }
}

static void take_event(const struct event *event)
{
    struct step step = {event->kind == EVENT_GPU ? NULL : event->cufft_function, .repeats = 1};
    struct step *last = step_count ? &steps[step_count - 1] : NULL;

    if (!step.function) return;
    if (!pid) pid = event->origin->pid;
    if (event->origin->pid != pid || !is_repeatable(step.function) || step_count == MAX_STEPS)
    {
        /* Asking for the version changes nothing. */
        if (!(event->does & DOES_VERSION))
            ++*(event->origin->pid != pid ? &calls_of_others
                : step_count == MAX_STEPS ? &calls_beyond_limit
                                          : &calls_left_out);
        return;
    }
    if (!read_number(member(event->outputs, "return"), &type_cufftResult, &step.recorded)) step.recorded = -1;
    step.plan = find_plan(event, step.function);
    if (last && last->function == step.function && last->plan == step.plan && last->recorded == step.recorded &&
        cJSON_Compare(last->inputs, event->inputs, true))
    {
        last->repeats++;
        return;
    }
    step.inputs = cJSON_Duplicate(event->inputs, true);
    note_resources(&step, event);
    steps[step_count++] = step;
}

static void write_number(const cJSON *value, const struct type *type)
{
    long long number;
    const char *name;

    if (!read_number(value, type, &number)) number = 0;
    if (type->kind == TYPE_ENUM && (name = constant_name(type, (int)number)))
        printf("%s", name);
    else
        printf("%lld", number);
}

static void write_data(unsigned long long address)
{
    for (int i = 0; i < buffer_count; i++)
    {
        if (address < buffers[i].start || address >= buffers[i].end) continue;
        printf(address == buffers[i].start ? "(void *)buffer%d" : "(void *)(buffer%d + %llu)", i,
               address - buffers[i].start);
        return;
    }
    printf("NULL");
}

static void write_pointer(const struct step *step, const struct param *param, unsigned long long address)
{
    if (!address)
        printf("NULL");
    else if (!strcmp(param->name, "stream") && address <= LAST_DEFAULT_STREAM)
        printf("(cudaStream_t)%llu", address);
    else if (!strcmp(param->name, "stream"))
        printf("stream%d", stream_index(address));
    else if (!strcmp(param->name, "workArea"))
        printf(step->plan == NO_PLAN ? "NULL" : "work_area(plan%d)", step->plan);
    else
        write_data(address);
}

static void write_argument(const struct step *step, const struct param *param)
{
    const char *ctype = param->type == &type_signed32 ? "int" : param->type == &type_signed64 ? "long long" : "size_t";
    const cJSON *value = member(step->inputs, param->name);

    if (cJSON_IsNull(value))
        printf("NULL");
    else if (param->meaning == ARG_plan && step->plan != NO_PLAN)
        printf("%splan%d", param->passing == PASS_OUT ? "&" : "", step->plan);
    else if (param->type == &type_pointer)
        write_pointer(step, param, read_address(value));
    else if (param->passing == PASS_VALUE)
        write_number(value, param->type);
    else
    {
        /* An array that was not read had a wrong rank, which may be large. */
        const cJSON *element = cJSON_IsArray(value) ? value->child : value;

        printf("(%s[%s]){", ctype, cJSON_IsString(value) ? "64" : "");
        write_number(element, param->type);
        while (cJSON_IsArray(value) && element && (element = element->next))
        {
            printf(", ");
            write_number(element, param->type);
        }
        printf("}");
    }
}

static void write_step(const struct step *step)
{
    printf("    ");
    if (step->repeats > 1) printf("for (size_t i = 0; i < %zu; i++) ", step->repeats);
    printf("REPEAT(%s(", step->function->name);
    for (unsigned int i = 0; i < step->function->param_count; i++)
    {
        printf(i ? ", " : "");
        write_argument(step, &step->function->params[i]);
    }
    /* A result's name may be newer or older than the headers that this is built with. */
    printf(step->recorded < 0 ? "), NEVER_RETURNED);\n"
           : step->recorded   ? "), %lld);\n"
                              : "), CUFFT_SUCCESS);\n",
           step->recorded);
}

static void write_program(void)
{
    fputs(repro_prologue, stdout);
    for (int i = 0; i < plan_count; i++)
        printf("    cufftHandle plan%d = 0;\n", i);
    for (int i = 0; i < stream_count; i++)
        printf("    cudaStream_t stream%d = new_stream();\n", i);
    for (int i = 0; i < buffer_count; i++)
        printf("    char *buffer%d = seeded(%lluu, %zu);\n", i, buffers[i].end - buffers[i].start,
               buffers[i].number_size);
    printf("\n");
    for (int i = 0; i < step_count; i++)
        write_step(&steps[i]);
    fputs(repro_epilogue, stdout);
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
    if (!step_count)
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
        warnx("left out the %zu calls after the first %d different ones", calls_beyond_limit, MAX_STEPS);
    return EXIT_SUCCESS;
}
