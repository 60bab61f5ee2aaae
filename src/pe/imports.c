/*
 * What a PE image imports.
 */

#include "imports.h"

#include <strings.h>

#define BY_ORDINAL (1ull << 63)
#define HINT_SIZE 2
#define MAX_NAME_LENGTH 4096
#define MAX_IMPORTS 65536

/* Where the fields of a DLL's entry are. */
struct table_layout
{
    uint32_t size, dll_name, names, slots;
};

static const struct table_layout plain_table = {20, 12, 0, 16}, delayed_table = {32, 4, 16, 12};

struct walk
{
    const struct pe_image *image;
    bool (*visit)(const struct pe_import *, void *);
    void *context;
    const char *dll_start; /* other DLLs are passed over */
    int budget;
    bool is_stopped;
};

static bool visit_functions(struct walk *walk, struct pe_import import, struct pe_span names)
{
    for (uint32_t at = 0; names.size - at >= sizeof(uint64_t) && --walk->budget > 0; at += sizeof(uint64_t))
    {
        uint64_t entry = pe_read(names.bytes + at, sizeof(entry));

        if (!entry) return true;
        import.ordinal = (uint16_t)entry;
        import.function = entry & BY_ORDINAL ? NULL : pe_string(walk->image, entry + HINT_SIZE, MAX_NAME_LENGTH);
        if (!import.function && !(entry & BY_ORDINAL)) return false;
        if ((walk->is_stopped = !walk->visit(&import, walk->context))) return true;
        import.slot += sizeof(entry);
    }
    return false;
}

static bool visit_table(struct walk *walk, uint32_t rva, const struct table_layout *layout)
{
    for (uint64_t at = rva; rva && !walk->is_stopped; at += layout->size)
    {
        const uint8_t *entry = pe_at(walk->image, at, layout->size);
        struct pe_import import = {.is_delayed = layout == &delayed_table};

        if (!entry || --walk->budget <= 0) return false;
        if (!pe_read(entry + layout->dll_name, 4)) break;
        import.dll = pe_string(walk->image, pe_read(entry + layout->dll_name, 4), MAX_NAME_LENGTH);
        import.slot = pe_read(entry + layout->slots, 4);
        if (!import.dll) return false;
        if (strncasecmp(import.dll, walk->dll_start, strlen(walk->dll_start)) != 0) continue;
        /* Some linkers leave the names in the slots alone. */
        if (!visit_functions(walk, import, pe_from(walk->image, pe_read(entry + layout->names, 4) ?: import.slot)))
            return false;
    }
    return true;
}

bool pe_visit_imports(const struct pe_image *image, bool (*visit)(const struct pe_import *, void *), void *context)
{
    struct walk walk = {image, visit, context, "", MAX_IMPORTS};

    return visit_table(&walk, image->imports, &plain_table) &&
           visit_table(&walk, image->delayed_imports, &delayed_table);
}

static bool is_another(const struct pe_import *import, void *context)
{
    struct pe_import *wanted = context;

    if (import->function && !strcmp(import->function, wanted->function)) wanted->slot = import->slot;
    return !wanted->slot;
}

uint32_t pe_find_import(const struct pe_image *image, const char *dll, const char *function)
{
    struct pe_import wanted = {.function = function};

    visit_table(&(struct walk){image, is_another, &wanted, dll, MAX_IMPORTS}, image->imports, &plain_table);
    return wanted.slot;
}
