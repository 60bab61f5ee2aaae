/*
 * The names of kernels. We note them as the program registers or looks up kernels, and ask the driver about the rest,
 * which it can answer since CUDA 12.3.
 */

#include "kernels.h"

#include <dlfcn.h>
#include <search.h>
#include <stdlib.h>
#include <sys/user.h>

#include "core/handle_table.h"
#include "core/lock.h"
#include "native/driver_calls.h"

#define MAX_MANGLED 8192
#define MAX_READABLE 400

struct handle
{
    struct object object;
    struct kernel *kernel;
    bool is_stub;
    unsigned int unloadings; /* when we learned of it */
};

struct registry
{
    pthread_mutex_t lock;
    void *names; /* a tsearch tree of kernels */
    struct handle_table handles;
    atomic_uint unloadings;
};

static struct registry *registry(void)
{
    static struct registry own = {PTHREAD_MUTEX_INITIALIZER, NULL, HANDLE_TABLE_INITIALIZER};
    static struct shared shared = {"kernels", &own};

    return platform_shared(&shared) ?: &own;
}

static bool is_whole_string(const char *string)
{
    for (const char *c = string; c && c < string + MAX_MANGLED; c++)
    {
        if ((c == string || !((uintptr_t)c % PAGE_SIZE)) && !platform_is_readable(c, 1)) return false;
        if (!*c) return true;
    }
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct kernel *)a)->mangled, ((const struct kernel *)b)->mangled);
}

static struct kernel *add_name(void **names, const char *mangled)
{
    size_t size = strlen(mangled) + 1;
    struct kernel *kernel = calloc(1, sizeof(*kernel) + size);

    if (!kernel) return NULL;
    kernel->mangled = memcpy(kernel + 1, mangled, size);
    if (tsearch(kernel, names, compare_names)) return kernel;
    free(kernel);
    return NULL;
}

struct kernel *kernel_named(const char *mangled)
{
    struct registry *all = registry();
    struct kernel **found, *kernel;

    if (!is_whole_string(mangled) || !lock_acquire(&all->lock)) return NULL;
    found = tfind(&(struct kernel){mangled}, &all->names, compare_names);
    kernel = found ? *found : add_name(&all->names, mangled);
    lock_release(&all->lock);
    return kernel;
}

void kernel_give_handle(struct kernel *kernel, const void *handle, bool is_stub)
{
    struct registry *all = registry();
    struct handle *entry;

    object_release(table_take(&all->handles, (uintptr_t)handle));
    if (!kernel || !handle || !(entry = object_new(sizeof(*entry), (uintptr_t)handle, NULL))) return;
    entry->kernel = kernel;
    entry->is_stub = is_stub;
    entry->unloadings = all->unloadings;
    table_add(&all->handles, entry);
}

static struct kernel *recall(const void *handle, bool *is_certain)
{
    struct handle *entry = table_get(&registry()->handles, (uintptr_t)handle);
    struct kernel *kernel = entry ? entry->kernel : NULL;

    *is_certain = entry && (entry->is_stub || entry->unloadings == registry()->unloadings);
    object_release(entry);
    return kernel;
}

struct kernel *kernel_of(const void *handle)
{
    bool is_certain;
    struct kernel *kernel = recall(handle, &is_certain);

    return is_certain ? kernel : NULL;
}

/* A launch takes either kind of handle. With a driver that is too old to answer, a handle can only have been issued
 * again by a lookup, which we would have seen. */
struct kernel *kernel_of_valid(const void *handle)
{
    const char *mangled = NULL;
    bool is_certain;
    struct kernel *kernel = recall(handle, &is_certain);

    if (is_certain || !handle) return kernel;
    if (!driver()->cuFuncGetName(&mangled, (CUfunction)handle) ||
        !driver()->cuKernelGetName(&mangled, (CUkernel)handle))
        kernel = kernel_named(mangled);
    kernel_give_handle(kernel, handle, false);
    return kernel;
}

void kernels_note_unloading(void)
{
    registry()->unloadings++;
}

static char *(*cxa_demangle)(const char *mangled, char *buffer, size_t *size, int *status);

static void open_demangler(void)
{
    void *library = dlopen("libstdc++.so.6", RTLD_LAZY);

    if (library) cxa_demangle = dlsym(library, "__cxa_demangle");
}

/* nvcc mangles device code in the Itanium way on Windows too. A plain name such as "f" would pass for a type. */
static char *demangled(const char *mangled)
{
    static struct once once = ONCE_INITIALIZER;
    int status;

    if (strncmp(mangled, "_Z", 2) != 0 || !run_once(&once, open_demangler) || !cxa_demangle) return NULL;
    return cxa_demangle(mangled, NULL, NULL, &status);
}

const char *kernel_name(struct kernel *kernel)
{
    char *name, *none = NULL;

    if (kernel->readable || platform_is_exiting()) return kernel->readable;
    if (!(name = demangled(kernel->mangled) ?: strdup(kernel->mangled))) return NULL;
    if (strlen(name) > MAX_READABLE) memcpy(name + MAX_READABLE - strlen("..."), "...", sizeof("..."));
    for (char *c = name; *c; c++)
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\') *c = '?';
    if (!atomic_compare_exchange_strong(&kernel->readable, &none, name)) free(name);
    return kernel->readable;
}
