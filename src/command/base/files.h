/*
 * Files and folders. What returns no error ends the command when it fails.
 */

#pragma once

#include <sys/types.h>

#include "memory.h"

struct contents
{
    const char *bytes;
    size_t size;
};

char *join(const char *folder, const char *name);
char *parent_of(const char *path);

/* With "~/" expanded, which the shell does not do behind "--option=". */
char *absolute_path(const char *path);
/* Where the user's programs keep their data. */
const char *data_home(void);
/* Without links; NULL if it does not exist. */
char *real_path(const char *path);

/* A link counts, even a broken one. */
bool exists(const char *path);
bool is_folder(const char *path);

/* May it be there, though we cannot read it? Then errno says why. */
bool is_out_of_reach(const char *path);
bool is_inside(const char *path, const char *folder);

/* Our DLLs are ELF files, which a noexec mount does not let Wine load. */
bool is_noexec(const char *folder);

void make_folders(const char *path);
void remove_tree(const char *path);

/* Waits for other wine-cufft commands that work in the folder. Closing the result lets them go on. */
int lock_folder(const char *folder);

/* Sorted. A folder that cannot be read has none. */
struct strings names_in(const char *folder);

/* The path of the file that Wine would find by this name, in whatever letter case; or NULL. */
char *find_file(const char *folder, const char *name);

/* Follows links. Returns false, with errno set, unless it is a regular file that can be read. */
bool map_file(const char *path, struct contents *contents);
void unmap_file(struct contents *contents);
/* Lets go of the memory that reading has taken so far. The bytes stay readable. */
void forget_pages(const struct contents *contents);
bool contents_hold(const struct contents *contents, const char *string);
bool are_alike(const char *first, const char *second);

/* Of what the file holds, or "" if it cannot be read. It tells versions apart; it is no signature. */
const char *digest_of(const char *path);

#define DRAFT_SUFFIX ".wine-cufft-new"

/* Writes PATH.wine-cufft-new through to the disk, and returns that name. If that fails, nothing of it stays. It gets
 * the mode, the owner and the extended attributes of PATH, if that is a file; otherwise the given mode. */
char *write_draft(const char *path, struct contents contents, mode_t mode);
void remove_file(const char *path);

/* The first goes through to the disk, so that a power cut keeps the order of the steps. Many of the second can share
 * one sync_folder. */
void rename_file(const char *from, const char *to);
void rename_file_unsynced(const char *from, const char *to);
void sync_folder(const char *path);

/* A draft and its renaming in one: whatever happens, the file is either the old one or the new. */
void replace_file(const char *path, struct contents contents, mode_t mode);
