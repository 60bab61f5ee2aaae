/*
 * Writes a reproducer's source.
 *
 * No text of the timeline reaches it: names only select among cuFFT's descriptions, and all else that is written is a
 * number, or the escaped path of a file that exists.
 */

#include <ctype.h>
#include <stdio.h>

#include "core/embed.h"
#include "cufft_functions.h"
#include "fft/grid.h"
#include "repro.h"

EMBED_TEXT(repro_frame, "repro_frame.c.in");
EMBED_TEXT(repro_data, "repro_data.c.in");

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
    for (int i = 0; i < script.buffer_count; i++)
    {
        if (address < script.buffers[i].start || address >= script.buffers[i].end) continue;
        printf(address == script.buffers[i].start ? "(void *)buffer%d" : "(void *)(buffer%d + %llu)", i,
               address - script.buffers[i].start);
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

static void write_use_of_file(const struct step *step, int side_index)
{
    const struct shape *shape = &script.plans[step->plan].shape;
    const struct side *side = side_index ? &shape->output : &shape->input;
    unsigned long long data[2];
    struct grid grid;

    for (int i = 0; i < 2; i++)
        data[i] = read_address(member(step->inputs, step->function->params[1 + i].name));
    grid = grid_of(shape, side, data[0] == data[1]);
    printf("    %s(\"", side_index ? "compare_output" : "load_input");
    for (const unsigned char *c = (const unsigned char *)step->saved.files[side_index]; *c; c++)
        printf(*c < 0x80 && (isalnum(*c) || strchr("/._- ", *c)) ? "%c" : "\\%03o", *c);
    printf("\", ");
    write_data(data[side_index]);
    printf(",\n        &(struct array){");
    for (int i = 0; i < 2 * GRID_AXES; i++)
        printf("%s%lluu%s, ", i % GRID_AXES ? "" : "{",
               (unsigned long long)(i < GRID_AXES ? grid.count : grid.step)[i % GRID_AXES],
               (i + 1) % GRID_AXES ? "" : "}");
    printf("%zuu, %zu, %d, %d});\n", shape_layout(shape, side, data[0] == data[1]).bytes, number_size(side->type),
           is_real(side->type) ? 1 : 2, side->type == CUDA_R_16F || side->type == CUDA_C_16F);
}

static void write_step(const struct step *step)
{
    if (step->saved.files[0]) write_use_of_file(step, 0);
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
    if (step->saved.files[1]) write_use_of_file(step, 1);
}

void write_program(void)
{
    printf("%s\n%s%sint main(void)\n{\n", repro_frame, script.has_saved ? repro_data : "",
           script.has_saved ? "\n" : "");
    for (int i = 0; i < script.plan_count; i++)
        printf("    cufftHandle plan%d = 0;\n", i);
    for (int i = 0; i < script.stream_count; i++)
        printf("    cudaStream_t stream%d = new_stream();\n", i);
    for (int i = 0; i < script.buffer_count; i++)
        printf("    char *buffer%d = seeded(%lluu, %zu);\n", i, script.buffers[i].end - script.buffers[i].start,
               script.buffers[i].number_size);
    printf("\n");
    for (int i = 0; i < script.step_count; i++)
        write_step(&script.steps[i]);
    printf("\n    printf(\"%%d calls, %%d with another result than under Wine\\n\", calls, differences);\n");
    if (script.has_saved)
        printf("    printf(\"%%d saved outputs, %%d of them different on Linux\\n\", outputs, other_outputs);\n");
    printf("    return differences%s != 0;\n}\n", script.has_saved ? " + other_outputs" : "");
}
