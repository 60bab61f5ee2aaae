/*
 * The checker: whose fault it is when a context holds an error, which fails every later call in it.
 */

#pragma once

#include "findings.h"
#include "native/driver_calls.h"

/* Work that has gone to the GPU. */
struct suspect
{
    const struct function *function;
    const void *caller;
    const char *kernel_name; /* or NULL */
    CUcontext context;
    uintptr_t stream_key;
};

void faults_note_work(const struct suspect *suspect);

/* A wait that succeeds clears the work from before it, which this number stands for. */
unsigned long long faults_work_so_far(void);
void faults_clear_context(unsigned long long so_far);
void faults_clear_stream(unsigned long long so_far, CUstream stream);

/* These frame the work under WINECUFFT_WAIT. The second is for when the first has found the stream sound. */
bool faults_wait_before(CUstream stream);
void faults_wait_after(struct site site, const char *kernel_name, CUstream stream);

/* The driver and the runtime number these errors alike. */
bool is_lasting_error(int error);

/* The one that the current context holds, or 0. */
CUresult lasting_error(void);

/* For a call that has failed because of that error. */
void faults_explain(struct site site, int error);
