/*
 * The steps of a transform that lie below the checker.
 */

#pragma once

#include "plan.h"

cufftResult execute(struct request *request);
