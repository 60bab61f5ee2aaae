/*
 * Programs read the driver's release from nvcuda.dll's version, so ours takes that of the host. NVIDIA numbers its
 * branches alike on both systems, and writes release 580.95 as 32.0.15.8095.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "win/modules.h"

#include <verrsrc.h>

#define VERSION_TEXT_LENGTH (sizeof("32.0.15.8095") - 1)

/* The kernel's module tells it, so no library is opened. Returns 58095 for 580.95, or 0. */
static unsigned int host_release(void)
{
    FILE *file = fopen("/proc/driver/nvidia/version", "re");
    unsigned int release = 0;

    for (char word[64], *end; file && !release && fscanf(file, "%63s", word) == 1;)
    {
        unsigned long branch = strtoul(word, &end, 10), update = *end == '.' ? strtoul(end + 1, NULL, 10) : 0;

        /* A branch has more than 99 updates only on Linux. */
        if (end == word + 3 && *end == '.') release = branch * 100 + min(update, 99);
    }
    if (file) fclose(file);
    return release;
}

/* The first number is that of Windows' driver model. */
static unsigned int model_of(unsigned int release)
{
    return release >= 55500 ? 32 : release >= 51500 ? 31 : release >= 47000 ? 30 : 27;
}

/* Makefile.inc leaves room for this. A value begins at a multiple of four bytes behind its key. */
static void replace_text(char *resource, size_t size, const WCHAR *key, const char *text)
{
    size_t key_size = (lstrlenW(key) + 1) * sizeof(WCHAR);
    char *found = memmem(resource, size, key, key_size);
    WCHAR value[VERSION_TEXT_LENGTH + 1];

    if (found && MultiByteToWideChar(CP_UTF8, 0, text, -1, value, ARRAYSIZE(value)))
        write_read_only(GetCurrentProcess(), resource + (found - resource + key_size + 3) / 4 * 4, value,
                        sizeof(value));
}

void dll_attach(HMODULE module)
{
    unsigned int release = host_release(), model = model_of(release), third = 10 + release / 10000;
    DWORD numbers[] = {model << 16, third << 16 | release % 10000, model << 16, third << 16 | release % 10000};
    char text[32], *resource, *fixed;
    size_t size;

    if (!release || !(resource = version_resource(module, &size))) return;
    if ((fixed = memmem(resource, size, &(DWORD){VS_FFI_SIGNATURE}, sizeof(DWORD))))
        write_read_only(GetCurrentProcess(), fixed + offsetof(VS_FIXEDFILEINFO, dwFileVersionMS), numbers,
                        sizeof(numbers));
    snprintf(text, sizeof(text), "%u.0.%u.%u", model, third, release % 10000);
    replace_text(resource, size, L"FileVersion", text);
    replace_text(resource, size, L"ProductVersion", text);
}
