/*
 * Which release of CUDA a module of the program's was made for, where one DLL name serves several.
 */

#include <limits.h>
#include <stdlib.h>

#include "modules.h"

#include "core/handle_table.h"
#include "core/platform.h"
#include "names.h"
#include "pe/device_code.h"
#include "pe/runtime.h"
#include "pe/version.h"

/* The search takes milliseconds. */
struct known_module
{
    struct object object; /* the key is its base */
    uint32_t functions;   /* another module may come to lie there, but hardly with its unwind table in the same place */
    struct module_releases releases;
};

static struct handle_table known_modules = HANDLE_TABLE_INITIALIZER;

static int linked_release(const struct pe_image *image)
{
    struct linked_runtime runtime;

    if (!pe_find_runtime(image, &runtime)) return 0;
    free(runtime.functions);
    return runtime.release;
}

/* The last number of a runtime's file version is its release. */
static int release_of_file(const WCHAR *path)
{
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    HANDLE mapping = file == INVALID_HANDLE_VALUE ? NULL : CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    void *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    struct pe_image image;
    int release = 0;

    if (bytes && pe_open_file(&image, bytes, GetFileSize(file, NULL)) && pe_is_nvidias(&image))
        release = (int)pe_build_number(&image);
    if (bytes) UnmapViewOfFile(bytes);
    if (mapping) CloseHandle(mapping);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    return release;
}

static int release_beside(HMODULE module, const char *dll)
{
    WCHAR path[PATH_MAX + MAX_PATH];
    DWORD length = GetModuleFileNameW(module, path, PATH_MAX);
    int release;

    while (length && path[length - 1] != '\\')
        length--;
    MultiByteToWideChar(CP_UTF8, 0, dll, -1, path + length, MAX_PATH / 2);
    if ((release = release_of_file(path))) return release;
    return release_of_file(lstrcatW(path, L"" ORIGINAL_SUFFIX));
}

static void remember(const void *base, const struct pe_image *image, struct module_releases releases)
{
    struct known_module *known = object_new(sizeof(*known), (uintptr_t)base, NULL);

    object_release(table_take(&known_modules, (uintptr_t)base));
    if (!known) return;
    known->functions = image->functions;
    known->releases = releases;
    table_add(&known_modules, known);
}

struct module_releases platform_module_releases(const void *address, const char *runtime_dll)
{
    DWORD last_error = GetLastError();
    struct module_releases releases = {0};
    struct pe_image image;
    void *base = open_module(address, &image);
    struct known_module *known = base ? table_get(&known_modules, (uintptr_t)base) : NULL;

    if (known && known->functions == image.functions)
        releases = known->releases;
    else if (base)
    {
        releases.runtime = linked_release(&image) ?: release_beside(base, runtime_dll) ?: release_beside(NULL, runtime_dll);
        releases.compiler = pe_compiler_release(&image);
        remember(base, &image, releases);
    }
    object_release(known);
    SetLastError(last_error);
    return releases;
}

void platform_note_runtime_release(const void *address, int release)
{
    struct pe_image image;
    const void *base = open_module(address, &image);

    if (base) remember(base, &image, (struct module_releases){release});
}
