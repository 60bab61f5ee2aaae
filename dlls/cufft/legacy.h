/*
 * What programs for cuFFT 10.0 and older count on.
 */

#pragma once

/* It stands on the layer of plans.h. */
void legacy_add_layer(void);
