/*
 * What doctor finds, as text or as JSON.
 */

#pragma once

#include "command/base/memory.h"

enum finding
{
    FINDING_OK,
    FINDING_NOTE,
    FINDING_UNSEEN, /* what could not be examined */
    FINDING_PROBLEM,
};

/* If they are for others to read, they leave out the user's name and home folder. */
void findings_start(bool wants_json, bool is_for_others);
/* Returns the exit status. */
int findings_end(void);

void find_out(enum finding finding, const char *subject, const char *format, ...) PRINTF_LIKE(3);

/* For a message of the DLLs', whose parts have "; " between them. */
void find_out_in_parts(enum finding finding, const char *subject, const char *message);

/* These add to the last finding. An offer is one command, which mends it when pasted into a shell. */
void add_detail(const char *format, ...) PRINTF_LIKE(1);
void offer(const char *format, ...) PRINTF_LIKE(1);

/* The first few, and how many more there are. */
const char *list_of(const struct strings *strings);

/* Gathers modules under what is said of them, to say it once. */
struct cause
{
    struct cause *next;
    enum finding finding;
    const char *text;
    int kind; /* the caller's */
    struct strings names;
};

void blame(struct cause **causes, struct cause cause, const char *name);
