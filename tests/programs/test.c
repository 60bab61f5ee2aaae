/*
 * What the test programs share.
 */

#include "test.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#endif

#define MAX_THREADS 32

static atomic_int checks, failures;

bool check_at(const char *file, int line, bool holds, const char *format, ...)
{
    char message[1024];
    va_list args;

    checks++;
    if (holds) return true;
    failures++;
    va_start(args, format);
    vsnprintf(message, sizeof(message), format, args);
    va_end(args);
    printf("%s:%d: FAILED: %s\n", file, line, message);
    fflush(stdout);
    return false;
}

bool expect_at(const char *file, int line, const char *call, long long got, long long expected)
{
    return check_at(file, line, got == expected, "%s gave %lld, not %lld", call, got, expected);
}

int finish_tests(void)
{
    printf("%d checks, %d failures\n", checks, failures);
    fflush(stdout);
    return failures || !checks;
}

bool has_argument(int argc, char **argv, const char *word)
{
    for (int i = 1; i < argc; i++)
        if (!strcmp(argv[i], word)) return true;
    return false;
}

static void *require(void *pointer, const char *what)
{
    if (pointer) return pointer;
    printf("FAILED: cannot get %s\n", what);
    exit(EXIT_FAILURE);
}

int run_named_cases(int argc, char **argv, const struct test_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (has_argument(argc, argv, cases[i].name)) cases[i].run();
    return finish_tests();
}

void *allocate(size_t size)
{
    return require(calloc(1, size ? size : 1), "memory");
}

void *read_file(const char *path, size_t *size)
{
    FILE *file = require(fopen(path, "rb"), path);
    void *bytes;

    fseek(file, 0, SEEK_END);
    bytes = allocate(*size = ftell(file));
    fseek(file, 0, SEEK_SET);
    *size = fread(bytes, 1, *size, file);
    fclose(file);
    return bytes;
}

struct worker
{
    void (*function)(int index);
    int index;
    atomic_int *waiting;
};

#ifdef _WIN32

void *load_library(const char *name)
{
    return require(LoadLibraryA(name), name);
}

void *find_export(void *library, const char *name)
{
    return (void *)GetProcAddress(library, name);
}

typedef HANDLE thread_handle;
#define THREAD_RESULT DWORD
#define start_thread(thread, function, argument) (*(thread) = CreateThread(NULL, 0, function, argument, 0, NULL))
#define join_thread(thread) (WaitForSingleObject(thread, INFINITE), CloseHandle(thread))
#define yield_thread() Sleep(0)

#else

void *load_library(const char *name)
{
    char file[256];

    snprintf(file, sizeof(file), "%s.so", name);
    return require(dlopen(file, RTLD_NOW), file);
}

void *find_export(void *library, const char *name)
{
    return dlsym(library, name);
}

typedef pthread_t thread_handle;
#define THREAD_RESULT void *
#define start_thread(thread, function, argument) pthread_create(thread, NULL, function, argument)
#define join_thread(thread) pthread_join(thread, NULL)
#define yield_thread() sched_yield()

#endif

static THREAD_RESULT work(void *argument)
{
    struct worker *worker = argument;

    --*worker->waiting;
    while (*worker->waiting)
        yield_thread();
    worker->function(worker->index);
    return 0;
}

void run_threads(int count, void (*function)(int index))
{
    struct worker workers[MAX_THREADS];
    thread_handle threads[MAX_THREADS];
    atomic_int waiting = count;

    for (int i = 0; i < count; i++)
    {
        workers[i] = (struct worker){function, i, &waiting};
        start_thread(&threads[i], work, &workers[i]);
    }
    for (int i = 0; i < count; i++)
        join_thread(threads[i]);
}

uint32_t random_below(uint64_t *state, uint32_t limit)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 33) % limit;
}

uint32_t hash_bytes(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 16777619U;
    return hash;
}

uint32_t hash_words(const void *words, size_t size)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < size / sizeof(hash); i++)
        hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15ULL + ((const uint64_t *)words)[i];
    return hash ^ hash >> 32;
}

void drop_context(void)
{
    int (*set_current)(void *context) = find_export(load_library("nvcuda"), "cuCtxSetCurrent");

    succeed(set_current(NULL));
}
