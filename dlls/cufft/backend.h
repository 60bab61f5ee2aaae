/*
 * Calls on the plan behind a record: the native library's, or the cpu backend's.
 */

#pragma once

#include "plan.h"

/* The program's own call. */
cufftResult backend_serve(struct request *request);

/* Ours, which change nothing in the record but what the backend has made. */
cufftResult backend_create(struct plan *plan);
cufftResult backend_destroy(const struct plan *plan);
cufftResult backend_set_stream(const struct plan *plan, cudaStream_t stream);
cufftResult backend_set_work_area(const struct plan *plan, void *work_area);
cufftResult backend_decline_auto_allocation(const struct plan *plan);
cufftResult backend_work_size(const struct plan *plan, size_t *size);
