/*
 * Files and folders. What returns no error ends the command when it fails.
 */

#pragma once

#include <sys/types.h>

#include "command.h"

struct contents
{
    const char *bytes;
    size_t size;
};

char *join(const char *folder, const char *name);
char *parent_of(const char *path);

/* With "~/" expanded, which the shell does not do behind "--option=". */
char *absolute_path(const char *path);
/* Without links; NULL if it does not exist. */
char *real_path(const char *path);

/* A link counts, even a broken one. */
bool exists(const char *path);
bool is_folder(const char *path);

/* Sorted. A folder that cannot be read has none. */
struct strings names_in(const char *folder);

/* The path of the file that Wine would find by this name, in whatever letter case; or NULL. */
char *find_file(const char *folder, const char *name);

/* Follows links. Returns false, with errno set, unless it is a regular file that can be read. */
bool map_file(const char *path, struct contents *contents);
void unmap_file(struct contents *contents);
bool contents_hold(const struct contents *contents, const char *string);

/* Of what the file holds, or "" if it cannot be read. It tells versions apart; it is no signature. */
const char *digest_of(const char *path);

#define DRAFT_SUFFIX ".wine-cufft-new"

/* Writes PATH.wine-cufft-new through to the disk, and returns that name. If that fails, nothing of it stays. */
char *write_draft(const char *path, struct contents contents, mode_t mode);
void rename_file(const char *from, const char *to);
void remove_file(const char *path);

/* The two steps in one: whatever happens, the file is either the old one or the new. */
void replace_file(const char *path, struct contents contents, mode_t mode);
