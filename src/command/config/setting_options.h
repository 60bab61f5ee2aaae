/*
 * The options that run, wrap and doctor share: the settings, --prefix, and those of the optional libraries.
 */

#pragma once

#include "command/catalog/catalog.h"

struct serving_options
{
    const char *prefix;
    optional_set chosen;
    bool has_setting;
};

/* Like next_option, for these and the command's own, which end with an empty entry. It returns only the latter, and
 * puts the settings into the environment. */
int next_option_beside_settings(int argc, char **argv, const char *mode, const struct option *own,
                                struct serving_options *found);
