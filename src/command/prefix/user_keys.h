/*
 * Keys of the prefix's HKEY_CURRENT_USER.
 */

#pragma once

#include "command/base/memory.h"

struct key
{
    struct strings names, values; /* strings, and DWORDs in decimal */
};

struct key key_read(const char *path);

/* A value by its name, in any letter case; or NULL. */
const char *key_value(const struct key *key, const char *name);

/* A value of NULL deletes it. */
void key_write(const char *path, const char *name, const char *value);

/* The same on the files, which lag behind while a Wine server is running. Only user.reg is ever written. */
struct key key_read_file(const char *file, const char *path);
void key_write_file(const char *path, const char *name, const char *value);

/* The keys that hold environment variables. The later ones win, and all win over the shell's. */
extern const struct variable_key
{
    const char *file, *root, *path;
} variable_keys[3];
