/*
 * What a program and its DLLs, or all the modules in a folder, ask of CUDA.
 */

#include "survey.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <search.h>
#include <stdio.h>
#include <unistd.h>

#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "command/catalog/walk.h"
#include "command/prefix/makers.h"
#include "command/prefix/search_path.h"
#include "win/names.h"

#define FILES_BETWEEN_PROGRESS 256
#define MAX_WANTED 1000

/* The files of one name in any letter case, in the order in which they win. */
struct namesakes
{
    const char *name;
    struct strings paths;
    bool is_resolved;
    const char *winner;
    bool is_for_windows;
};

static struct state
{
    struct survey survey;
    void *names, *modules_by_path;
    struct module *last_module;
    size_t wanted_count, file_count;
    struct string_set lacking_modules, walked;
} * state;

static void show_progress(const char *what, size_t count, size_t total)
{
    if (!isatty(STDERR_FILENO)) return;
    fprintf(stderr, total ? "\r\033[K%s %zu of %zu" : count ? "\r\033[K%s %zu" : "\r\033[K", what, count, total);
}

static int compare_names(const void *a, const void *b)
{
    return strcasecmp(((const struct namesakes *)a)->name, ((const struct namesakes *)b)->name);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const struct module *)a)->path, ((const struct module *)b)->path);
}

static void index_file(const char *path)
{
    struct namesakes key = {basename(path)}, *entry = find_or_add(&state->names, &key, sizeof(key), compare_names);

    strings_add(&entry->paths, path);
}

static const struct namesakes *resolve(const char *name)
{
    struct namesakes **node = tfind(&(struct namesakes){name}, &state->names, compare_names),
                     *entry = node ? *node : NULL;

    for (size_t i = 0; entry && !entry->is_resolved && i < entry->paths.count && !entry->winner; i++)
    {
        enum maker maker = maker_of(entry->paths.items[i]);

        if (maker == MAKER_OTHER_MACHINE || !real_path(entry->paths.items[i])) continue;
        entry->winner = entry->paths.items[i];
        entry->is_for_windows = maker == MAKER_WINDOWS || maker == MAKER_WINDOWS_DRIVER || maker == MAKER_UNKNOWN;
    }
    if (entry) entry->is_resolved = true;
    return entry && entry->winner ? entry : NULL;
}

const char *survey_find_dll(const char *name)
{
    return resolve(name) ? resolve(name)->winner : NULL;
}

static struct module *module_at(const char *path)
{
    struct module key = {path}, *module = find_or_add(&state->modules_by_path, &key, sizeof(key), compare_paths);

    if (module->next || module == state->last_module) return module;
    *(state->last_module ? &state->last_module->next : &state->survey.modules) = module;
    module->is_program = path == state->survey.program || !fnmatch("*.exe", path, FNM_CASEFOLD);
    state->survey.module_count++;
    return state->last_module = module;
}

static void want(const struct module *module, enum use use, const char *name, const char *function)
{
    static const char *const verbs[] = {
        [USE_IMPORT] = "imports", [USE_DELAYED] = "delay-loads", [USE_NEED] = "needs", [USE_NAME] = "names"};
    struct wanted_dll **link = &state->survey.wanted;
    struct text user = {0};

    while (*link && strcasecmp((*link)->name, name) != 0)
        link = &(*link)->next;
    if (!*link && !dll_named(name) && state->wanted_count++ > MAX_WANTED) return;
    if (!*link)
        *(*link = allocate_for_good(sizeof(**link))) =
            (struct wanted_dll){.name = formatted("%s", name), .ours = dll_named(name)};
    (*link)->is_needed |= use != USE_NAME;
    if (function) set_add(&(*link)->functions, function);
    /* An import's name stands in the file too, and comes first. */
    if ((*link)->last_user == module) return;
    (*link)->last_user = module;
    text_printf(&user, "%s %s it", basename(module->path), verbs[use]);
    set_add(&(*link)->users, user.data);
}

/* Wine makes the sets of its API up, and a prefix that it has not filled yet lacks everything. */
static bool can_be_missed(const char *name)
{
    return strncasecmp(name, "api-ms-", strlen("api-ms-")) != 0 &&
           strncasecmp(name, "ext-ms-", strlen("ext-ms-")) != 0 && resolve("ntdll.dll");
}

static void take_use(struct module *module, enum use use, const char *name, const char *function)
{
    bool is_ours = dll_named(name), is_cuda = is_ours || other_named(name);
    const struct namesakes *found = is_ours ? NULL : resolve(name);

    if (is_cuda) want(module, use, name, function);
    if (found && found->is_for_windows) module_at(found->winner);
    if (use != USE_IMPORT) return;

    module->imports_ours |= is_ours;
    if (found && found->is_for_windows &&
        (!module->imported.count || module->imported.items[module->imported.count - 1] != found->winner))
        strings_add(&module->imported, found->winner);
    if (found || is_cuda || !can_be_missed(name)) return;
    set_add(&state->survey.missing, name);
    set_add(&state->lacking_modules, module->path);
}

/* Is it true of this module, or of one that Wine loads with it? */
static bool holds_at_start(const struct module *first, bool (*holds)(const struct module *))
{
    struct string_set *loaded = allocate_for_good(sizeof(*loaded));

    set_add(loaded, first->path);
    for (size_t i = 0; i < loaded->list.count; i++)
    {
        const struct module *module = module_at(loaded->list.items[i]);

        if (holds(module)) return true;
        for (size_t j = 0; j < module->imported.count; j++)
            set_add(loaded, module->imported.items[j]);
    }
    return false;
}

static bool imports_ours(const struct module *module)
{
    return module->imports_ours;
}

static bool lacks_dll(const struct module *module)
{
    return set_holds(&state->lacking_modules, module->path);
}

bool follows_our_dll(const struct module *module)
{
    return module->is_program ? holds_at_start(module, imports_ours) : module->imports_ours;
}

static bool starts_like_module(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    char start[2];
    bool is_module = fd >= 0 && read(fd, start, sizeof(start)) == sizeof(start) && !memcmp(start, "MZ", sizeof(start));

    if (fd >= 0) close(fd);
    return is_module;
}

static void take_package(const char *folder)
{
    for (const struct python_package *package = catalog_packages; package->pattern; package++)
    {
        struct module *user;

        if (fnmatch(formatted("%s.dist-info", package->pattern), basename(folder), FNM_CASEFOLD)) continue;
        (user = allocate_for_good(sizeof(*user)))->path = folder;
        want(user, USE_NEED, package->dll, NULL);
    }
}

/* NVIDIA's own are read only if something asks for them, or if they run on our DLLs. */
static void take_file(const char *path, void *context)
{
    const char *name = basename(path);
    const struct other_dll *other = dll_named(name) ? NULL : other_named(name);
    bool is_cuda = dll_named(name) || other;

    if (++state->file_count % FILES_BETWEEN_PROGRESS == 0) show_progress("Looking at file", state->file_count, 0);
    if (strstr(name, ORIGINAL_SUFFIX)) return;
    if (!strcmp(name, "METADATA")) take_package(parent_of(path));
    if (!is_cuda && !starts_like_module(path))
    {
        if (is_out_of_reach(path)) strings_add(&state->survey.unreadable, formatted("%s (%m)", path));
        return;
    }
    index_file(path = formatted("%s", path));
    if (dll_named(name)) strings_add(&state->survey.bundled, path);
    if (!is_cuda || (other && other->standing == STANDING_WORKS)) module_at(path);
}

static void index_search_path(const char *program)
{
    struct strings folders = dll_search_path(program);

    for (size_t i = 0; i < folders.count; i++)
    {
        struct strings names =
            set_add(&state->walked, folders.items[i]) ? names_in(folders.items[i]) : (struct strings){0};

        for (size_t j = 0; j < names.count; j++)
        {
            index_file(join(folders.items[i], names.items[j]));
            if (!i && !state->survey.folder && dll_named(names.items[j]))
                strings_add(&state->survey.bundled, join(folders.items[i], names.items[j]));
        }
    }
}

static void choose_scope(struct survey *survey, const char *subject)
{
    const char *home = parent_of(subject);

    if (is_folder(subject))
    {
        survey->folder = subject;
        survey->program = find_file(subject, "python.exe") ?: find_file(join(subject, "Scripts"), "python.exe");
        return;
    }
    survey->program = subject;
    if (!strcasecmp(basename(home), "Scripts")) home = parent_of(home);
    if (!fnmatch("python*.exe", basename(subject), FNM_CASEFOLD) && find_file(home, "Lib")) survey->folder = home;
}

/* A runtime that is linked in has the names of its own functions, and of the driver's. */
static bool looks_up(const struct module *module, const struct catalog_api *api)
{
    return strings_hold(&module->named_apis, api->name) &&
           !((module->runtime_release || module->has_loader) && (api->release || api->role == ROLE_DRIVER));
}

static void gather_lookups(struct survey *survey)
{
    struct lookup **link = &survey->lookups;

    for (const struct catalog_api *api = catalog_apis; api->name; api++)
    {
        struct strings users = {0};

        for (const struct module *module = survey->modules; module; module = module->next)
            if (looks_up(module, api)) strings_add(&users, basename(module->path));
        if (!users.count || needed_dll_of(survey, api)) continue;
        *(*link = allocate_for_good(sizeof(**link))) = (struct lookup){.api = api, .users = users};
        link = &(*link)->next;
    }
}

const struct survey *survey_of(const char *subject)
{
    struct survey *survey = &(state = allocate_for_good(sizeof(*state)))->survey;
    size_t count = 0;

    choose_scope(survey, subject);
    if (survey->program) module_at(survey->program);
    if (survey->folder)
    {
        struct strings unreadable = walk_files(survey->folder, take_file, NULL);

        for (size_t i = 0; i < unreadable.count; i++)
            strings_add(&survey->unreadable, unreadable.items[i]);
    }
    index_search_path(survey->program);
    survey->has_full_driver = is_left_in_use(survey_find_dll(DRIVER_DLL_NAME));

    for (struct module *module = survey->modules; module; module = module->next)
    {
        show_progress("Reading module", ++count, survey->module_count);
        read_module(module, take_use);
        if (survey->has_full_driver) continue;
        if (module->runtime_dll) want(module, USE_NEED, module->runtime_dll, NULL);
        if (module->has_loader) want(module, USE_NEED, DRIVER_DLL_NAME, NULL);
        if (module->has_loader) want(module, USE_NEED, LOADER_STAND_IN_NAME, NULL);
    }
    show_progress("", 0, 0);
    gather_lookups(survey);
    survey->lacks_dll_at_start = survey->program && holds_at_start(module_at(survey->program), lacks_dll);
    return survey;
}

const char *find_subject(const char *typed)
{
    const char *path = find_program_file(as_meant(typed));

    return path && is_folder(path) ? real_path(path) : path ? join(real_path(parent_of(path)), basename(path)) : NULL;
}

const struct wanted_dll *needed_dll_of(const struct survey *survey, const struct catalog_api *api)
{
    const struct wanted_dll *wanted = survey ? survey->wanted : NULL;

    while (wanted && !(wanted->is_needed && wanted->ours && wanted->ours->api == api))
        wanted = wanted->next;
    return wanted;
}

const struct lookup *lookup_of(const struct survey *survey, const struct catalog_api *api)
{
    const struct lookup *lookup = survey ? survey->lookups : NULL;

    while (lookup && lookup->api != api)
        lookup = lookup->next;
    return lookup;
}
