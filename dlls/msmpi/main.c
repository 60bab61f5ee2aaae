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

    /* So that other threads' exceptions work in the meantime too. */
    setenv("UCX_HANDLE_ERRORS", "none", 0);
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

WIN_MPI_Result raise_error(int native_error)
{
    native.call_MPI_Comm_call_errhandler(comm_in(WIN_MPI_COMM_WORLD), native_error);
    return error_out(native_error);
}

WIN_MPI_Result wrap_MPI_Init_thread(const int *argc, char ***argv, int required, int *provided)
{
    struct signals signals;
    int result, level;

    if (!provided || required < WIN_MPI_THREAD_SINGLE || required > WIN_MPI_THREAD_MULTIPLE) return WIN_MPI_ERR_ARG;
    if (atomic_exchange(&was_initialized, true))
    {
        ERR("MPI_Init: it was called before; a process can start MPI only once");
        return WIN_MPI_ERR_OTHER;
    }
    save_signals(&signals);
    result = native.call_MPI_Init_thread(NULL, NULL, threading_in(required), &level);
    restore_signals(&signals);
    if (result) return error_out(result);
    handles_start();
    *provided = threading_out(level);
    is_running = true;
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
    save_signals(&signals);
    result = native.call_MPI_Finalize();
    restore_signals(&signals);
    is_running = false;
    return error_out(result);
}

WIN_MPI_Result wrap_MPI_Abort(WIN_MPI_Comm comm, int errorcode)
{
    if (is_running) native.call_MPI_Abort(comm_in(is_comm(comm) ? comm : WIN_MPI_COMM_WORLD), errorcode);
    _Exit(errorcode);
}

static WIN_MPI_Result store(int *output, int value)
{
    if (output) *output = value;
    return output ? WIN_MPI_SUCCESS : WIN_MPI_ERR_ARG;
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

/* Open MPI's strings may be longer than the program's buffers. */
static WIN_MPI_Result store_text(char *buffer, int size, int *length, const char *text)
{
    if (!buffer || !length) return WIN_MPI_ERR_ARG;
    snprintf(buffer, size, "%s", text);
    return store(length, (int)strlen(buffer));
}

WIN_MPI_Result wrap_MPI_Get_library_version(char *version, int *resultlen)
{
    char text[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";

    return error_out(native.call_MPI_Get_library_version(text, &(int){0}))
               ?: store_text(version, WIN_MPI_MAX_LIBRARY_VERSION_STRING, resultlen, text);
}

WIN_MPI_Result wrap_MPI_Get_processor_name(char *name, int *resultlen)
{
    char text[MPI_MAX_PROCESSOR_NAME + 1] = "";

    if (!is_running) return refuse_idle("MPI_Get_processor_name");
    return error_out(native.call_MPI_Get_processor_name(text, &(int){0}))
               ?: store_text(name, WIN_MPI_MAX_PROCESSOR_NAME, resultlen, text);
}

/* Every code that we return is a class. */
WIN_MPI_Result wrap_MPI_Error_class(int errorcode, int *errorclass)
{
    return store(errorclass, constant_name(this_api.status, errorcode) ? errorcode : WIN_MPI_ERR_UNKNOWN);
}

WIN_MPI_Result wrap_MPI_Error_string(int errorcode, char *string, int *resultlen)
{
    char text[MPI_MAX_ERROR_STRING + 1] = "";

    if (is_running && constant_name(this_api.status, errorcode))
        native.call_MPI_Error_string(error_in(errorcode), text, &(int){0});
    return store_text(string, WIN_MPI_MAX_ERROR_STRING, resultlen, *text ? text : api_status_name(errorcode));
}
