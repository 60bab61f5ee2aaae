/*
 * With RECORDER_FIRES, a recording library also runs the callbacks that it is given, as the real ones do: from a thread
 * that Wine did not create. A stream's callback gets RECORDER_FIRES as its status.
 */

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "recorder.h"

struct firing
{
    void *function, *data;
    void *stream;
    bool takes_status;
};

static struct firing host_node, user_object;
static void *logger;

static void *pointer(const struct bytes *argument)
{
    return *(void *const *)argument->address;
}

static void *run(void *argument)
{
    const struct firing *firing = argument;

    if (firing->takes_status)
        ((void (*)(void *, int, void *))firing->function)(firing->stream, setting("RECORDER_FIRES", 0), firing->data);
    else
        ((void (*)(void *))firing->function)(firing->data);
    return NULL;
}

static void fire(struct firing firing)
{
    pthread_t thread;

    if (firing.function && !pthread_create(&thread, NULL, run, &firing)) pthread_join(thread, NULL);
}

void fire_callbacks(const char *name, const struct bytes *arguments)
{
    if (!getenv("RECORDER_FIRES")) return;
    if (strstr(name, "LaunchHostFunc") || strstr(name, "StreamAddCallback"))
        fire((struct firing){pointer(&arguments[1]), pointer(&arguments[2]), pointer(&arguments[0]),
                             strstr(name, "Stream")});
    else if (strstr(name, "SetLoggerCallback"))
        logger = pointer(&arguments[0]);
    else if (strstr(name, "GetLoggerCallback"))
        *(void **)pointer(&arguments[0]) = logger;
    else if (strstr(name, "GraphAddHostNode"))
        memcpy(&host_node, pointer(&arguments[4]), 2 * sizeof(void *));
    else if (strstr(name, "GraphHostNodeGetParams"))
        memcpy(pointer(&arguments[1]), &host_node, 2 * sizeof(void *));
    else if (strstr(name, "GraphLaunch"))
        fire(host_node);
    else if (strstr(name, "UserObjectCreate"))
        user_object = (struct firing){pointer(&arguments[2]), pointer(&arguments[1])};
    else if (strstr(name, "UserObjectRelease"))
        fire(user_object);
}
