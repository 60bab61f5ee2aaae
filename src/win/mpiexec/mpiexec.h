/*
 * mpiexec.exe: Microsoft's command line for Open MPI's mpirun. All text is UTF-8, and lasts as long as the process.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/text.h"

struct words
{
    size_t count;
    char **items; /* ends with NULL, unless there are none */
};

struct host
{
    const char *name;
    int slots;
};

struct hosts
{
    size_t count;
    struct host *items;
    long long taken; /* by the sections so far, which may share the list */
};

/* The part of a command line between two colons. */
struct section
{
    int ranks; /* 0 for as many as there are free slots */
    struct hosts *hosts;
    const char *folder, *search_path;
    struct words variables; /* NAME=VALUE */
    struct words command;
};

struct job
{
    size_t count;
    struct section *sections;
    struct section defaults;
    int cores, timeout, debug_level;
    bool labels_lines, binds_ranks;
    const char *log_file;
};

/* main.c */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void show_help(void);

/* words.c. Without memory, these end the process. */
void *or_fail(void *allocated);
char *formatted(const char *format, ...) PRINTF_LIKE(1);
void add_word(struct words *words, const char *word);
/* 0 for anything but a positive number. */
int read_count(const char *word);
/* Splits at blanks outside quotes, up to a comment. */
struct words split_line(const char *line);
struct words read_lines(const char *path);

/* options.c */
struct job read_job(struct words arguments);

/* hosts.c */
void add_host(struct hosts *hosts, const char *name, int slots, const char *place);
struct hosts *read_machine_file(const char *path);
bool names_hosts(const struct job *job);
/* Settles the section's count of ranks, and returns the host of each, between commas; NULL if the job names none. */
const char *place_ranks(const struct job *job, struct section *section);

/* command.c. It also sets the Unix variables that the command needs. */
struct words mpirun_command(const struct job *job);

/* relay.c. Returns the exit status. */
int run_relayed(struct words command);

/* Does nothing if we have been given any. */
void take_parents_streams(void);
