/*
 * Moves a copy's chunks between host memory, a ring of pinned buffers and the device.
 */

#pragma once

#include "transfer.h"

/* For one thread at a time. An upload needs an idle stream and plain memory; a download fails without the latter. If
 * this returns true, a download's first chunks are on the bus, the host's memory is as yet untouched, and the second
 * call must follow. */
bool pipeline_begin(const struct transfer *transfer, int threads);

/* The host's memory is not in use when it returns. After a failure, a part may have been copied. */
bool pipeline_finish(void);
