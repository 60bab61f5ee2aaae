/*
 * Keeps NVIDIA's variables in the Unix environment as the program has them, since native code may read one at any time.
 */

#pragma once

/* For DllMain. */
void mirror_environment_from_now_on(void);
