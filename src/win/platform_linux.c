/*
 * The platform without Wine, inside which the sanitizers do not start. The DLLs become NAME.so.
 */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/platform.h"

/* Linux ends no thread before the exit handlers run. A test program that acts as if it did defines this. */
extern __attribute__((weak)) atomic_bool pretends_to_exit;

__attribute__((destructor)) static void end(void)
{
    dll_exit();
}

bool platform_logs(const char *channel, enum log_class log_class)
{
    return log_class == LOG_ERR;
}

void platform_log(const char *channel, enum log_class log_class, const char *line)
{
    fprintf(stderr, "%04x:%s", platform_thread_id(), line);
}

unsigned int platform_thread_id(void)
{
    return gettid();
}

unsigned int platform_process_id(void)
{
    return getpid();
}

char *platform_setting(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? strdup(value) : NULL;
}

char *platform_unix_path(const char *path)
{
    char *folder = path[0] == '/' ? NULL : get_current_dir_name(), *result;

    if (asprintf(&result, "%s%s%s", folder ?: "", folder ? "/" : "", path) < 0) result = NULL;
    free(folder);
    return result;
}

char *platform_program_path(const char *path)
{
    return strdup(path);
}

void platform_share_output(void)
{
}

size_t platform_find_module(const void *address, char name[MODULE_NAME_SIZE])
{
    Dl_info module = {.dli_fname = "?"};

    dladdr(address, &module);
    snprintf(name, MODULE_NAME_SIZE, "%s", basename(module.dli_fname));
    return (uintptr_t)address - (uintptr_t)module.dli_fbase;
}

void platform_program_name(char name[MODULE_NAME_SIZE])
{
    snprintf(name, MODULE_NAME_SIZE, "%s", program_invocation_short_name);
}

bool platform_is_readable(const void *address, size_t size)
{
    size_t into_page = (uintptr_t)address % getpagesize();

    return address && !msync((char *)address - into_page, into_page + size, MS_ASYNC);
}

bool platform_is_plain_memory(const void *address, size_t size, enum memory_use use)
{
    return platform_is_readable(address, size);
}

/* Linux's malloc reuses pages by itself. */
bool platform_lend_pages(struct page_run pages, size_t most_kept_bytes)
{
    return false;
}

static void *run_thread(void *function)
{
    ((void (*)(void))function)();
    return NULL;
}

bool platform_start_thread(void (*function)(void))
{
    pthread_t thread;

    return !pthread_create(&thread, NULL, run_thread, (void *)function) && !pthread_detach(thread);
}

/* The environment is what the twins share, and this file is a lock that all of them find. */
void *platform_shared(struct shared *shared)
{
    char variable[NAME_MAX], address[32];
    int lock;

    if (shared->found) return shared->found;
    snprintf(variable, sizeof(variable), "wine-cufft %d shares %s", getpid(), shared->name);
    snprintf(address, sizeof(address), "%p", shared->own);
    lock = open("/proc/self/cmdline", O_RDONLY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    setenv(variable, address, false);
    shared->found = (void *)strtoul(getenv(variable) ?: "", NULL, 16);
    close(lock);
    return shared->found;
}

bool platform_is_exiting(void)
{
    return &pretends_to_exit && pretends_to_exit;
}

const atomic_int *platform_sign_of_exit(void)
{
    static const atomic_int never;

    return &never;
}

void platform_guard_exit(void)
{
}

void platform_attempt_at_exit(void (*function)(void))
{
    function();
}

void platform_begin_attempt(sigjmp_buf way_out)
{
}

void platform_end_attempt(void)
{
}

unsigned int platform_count(const char *name)
{
    char variable[NAME_MAX];
    unsigned int count = 0;

    do
        snprintf(variable, sizeof(variable), "wine-cufft %d %s %u", getpid(), name, ++count);
    while (getenv(variable));
    setenv(variable, "", true);
    return count;
}

void *platform_import(const char *dll, const char *name)
{
    char file[NAME_MAX];
    void *library;

    snprintf(file, sizeof(file), "%.*s.so", (int)strcspn(dll, "."), dll);
    library = dlopen(file, RTLD_NOW);
    return library ? dlsym(library, name) : NULL;
}

void *platform_import_ours(const char *dll, const char *name)
{
    return platform_import(dll, name);
}

bool platform_first_complaint(const void *address)
{
    static atomic_bool has_complained;

    return !atomic_exchange(&has_complained, true);
}

bool platform_explain_runtime(const void *address, struct text *line)
{
    return false;
}

struct module_releases platform_module_releases(const void *address, const char *runtime_dll)
{
    return (struct module_releases){0};
}

void platform_note_runtime_release(const void *address, int release)
{
}
