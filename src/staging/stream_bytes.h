/*
 * A memcpy that writes past the caches. The bus is slow at lines that a processor holds, and a line that is written
 * whole need not be read first. It uses only SSE2, whose registers survive an exception.
 */

#pragma once

#include <stddef.h>

void stream_bytes(char *to, const char *from, size_t size);

/* Others see the bytes only after this. */
void stream_flush(void);
