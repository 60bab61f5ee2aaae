/*
 * Runs the program's callbacks for native code.
 *
 * A thread that a native library started cannot run Windows code. So native code is given one of the relay_ functions
 * below, with a struct callback as its data. It hands the call to a thread that Wine created, and waits for the end.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

struct callback;

/* These return NULL for a NULL function, or for lack of memory. A lasting callback is kept for good, one for each pair
 * of function and data; the other kind is freed when it has run, or by callback_queued if it never will. */
struct callback *callback_once(void *function, void *data);
struct callback *callback_lasting(void *function, void *data);
struct callback *callback_in_stream(unsigned int (*is_capturing)(void *stream, unsigned int *status), void *stream,
                                    void *function, void *data);

/* The status for a callback that could not be made. The runtime and the driver agree on it. */
unsigned int callback_error(const void *function);

/* Takes the status of the call that was to queue the callback, and returns it. */
unsigned int callback_queued(struct callback *callback, unsigned int status);

/* The runtime's and the driver's callbacks differ only in the names of their types. */
void relay_host_function(void *callback);
void relay_stream_callback(void *stream, unsigned int status, void *callback);
void relay_notification(void *info, void *callback, void *handle);
void relay_log_message(void *callback, unsigned int level, char *message, size_t length);
void relay_coredump_status(void *callback, int pid, int device);
unsigned int relay_recapture(void *callback, void *node, const void *original, const void *recaptured,
                             unsigned int status);

/* A library has one logger, and gives it no data. The first returns false for lack of memory. */
bool callback_set_logger(void *function);
void *callback_logger(void);
void relay_log_line(const char *line);
void relay_log_record(int level, const char *function, const char *message);

/* A function and its data, as the parameters of a graph's host node begin. */
struct host_node
{
    void *function, *data;
};

/* The parameters of a node of any type. */
struct any_node
{
    int type, reserved[3];
    struct host_node host;
    char rest[224];
};

/* What native code may be given in place of the program's parameters, until the end of the block. If a callback cannot
 * be made, the function is NULL, and native code refuses that. */
#define AS_HOST_NODE(params) relay_node(&(struct host_node){0}, params, relay_host_function)
#define AS_ANY_NODE(params) relay_any_node(&(struct any_node){0}, params)

void *relay_node(struct host_node *copy, const void *params, void *relay);
void *relay_any_node(struct any_node *copy, void *params);

/* These take the status of the call that filled the parameters in, put the program's own back, and return it. */
unsigned int restore_host_node(void *params, unsigned int status);
unsigned int restore_any_node(void *params, unsigned int status);
