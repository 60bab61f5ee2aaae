/*
 * Which of an API's native libraries suits the driver and the GPUs. The DLLs and doctor both go by this.
 */

#pragma once

#include "core/description.h"
#include "library_search.h"

struct library_wish
{
    void *driver;                         /* its dlopen handle, or NULL */
    const struct generation *generations; /* newest first */
    unsigned int generation_count;
    bool is_of_toolkit;  /* only then do its releases tell what a driver or a GPU can run */
    struct releases own; /* of the DLL that asks; they begin at 0 if it stands for no one generation */
};

struct found_library
{
    void *handle; /* NULL if there is none */
    const struct generation *generation;
    enum places places;
};

static inline bool is_of_toolkit(enum role role, const char *versions)
{
    return role != ROLE_HOST && role != ROLE_DRIVER && !versions;
}

/* From the first places that have any: the DLL's own generation, or else the newest that suits, or else the newest. */
struct found_library library_open_best(const struct library_wish *wish, struct search *search);
