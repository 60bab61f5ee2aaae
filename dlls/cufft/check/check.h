/*
 * The checker reports misuse of cuFFT, and changes no result but that of a stale handle. Saving data goes with it.
 */

#pragma once

#include "../plan.h"
#include "api/watch/findings.h"

static inline struct site site_of(const struct request *request)
{
    return (struct site){request->call->function, call_caller(), request->transform};
}

/* check.c. The first may refuse the call. */
cufftResult check_begin(struct request *request);
void check_end(const struct request *request, cufftResult result);
cufftResult watch_transform(struct request *request);
void check_exit(void);

/* arguments.c */
void check_shape(struct request *request);
void check_transform(struct request *request);
bool has_gaps(const struct shape *shape, const struct side *side);
size_t work_size(struct plan *plan);
/* False if the bytes are known not to be there. */
bool is_in_reach(const void *data, size_t size);

/* layouts.c */
void check_ignored_layout(const struct request *request);
void check_spectrum_length(struct request *request);

/* failures.c */
void check_failure(const struct request *request, cufftResult result);

/* streams.c */
void note_stream_choice(struct plan *plan);
void check_stream_choice(const struct request *request);

/* busy.c */
struct area *busy_begin(const struct request *request, CUstream stream);
void busy_end(struct area *area, const struct request *request, CUstream stream);
void busy_collect(void);

/* A transform as the program asked for it, whatever the later steps make of its arguments. */
struct transform
{
    const struct plan *plan;
    struct site site;
    const char *data[2]; /* the input and the output */
    CUstream stream;
};

enum
{
    INPUT,
    OUTPUT
};

static inline const struct side *side_of(const struct shape *shape, int side)
{
    return side == INPUT ? &shape->input : &shape->output;
}

static inline bool is_padded(const struct transform *transform)
{
    return transform->data[INPUT] == transform->data[OUTPUT] && !transform->plan->is_dense;
}

/* data.c */
void data_prepare(const struct plan *plan);
struct look *data_begin(const struct transform *transform);
void data_end(struct look *look, const struct transform *transform, bool has_run);
void data_collect(void);

/* save.c */
struct saving
{
    bool is_on, is_certain; /* the second: it is wanted whatever the data check finds */
    void *input;            /* a copy from before the transform */
};

bool save_wants(const struct request *request);
struct saving save_begin(const struct transform *transform);
void save_end(struct saving *saving, const struct transform *transform, bool has_run);
