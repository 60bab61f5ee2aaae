/*
 * The platform under Wine. Only the files in this folder include Wine's headers.
 */

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "win32.h"

#include <winreg.h>
#include <psapi.h>
#include <wine/debug.h>

#include "core/lock.h"

#define SETTINGS_KEY L"Software\\Wine\\cuFFT"
#define SETTING_PREFIX_LENGTH (sizeof("WINECUFFT_") - 1)

static struct __wine_debug_channel debug_channel(const char *name)
{
    struct __wine_debug_channel channel = {.flags = 0xff};

    snprintf(channel.name, sizeof(channel.name), "%s", name);
    return channel;
}

bool platform_logs(const char *channel_name, enum log_class log_class)
{
    struct __wine_debug_channel channel = debug_channel(channel_name);

    return __wine_dbg_get_channel_flags(&channel) & (1 << log_class);
}

void platform_log(const char *channel_name, enum log_class log_class, const char *line)
{
    struct __wine_debug_channel channel = debug_channel(channel_name);
    char thread[16];

    /* Without a function name, Wine's header is the thread, and what +pid and +timestamp ask for. There is none for a
     * line that WINEDEBUG did not ask for. Wine gathers a thread's output up to the newline, and writes it at once. */
    if (__wine_dbg_header((enum __wine_debug_class)log_class, &channel, NULL) < 0)
    {
        snprintf(thread, sizeof(thread), "%04x:", platform_thread_id());
        __wine_dbg_output(thread);
    }
    __wine_dbg_output(line);
}

unsigned int platform_thread_id(void)
{
    return GetCurrentThreadId();
}

static char *to_unix(const WCHAR *string)
{
    int size = WideCharToMultiByte(CP_UNIXCP, 0, string, -1, NULL, 0, NULL, NULL);
    char *result = malloc(size);

    if (result) WideCharToMultiByte(CP_UNIXCP, 0, string, -1, result, size, NULL, NULL);
    return result;
}

WCHAR *to_windows(UINT code_page, const char *string)
{
    int length = MultiByteToWideChar(code_page, 0, string, -1, NULL, 0);
    WCHAR *result = malloc(length * sizeof(WCHAR));

    if (result) MultiByteToWideChar(code_page, 0, string, -1, result, length);
    return result;
}

static char *read_environment(const WCHAR *name)
{
    DWORD length = GetEnvironmentVariableW(name, NULL, 0);
    WCHAR *value;
    char *result;

    if (length <= 1 || !(value = calloc(length, sizeof(WCHAR)))) return NULL;
    GetEnvironmentVariableW(name, value, length);
    result = to_unix(value);
    free(value);
    return result;
}

static char *read_registry(const WCHAR *name)
{
    DWORD number, size = sizeof(number);
    char digits[16], *result = NULL;
    WCHAR *value;

    if (!RegGetValueW(HKEY_CURRENT_USER, SETTINGS_KEY, name, RRF_RT_REG_DWORD, NULL, &number, &size))
    {
        snprintf(digits, sizeof(digits), "%u", (unsigned int)number);
        return strdup(digits);
    }
    if (RegGetValueW(HKEY_CURRENT_USER, SETTINGS_KEY, name, RRF_RT_REG_SZ, NULL, NULL, &size)) return NULL;
    if (!(value = malloc(size))) return NULL;
    if (!RegGetValueW(HKEY_CURRENT_USER, SETTINGS_KEY, name, RRF_RT_REG_SZ, NULL, value, &size))
        result = to_unix(value);
    free(value);
    return result;
}

char *platform_setting(const char *name)
{
    DWORD last_error = GetLastError();
    WCHAR *wide_name = to_windows(CP_UNIXCP, name);
    char *value;

    if (!wide_name) return NULL;
    value = read_environment(wide_name);
    if (!value) value = read_registry(wide_name);
    if (!value) value = read_registry(wide_name + SETTING_PREFIX_LENGTH);
    free(wide_name);
    SetLastError(last_error);
    return value;
}

static char *convert_path(UINT code_page, const char *path)
{
    DWORD last_error = GetLastError();
    char *converted, *result;
    WCHAR *wide_path;

    if (!(wide_path = to_windows(code_page, path))) return NULL;
    converted = wine_get_unix_file_name(wide_path);
    result = converted ? strdup(converted) : NULL;
    HeapFree(GetProcessHeap(), 0, converted);
    free(wide_path);
    SetLastError(last_error);
    return result;
}

char *platform_unix_path(const char *path)
{
    return path[0] == '/' ? strdup(path) : convert_path(CP_UNIXCP, path);
}

char *platform_program_path(const char *path)
{
    return convert_path(CP_ACP, path);
}

static void export_variable(char *assignment)
{
    char *value = strchr(assignment, '=');
    const char *current;

    if (!value || strncmp(assignment, "CUDA_", strlen("CUDA_")) != 0) return;
    *value++ = 0;
    /* A drive letter means nothing to native code. */
    if (value[0] && value[1] == ':') return;
    /* setenv races with getenv in other threads, so call it only when it matters. */
    current = getenv(assignment);
    if (!current || strcmp(current, value) != 0) setenv(assignment, value, 1);
}

void platform_export_environment(void)
{
    WCHAR *block = GetEnvironmentStringsW();

    for (const WCHAR *entry = block; entry && *entry; entry += lstrlenW(entry) + 1)
    {
        char *assignment = to_unix(entry);

        if (assignment) export_variable(assignment);
        free(assignment);
    }
    FreeEnvironmentStringsW(block);
}

size_t platform_find_module(const void *address, char *name, size_t size)
{
    DWORD last_error = GetLastError();
    MEMORY_BASIC_INFORMATION region = {0};
    char path[4 * MAX_PATH] = "";
    const char *folder_end;

    if (VirtualQuery(address, &region, sizeof(region)))
        K32GetMappedFileNameA(GetCurrentProcess(), region.AllocationBase, path, sizeof(path) - 1);
    folder_end = strrchr(path, '\\');
    snprintf(name, size, "%s", folder_end ? folder_end + 1 : "?");
    SetLastError(last_error);
    return (uintptr_t)address - (folder_end ? (uintptr_t)region.AllocationBase : 0);
}

void platform_program_name(char *name, size_t size)
{
    platform_find_module(RtlGetCurrentPeb()->ImageBaseAddress, name, size);
}

bool platform_is_readable(const void *address, size_t size)
{
    return !IsBadReadPtr(address, size);
}

static DWORD WINAPI run_thread(void *function)
{
    ((void (*)(void))function)();
    return 0;
}

bool platform_start_thread(void (*function)(void))
{
    HANDLE thread = CreateThread(NULL, 0, run_thread, (void *)function, 0, NULL);

    return thread && CloseHandle(thread);
}

/* The first DLL to ask leaves the address of its own lock in a named section, for the others. */
static pthread_mutex_t *shared_lock(void)
{
    static pthread_mutex_t own = PTHREAD_MUTEX_INITIALIZER, *_Atomic found;
    pthread_mutex_t *_Atomic *slot, *first = NULL;
    DWORD last_error;
    char name[64];

    if (found) return found;
    last_error = GetLastError();
    snprintf(name, sizeof(name), "wine-cufft %x lock", (unsigned int)GetCurrentProcessId());
    slot = MapViewOfFile(CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, sizeof(*slot), name),
                         FILE_MAP_WRITE, 0, 0, 0);
    SetLastError(last_error);
    if (slot) found = atomic_compare_exchange_strong(slot, &first, &own) ? &own : first;
    return found;
}

bool platform_lock_shared(void)
{
    return shared_lock() && lock_acquire(shared_lock());
}

void platform_unlock_shared(void)
{
    lock_release(shared_lock());
}

bool platform_is_exiting(void)
{
    return RtlDllShutdownInProgress();
}
