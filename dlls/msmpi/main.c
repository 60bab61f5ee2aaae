/*
 * Microsoft MPI: opening Open MPI, starting and ending it, and what it says of itself.
 */

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "native/library_search.h"
#include "core/log.h"
#include "native.h"
#include "native/library_choice.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

#define MSMPI_VERSION 0x100
#define STANDARD_VERSION 2

struct native native;
atomic_bool is_running;

static void *library;
static const char *missing_symbol;
static atomic_bool was_initialized;

void *native_symbol(const char *name)
{
    void *symbol = dlsym(library, name);

    if (!symbol) missing_symbol = name;
    return symbol;
}

/* UCX and PSM take signals for their backtraces, and UCX the signal stack. Wine's exceptions need both. */
struct signals
{
    struct sigaction actions[SIGSYS + 1];
    stack_t stack;
};

static void save_signals(struct signals *saved)
{
    for (int signal = 1; signal <= SIGSYS; signal++)
        sigaction(signal, NULL, &saved->actions[signal]);
    sigaltstack(NULL, &saved->stack);
}

static void restore_signals(const struct signals *saved)
{
    for (int signal = 1; signal <= SIGSYS; signal++)
        if (saved->actions[signal].sa_handler != SIG_DFL) sigaction(signal, &saved->actions[signal], NULL);
    sigaltstack(&saved->stack, NULL);
}

static const entry_point *open_bridge(struct text *problem)
{
    const char *soname = this_api.generations->soname;
    struct search search = {0};
    struct signals signals;

    set_defaults_for_loading();
    save_signals(&signals);
    library = library_open_anywhere(&search, soname);
    restore_signals(&signals);
    if (!library)
    {
        library_explain(&search, soname, this_api.remedy, problem);
        return NULL;
    }
    library_trace(library);
#define BIND(name) native.call_##name = native_symbol(#name);
    NATIVE_FUNCTIONS(BIND)
    handles_load();
    if (!missing_symbol) return bridge_entries;
    text_add_foreign(problem, library_path(library));
    text_printf(problem, " does not have %s; %s", missing_symbol, this_api.remedy);
    return NULL;
}

const struct hooks this_hooks = {.open_bridge = open_bridge};

WIN_MPI_Result refuse_idle(const char *function)
{
    ERR_ONCE("%s: MPI is not running; the call must come between MPI_Init and MPI_Finalize", function);
    return WIN_MPI_ERR_OTHER;
}

static void note_rank(void)
{
    char host[MPI_MAX_PROCESSOR_NAME + 1] = "";
    struct text note;
    int rank = 0;

    if (!timeline_is_on()) return;
    native.call_MPI_Comm_rank(comm_in(WIN_MPI_COMM_WORLD), &rank);
    native.call_MPI_Get_processor_name(host, &(int){0});
    timeline_begin_note(&note, TIMELINE_RANK);
    timeline_add_number(&note, "rank", rank);
    timeline_add_string(&note, "host", host);
    timeline_end_note(&note);
}

static void note_end_of_rank(void)
{
    struct text note;

    if (!timeline_is_on()) return;
    timeline_begin_note(&note, TIMELINE_RANK_END);
    timeline_end_note(&note);
}

WIN_MPI_Result wrap_MPI_Init_thread(const int *argc, char ***argv, int required, int *provided)
{
    struct signals signals;
    int result, level;

    if (!provided || required < WIN_MPI_THREAD_SINGLE || required > WIN_MPI_THREAD_MULTIPLE) return WIN_MPI_ERR_ARG;
    if (atomic_exchange(&was_initialized, true))
    {
        ERR("MPI_Init: it was called before; a process can start MPI only once");
        return raise_error(MPI_ERR_OTHER);
    }
    set_defaults_for_start(threading_in(required));
    save_signals(&signals);
    result = native.call_MPI_Init_thread(NULL, NULL, threading_in(required), &level);
    restore_signals(&signals);
    if (result || (result = stand_ins_start()) || (result = names_start())) return result_out(result);
    *provided = threading_out(level);
    is_running = true;
    note_rank();
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Init(const int *argc, char ***argv)
{
    return wrap_MPI_Init_thread(argc, argv, WIN_MPI_THREAD_SINGLE, &(int){0});
}

WIN_MPI_Result wrap_MPI_Finalize(void)
{
    struct signals signals;
    int result;

    if (!is_running) return refuse_idle("MPI_Finalize");
    note_end_of_rank();
    save_signals(&signals);
    result = native.call_MPI_Finalize();
    restore_signals(&signals);
    is_running = false;
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Abort(WIN_MPI_Comm comm, int errorcode)
{
    if (is_running) native.call_MPI_Abort(comm_in(is_comm(comm) ? comm : WIN_MPI_COMM_WORLD), errorcode);
    _Exit(errorcode);
}

static WIN_MPI_Result store(int *output, int value)
{
    if (!output) return raise_error(MPI_ERR_ARG);
    *output = value;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Initialized(int *flag)
{
    return store(flag, was_initialized);
}

WIN_MPI_Result wrap_MPI_Finalized(int *flag)
{
    return store(flag, was_initialized && !is_running);
}

WIN_MPI_Result wrap_MPI_Get_version(int *version, int *subversion)
{
    return store(version, STANDARD_VERSION) ?: store(subversion, 0);
}

int wrap_MSMPI_Get_version(void)
{
    return MSMPI_VERSION;
}

/* It is only there for a profiler to intercept. */
WIN_MPI_Result wrap_MPI_Pcontrol(int level)
{
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result store_text(char *buffer, int size, int *length, const char *text)
{
    if (!buffer || !length) return raise_error(MPI_ERR_ARG);
    *length = (int)strnlen(text, size - 1);
    *(char *)mempcpy(buffer, text, *length) = 0;
    return WIN_MPI_SUCCESS;
}

/* Bindings choose their ABI by its first words, or by whether "Open MPI" is in it. */
WIN_MPI_Result wrap_MPI_Get_library_version(char *version, int *resultlen)
{
    char native_version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";
    int result = native.call_MPI_Get_library_version(native_version, &(int){0});
    const char *number = native_version + strcspn(native_version, "0123456789");
    struct text text = {0};

    text_printf(&text, "Microsoft MPI %d.%d.%d (wine-cufft, on OpenMPI %.*s)", this_dll.version.major,
                this_dll.version.minor, this_dll.version.patch, (int)strcspn(number, ", "), number);
    return result_out(result) ?: store_text(version, WIN_MPI_MAX_LIBRARY_VERSION_STRING, resultlen, text.data);
}

WIN_MPI_Result wrap_MPI_Get_processor_name(char *name, int *resultlen)
{
    char text[MPI_MAX_PROCESSOR_NAME + 1] = "";

    if (!is_running) return refuse_idle("MPI_Get_processor_name");
    return result_out(native.call_MPI_Get_processor_name(text, &(int){0}))
               ?: store_text(name, WIN_MPI_MAX_PROCESSOR_NAME, resultlen, text);
}
