/*
 * For the codecs' Linux twins, what their win/ folders have. An event is an eventfd, and a wide name must be ASCII.
 */

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../../dlls/nvcuvid/wide_path.h"
#include "../../../dlls/nvenc/events.h"

static int descriptor(void *handle)
{
    return (int)(intptr_t)handle;
}

void *event_open(void *handle)
{
    struct stat status;

    if (!handle || fstat(descriptor(handle), &status) || status.st_mode & S_IFMT) return NULL;
    return (void *)(intptr_t)dup(descriptor(handle));
}

void event_close(void *event)
{
    close(descriptor(event));
}

void event_set(void *event)
{
    eventfd_write(descriptor(event), 1);
}

void event_reset(void *event)
{
    eventfd_read(descriptor(event), &(eventfd_t){0});
}

char *unix_path_of_wide(const unsigned short *path)
{
    size_t length = 0;
    char *result;

    while (path[length])
        length++;
    result = calloc(length + 1, 1);
    while (result && length--)
        result[length] = (char)path[length];
    return result;
}
