/*
 * The record of a plan, and a call on it.
 *
 * With no step on, there are no records: calls go straight to the native library, with its own handles.
 */

#pragma once

#include "api/observe.h"
#include "core/handle_table.h"
#include "cufft_functions.h"
#include "fft/fftw.h"
#include "native/shelf.h"
#include "scratch.h"

#define PLAN_PROPERTIES 8

/* The native library issues no such handle, so it judges a call on a stale one in its own way. */
#define NO_PLAN 0

/* What the backend has made, and the cache hands from one plan to the next. */
struct made_plan
{
    cufftHandle native;
    struct fft_plans on_cpu;
    size_t work_size;
    struct weight weight;
};

struct plan
{
    struct object object; /* its key is the program's handle */
    struct made_plan made;

    /* What the program has asked of it. */
    const struct function *planner; /* NULL until it is planned */
    struct shape shape;             /* of rank 0 until then, and after a Guru call */
    struct context context;
    cudaStream_t stream;
    void *work_area;
    bool is_without_auto_allocation, has_own_work_area, has_callback, has_several_gpus, is_dense;
    unsigned int properties_set;
    long long properties[PLAN_PROPERTIES];

    /* check/ */
    const struct function *maker;
    const void *maker_caller;
    _Atomic unsigned int user; /* the thread that is inside a call on it, or 0 */
    _Atomic unsigned int stream_setter;
    atomic_bool setter_has_run, layout_was_judged;
    _Atomic size_t asked_work_size; /* one more than the library has said, or 0 */

    /* cache.c */
    atomic_bool is_spoiled; /* we do not know how to make it like new */
    _Atomic CUdeviceptr byte_to_free;
    struct shelved shelved;

    /* replan.c */
    bool declines_auto_allocation; /* as the program has last said, which counts for the next shape */
    bool holds_its_number;         /* the library's plan of the handle's number is an earlier one */

    /* old_programs.c */
    pthread_mutex_t lock; /* held from the copy to the end of the transform's launch */
    struct scratch scratch;
};

struct request
{
    const struct call *call;
    struct arguments *arguments; /* the call goes on with what they hold by then */
    unsigned int id, does;
    cufftHandle handle;           /* as the program gave it */
    struct plan *plan;            /* NULL if the handle is none that we know */
    const struct shape *shape;    /* of rank 0, unless the call plans or estimates */
    unsigned long long transform; /* its number from 1, while the checker is on or data is saved */
    unsigned int findings;        /* about its arguments */
};

static inline cufftHandle handle_of(const struct plan *plan)
{
    return (cufftHandle)plan->object.key;
}

static inline bool takes_plan(const struct function *function)
{
    return function->params[0].meaning == ARG_plan && !(function->does & DOES_CREATE);
}

static inline bool lacks_work_area(const struct plan *plan)
{
    return (plan->is_without_auto_allocation || plan->has_own_work_area) && !plan->work_area;
}

/* Those that are on. They are chosen once, before the first call. */
extern struct steps
{
    bool cpu, cache, timing, old_programs, watching;
    bool own_handles; /* ours are not soon issued again, and do not name one native plan for good */
} steps;

/* A handle that we have issued is the key of its plan, and so is a native one while handles are not ours. */
extern struct handle_table plans;

/* With one reference; NULL without memory. */
struct plan *plan_new(const struct function *maker);
/* Puts it into the table, which gets a reference of its own. */
bool plan_publish(struct plan *plan, cufftHandle *handle);
bool plan_was_issued(cufftHandle handle);
void plan_record_setting(const struct request *request);
