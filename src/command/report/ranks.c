/*
 * How much of each MPI rank's time went to MPI: the time between MPI_Init and MPI_Finalize in which any of its threads
 * was in a call of msmpi.dll.
 */

#include "ranks.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "tables.h"
#include "trace/timeline_format.h"

#define MAX_STRETCHES 32

/* The calls in it cover so much of it. */
struct stretch
{
    double start, end, covered;
};

struct rank
{
    unsigned int run; /* the key */
    int pid;
    long long number;
    char host[NAME_SIZE];
    double start, end;
    bool has_ended;
    /* Calls come in the order of their ends, and one may hold others: those of callbacks, and of other threads. */
    size_t count;
    struct stretch stretches[MAX_STRETCHES];
};

static struct list ranks;

static int compare_runs(const void *first, const void *second)
{
    unsigned int a = *(const unsigned int *)first, b = *(const unsigned int *)second;

    return (a > b) - (a < b);
}

static void start_rank(const struct event *event)
{
    struct rank key = {event->origin->run, event->origin->pid, .start = event->end, .end = event->end};

    copy_name(key.host, member(event->inputs, "host"));
    if (read_number(member(event->inputs, "rank"), NULL, &key.number))
        entry_of(&ranks, &key, sizeof(key), compare_runs);
}

static void join_closest(struct rank *rank)
{
    struct stretch *first = rank->stretches, *last = first + --rank->count;

    for (struct stretch *other = first; other < last; other++)
        if (other[1].start - other->end < first[1].start - first->end) first = other;
    first[1] = (struct stretch){first->start, first[1].end, first->covered + first[1].covered};
    memmove(first, first + 1, (last - first) * sizeof(*first));
}

static void add_call(struct rank *rank, double start, double end)
{
    struct stretch *stretches = rank->stretches;

    while (rank->count && stretches[rank->count - 1].start >= start)
        end = fmax(end, stretches[--rank->count].end);
    if (rank->count)
    {
        struct stretch *last = &stretches[rank->count - 1];

        /* Of the gaps in a stretch, we know only their sum. */
        if (last->end > start) last->covered += (last->end - start) * (1 - last->covered / (last->end - last->start));
        start = fmax(start, last->end);
    }
    if (end <= start) return;
    if (rank->count == MAX_STRETCHES) join_closest(rank);
    stretches[rank->count++] = (struct stretch){start, end, end - start};
}

bool follow_rank(const struct event *event)
{
    bool is_start = event->kind == EVENT_NOTE && !strcmp(event->name, TIMELINE_RANK);
    bool is_end = event->kind == EVENT_NOTE && !strcmp(event->name, TIMELINE_RANK_END);
    struct rank **found = tfind(&event->origin->run, &ranks.root, compare_runs), *rank = found ? *found : NULL;

    if (is_start) start_rank(event);
    if (rank && !rank->has_ended)
    {
        rank->end = fmax(rank->end, event->end);
        rank->has_ended = is_end;
        if (event->kind == EVENT_CALL) add_call(rank, fmax(event->end - event->microseconds, rank->start), event->end);
    }
    return is_start || is_end;
}

static int compare_numbers(const void *first, const void *second)
{
    const struct rank *a = *(struct rank *const *)first, *b = *(struct rank *const *)second;

    return (a->number > b->number) - (a->number < b->number) ?: compare_runs(a, b);
}

void add_ranks(cJSON *report)
{
    cJSON *rows = cJSON_AddArrayToObject(report, "ranks");

    qsort(ranks.items, ranks.count, sizeof(void *), compare_numbers);
    for (size_t i = 0; i < ranks.count; i++)
    {
        const struct rank *rank = ranks.items[i];
        double total = rank->end - rank->start, in_mpi = 0;
        cJSON *row = add_object(rows);

        for (size_t j = 0; j < rank->count; j++)
            in_mpi += rank->stretches[j].covered;
        cJSON_AddNumberToObject(row, "rank", (double)rank->number);
        cJSON_AddStringToObject(row, "host", rank->host);
        cJSON_AddNumberToObject(row, "pid", rank->pid);
        add_milliseconds(row, "total_ms", total);
        add_milliseconds(row, "mpi_ms", in_mpi);
        cJSON_AddNumberToObject(row, "mpi_percent", total > 0 ? round(1000 * in_mpi / total) / 10 : 0);
        cJSON_AddStringToObject(row, "end", rank->has_ended ? "finalized" : "not finalized");
    }
}
