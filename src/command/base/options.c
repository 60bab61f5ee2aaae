/*
 * Reading a command's options.
 */

#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "failure.h"
#include "memory.h"

static void (*help)(void);

void options_set_help(void (*print_help)(void))
{
    help = print_help;
}

/* getopt_long takes any beginning of a name, so that "--time" or "--check-d" would mean whatever begins like it. */
static bool is_spelt_out(const char *word, const struct option *option)
{
    return strcspn(word, "=") == strlen("--") + strlen(option->name);
}

int next_option(int argc, char **argv, const char *mode, const struct option *options)
{
    int index = -1, option = getopt_long(argc, argv, formatted("%s:", mode), options, &index);
    bool is_value_apart = index >= 0 && optarg && optarg == argv[optind - 1];
    const char *word = argv[optind - 1 - is_value_apart];

    if (option == '?' && word[1] != '-' && optopt) word = formatted("-%c", optopt);
    if (option == '?' && (!strcmp(word, "--help") || !strcmp(word, "-h")))
    {
        help();
        exit(EXIT_SUCCESS);
    }
    if (option == '?' || (index >= 0 && !is_spelt_out(word, &options[index])))
        fail_usage("%s has no option '%s'", argv[0], word);
    if (option == ':' || (optarg && !*optarg) || (is_value_apart && !strncmp(optarg, "--", strlen("--"))))
        fail_usage("the option '%s' of %s lacks its value", word, argv[0]);
    return option;
}
