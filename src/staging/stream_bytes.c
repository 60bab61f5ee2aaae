/*
 * A memcpy that writes past the caches.
 */

#include "stream_bytes.h"

#include <emmintrin.h>
#include <stdint.h>

#include "core/move_bytes.h"

#define LINE 64UL
#define PAGE 4096UL
/* A processor fetches ahead within each page, so reading several by turns keeps more lines on their way. */
#define PAGES_AT_ONCE 4
#define PREFETCH_BYTES (4 * LINE)

/* The sanitizer would not see the streamed stores. */
#ifdef __SANITIZE_THREAD__
#define LEAST_BYTES SIZE_MAX
#else
#define LEAST_BYTES (8 * LINE)
#endif

static inline void stream_line(char *to, const char *from)
{
    __m128i *target = (void *)to;
    const __m128i *source = (const void *)from;
    __m128i a = _mm_loadu_si128(source), b = _mm_loadu_si128(source + 1);
    __m128i c = _mm_loadu_si128(source + 2), d = _mm_loadu_si128(source + 3);

    __builtin_prefetch(from + PREFETCH_BYTES);
    _mm_stream_si128(target, a);
    _mm_stream_si128(target + 1, b);
    _mm_stream_si128(target + 2, c);
    _mm_stream_si128(target + 3, d);
}

void stream_bytes(char *to, const char *from, size_t size)
{
    size_t done = size < LEAST_BYTES ? size : -(uintptr_t)to % LINE;

    if (done) move_bytes(to, from, done);
    for (; size - done >= PAGES_AT_ONCE * PAGE; done += PAGES_AT_ONCE * PAGE)
        for (size_t line = done; line < done + PAGE; line += LINE)
            for (size_t page = 0; page < PAGES_AT_ONCE; page++)
                stream_line(to + line + page * PAGE, from + line + page * PAGE);
    for (; size - done >= LINE; done += LINE)
        stream_line(to + done, from + done);
    if (done < size) move_bytes(to + done, from + done, size - done);
}

void stream_flush(void)
{
    _mm_sfence();
}
