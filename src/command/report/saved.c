/*
 * The data that a timeline says was saved: where it was written, or else beside the timeline, to where both have moved.
 */

#include "saved.h"

#include <fnmatch.h>

#include "command/base/files.h"
#include "trace/timeline_format.h"

/* Each byte of the path stands in the timeline as a Latin-1 character, which cJSON gives in UTF-8. */
const char *path_in_timeline(const char *string)
{
    char *path = formatted("%s", string), *out = path;

    for (const unsigned char *c = (const unsigned char *)string; *c; c++)
    {
        bool is_pair = *c > 0x7f && c[1];

        *out++ = (char)(is_pair ? c[0] << 6 | (c[1] & 0x3f) : c[0]);
        c += is_pair;
    }
    *out = 0;
    return path;
}

struct saved find_saved(const struct event *event)
{
    const char *parent = cJSON_GetStringValue(member(event->saved, "parent")), *folder;
    const char *name = cJSON_GetStringValue(member(event->saved, "folder"));
    struct saved saved = {0};
    long long transform;

    if (!name || fnmatch("cufft-data-*", name, FNM_PATHNAME) ||
        !read_number(member(event->saved, "transform"), NULL, &transform))
        return saved;
    saved.transform = transform;
    if (!parent || !is_folder(folder = join(path_in_timeline(parent), name)))
        folder = join(parent_of(absolute_path(event->timeline)), name);
    for (int side = 0; side < 2; side++)
    {
        const char *file = join(folder, formatted(SAVED_FILE_NAME, saved.transform, side ? "output" : "input"));

        if (exists(file)) saved.files[side] = file;
    }
    return saved;
}
