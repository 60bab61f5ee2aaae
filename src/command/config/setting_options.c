/*
 * The options that run, wrap and doctor share.
 */

#include "setting_options.h"

#include <stdlib.h>

#include "command/base/options.h"
#include "config.h"

#define PREFIX_OPTION 1

/* For a setting's option, getopt stores its index in the table, and returns 0. */
static const struct option *make_options(const struct option *own, int *setting_index)
{
    int count = 0;
    struct option *options, *next;

    while (own[count].name)
        count++;
    next = options = allocate_for_good((count + setting_count() + MOST_OPTIONAL + 2) * sizeof(*options));
    while (own->name)
        *next++ = *own++;
    for (int i = 0; i < setting_count(); i++)
        *next++ = (struct option){setting_option(&setting_table[i]), setting_table[i].kind != SETTING_SWITCH,
                                  setting_index, i};
    *next++ = (struct option){"prefix", required_argument, NULL, PREFIX_OPTION};
    add_optional_options(next);
    return options;
}

int next_option_beside_settings(int argc, char **argv, const char *mode, const struct option *own,
                                struct serving_options *found)
{
    int setting_index = 0, option;
    const struct option *known = make_options(own, &setting_index);

    while ((option = next_option(argc, argv, mode, known)) != -1)
    {
        const struct setting *setting = &setting_table[setting_index];

        if (option == PREFIX_OPTION)
            found->prefix = optarg;
        else if (optional_set_for_value(option))
            found->chosen |= optional_set_for_value(option);
        else if (option)
            break;
        else
        {
            setenv(setting->name, setting_from_argument(setting, optarg ?: "1"), 1);
            found->has_setting = true;
        }
    }
    return option;
}
