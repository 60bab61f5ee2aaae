/*
 * Finds and opens native libraries.
 */

#pragma once

#include <stdbool.h>

#include "text.h"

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

/* Takes the value of WINECUFFT_LIBRARY_PATH, and spoils it. Returns what is wrong with it, if anything. */
const char *loader_choose_folders(char *list);
bool loader_has_chosen_folders(void);

/* Returns a dlopen handle that stays open for good, or NULL. */
void *loader_open(struct search *search, enum places places, const char *soname);
void *loader_open_anywhere(struct search *search, const char *soname);

/* Adds why the search for these names failed, and the remedy. */
void loader_explain(const struct search *search, const char *sonames, const char *package, struct text *problem);

const char *loader_path(void *library);
