/*
 * What programs for cuFFT 10.0 and older count on.
 */

#pragma once

void legacy_add_layer(void);
