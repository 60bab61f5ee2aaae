/*
 * wine-cufft completion: scripts for bash, zsh and fish, made from the table of the commands.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/options.h"
#include "base/shell.h"
#include "usage.h"

#define FOR_EACH_COMMAND(command)                                                                                      \
    for (const struct command *command = commands; (command)->name; (command)++)                                       \
        if ((command)->summary)

static const char *words_of(const struct option_usage *option)
{
    char *words = formatted("%s", option->value);

    for (char *bar = words; (bar = strchr(bar, '|'));)
        *bar = ' ';
    return words;
}

static const char *operand_words(const struct command *command)
{
    return command->list_words ? command->list_words() : "";
}

static void print_bash_command(const struct command *command)
{
    static const char *const flags[] = {[OFFER_NOTHING] = "-W ''", [OFFER_FILES] = "-f", [OFFER_FOLDERS] = "-d"};
    const char *names = "--help";

    printf("    %s)\n        case $previous in\n", command->name);
    for (const struct option_usage *option = options_of(command); option->name; option++)
    {
        names = formatted("%s --%s", names, option->name);
        if (option->value)
            printf("        --%s) offer=(%s) ;;\n", option->name,
                   option->offer == OFFER_WORDS ? formatted("-W '%s'", words_of(option)) : flags[option->offer]);
    }
    printf("        *) [[ $word == -* ]] && offer=(-W '%s') || offer=(-W '%s'%s) ;;\n        esac ;;\n", names,
           operand_words(command), command->takes_files ? " -f" : "");
}

static void print_bash(void)
{
    puts("_wine_cufft()\n{\n"
         "    local word=$2 previous=$3 command=${COMP_WORDS[1]} offer=(-W '')\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    ((COMP_CWORD > 1)) || command=help\n"
         "    case $command in");
    FOR_EACH_COMMAND(command) print_bash_command(command);
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen \"${offer[@]}\" -- \"$word\")\n"
         "}\n"
         "complete -o filenames -F _wine_cufft wine-cufft");
}

static void print_zsh_command(const struct command *command)
{
    static const char *const actions[] = {
        [OFFER_NOTHING] = " ", [OFFER_FILES] = "_files", [OFFER_FOLDERS] = "_files -/"};

    printf("    %s) _arguments", command->name);
    for (const struct option_usage *option = options_of(command); option->name; option++)
    {
        const char *action =
            option->offer == OFFER_WORDS ? formatted("(%s)", words_of(option)) : actions[option->offer];

        printf(" \\\n        %s",
               shell_quote(formatted("*--%s%s[%s]%s", option->name, option->value ? "=" : "", option->help,
                                     option->value ? formatted(":value:%s", action) : "")));
    }
    printf(" \\\n        '*:operand:{compadd -- %s%s}' ;;\n", operand_words(command),
           command->takes_files ? "; _files" : "");
}

/* It works both as a file on fpath and when it is sourced. */
static void print_zsh(void)
{
    puts("#compdef wine-cufft\n_wine-cufft()\n{\n    local -a subcommands=(");
    FOR_EACH_COMMAND(command) printf("        %s\n", shell_quote(formatted("%s:%s", command->name, command->summary)));
    puts("    )\n"
         "    if ((CURRENT == 2)); then _describe command subcommands; return; fi\n"
         "    shift words\n"
         "    ((CURRENT--))\n"
         "    case $words[1] in");
    FOR_EACH_COMMAND(command) print_zsh_command(command);
    puts("    esac\n}\n"
         "if [[ $funcstack[1] == _wine-cufft ]]; then _wine-cufft \"$@\"; else compdef _wine-cufft wine-cufft; fi");
}

static void print_fish_command(const struct command *command)
{
    static const char *const flags[] = {
        [OFFER_NOTHING] = " -x", [OFFER_FILES] = " -r -F", [OFFER_FOLDERS] = " -x -a '(__fish_complete_directories)'"};
    const char *start = formatted("complete -c wine-cufft -n '__wine_cufft_is %s'", command->name);

    printf("complete -c wine-cufft -n __fish_use_subcommand -a %s -d %s\n", command->name,
           shell_quote(command->summary));
    if (command->takes_files) printf("%s -F\n", start);
    if (command->list_words) printf("%s -a '%s'\n", start, command->list_words());
    for (const struct option_usage *option = options_of(command); option->name; option++)
        printf("%s -l %s -d %s%s\n", start, option->name, shell_quote(option->help),
               !option->value                 ? ""
               : option->offer == OFFER_WORDS ? formatted(" -x -a '%s'", words_of(option))
                                              : flags[option->offer]);
}

static void print_fish(void)
{
    puts("function __wine_cufft_is\n"
         "    set -l words (commandline -opc)\n"
         "    test \"$words[2]\" = $argv[1]\n"
         "end\n"
         "complete -c wine-cufft -f");
    FOR_EACH_COMMAND(command) print_fish_command(command);
}

int command_completion(int argc, char **argv)
{
    const char *shell;

    next_option(argc, argv, "", &(struct option){0});
    shell = optind == argc - 1 ? argv[optind] : "";
    if (!strcmp(shell, "bash"))
        print_bash();
    else if (!strcmp(shell, "zsh"))
        print_zsh();
    else if (!strcmp(shell, "fish"))
        print_fish();
    else
        fail_usage("completion needs one of bash, zsh and fish");
    return EXIT_SUCCESS;
}
