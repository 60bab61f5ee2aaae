/*
 * Finds and opens native libraries.
 */

#pragma once

#include <stdbool.h>

#include "core/text.h"

enum places
{
    PLACES_CHOSEN, /* WINECUFFT_LIBRARY_PATH */
    PLACES_USUAL,
};

struct search
{
    const char *probe;     /* int probe(int *version), which a toolkit stub fails; or NULL */
    struct text rejection; /* the first file that was found but is of no use, and why */
};

/* Returns a dlopen handle that stays open for good, or NULL. */
void *library_open(struct search *search, enum places places, const char *soname);
void *library_open_anywhere(struct search *search, const char *soname);

/* Adds why the search for these names failed, and the remedy. */
void library_explain(const struct search *search, const char *sonames, const char *package, struct text *problem);

const char *library_path(void *library);
