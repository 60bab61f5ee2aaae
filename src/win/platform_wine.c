/*
 * The platform under Wine. Only the files in this folder include Wine's headers.
 */

#include <limits.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "win32.h"

#include <winreg.h>
#include <psapi.h>
#include <wine/debug.h>

#include "core/platform.h"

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

unsigned int platform_process_id(void)
{
    return GetCurrentProcessId();
}

char *from_windows(UINT code_page, const WCHAR *string)
{
    int size = WideCharToMultiByte(code_page, 0, string, -1, NULL, 0, NULL, NULL);
    char *result = malloc(size);

    if (result) WideCharToMultiByte(code_page, 0, string, -1, result, size, NULL, NULL);
    return result;
}

WCHAR *to_windows(UINT code_page, const char *string)
{
    int length = MultiByteToWideChar(code_page, 0, string, -1, NULL, 0);
    WCHAR *result = malloc(length * sizeof(WCHAR));

    if (result) MultiByteToWideChar(code_page, 0, string, -1, result, length);
    return result;
}

/* In the C locale, Wine drops the top bit of each byte of the environment. So an inherited value comes from its source.
 */
static char *as_inherited(const char *name, const WCHAR *value)
{
    const char *inherited = getenv(name);
    WCHAR *converted = inherited ? to_windows(CP_UNIXCP, inherited) : NULL;
    bool is_inherited = converted && lstrlenW(converted) == lstrlenW(value) &&
                        !memcmp(converted, value, lstrlenW(value) * sizeof(WCHAR));

    free(converted);
    return is_inherited ? strdup(inherited) : from_windows(CP_UTF8, value);
}

char *read_variable(const char *name)
{
    WCHAR *wide_name = to_windows(CP_UTF8, name), *value = NULL;
    DWORD size = wide_name ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    char *result = NULL;

    if (size && (value = calloc(size, sizeof(WCHAR))))
    {
        GetEnvironmentVariableW(wide_name, value, size);
        result = as_inherited(name, value);
    }
    free(value);
    free(wide_name);
    return result;
}

static char *read_value(HKEY key, const WCHAR *name)
{
    DWORD number, size = sizeof(number);
    char digits[16], *result = NULL;
    WCHAR *value;

    if (!RegGetValueW(key, NULL, name, RRF_RT_REG_DWORD, NULL, &number, &size))
    {
        snprintf(digits, sizeof(digits), "%u", (unsigned int)number);
        return strdup(digits);
    }
    if (RegGetValueW(key, NULL, name, RRF_RT_REG_SZ, NULL, NULL, &size)) return NULL;
    if (!(value = malloc(size))) return NULL;
    if (!RegGetValueW(key, NULL, name, RRF_RT_REG_SZ, NULL, value, &size)) result = from_windows(CP_UTF8, value);
    free(value);
    return result;
}

static char *read_registry(const WCHAR *name)
{
    char *value;
    HKEY key;

    if (RegOpenKeyExW(HKEY_CURRENT_USER, SETTINGS_KEY, 0, KEY_QUERY_VALUE, &key)) return NULL;
    value = read_value(key, name) ?: read_value(key, name + SETTING_PREFIX_LENGTH);
    RegCloseKey(key);
    return value;
}

char *platform_setting(const char *name)
{
    DWORD last_error = GetLastError();
    WCHAR *wide_name = to_windows(CP_UNIXCP, name);
    char *value;

    if (!wide_name) return NULL;
    if (!(value = read_variable(name)) || !*value)
    {
        free(value);
        value = read_registry(wide_name);
    }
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
    char *folder, *joined, *result;

    if (path[0] == '/') return strdup(path);
    if (path[0] == '\\' || (path[0] && path[1] == ':')) return convert_path(CP_UTF8, path);

    /* SetCurrentDirectory does not move the Unix process, which is thus still where the program started. */
    if (!(folder = getcwd(NULL, 0)) || asprintf(&joined, "%s/%s", folder, path) < 0) joined = NULL;
    free(folder);
    if (!joined || !strchr(path, '\\')) return joined;
    result = convert_path(CP_UTF8, joined);
    free(joined);
    return result;
}

char *platform_program_path(const char *path)
{
    return convert_path(CP_ACP, path);
}

/* The loader's list is safe only under its lock, which the exiting thread has. Wine may allocate to name a mapping. */
static const WCHAR *path_of_module(const void *address, const void **base, WCHAR *buffer, size_t length)
{
    MEMORY_BASIC_INFORMATION region;
    LDR_DATA_TABLE_ENTRY *module;

    if (platform_is_exiting())
    {
        if (LdrFindEntryForAddress(address, &module)) return L"";
        *base = module->DllBase;
        return module->FullDllName.Buffer;
    }
    if (!VirtualQuery(address, &region, sizeof(region))) return L"";
    *base = region.AllocationBase;
    K32GetMappedFileNameW(GetCurrentProcess(), region.AllocationBase, buffer, length - 1);
    return buffer;
}

size_t platform_find_module(const void *address, char name[MODULE_NAME_SIZE])
{
    DWORD last_error = GetLastError();
    WCHAR buffer[PATH_MAX + MAX_PATH] = L"", shortened[MODULE_NAME_SIZE / 3]; /* a character takes up to three bytes */
    const WCHAR *file = NULL;
    const void *base = NULL;

    for (const WCHAR *c = path_of_module(address, &base, buffer, ARRAYSIZE(buffer)); *c; c++)
        if (*c == '\\') file = c + 1;
    lstrcpynW(shortened, file ?: L"?", ARRAYSIZE(shortened));
    WideCharToMultiByte(CP_UTF8, 0, shortened, -1, name, MODULE_NAME_SIZE, NULL, NULL);
    SetLastError(last_error);
    return (uintptr_t)address - (file ? (uintptr_t)base : 0);
}

void platform_program_name(char name[MODULE_NAME_SIZE])
{
    platform_find_module(RtlGetCurrentPeb()->ImageBaseAddress, name);
}

/* The first DLL to ask leaves its own address in a named section, for the others. */
void *platform_shared(struct shared *shared)
{
    void *_Atomic *slot, *first = NULL;
    DWORD last_error;
    char name[64];

    if (shared->found) return shared->found;
    last_error = GetLastError();
    snprintf(name, sizeof(name), "wine-cufft %x shares %s", (unsigned int)GetCurrentProcessId(), shared->name);
    slot = MapViewOfFile(CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, sizeof(*slot), name),
                         FILE_MAP_WRITE, 0, 0, 0);
    SetLastError(last_error);
    if (slot) shared->found = atomic_compare_exchange_strong(slot, &first, shared->own) ? shared->own : first;
    return shared->found;
}

bool platform_is_exiting(void)
{
    return RtlDllShutdownInProgress();
}

/* The exiting thread holds the loader's lock. */
const atomic_int *platform_sign_of_exit(void)
{
    const RTL_CRITICAL_SECTION *lock = RtlGetCurrentPeb()->LoaderLock;

    return (const atomic_int *)&lock->RecursionCount;
}
