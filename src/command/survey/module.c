/*
 * Reads what one program or DLL says about CUDA.
 */

#include "module.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "command/prefix/makers.h"
#include "pe/imports.h"
#include "pe/runtime.h"
#include "win/names.h"

/* A module may be larger than the memory that we want to take. */
#define BYTES_AT_A_TIME (4 << 20)
#define MAX_CODES 64
#define SHORTEST_FUNCTION_NAME 6
/* One or two may stand in a message. */
#define FEWEST_FUNCTIONS_LOOKED_UP 3
#define MAX_KINDS_OF_FAT_BINARY 64

struct reading
{
    struct module *module;
    use_function *take_use;
    struct contents contents;
    unsigned int *function_counts; /* by API */
};

static bool take_import(const struct pe_import *import, void *context)
{
    const struct reading *reading = context;
    char ordinal[8];

    snprintf(ordinal, sizeof(ordinal), "#%u", import->ordinal);
    reading->take_use(reading->module, import->is_delayed ? USE_DELAYED : USE_IMPORT, import->dll,
                      import->function ?: ordinal);
    return true;
}

/* Of characters that are one byte wide, or two. */
static void take_name_around(const struct reading *reading, const char *dot, size_t width)
{
    const char *bytes = reading->contents.bytes;
    char name[NAME_MAX + 1], *start = name + sizeof(name) - sizeof(".dll");

    if ((size_t)(bytes + reading->contents.size - dot) < strlen(".dll") * width) return;
    for (size_t i = 0; i < strlen(".dll"); i++)
        if (tolower((unsigned char)dot[i * width]) != ".dll"[i] || (width > 1 && dot[i * width + 1])) return;
    memcpy(start, ".dll", sizeof(".dll"));
    for (size_t at = dot - bytes; at >= width && start > name; *--start = bytes[at])
    {
        at -= width;
        if ((width > 1 && bytes[at + 1]) ||
            !(isalnum((unsigned char)bytes[at]) || bytes[at] == '_' || bytes[at] == '-'))
            break;
    }
    reading->module->has_loader |= !strcmp(start, LOADER_RUNTIME_NAME);
    if (strcasecmp(start, basename(reading->module->path)) != 0)
        reading->take_use(reading->module, USE_NAME, start, NULL);
}

static void read_names(const struct reading *reading, const char *at, size_t size)
{
    for (const char *end = at + size, *stop; at < end; at = stop)
    {
        stop = end - at > BYTES_AT_A_TIME ? at + BYTES_AT_A_TIME : end;
        for (; (at = memchr(at, '.', stop - at)); at++)
        {
            take_name_around(reading, at, 1);
            take_name_around(reading, at, 2);
        }
        forget_pages(&reading->contents);
    }
}

static void count_function_name(const struct reading *reading, const char *name)
{
    /* FFTW's and MPI's names could as well mean another maker's DLL. */
    bool is_nvidias = !strncasecmp(name, "cu", strlen("cu")) || !strncasecmp(name, "nv", strlen("nv"));
    const struct catalog_api *api = is_nvidias ? api_with_export(name) : NULL;

    if (api && ++reading->function_counts[api - catalog_apis] == FEWEST_FUNCTIONS_LOOKED_UP)
        strings_add(&reading->module->named_apis, api->name);
}

static void read_function_names(const struct reading *reading, struct pe_span section)
{
    const char *text = (const char *)section.bytes;

    for (size_t at = 0, start = 0; at < section.size; at++)
    {
        if (at % BYTES_AT_A_TIME == BYTES_AT_A_TIME - 1) forget_pages(&reading->contents);
        if (isalnum((unsigned char)text[at]) || text[at] == '_') continue;
        if (!text[at] && at - start >= SHORTEST_FUNCTION_NAME && (!start || !text[start - 1]))
            count_function_name(reading, text + start);
        start = at + 1;
    }
}

static void keep_fat_binary(struct fat_binary **link, struct pe_span span)
{
    struct device_code codes[MAX_CODES] = {0};
    size_t count = 0, kinds = 0;

    while (count < MAX_CODES && pe_next_device_code(&span, &codes[count]))
        count++;
    for (; *link; link = &(*link)->next, kinds++)
        if ((*link)->count == count && !memcmp((*link)->codes, codes, count * sizeof(*codes))) return;
    if (!count || kinds == MAX_KINDS_OF_FAT_BINARY) return;
    *link = allocate_for_good(sizeof(**link) + count * sizeof(*codes));
    (*link)->count = count;
    memcpy((*link)->codes, codes, count * sizeof(*codes));
}

static void read_device_code(const struct reading *reading, struct pe_span section, struct fat_binary **list)
{
    uint32_t last_forgotten = section.rva;

    for (struct pe_span fat_binary; pe_next_fat_binary(&section, &fat_binary);)
    {
        keep_fat_binary(list, fat_binary);
        if (section.rva - last_forgotten < BYTES_AT_A_TIME) continue;
        forget_pages(&reading->contents);
        last_forgotten = section.rva;
    }
}

/* A program that loads its kernels through the driver keeps them among its other data. */
static void read_loose_device_code(const struct reading *reading, struct pe_span section)
{
    for (struct pe_span fat_binary; section.size; forget_pages(&reading->contents))
        if (pe_seek_fat_binary(&section, BYTES_AT_A_TIME, &fat_binary))
            keep_fat_binary(&reading->module->fat_binaries, fat_binary);
}

static void read_data(const struct reading *reading, const struct pe_section *section)
{
    read_names(reading, (const char *)section->span.bytes, section->span.size);
    if (section->is_code) return;
    read_function_names(reading, section->span);
    read_loose_device_code(reading, section->span);
}

static const char *why_not_redirected(const struct linked_runtime *runtime)
{
    const struct catalog_dll *dll = dll_named(runtime->dll);

    if (runtime->doubt.length) return formatted("%s", runtime->doubt.data);
    if (!dll) return formatted("we have no %s", runtime->dll);
    for (size_t i = 0; i < runtime->count; i++)
        if (!export_named(dll, runtime->functions[i].name))
            return formatted("our %s lacks %s", dll->name, runtime->functions[i].name);
    return NULL;
}

static void read_runtime(struct module *module, const struct pe_image *image)
{
    struct linked_runtime runtime;

    if (!pe_find_runtime(image, &runtime)) return;
    module->runtime_release = runtime.release;
    if (!(module->runtime_doubt = why_not_redirected(&runtime))) module->runtime_dll = dll_named(runtime.dll)->name;
    free(runtime.functions);
}

/* Returns its flaw, if it has one. */
static const char *read_image(struct reading *reading)
{
    enum pe_machine machine = pe_machine_of(reading->contents.bytes, reading->contents.size);
    struct pe_image image;

    reading->module->is_other_machine = machine > PE_X86_64;
    if (machine == PE_32_BIT) return "it is 32-bit";
    if (machine == PE_OTHER_PROCESSOR) return "it is for another processor";
    if (!pe_open_file(&image, reading->contents.bytes, reading->contents.size))
        return "it is damaged: it has no PE header";
    if (image.is_cut_short) return "it is damaged: it is cut short";
    if (!pe_visit_imports(&image, take_import, reading)) return "it is damaged: its import table is broken";

    for (const struct pe_section *section = image.sections; section < image.sections + image.section_count; section++)
    {
        if (section->is_device_code)
            read_device_code(reading, section->span, &reading->module->fat_binaries);
        else if (section->is_relocatable_device_code)
            read_device_code(reading, section->span, &reading->module->unlinked);
        else
            read_data(reading, section);
    }
    read_runtime(reading->module, &image);
    return NULL;
}

void read_module(struct module *module, use_function *take_use)
{
    struct reading reading = {module, take_use};
    size_t api_count = 0;

    while (catalog_apis[api_count].name)
        api_count++;
    reading.function_counts = allocate(api_count * sizeof(*reading.function_counts));
    if (!map_file(module->path, &reading.contents))
        module->flaw = formatted("it cannot be read: %m");
    else if ((module->is_winelib = is_winelib(module->path)))
        read_names(&reading, reading.contents.bytes, reading.contents.size);
    else if (reading.contents.size < 2 || memcmp(reading.contents.bytes, "MZ", 2) != 0)
        module->flaw = "it is neither a Windows (PE) nor a winelib program";
    else
        module->flaw = read_image(&reading);
    unmap_file(&reading.contents);
    free(reading.function_counts);
}
