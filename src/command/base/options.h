/*
 * Reading a command's options.
 */

#pragma once

#include <getopt.h>

/* What --help runs, before the command ends. */
void options_set_help(void (*print_help)(void));

/* Like getopt_long, but it ends the command at a wrong option. A mode of "+" stops at the first operand. */
int next_option(int argc, char **argv, const char *mode, const struct option *options);
