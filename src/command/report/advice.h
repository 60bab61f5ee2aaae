/*
 * Advice that follows from how the plans of one shape were used.
 */

#pragma once

#include "core/text.h"
#include "tally.h"

/* As "CUFFT_R2C 512 x 512, batch 3". */
void describe_shape(struct text *text, const struct shape *shape);
const char *shape_type_name(const struct shape *shape);
double shape_points(const struct shape *shape);

/* Each piece is an object with "id" and "text". */
void add_piece_of_advice(cJSON *advice, const char *id, const char *text);
void add_advice(cJSON *advice, const struct shape_tally *plans);
