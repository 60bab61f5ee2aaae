/*
 * What the examples share. They are ordinary CUDA programs, which know nothing of Wine.
 */

#pragma once

#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Every library here returns 0 for success. */
#define CHECK(call) check((int)(call), #call)

static inline void check(int result, const char *call)
{
    if (!result) return;
    fprintf(stderr, "%s failed with error %d\n", call, result);
    exit(EXIT_FAILURE);
}

static inline void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);

    if (memory) return memory;
    perror("calloc");
    exit(EXIT_FAILURE);
}

/* From -1 to 1, and the same everywhere. */
static inline double random_real(uint64_t *state)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (double)(*state >> 11) * 0x1p-52 - 1;
}

static inline double complex random_complex(uint64_t *state)
{
    double real = random_real(state);

    return real + I * random_real(state);
}

/* One frequency of the discrete Fourier transform, by its definition. */
static inline double complex dft_bin(const double complex *values, long long count, long long frequency)
{
    double complex sum = 0;

    for (long long i = 0; i < count; i++)
        sum += values[i] * cexp(-2 * M_PI * I * (double)(i * frequency % count) / (double)count);
    return sum;
}

static inline bool verdict(const char *what, double error, double tolerance)
{
    printf("%s: error %.0e: %s\n", what, error, error < tolerance ? "right" : "WRONG");
    return error < tolerance;
}

static inline uint8_t to_byte(double value)
{
    return (uint8_t)lround(fmin(255, fmax(0, value)));
}

static inline void write_bitmap(const char *path, const void *pixels, uint32_t width, int height, uint32_t pixel_size)
{
    enum
    {
        PIXELS_AT = 54 + 256 * 4
    };
    uint32_t size = width * abs(height) * pixel_size, greys[256];
    uint32_t header[13] = {PIXELS_AT + size, 0, PIXELS_AT, 40, width, height, 1 | 8 * pixel_size << 16};
    FILE *file = fopen(path, "wb");

    for (uint32_t i = 0; i < 256; i++)
        greys[i] = i * 0x010101;
    if (!file || fputs("BM", file) < 0 || !fwrite(header, sizeof(header), 1, file) ||
        !fwrite(greys, sizeof(greys), 1, file) || !fwrite(pixels, size, 1, file) || fclose(file))
    {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

/* The width is a multiple of 4, and the first row is the lowest. */
static inline void write_grey_bitmap(const char *path, const void *pixels, uint32_t width, int height)
{
    write_bitmap(path, pixels, width, height, 1);
}

/* A pixel is blue, green, red and a spare byte, and the first row is the highest. */
static inline void write_colour_bitmap(const char *path, const void *pixels, uint32_t width, int height)
{
    write_bitmap(path, pixels, width, -height, 4);
}
