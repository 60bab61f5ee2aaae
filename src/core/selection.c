/*
 * The transforms that the user has chosen.
 */

#include "selection.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

static bool take_word(const char **text, const char *word)
{
    *text += strspn(*text, " \t");
    if (strncasecmp(*text, word, strlen(word)) != 0) return false;
    *text += strlen(word);
    *text += strspn(*text, " \t");
    return true;
}

/* 0 if there is none, or it is too large. */
static unsigned long long take_number(const char **text)
{
    unsigned long long number = isdigit((unsigned char)**text) ? strtoull(*text, (char **)text, 10) : 0;

    return number == ULLONG_MAX ? 0 : number;
}

static bool take_item(const char **text, struct selection *selection)
{
    struct range range;

    if (take_word(text, "flagged")) return selection->has_flagged = true;
    if ((range.is_of_plans = take_word(text, "plan"))) take_word(text, ":");
    range.first = range.last = take_number(text);
    if (take_word(text, "-")) range.last = isdigit((unsigned char)**text) ? take_number(text) : ULLONG_MAX;
    if (!range.first || range.last < range.first || selection->count == MAX_RANGES) return false;
    selection->ranges[selection->count++] = range;
    return true;
}

void selection_parse(const char *text, struct selection *selection, struct text *advice)
{
    bool is_right;

    *selection = (struct selection){0};
    do
        is_right = take_item(&text, selection);
    while (is_right && take_word(&text, ",") && *text);
    if (is_right && !*text) return;
    *selection = (struct selection){0};
    text_printf(advice,
                "is not accepted; list up to %d transforms, counted from 1, or plans, as in 3,10-12,plan:2,flagged",
                MAX_RANGES);
}

bool selection_holds(const struct selection *selection, unsigned long long transform, int plan)
{
    for (const struct range *range = selection->ranges; range < selection->ranges + selection->count; range++)
    {
        unsigned long long number = range->is_of_plans ? (unsigned int)plan : transform;

        if (range->first <= number && number <= range->last) return true;
    }
    return false;
}
