/*
 * Makes a statically linked CUDA runtime jump to our cudart DLL.
 */

#pragma once

#include <stdbool.h>

/* For DllMain. It covers each module whose code has not yet run; the first of our DLLs does that for them all. */
void redirect_from_now_on(bool is_before_program);
