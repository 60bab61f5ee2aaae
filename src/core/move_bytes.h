/*
 * A memcpy that survives an exception which the program handles. Wine 8 does not restore the AVX-512 registers, in
 * which glibc's keeps bytes.
 */

#pragma once

#include <string.h>

static inline void move_bytes(void *to, const void *from, size_t size)
{
#ifdef PLATFORM_LINUX
    memcpy(to, from, size); /* for the sanitizers to see */
#else
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(size) : : "memory");
#endif
}
