/*
 * Keeps NVIDIA's variables in the Unix environment as the program has them, since native code may read one at any time.
 *
 * Another thread may be in getenv, so we free nothing that it could be reading, as setenv would.
 */

#include "native_environment.h"

#include <ctype.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/lock.h"
#include "modules.h"

#define SPARE_ENTRIES 64

static const char *const mirrored[] = {"CUDA_",      "CUBLAS_",   "CUBLASLT_",   "CUFFT_", "CURAND_",
                                       "CUSOLVER",   "CUSPARSE_", "NVIDIA_",     "NVRTC_", "__CUDA",
                                       "NVJITLINK_", "__NVRTC_",  "__NVJITLINK", NULL};
/* Each side has a toolkit and profilers of its own. */
static const char *const kept_apart[] = {"CUDA_HOME", "CUDA_PATH", "CUDA_INJECTION", NULL};

static bool begins_with_any(const char *entry, const char *const *beginnings)
{
    while (*beginnings && strncmp(entry, *beginnings, strlen(*beginnings)) != 0)
        beginnings++;
    return *beginnings;
}

static bool is_mirrored(const char *name)
{
    return begins_with_any(name, mirrored) && !begins_with_any(name, kept_apart);
}

static size_t count_entries(void)
{
    size_t count = 0;

    while (environ[count])
        count++;
    return count;
}

static void append_entry(char *entry)
{
    static char **own;
    static size_t capacity;
    size_t count = count_entries();

    if (!own || environ != own || count + 2 > capacity)
    {
        char **larger = calloc(count + SPARE_ENTRIES, sizeof(*larger));

        if (!larger) return;
        capacity = count + SPARE_ENTRIES;
        environ = own = memcpy(larger, environ, count * sizeof(*larger));
    }
    own[count + 1] = NULL;
    __atomic_store_n(&own[count], entry, __ATOMIC_RELEASE);
}

static void set_variable(const char *name, const char *value)
{
    static void *known_entries;
    char *entry, **known;

    if (asprintf(&entry, "%s=%s", name, value) < 0) return;
    known = tsearch(entry, &known_entries, (comparison_fn_t)strcmp);
    if (!known || *known != entry) free(entry);
    if (!known) return;
    if (getenv(name))
        putenv(*known);
    else
        append_entry(*known);
}

/* Windows ignores the case of a name. */
static void mirror_variable(const char *spelled, size_t length)
{
    char *name = strndup(spelled, length), *value;

    if (!name) return;
    for (char *c = name; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    value = is_mirrored(name) ? read_variable(name) : NULL;
    if (value && isalpha((unsigned char)value[0]) && value[1] == ':' && (value[2] == '\\' || value[2] == '/'))
    {
        char *path = platform_unix_path(value);

        free(value);
        value = path;
    }
    if (value)
        set_variable(name, value);
    else if (is_mirrored(name))
        unsetenv(name);
    free(value);
    free(name);
}

static void mirror_entry(const WCHAR *entry)
{
    char *narrow = from_windows(CP_UTF8, entry);

    if (narrow) mirror_variable(narrow, strcspn(narrow, "="));
    free(narrow);
}

static void mirror_all(void)
{
    WCHAR *block = GetEnvironmentStringsW();
    size_t count = count_entries();

    /* Backwards, since the entries behind a removed one move up. */
    while (count--)
        if (is_mirrored(environ[count])) mirror_variable(environ[count], strcspn(environ[count], "="));
    for (const WCHAR *entry = block; entry && *entry; entry += lstrlenW(entry) + 1)
        mirror_entry(entry);
    FreeEnvironmentStringsW(block);
}

/* With no name, all of them. */
static void mirror(const WCHAR *name)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    DWORD last_error = GetLastError();

    if (!lock_acquire(&lock)) return;
    if (name)
        mirror_entry(name);
    else
        mirror_all();
    lock_release(&lock);
    SetLastError(last_error);
}

static NTSTATUS WINAPI set_windows_variable(WCHAR **block, UNICODE_STRING *name, UNICODE_STRING *value)
{
    NTSTATUS status = RtlSetEnvironmentVariable(block, name, value);

    if (!status && !block) mirror(name->Buffer);
    return status;
}

static void WINAPI set_windows_environment(WCHAR *block, WCHAR **old_block)
{
    RtlSetCurrentEnvironment(block, old_block);
    mirror(NULL);
}

void mirror_environment_from_now_on(void)
{
    if (!is_first_in_process("mirrors the environment")) return;
    replace_system_call("RtlSetEnvironmentVariable", (void *)set_windows_variable);
    replace_system_call("RtlSetCurrentEnvironment", (void *)set_windows_environment);
    mirror(NULL);
}
