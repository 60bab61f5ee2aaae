/*
 * A driver, a runtime, a cuFFT and a cuFFTW in one, for copies and memory. Threads of its own do each stream's work
 * late, and in any order that the streams allow, so code that does not wait as it should gets wrong bytes.
 */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cuda.h"
#include "cuda_runtime_api.h"

#define LEGACY ((void *)1)
#define PER_THREAD ((void *)2)

struct work
{
    void (*function)(void *data); /* may be NULL */
    void *data;
};

/* streams.c. The first returns a ticket. */
uint64_t enqueue(void *stream, struct work work);
void drain(void *stream);
void drain_all(void);
/* If the stream is being captured, it gets a node. */
bool captures(void *stream);
/* Fails, and spoils the capture, if one is under way that forbids calls that may wait. */
CUresult risk_capture(void);

/* memory.c */
struct context
{
    unsigned long long id; /* a reset changes it */
};

struct allocation
{
    char *start;
    size_t size;
    CUmemorytype type;
    struct context *context;
    unsigned long long id;
};

struct array
{
    CUDA_ARRAY3D_DESCRIPTOR shape; /* of floats */
    char *memory;
};

struct context *current_context(void);
struct allocation allocation_at(const void *address);

/* SLOW_GPU_FAILS=cuEventRecord:5 makes every fifth such call fail. */
bool fails(const char *function);
