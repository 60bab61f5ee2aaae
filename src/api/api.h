/*
 * Sets a DLL up at its first call, and answers for the functions that it cannot serve.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "core/description.h"
#include "core/text.h"

typedef void (*entry_point)(void);

/* The generated tables, each with an entry for every function. */
struct tables
{
    const entry_point *refusals;
    const entry_point *adapters;
    const entry_point *cpu;
    entry_point *backend;
    entry_point *per_thread_backend; /* the backend, with the _ptsz and _ptds forms under the plain names */
    entry_point *dispatch;
    /* These three are NULL in an API without an interceptor. */
    const entry_point *interceptors;
    entry_point *behind; /* what dispatch would hold without them */
    int (*const *invokers)(void *const *args);
};

extern const struct tables this_tables;

/* The Win64 functions that the program calls. */
extern const entry_point this_exports[];

struct call;

/* Follows the work that an API's calls give to the GPU, while calls are observed. */
struct watcher
{
    void (*prepare)(struct call *call); /* before the call is written down */
    void (*begin)(struct call *call);   /* these two frame the call itself */
    void (*end)(struct call *call, int status);
    void (*at_exit)(void);
};

/* What is particular to an API; dlls/<api>/main.c defines it, if the API needs any. Any member may be NULL. */
struct hooks
{
    /* Prepares the cpu backend, or says why it cannot. This runs inside the set-up. */
    bool (*start_cpu)(struct text *problem);
    /* Opens a library of another ABI, and returns the functions that translate for it; or says why it cannot. */
    const entry_point *(*open_bridge)(struct text *problem);
    /* Some forwarded functions have an adapter that only some processes need. The set-up asks about each. */
    bool (*adapts)(const struct function *function);
    /* Returns whether calls are to pass the interceptor's door, and sets api_intercepted_deeds. */
    bool (*start_interceptor)(void);
    bool is_checked; /* the checker needs to know its calls' callers, as it does if there is a watcher */
    const struct watcher *watcher;
    /* Runs as the process exits, if the DLL was set up. */
    void (*at_exit)(void);
    /* Sees each status but success. */
    void (*on_failure)(const struct function *function, int status);
    /* Runs before a call that has failed is made again. */
    void (*forget_failure)(void);
    /* Turns such a status into one of the program's generation. */
    int (*translate)(int status);
};

extern const struct hooks this_hooks;

/* It points to 0 once the tables are ready, unless calls are to be observed or the process may be exiting. */
extern __attribute__((visibility("hidden"))) const atomic_int *_Atomic api_detour;

static inline bool api_is_direct(void)
{
    return __builtin_expect(!*api_detour, true);
}

/* The interceptor takes the calls that do one of these. EVERY_CALL includes those that do nothing known. */
extern __attribute__((visibility("hidden"))) atomic_uint api_intercepted_deeds;
#define EVERY_CALL (~0U)

static inline bool api_intercepts(unsigned int deeds)
{
    return atomic_load_explicit(&api_intercepted_deeds, memory_order_acquire) & (deeds ?: 1U << 31);
}

/* Is the trace, the timeline or the checker on for this DLL? */
bool api_is_observed(void);

/* Every call that is not direct starts here. */
void api_enter(void);
/* After a failure: was it for lack of memory, and have we freed some that we had kept? */
bool api_makes_room(int status);
int api_failure(unsigned int id, int status);

static inline int api_status(unsigned int id, int status)
{
    return __builtin_expect(status, 0) ? api_failure(id, status) : 0;
}

/* Logs why a function cannot be served, once, and returns the status for that. */
unsigned int api_refuse(unsigned int id);
/* The same for a value of an argument, which only libraries of these releases have. */
unsigned int api_refuse_value(unsigned int id, const char *value, struct releases releases);

/* Does the backend have the function? */
bool api_has(unsigned int id);

/* Is the cpu backend chosen, and has it started? */
bool api_is_on_cpu(void);

/* The releases of the native library; NULL on the cpu backend, and with no backend. */
const struct releases *api_host_releases(void);

/* False only for a native library that is of none of these releases. */
bool api_host_is_of(struct releases releases);

/* Is a version query the backend's to answer or refuse? If not, the answer is this_dll.version. */
bool api_forwards_version(void);

/* Is a wrapper, given this table, serving a _ptsz or _ptds form? */
static inline bool api_is_per_thread(const void *native)
{
    return native == this_tables.per_thread_backend;
}

/* Never NULL. */
const char *api_status_name(int status);

/* These answer with this_dll's version, and return a status. */
int api_tell_version(int *version);
int api_tell_version_part(unsigned int part, int *value);

static inline unsigned int api_function_id(const struct function *function)
{
    return function - this_api.functions;
}
