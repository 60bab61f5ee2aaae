/*
 * The transforms that the user has chosen, as in "3,10-12,plan:2,flagged".
 */

#pragma once

#include <stdbool.h>

#include "text.h"

#define MAX_RANGES 64

struct selection
{
    bool has_flagged; /* the first that a rule of the checker flags */
    unsigned int count;
    struct range
    {
        bool is_of_plans;
        unsigned long long first, last;
    } ranges[MAX_RANGES];
};

/* If the text is wrong, this chooses nothing, and adds what is accepted. */
void selection_parse(const char *text, struct selection *selection, struct text *advice);

bool selection_holds(const struct selection *selection, unsigned long long transform, int plan);

static inline bool selection_is_empty(const struct selection *selection)
{
    return !selection->count && !selection->has_flagged;
}
