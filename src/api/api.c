/*
 * Sets a DLL up at its first call, and answers for the functions that it cannot serve.
 */

#include "api.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <string.h>
#include <time.h>

#include "native/kept_memory.h"
#include "native/library_choice.h"
#include "native/library_search.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/environment.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

static const atomic_int always = 1;
const atomic_int *_Atomic api_detour = &always;
atomic_uint api_intercepted_deeds;

static struct once once = ONCE_INITIALIZER;
static struct native_library library;
static const entry_point *own_entries; /* those of the cpu backend or of a bridge, if no library is called directly */
static struct text problem;            /* why there is no backend */

static void copy_table(entry_point *to, const entry_point *from)
{
    memcpy(to, from, this_api.function_count * sizeof(*to));
}

/* A name is only looked up in a library of its releases: in another it may take other arguments. */
static entry_point find_native(const struct function *function)
{
    const struct function *name = function;

    do
    {
        void *symbol = NULL;

        if (releases_overlap(name->releases, library.generation->releases)) symbol = dlsym(library.handle, name->name);
        if (symbol) return (entry_point)symbol;
        name = name->synonym;
    } while (name && name != function);
    return NULL;
}

static void bind_backend(void)
{
    for (unsigned int id = 0; id < this_api.function_count; id++)
    {
        const struct function *function = &this_api.functions[id];
        entry_point found;

        /* A bridge refuses in its own way. */
        if (function->verdict == VERDICT_UNSUPPORTED && !this_hooks.open_bridge) continue;
        found = library.handle ? find_native(function) : own_entries[id];
        if (found) this_tables.backend[id] = found;
    }
}

static bool open_backend(void)
{
    bool is_set_right = environment_load(this_api.channel, &problem);

    timeline_start(environment_open(SETTING_PREFIX "TIMELINE", settings.timeline));
    if (!is_set_right) return false;
    if (this_hooks.open_bridge || settings.backend == BACKEND_CUDA) platform_share_output();
    if (this_hooks.open_bridge) return (own_entries = this_hooks.open_bridge(&problem));
    if (settings.backend == BACKEND_CUDA) return library_choose(&library, &problem);
    own_entries = this_tables.cpu;
    return !this_hooks.start_cpu || this_hooks.start_cpu(&problem);
}

/* At exit Wine ends the other threads with pthread_exit, from a signal handler, and the first such call loads the
 * unwinder. If the thread was inside malloc, that hangs the process and loses its status. So load it beforehand. */
static void load_unwinder(void)
{
    void *frame;

    backtrace(&frame, 1);
}

static bool needs_adapter(const struct function *function)
{
    if (function->verdict == VERDICT_EMULATE) return !api_has(api_function_id(function));
    /* A version's wrapper would have nothing to do. */
    if (function->verdict == VERDICT_WRAP) return !(function->does & DOES_VERSION && api_forwards_version());
    return function->does & DOES_ALLOCATE || (this_hooks.adapts && this_hooks.adapts(function));
}

static void note_setup(void)
{
    struct text note;

    timeline_begin_note(&note, TIMELINE_SETUP);
    timeline_add_number(&note, "date", time(NULL));
    timeline_add_string(&note, "backend", settings.backend == BACKEND_CPU ? "cpu" : "cuda");
    timeline_add_number(&note, "check", settings.check);
    timeline_add_number(&note, "check_data", settings.check_data);
    timeline_add_number(&note, "save_flagged", settings.save.has_flagged);
    timeline_end_note(&note);
    if (library.handle) timeline_note_library(library_path(library.handle));
    if (library.handle && host_driver()) timeline_note_library(library_path(host_driver()));
}

/* This may run under Wine's loader lock, or while its holder waits for us: it must not ask for that lock. */
static void set_up(void)
{
    bool intercepts;

    platform_guard_exit();
    load_unwinder();
    copy_table(this_tables.backend, this_tables.refusals);
    if (open_backend()) bind_backend();
    if (timeline_is_on()) note_setup();
    intercepts = this_hooks.start_interceptor && this_hooks.start_interceptor();

    copy_table(this_tables.per_thread_backend, this_tables.backend);
    for (unsigned int id = 0; id < this_api.function_count; id++)
    {
        const struct function *function = &this_api.functions[id];
        bool is_adapted = this_tables.adapters[id] && needs_adapter(function);

        if (function->twin_of)
            this_tables.per_thread_backend[api_function_id(function->twin_of)] = this_tables.backend[id];
        this_tables.dispatch[id] = is_adapted ? this_tables.adapters[id] : this_tables.backend[id];
        if (!this_tables.interceptors || !this_tables.interceptors[id]) continue;
        this_tables.behind[id] = this_tables.dispatch[id];
        if (intercepts) this_tables.dispatch[id] = this_tables.interceptors[id];
    }
}

bool api_is_observed(void)
{
    return log_is_on(LOG_TRACE) || log_is_on(LOG_WARN) || timeline_is_on() ||
           (settings.check && (this_hooks.is_checked || this_hooks.watcher));
}

void api_enter(void)
{
    if (run_once(&once, set_up))
    {
        if (api_detour == &always && !api_is_observed()) api_detour = platform_sign_of_exit();
        return;
    }
    text_clear(&problem);
    text_add(&problem, "the process is exiting, and the thread that was setting this DLL up is gone");
    copy_table(this_tables.dispatch, this_tables.refusals);
}

void dll_exit(void)
{
    if (once.is_done && this_hooks.at_exit) this_hooks.at_exit();
    if (once.is_done && this_hooks.watcher) this_hooks.watcher->at_exit();
}

bool api_has(unsigned int id)
{
    return this_tables.backend[id] != this_tables.refusals[id];
}

bool api_is_on_cpu(void)
{
    return settings.backend == BACKEND_CPU && !problem.length;
}

const struct releases *api_host_releases(void)
{
    return library.handle ? &library.generation->releases : NULL;
}

bool api_host_is_of(struct releases releases)
{
    return !library.handle || releases_overlap(releases, library.generation->releases);
}

bool api_forwards_version(void)
{
    if (!library.handle) return problem.length;
    return this_dll.is_generic || api_host_is_of(this_dll.releases);
}

const char *api_status_name(int status)
{
    const char *name = constant_name(this_api.status, status);

    return name ? name : "unknown error code";
}

int api_tell_version(int *version)
{
    if (!version) return this_api.invalid;
    *version = this_dll.number;
    return 0;
}

int api_tell_version_part(unsigned int part, int *value)
{
    const int parts[] = {this_dll.version.major, this_dll.version.minor, this_dll.version.patch};

    if (!value || part >= ARRAY_SIZE(parts)) return this_api.invalid;
    *value = parts[part];
    return 0;
}

int dll_translate_status(int status)
{
    return this_hooks.translate ? this_hooks.translate(status) : status;
}

bool api_makes_room(int status)
{
    if (status != this_api.exhausted || !kept_memory_release()) return false;
    if (this_hooks.forget_failure) this_hooks.forget_failure();
    return true;
}

int api_failure(unsigned int id, int status)
{
    /* We cannot make every call again, but the program may. */
    if (status == this_api.exhausted) kept_memory_release();
    for (const int *explained = this_api.explained; explained && *explained; explained++)
        if (status == *explained) host_explain_failure(this_api.functions[id].name);
    if (this_hooks.on_failure) this_hooks.on_failure(&this_api.functions[id], status);
    return dll_translate_status(status);
}

/* The newest of the function's names, since that library is the easiest to come by. */
static struct releases newest_releases(const struct function *function)
{
    struct releases newest = function->releases;

    for (const struct function *name = function->synonym; name && name != function; name = name->synonym)
        if (name->releases.last > newest.last) newest = name->releases;
    return newest;
}

static void add_release(struct text *line, const char *before, int release, const char *behind)
{
    text_printf(line, "%s %s %d.%d%s", before, this_api.versions ?: "CUDA", RELEASE_MAJOR(release),
                RELEASE_MINOR(release), behind);
}

static void explain_lack(const char *what, struct releases releases, struct text *line)
{
    const struct generation *serving = NULL;
    bool is_dropped = releases.last != RELEASE_NEWEST;

    for (unsigned int i = 0; i < this_api.generation_count && !serving; i++)
        if (releases_overlap(this_api.generations[i].releases, releases)) serving = &this_api.generations[i];

    text_add_path(line, library_path(library.handle));
    text_printf(line, " does not have %s", what);
    if (!serving || (this_api.role == ROLE_DRIVER && is_dropped))
        add_release(line, ", which NVIDIA dropped after", releases.last, "");
    else if (this_api.role == ROLE_DRIVER)
    {
        text_add(line, "; update NVIDIA's Linux driver");
        if (releases.first) add_release(line, " to one with", releases.first, " or later");
    }
    else
    {
        text_printf(line, "; install a %s", serving->soname);
        if (releases.last < serving->releases.last)
            add_release(line, " of", releases.last, " or earlier");
        else if (releases.first > serving->releases.first)
            add_release(line, " of", releases.first, " or later");
        text_add(line, ", and name its folder in WINECUFFT_LIBRARY_PATH");
    }
}

unsigned int api_refuse(unsigned int id)
{
    const struct function *function = &this_api.functions[id];
    struct text line;

    if (problem.length && !function->reason)
    {
        ERR_ONCE("%s: %s", function->name, problem.data);
        return this_api.unavailable;
    }
    if (atomic_exchange(&this_api.refused[id], true)) return this_api.unsupported;

    text_clear(&line);
    text_printf(&line, "%s: ", function->name);
    if (function->reason)
        text_printf(&line, "not supported: %s", function->reason);
    else if (library.handle)
        explain_lack("this function", newest_releases(function), &line);
    else
        text_add(&line, "this needs a GPU: the cpu backend runs no device code, and its device has none of a GPU's "
                        "optional features; set WINECUFFT_BACKEND=cuda");
    log_line(LOG_ERR, &line);
    return this_api.unsupported;
}

unsigned int api_refuse_value(unsigned int id, const char *value, struct releases releases)
{
    struct text line = {0};

    if (atomic_exchange(&this_api.refused[id], true)) return this_api.unsupported;
    text_printf(&line, "%s: ", this_api.functions[id].name);
    explain_lack(value, releases, &line);
    log_line(LOG_ERR, &line);
    return this_api.unsupported;
}
