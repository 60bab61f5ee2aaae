/*
 * A signal does not say whether it was for us alone or for our whole process group. A bystander in the group can tell.
 */

#pragma once

#include <stdbool.h>

/* All signals must be blocked. */
void witness_start(void);
void witness_end(void);

/* True once for each time that the group was sent this signal. */
bool witness_has_had(int number);
