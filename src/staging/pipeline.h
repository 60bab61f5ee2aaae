/*
 * Moves a copy's chunks between host memory, a ring of pinned buffers and the device.
 */

#pragma once

#include "transfer.h"

/* For one thread at a time. An upload needs an idle stream and plain memory; a download fails without the latter. The
 * host's memory is not in use when it returns. After a failure, a part may have been copied. */
bool pipeline_run(const struct transfer *transfer, int threads);
