/*
 * Looking things up in the catalog.
 */

#include "catalog.h"

#include <fnmatch.h>
#include <search.h>
#include <string.h>

#include "command/base/memory.h"

#define FIRST_OPTION_VALUE 0x1000

const struct catalog_dll *dll_named(const char *name)
{
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (!strcasecmp(dll->name, name)) return dll;
    return NULL;
}

const struct catalog_export *export_named(const struct catalog_dll *dll, const char *name)
{
    const struct catalog_export *found = NULL;

    for (const struct catalog_export *export = dll->api->exports; export < dll->api->exports + dll->api->export_count;
         export ++)
        if (!strcmp(export->name, name) && releases_overlap(export->releases, dll->releases))
            if (!found || export->releases.first > found->releases.first) found = export;
    return found;
}

const struct catalog_api *api_with_export(const char *name)
{
    static struct hsearch_data table;
    ENTRY *found;

    if (!table.size)
    {
        size_t count = 0;

        for (const struct catalog_api *api = catalog_apis; api->name; api++)
            count += api->export_count;
        if (!hcreate_r(4 * count, &table)) fail("out of memory");
        for (const struct catalog_api *api = catalog_apis; api->name; api++)
            for (unsigned int i = 0; i < api->export_count; i++)
                hsearch_r((ENTRY){(char *)api->exports[i].name, (void *)api}, ENTER, &found, &table);
    }
    return hsearch_r((ENTRY){(char *)name}, FIND, &found, &table) ? found->data : NULL;
}

const struct other_dll *other_named(const char *name)
{
    for (const struct other_dll *other = catalog_others; other->pattern; other++)
        if (!fnmatch(other->pattern, name, FNM_CASEFOLD)) return other;
    return NULL;
}

const struct catalog_dll *central_dll(void)
{
    const struct catalog_dll *dll = catalog_dlls;

    while (dll->api->role != ROLE_CENTRAL || dll->releases.first)
        dll++;
    return dll;
}

bool wheel_serves(const struct wheel *wheel, const struct catalog_api *api)
{
    for (const char *const *file = wheel->files; *file; file++)
        for (unsigned int i = 0; i < api->generation_count; i++)
            if (!strcmp(*file, api->generations[i].soname)) return true;
    return false;
}

bool has_wheels(const struct catalog_api *api)
{
    for (const struct wheel *wheel = catalog_wheels; wheel->package; wheel++)
        if (wheel_serves(wheel, api)) return true;
    return false;
}

optional_set optional_set_of(const struct catalog_api *api)
{
    return api->optional ? 1U << (api - catalog_apis) : 0;
}

optional_set optional_set_named(const char *option)
{
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (api->optional && !strcmp(api->optional, option)) return optional_set_of(api);
    return 0;
}

optional_set optional_set_for_value(int value)
{
    return value >= FIRST_OPTION_VALUE ? optional_set_of(&catalog_apis[value - FIRST_OPTION_VALUE]) : 0;
}

bool is_served_with(const struct catalog_api *api, optional_set chosen)
{
    return !api->optional || optional_set_of(api) & chosen;
}

const char *options_for(optional_set chosen)
{
    const char *options = "";

    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (optional_set_of(api) & chosen) options = formatted("%s --%s", options, api->optional);
    return options;
}

void add_optional_options(struct option *options)
{
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (api->optional)
            *options++ =
                (struct option){api->optional, no_argument, NULL, FIRST_OPTION_VALUE + (int)(api - catalog_apis)};
}
