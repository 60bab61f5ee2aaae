/*
 * What cuFFT adds to an observed call: the checker, and the time on the GPU.
 */

#pragma once

#include "call.h"

bool observe_needs_plans(void);
int observe_begin(struct call *call);
int observe_end(struct call *call, int status);
void observe_exit(void);
