/*
 * Runs the program's callbacks for native code.
 *
 * Native code calls with another convention, and a thread that it started cannot run Windows code. So it is given a
 * stub in place of each function. The stub calls a relay, which hands the call to a thread that Wine created, and
 * waits.
 */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes the callback's arguments, which must be integers or pointers, and then the program's function. */
typedef uintptr_t relay(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, void *function);

relay relay_call;
relay relay_on_caller;       /* for a callback that native code calls on the program's own thread */
relay relay_stream_callback; /* also translates the status, which is the second argument */

/* Replaces the function pointer at this address, unless it is NULL. Returns false for lack of memory. */
bool callback_replace(void *function_pointer, relay *through);

/* These take the status of the call that has stored a stub, put the program's function back, and return the status. The
 * parameters of a host node begin with the function, so they count as a function pointer. */
unsigned int restore_callback(void *function_pointer, unsigned int status);
unsigned int restore_any_node(void *params, unsigned int status);

struct host_node
{
    void *function, *data;
};

/* The parameters of a graph's node of any type. */
struct any_node
{
    int type, reserved[3];
    struct host_node host;
    char rest[224];
};

/* What native code may be given in place of the program's parameters, until the end of the block. If a stub cannot be
 * made, the function is NULL, and native code refuses that. */
#define AS_HOST_NODE(params) relay_node(&(struct host_node){0}, params)
#define AS_ANY_NODE(params) relay_any_node(&(struct any_node){0}, params)

void *relay_node(struct host_node *copy, const void *params);
void *relay_any_node(struct any_node *copy, void *params);
