/*
 * What the test programs share. They build for Windows, and for Linux too.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __MINGW32__
#include <stdio.h>
#define PRINTF_FORMAT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMAT printf
#endif

bool check_at(const char *file, int line, bool holds, const char *format, ...)
    __attribute__((format(PRINTF_FORMAT, 4, 5)));

#define ok(holds, ...) check_at(__FILE__, __LINE__, holds, __VA_ARGS__)

bool expect_at(const char *file, int line, const char *call, long long got, long long expected);

#define expect(call, expected) expect_at(__FILE__, __LINE__, #call, call, expected)
#define succeed(call) expect(call, 0)

/* Prints the count of checks, and returns the exit status. */
int finish_tests(void);

bool has_argument(int argc, char **argv, const char *word);

struct test_case
{
    const char *name;
    void (*run)(void);
};

#define CASE(function) ((struct test_case){#function, function})

/* Runs those that the command line names, and finishes. */
int run_named_cases(int argc, char **argv, const struct test_case *cases, size_t count);

/* These end the program if they fail. */
void *allocate(size_t size);
void *read_file(const char *path, size_t *size);
void *load_library(const char *name);

void *find_export(void *library, const char *name);

/* Leaves the thread without a context, like one that has made no CUDA call. */
void drop_context(void);

/* Runs the function on so many threads, which start together and get their index. */
void run_threads(int count, void (*function)(int index));

/* The same numbers on every platform. */
uint32_t random_below(uint64_t *state, uint32_t limit);
uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size);
/* Faster, for aligned memory. */
uint32_t hash_words(const void *words, size_t size);
