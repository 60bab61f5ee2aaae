/*
 * How much of each MPI rank's time went to MPI.
 */

#pragma once

#include "reader.h"

/* For every event. Returns whether it was a note on a rank. */
bool follow_rank(const struct event *event);

void add_ranks(cJSON *report);
