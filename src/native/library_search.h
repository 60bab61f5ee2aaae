/*
 * Finds and opens native libraries.
 */

#pragma once

#include <stdbool.h>

#include "core/text.h"

/* Where "wine-cufft fetch" puts its folders: below the user's folder for data, and below a prefix. */
#define FETCHED_FOR_USER "/wine-cufft/libraries"
#define FETCHED_FOR_PREFIX "/wine-cufft-libraries"
#define FETCHED_FFTW "fftw"

/* In the order of the search. */
enum places
{
    PLACES_CHOSEN, /* WINECUFFT_LIBRARY_PATH */
    PLACES_FETCHED,
    PLACES_USUAL,
    PLACES_END,
};

struct search
{
    const char *probe;     /* int probe(int *version), which a toolkit stub fails; or NULL */
    int last_release;      /* a file from a later major release of CUDA is passed over; or 0 */
    struct text rejection; /* the first file that was found but is of no use, and why */
};

/* Returns a dlopen handle that stays open for good, or NULL. */
void *library_open(struct search *search, enum places places, const char *soname);
void *library_open_anywhere(struct search *search, const char *soname);

/* Adds why the search for these names failed, and the remedy. */
void library_explain(const struct search *search, const char *sonames, const char *remedy, struct text *problem);

const char *library_path(void *library);
