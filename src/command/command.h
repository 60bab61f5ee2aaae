/*
 * The wine-cufft command.
 */

#pragma once

#include <getopt.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/text.h"

#define EXIT_USAGE 2
#define EXIT_PROBLEM 3 /* the command worked, and what it found is not in order */

/* Each gets its own name as argv[0], and returns the exit status. */
int command_install(int argc, char **argv);
int command_uninstall(int argc, char **argv);
int command_status(int argc, char **argv);
int command_run(int argc, char **argv);
int command_wrap(int argc, char **argv);
int command_fetch(int argc, char **argv);
int command_config(int argc, char **argv);
int command_doctor(int argc, char **argv);
int command_report(int argc, char **argv);
int command_repro(int argc, char **argv);

/* Like getopt_long, but it ends the command at a wrong option. A mode of "+" stops at the first operand. */
int next_option(int argc, char **argv, const char *mode, const struct option *options);

/* These end the command with a message. The second adds errno's. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail_errno(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1);

/* Zeroed. Without memory, it ends the command. */
void *allocate(size_t size);

/* The same, but nobody frees these: they last as long as the command. */
void *allocate_for_good(size_t size);
char *print(const char *format, ...) PRINTF_LIKE(1);

/* Finds the entry of a tsearch tree that equals the key, and otherwise adds a copy of the key. */
void *find_or_add(void **root, const void *key, size_t size, int (*compare)(const void *, const void *));

struct strings
{
    size_t count;
    const char **items; /* ends with NULL, unless there are none */
};

void strings_add(struct strings *strings, const char *string);
void strings_add_once(struct strings *strings, const char *string);
bool strings_hold(const struct strings *strings, const char *string);

/* For more strings than strings_hold is good for. The list has them in the order in which they came. */
struct string_set
{
    struct strings list;
    void *tree;
};

/* It keeps a copy, and returns whether the string is new. */
bool set_add(struct string_set *set, const char *string);
bool set_holds(const struct string_set *set, const char *string);
