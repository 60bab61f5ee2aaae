/*
 * Reads what one program or DLL says about CUDA. None of it runs.
 */

#pragma once

#include "command/base/memory.h"
#include "pe/device_code.h"

enum use
{
    USE_IMPORT,
    USE_DELAYED,
    USE_NEED, /* it cannot do without, though it has no import */
    USE_NAME, /* the name stands in the file, so it may be loaded by hand */
};

struct fat_binary
{
    struct fat_binary *next;
    size_t count;
    struct device_code codes[];
};

struct module
{
    const char *path;
    const char *flaw; /* why it could not be read, or NULL */
    bool is_other_machine, is_winelib, is_program, has_loader;
    struct fat_binary *fat_binaries; /* one of each kind */
    struct fat_binary *unlinked;     /* with nvcc -rdc: what the driver links anew if those do not suit the GPU */

    struct strings named_apis; /* those whose functions' names stand in it, as for GetProcAddress */

    int runtime_release;       /* of a statically linked runtime, or 0 */
    const char *runtime_dll;   /* ours, which would serve it */
    const char *runtime_doubt; /* or else why none would */

    /* The survey's. */
    struct module *next;
    struct strings imported; /* the paths of the other modules that Wine loads with it */
    bool imports_ours;
};

/* The function is NULL where none is known. Neither string lasts. */
typedef void use_function(struct module *module, enum use use, const char *dll, const char *function);

void read_module(struct module *module, use_function *take_use);
