/*
 * The launchers that own prefixes.
 */

#include "launchers.h"

#include <string.h>
#include <yaml.h>

#include "command/base/files.h"
#include "core/description.h"

static bool is_protons(const char *folder)
{
    return exists(join(folder, "tracked_files")) || exists(join(folder, "pfx.lock")) ||
           !strcmp(basename(parent_of(folder)), "compatdata");
}

const char *launcher_of(const char *path)
{
    static const struct
    {
        const char *file, *launcher;
    } signs[] = {{"bottle.yml", "Bottles"}, {"lutris.json", "Lutris"}, {"cxbottle.conf", "CrossOver"}};

    for (size_t i = 0; i < ARRAY_SIZE(signs); i++)
        if (exists(join(path, signs[i].file))) return signs[i].launcher;
    return is_protons(!strcmp(basename(path), "pfx") ? parent_of(path) : path) ? "Proton" : NULL;
}

bool is_ge_protons(const char *prefix_path)
{
    const char *folder = !strcmp(basename(prefix_path), "pfx") ? parent_of(prefix_path) : prefix_path;
    struct contents version = {0};
    bool is_ge = is_protons(folder) && map_file(join(folder, "version"), &version) && contents_hold(&version, "GE-");

    unmap_file(&version);
    return is_ge;
}

static const char *scalar_at(yaml_document_t *document, int index)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);

    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

/* Of a key at the top of one of Bottles' files; or NULL. */
static const char *yaml_value(const char *path, const char *key)
{
    const char *value = NULL;
    struct contents contents;
    yaml_document_t document;
    yaml_parser_t parser;

    if (!map_file(path, &contents)) return NULL;
    if (!yaml_parser_initialize(&parser)) fail("out of memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)contents.bytes, contents.size);
    if (yaml_parser_load(&parser, &document))
    {
        const yaml_node_t *root = yaml_document_get_root_node(&document);

        if (root && root->type == YAML_MAPPING_NODE)
            for (yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top; pair++)
                if (!strcmp(scalar_at(&document, pair->key), key))
                    value = formatted("%s", scalar_at(&document, pair->value));
        yaml_document_delete(&document);
    }
    yaml_parser_delete(&parser);
    unmap_file(&contents);
    return value && *value ? value : NULL;
}

const char *follow_placeholder(const char *folder)
{
    const char *file = join(folder, "placeholder.yml"), *path = yaml_value(file, "Path");

    if (!path && exists(file)) fail("%s does not say where the bottle is; name the bottle's own folder", file);
    return path ? real_path(path) ?: path : folder;
}

/* A bottle's folder is named after it, but with dashes for spaces and without some other characters. */
static const char *find_bottle(const char *home, const char *name)
{
    const char *folder = yaml_value(join(home, "data.yml"), "custom_bottles_path") ?: join(home, "bottles");
    struct strings entries = names_in(folder);

    for (size_t i = 0; i < entries.count; i++)
    {
        const char *bottle = join(folder, entries.items[i]);

        bottle = yaml_value(join(bottle, "placeholder.yml"), "Path") ?: bottle;
        if (!strcmp(yaml_value(join(bottle, "bottle.yml"), "Name") ?: "", name)) return real_path(bottle);
    }
    return real_path(join(folder, name));
}

const char *launcher_folder_named(const char *name)
{
    return find_bottle(absolute_path("~/.var/app/com.usebottles.bottles/data/bottles"), name)
               ?: find_bottle(join(data_home(), "bottles"), name)
               ?: real_path(join(absolute_path("~/.steam/steam/steamapps/compatdata"), name))
               ?: real_path(join(absolute_path("~/.var/app/com.valvesoftware.Steam/.steam/steam/steamapps/compatdata"), name));
}
