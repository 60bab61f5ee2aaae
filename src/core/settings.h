/*
 * The WINECUFFT_ settings. Their table gives the DLLs their parser, and the command its options, config, doctor and
 * help.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "selection.h"
#include "text.h"

#define SETTING_PREFIX "WINECUFFT_"
#define MAX_LIBRARY_FOLDERS 32

enum backend
{
    BACKEND_CUDA,
    BACKEND_CPU,
};

/* Zeroed, it has the defaults. A choice is the index of its word. */
struct settings
{
    int backend, trace, check, check_data, waits, is_fast, stages_copies, measures_cpu_plans, is_redirection_off;
    size_t plan_cache_bytes, memory_cache_bytes, save_limit;
    char *log, *timeline, *save_folder;
    struct selection save;
    char *library_folders[MAX_LIBRARY_FOLDERS + 1];
};

extern struct settings settings;

enum setting_kind
{
    SETTING_SWITCH, /* a choice of 0 and 1, whose option takes no value */
    SETTING_CHOICE,
    SETTING_FILE,
    SETTING_FOLDER, /* for our output */
    SETTING_FOLDERS,
    SETTING_MEBIBYTES,
    SETTING_SELECTION,
};

struct setting
{
    const char *name; /* with the prefix */
    enum setting_kind kind;
    size_t offset;        /* in struct settings */
    const char *words[2]; /* of a choice, the default first */
    const char *help;
    bool is_vital;    /* a wrong value fails every call; otherwise the default gives right results too */
    bool is_observer; /* whoever sets it wants to hear from us, whatever WINEDEBUG says */
    int least;        /* of mebibytes */
    void (*presets)(struct settings *values); /* what a switch means for the later rows, unless they are set too */
};

/* It ends with an entry that has no name. */
extern const struct setting setting_table[];

/* Stores a value that is not empty. If it is wrong, this adds why, and the remedy. */
bool setting_parse(const struct setting *setting, const char *value, struct settings *into, struct text *problem);

void setting_blame(const char *name, const char *value, struct text *problem);
void settings_free(struct settings *values);

/* In place. "set NAME=value && program" in a batch file leaves a space behind the value. */
char *setting_trim(char *value);

static inline bool setting_names_output(const struct setting *setting)
{
    return setting->kind == SETTING_FILE || setting->kind == SETTING_FOLDER;
}

/* For a setting of a file: adds why its Unix path must not be appended to, and the remedy; or else returns false. */
bool setting_would_harm(const char *name, const char *value, const char *path, struct text *problem);

static inline bool is_file_name_code(const char *text)
{
    return text[0] == '%' && (text[1] == 'p' || text[1] == 'h');
}
