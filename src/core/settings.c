/*
 * The WINECUFFT_ settings: their table, and what each kind accepts.
 */

#include "settings.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "output.h"

#define MAX_MEBIBYTES 1048576
#define FAST_CACHE_BYTES (256UL << 20)
#define ROW(name, kind, member) SETTING_PREFIX #name, SETTING_##kind, offsetof(struct settings, member)

struct settings settings;

static void preset_fast(struct settings *values)
{
    values->stages_copies = values->measures_cpu_plans = true;
    values->plan_cache_bytes = values->memory_cache_bytes = FAST_CACHE_BYTES;
}

static void preset_wait(struct settings *values)
{
    values->check = true;
}

const struct setting setting_table[] = {
    {ROW(BACKEND, CHOICE, backend), {"cuda", "cpu"}, "where the work is done", .is_vital = true},
    {ROW(LIBRARY_PATH, FOLDERS, library_folders), {0}, "prefer the Linux libraries in these folders", .is_vital = true},
    {ROW(TRACE, SWITCH, trace), {"0", "1"}, "trace every call", .is_observer = true},
    {ROW(LOG, FILE, log), {0}, "append messages and the trace to this file", .is_observer = true},
    {ROW(CHECK, SWITCH, check), {"0", "1"}, "report misuse of cuFFT", .is_observer = true},
    {ROW(CHECK_DATA, SWITCH, check_data),
     {"0", "1"},
     "the same, and look at each transform's data",
     .is_observer = true},
    {ROW(WAIT, SWITCH, waits),
     {"0", "1"},
     "check, and wait for each launch to see if it faults",
     .is_observer = true,
     .presets = preset_wait},
    {ROW(SAVE, SELECTION, save), {0}, "save these transforms' data: 3,10-12,plan:2,flagged", .is_observer = true},
    {ROW(SAVE_FOLDER, FOLDER, save_folder), {0}, "save it under this folder"},
    {ROW(SAVE_LIMIT, MEBIBYTES, save_limit), {0}, "save at most this much (1024)", .least = 1},
    {ROW(TIMELINE, FILE, timeline), {0}, "append a timeline to this file", .is_observer = true},
    {ROW(FAST, SWITCH, is_fast),
     {"0", "1"},
     "stage copies, keep plans and memory, time CPU plans",
     .presets = preset_fast},
    {ROW(STAGE_COPIES, SWITCH, stages_copies), {"0", "1"}, "copy through pinned memory, on several threads"},
    {ROW(PLAN_CACHE, MEBIBYTES, plan_cache_bytes), {0}, "reuse destroyed plans, within this much device memory"},
    {ROW(MEMORY_CACHE, MEBIBYTES, memory_cache_bytes), {0}, "reuse freed device memory, up to this much"},
    {ROW(CPU_PLANNER, CHOICE, measures_cpu_plans), {"estimate", "measure"}, "plan for the same bits, or for speed"},
    {ROW(REDIRECT, CHOICE, is_redirection_off), {"1", "0"}, "send a statically linked runtime's calls to ours"},
    {0},
};

char *setting_trim(char *value)
{
    for (size_t length = strlen(value); length && isspace((unsigned char)value[length - 1]);)
        value[--length] = 0;
    return value;
}

void setting_blame(const char *name, const char *value, struct text *problem)
{
    text_printf(problem, "%s is ", name);
    text_add_quoted(problem, value);
    text_add(problem, ", which ");
}

bool setting_would_harm(const char *name, const char *value, const char *path, struct text *problem)
{
    const char *objection = output_objection(path, !strcmp(name, SETTING_PREFIX "TIMELINE"));

    if (!objection) return false;
    setting_blame(name, value, problem);
    text_printf(problem, "%s; name a new file to write to", objection);
    return true;
}

static void parse_choice(const char *const words[2], const char *value, int *choice, struct text *advice)
{
    *choice = !strcasecmp(value, words[1]);
    if (!*choice && strcasecmp(value, words[0]) != 0)
        text_printf(advice, "is not accepted; set it to %s or %s", words[0], words[1]);
}

static void parse_mebibytes(const char *value, int least, size_t *bytes, struct text *advice)
{
    char *end;
    long count = strtol(value, &end, 10);

    if (end > value && !*end && count >= least && count <= MAX_MEBIBYTES)
        *bytes = (size_t)count << 20;
    else
        text_printf(advice, "is not accepted; set it to a whole number of MiB, from %d to %d", least, MAX_MEBIBYTES);
}

/* A folder that is missing is passed over, as in any path. */
static void parse_folders(const char *value, char **folders, struct text *advice)
{
    char *list = strdup(value);
    struct stat status;
    size_t count = 0;

    for (char **earlier = folders; *earlier; *earlier++ = NULL)
        free(*earlier);
    for (char *rest = list, *folder; !advice->length && (folder = strsep(&rest, ":"));)
    {
        if (strlen(folder) >= PATH_MAX - NAME_MAX)
            text_add(advice, "holds a name too long for a folder; shorten it");
        else if (folder[0] != '/' || stat(folder, &status) || !S_ISDIR(status.st_mode))
            continue;
        else if (count == MAX_LIBRARY_FOLDERS)
            text_printf(advice, "names more than %d folders; shorten it", MAX_LIBRARY_FOLDERS);
        else if ((folders[count] = strdup(folder)))
            count++;
    }
    if (!count && !advice->length)
        text_add(advice, "names no folder that exists; give absolute Unix paths, with colons between them");
    free(list);
}

bool setting_parse(const struct setting *setting, const char *value, struct settings *into, struct text *problem)
{
    void *member = (char *)into + setting->offset;
    struct text advice = {0};

    if (setting_names_output(setting))
        *(char **)member = strdup(value);
    else if (setting->kind == SETTING_SELECTION)
        selection_parse(value, member, &advice);
    else if (setting->kind == SETTING_FOLDERS)
        parse_folders(value, member, &advice);
    else if (setting->kind == SETTING_MEBIBYTES)
        parse_mebibytes(value, setting->least, member, &advice);
    else
        parse_choice(setting->words, value, member, &advice);
    if (setting->presets && *(int *)member) setting->presets(into);
    if (!advice.length) return true;
    setting_blame(setting->name, value, problem);
    text_add(problem, advice.data);
    return false;
}

void settings_free(struct settings *values)
{
    free(values->log);
    free(values->timeline);
    free(values->save_folder);
    for (char **folder = values->library_folders; *folder; folder++)
        free(*folder);
    *values = (struct settings){0};
}
