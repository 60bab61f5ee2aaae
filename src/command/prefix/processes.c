/*
 * Which of Wine's processes are running in a prefix.
 */

#include <fcntl.h>
#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "prefix.h"

/* A server stays for three seconds after its last program. */
#define IDLE_WAIT_TENTHS 80

#define FIELDS_FROM_NAME_TO_START_TIME 20

/* The start of one of its files in /proc. That is empty if the process has gone. */
static const char *read_about(const char *process, const char *name, char *text, size_t size)
{
    int fd = open(join(process, name), O_RDONLY | O_CLOEXEC);
    ssize_t length = fd < 0 ? 0 : read(fd, text, size - 1);

    if (fd >= 0) close(fd);
    text[length > 0 ? length : 0] = 0;
    return text;
}

static bool is_named(const char *process, const char *part_of_name)
{
    char name[16];

    return strstr(read_about(process, "comm", name, sizeof(name)), part_of_name);
}

static unsigned long long start_time_of(const char *process)
{
    char line[512];
    const char *field = strrchr(read_about(process, "stat", line, sizeof(line)), ')');

    for (int i = 0; field && i < FIELDS_FROM_NAME_TO_START_TIME; i++)
        field = strchr(field + 1, ' ');
    return field ? strtoull(field, NULL, 10) : 0;
}

static bool leads_to(const char *path, const struct stat *folder)
{
    struct stat found;

    return !stat(path, &found) && found.st_dev == folder->st_dev && found.st_ino == folder->st_ino;
}

static bool holds_open(const char *process, const struct stat *folder)
{
    struct strings descriptors = names_in(join(process, "fd"));

    for (size_t i = 0; i < descriptors.count; i++)
        if (leads_to(formatted("%s/fd/%s", process, descriptors.items[i]), folder)) return true;
    return false;
}

/* A server works in a folder that is named after its prefix's inode. That saves looking at its hundreds of files. */
static bool serves_another(const char *process, const struct stat *folder)
{
    const char *name = basename(real_path(join(process, "cwd")) ?: "");

    return !fnmatch("server-*-*", name, 0) && strtoull(strrchr(name, '-') + 1, NULL, 16) != folder->st_ino;
}

/* Where its socket is depends on the distribution and the container, but every server holds the folder open. */
static bool is_server_of(const char *process, const struct stat *folder)
{
    return is_named(process, "wineserver") && !serves_another(process, folder) && holds_open(process, folder);
}

/* It works in system32 since Wine 11, and before that in its parent. */
static bool is_service_manager_of(const char *process, const struct stat *system32)
{
    return is_named(process, "services.exe") &&
           (leads_to(join(process, "cwd"), system32) ||
            leads_to(formatted("%s/cwd/%s", process, basename(prefix.system32)), system32));
}

/* Its folder in /proc, or NULL. Of several, the one that was started last. */
static const char *find_process(const char *path, bool (*is_wanted)(const char *process, const struct stat *folder))
{
    const char *found = NULL;
    struct stat folder;
    glob_t processes;

    if (stat(path, &folder) || glob("/proc/[0-9]*", GLOB_NOSORT, NULL, &processes)) return NULL;
    for (size_t i = 0; i < processes.gl_pathc; i++)
    {
        const char *process = processes.gl_pathv[i];

        if (is_wanted(process, &folder) && (!found || start_time_of(process) > start_time_of(found)))
            found = formatted("%s", process);
    }
    globfree(&processes);
    return found;
}

bool prefix_is_running(const char *path)
{
    return find_process(path, is_server_of);
}

/* Those of a server that was killed may linger. */
bool prefix_has_services(void)
{
    const char *services = find_process(prefix.system32, is_service_manager_of);
    const char *server = services ? find_process(prefix.path, is_server_of) : NULL;

    return server && start_time_of(services) >= start_time_of(server);
}

bool prefix_wait_until_idle(const char *path)
{
    for (int i = 0; i < IDLE_WAIT_TENTHS; i++, usleep(100000))
        if (!prefix_is_running(path)) return true;
    return false;
}
