/*
 * The checker: a copy and a transform that use the same memory on two streams, with nothing to order them.
 */

#pragma once

#include "findings.h"
#include "native/contexts.h"

enum party
{
    PARTY_COPY,
    PARTY_TRANSFORM,
};

/* Every byte of it is touched. */
struct extent
{
    CUdeviceptr start;
    size_t size;
};

struct use
{
    enum party party;
    struct site site;
    struct context context;
    CUstream stream;
    struct extent read, written;
};

/* Must this transform pass through the next two? They are too slow for each one. */
bool crossings_want_transform(void);

/* These frame the work. Leave the second out for work that is over when its call returns. */
void crossings_begin(const struct use *use);
void crossings_end(const struct use *use);

/* Reports what the current context's GPU has shown by now. It never waits. */
void crossings_collect(void);
