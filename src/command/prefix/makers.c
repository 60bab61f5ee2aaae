/*
 * Who has made a file that goes by the name of one of our DLLs.
 */

#include "makers.h"

#include <elf.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

#include "pe/version.h"
#include "wine.h"

static bool holds_at(const struct contents *contents, size_t offset, const char *string)
{
    return contents->size >= offset + strlen(string) && !memcmp(contents->bytes + offset, string, strlen(string));
}

static bool has_unix_side_near(const char *folder, const char *name)
{
    static const char *const places[] = {"/",
                                         "/x86_64-unix/",
                                         "/../x86_64-unix/",
                                         "/../lib/wine/x86_64-unix/",
                                         "/../lib64/wine/x86_64-unix/",
                                         "/../lib/x86_64-linux-gnu/wine/x86_64-unix/"};

    for (size_t i = 0; i < ARRAY_SIZE(places); i++)
    {
        const char *path = real_path(formatted("%s%s%s", folder, places[i], name));

        if (path && maker_of(path) == MAKER_WINE) return true;
    }
    return false;
}

/* A placeholder may stand for a working NAME.dll.so of Wine's, as in Wine Staging. */
static bool has_unix_side(const char *path, const struct catalog_dll *dll)
{
    char *list = formatted("%s", getenv("WINEDLLPATH") ?: "");
    const char *wine = wine_program();

    if (has_unix_side_near(parent_of(real_path(path) ?: path), dll->builtin)) return true;
    for (char *folder; (folder = strsep(&list, ":"));)
        if (*folder && has_unix_side_near(folder, dll->builtin)) return true;
    return wine && has_unix_side_near(parent_of(real_path(wine) ?: wine), dll->builtin);
}

static enum maker maker_of_contents(const char *path, const struct contents *contents)
{
    static const char16_t product[] = u"wine-cufft"; /* in the version resource */
    const struct catalog_dll *dll = dll_named(basename(path));
    struct pe_image image;
    bool is_builtin;

    if (holds_at(contents, 0, ELFMAG))
    {
        if (!contents_hold(contents, "__wine_spec_nt_header")) return MAKER_UNKNOWN;
        return memmem(contents->bytes, contents->size, product, sizeof(product)) ? MAKER_US : MAKER_WINE;
    }
    if (!holds_at(contents, 0, "MZ")) return MAKER_UNKNOWN;
    if (pe_machine_of(contents->bytes, contents->size) > PE_X86_64) return MAKER_OTHER_MACHINE;
    if (holds_at(contents, WINE_MARK_OFFSET, "Wine placeholder DLL"))
        return dll && has_unix_side(path, dll) ? MAKER_WINE : MAKER_PLACEHOLDER;
    is_builtin = holds_at(contents, WINE_MARK_OFFSET, WINE_BUILTIN_MARK);
    if (!dll || !dll->api->yields) return is_builtin ? MAKER_WINE : MAKER_WINDOWS;
    /* It is left in use, so it has to work. Proton's is a builtin with no exports. */
    if (!contents_hold(contents, dll->api->yields)) return MAKER_PLACEHOLDER;
    if (!pe_open_file(&image, contents->bytes, contents->size) || image.is_cut_short) return MAKER_UNKNOWN;
    if (is_builtin) return MAKER_WINE;
    return dll->api->role == ROLE_DRIVER && pe_is_nvidias(&image) ? MAKER_WINDOWS_DRIVER : MAKER_WINDOWS;
}

enum maker maker_of(const char *path)
{
    struct contents contents;
    enum maker maker;

    if (!path || !exists(path)) return MAKER_NONE;
    /* Such as a link into a Proton that is gone. */
    if (!real_path(path)) return MAKER_PLACEHOLDER;
    if (!map_file(path, &contents)) return MAKER_UNKNOWN;
    maker = maker_of_contents(path, &contents);
    unmap_file(&contents);
    return maker;
}

bool is_winelib(const char *path)
{
    struct contents contents;
    bool is_elf = map_file(path, &contents) && holds_at(&contents, 0, ELFMAG);

    unmap_file(&contents);
    return is_elf && maker_of(path) != MAKER_UNKNOWN;
}

const char *describe_maker(enum maker maker)
{
    static const char *const descriptions[] = {
        [MAKER_NONE] = "missing",
        [MAKER_US] = "ours",
        [MAKER_PLACEHOLDER] = "a placeholder",
        [MAKER_WINE] = "another project's",
        [MAKER_WINDOWS] = "made for Windows",
        [MAKER_WINDOWS_DRIVER] = "NVIDIA's driver for Windows",
        [MAKER_OTHER_MACHINE] = "not for 64-bit x86",
        [MAKER_UNKNOWN] = "damaged or no DLL",
    };

    return descriptions[maker];
}

bool is_left_in_use(const char *path)
{
    const struct catalog_dll *dll = path ? dll_named(basename(path)) : NULL;
    enum maker maker = dll && dll->api->yields ? maker_of(path) : MAKER_NONE;

    return maker == MAKER_WINE || maker == MAKER_WINDOWS;
}
