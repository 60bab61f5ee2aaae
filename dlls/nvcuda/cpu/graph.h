/*
 * The cpu backend: graphs. One lock guards them all, and the captures. A handle is its object's address.
 */

#pragma once

#include "core/list.h"
#include "work.h"

struct graph
{
    struct object object;
    unsigned int id, next_node_id;
    struct list nodes;
    struct list user_objects; /* an entry for each reference that it holds */
    bool is_executable, is_child;
    uint64_t flags; /* of an executable one */
};

struct node
{
    struct object object;
    struct graph *graph;
    unsigned int id;
    unsigned long long serial, origin; /* no other node's; that of the node which it was copied from */
    struct list inputs;
    struct work work;
    void *held; /* an object that the work needs: its child graph, its memory or its operations */
    bool is_disabled;
    struct node *twin; /* these two are for a walk over the graph */
    bool is_visited;
};

/* Evaluates a result under the lock. */
#define LOCKED(result) (graph_lock() ? graph_unlock(result) : CUDA_ERROR_DEINITIALIZED)

__attribute__((warn_unused_result)) bool graph_lock(void);
CUresult graph_unlock(CUresult result);

/* The rest need the lock. These return NULL for any other handle, or for lack of memory. */
struct graph *graph_find(const void *handle, bool is_executable);
struct node *node_find(const void *handle);
struct graph *graph_new(void);
struct graph *graph_copy(const struct graph *graph);
void graph_destroy(struct graph *graph);

/* An allocating node's address is stored in the work. */
CUresult graph_add(struct graph *graph, const CUgraphNode *inputs, size_t count, struct work *work, CUgraphNode *added);
void node_destroy(struct node *node);
void node_release_held(struct node *node);

/* nodes.c */
CUresult node_set_work(struct node *node, struct work *work);

/* launch.c: the executable graph's copy of a node. */
struct node *node_in_executable(CUgraphExec executable, CUgraphNode original);

/* user_objects.c. The last runs the destructors that are due, and needs the lock to be free. */
bool user_objects_copy(struct graph *to, const struct graph *from);
void user_objects_drop(struct graph *graph);
void user_objects_finish(void);
