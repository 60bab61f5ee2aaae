/*
 * Lists of hosts, and which rank each gets.
 */

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "mpiexec.h"
#include "win/win32.h"

#define MAX_RANKS 65536

/* A name ends up in ssh's command line. */
static bool is_host_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && (c == name || !strchr("._-", *c))) return false;
    return *name;
}

void add_host(struct hosts *hosts, const char *name, int slots, const char *place)
{
    if (!is_host_name(name))
        fail("%s: '%s' is not the name of a host; write the name, and then perhaps a space and a number of ranks",
             place, name);
    hosts->items = or_fail(reallocarray(hosts->items, hosts->count + 1, sizeof(*hosts->items)));
    hosts->items[hosts->count++] = (struct host){name, slots};
}

struct hosts *read_machine_file(const char *path)
{
    struct hosts *hosts = or_fail(calloc(1, sizeof(*hosts)));
    struct words lines = read_lines(path);

    for (size_t i = 0; i < lines.count; i++)
    {
        const char *place = formatted("%s:%zu", path, i + 1);
        struct words words = split_line(strsep(&lines.items[i], "#"));

        if (words.count > 2 || (words.count == 2 && !read_count(words.items[1])))
            fail("%s: only a number of ranks may follow the host's name, and not '%s'", place,
                 words.items[words.count - 1]);
        if (words.count) add_host(hosts, words.items[0], words.count > 1 ? read_count(words.items[1]) : 1, place);
    }
    if (!hosts->count) fail("%s names no host", path);
    return hosts;
}

static struct hosts *this_host(void)
{
    static struct host host = {"localhost"};
    static struct hosts hosts = {1, &host};
    SYSTEM_INFO system;

    GetSystemInfo(&system);
    host.slots = (int)system.dwNumberOfProcessors;
    return &hosts;
}

bool names_hosts(const struct job *job)
{
    for (size_t i = 0; i < job->count; i++)
        if (job->sections[i].hosts) return true;
    return job->defaults.hosts;
}

static long long slots_of(const struct job *job, const struct host *host)
{
    return job->cores ?: host->slots;
}

const char *place_ranks(const struct job *job, struct section *section)
{
    struct hosts *hosts = section->hosts ?: job->defaults.hosts ?: this_host();
    long long all_slots = 0, first = hosts->taken;
    char *list;
    size_t size;
    FILE *stream;

    for (size_t i = 0; i < hosts->count; i++)
        all_slots += slots_of(job, &hosts->items[i]);
    if (!section->ranks) section->ranks = (int)min(INT_MAX, max(1, all_slots - first));
    if (section->ranks > MAX_RANKS) fail("a section can have at most %d ranks", MAX_RANKS);
    hosts->taken += section->ranks;
    if (!names_hosts(job)) return NULL;

    /* Ranks fill the slots in their order, and start again when all are full. */
    stream = or_fail(open_memstream(&list, &size));
    for (long long rank = first; rank < hosts->taken; rank++)
    {
        const struct host *host = hosts->items;

        for (long long slot = rank % max(1, all_slots); slot >= slots_of(job, host); host++)
            slot -= slots_of(job, host);
        fprintf(stream, "%s%s", rank > first ? "," : "", host->name);
    }
    return or_fail(fclose(stream) ? NULL : list);
}
