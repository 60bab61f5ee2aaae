/*
 * How the commands are used: the table from which the help and the shells' completions are made.
 */

#pragma once

#include <stdbool.h>

/* What a shell should offer. */
enum offer
{
    OFFER_NOTHING,
    OFFER_FILES,
    OFFER_FOLDERS,
    OFFER_WORDS,
};

struct option_usage
{
    const char *name;  /* without the dashes */
    const char *value; /* its placeholder, or its words with '|' between them; NULL if it takes none */
    const char *help;
    enum offer offer;
};

struct command
{
    const char *name;
    int (*run)(int argc, char **argv);
    const char *operands, *summary;     /* no summary if it is not for users */
    const struct option_usage *options; /* see options_of */
    bool takes_settings, takes_files;
    const char *(*list_words)(void); /* further operands, with spaces between them; may be NULL */
};

/* It ends with an entry that has no name. */
extern const struct command commands[];

/* NULL if there is none of the name. */
const struct command *command_named(const char *name);

/* Its own, and the settings. The last entry has no name. */
const struct option_usage *options_of(const struct command *command);

void print_commands(void);
void print_usage(const struct command *command);

int command_completion(int argc, char **argv);
