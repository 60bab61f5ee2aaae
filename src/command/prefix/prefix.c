/*
 * The Wine prefix that the command works on.
 */

#include "prefix.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "launchers.h"
#include "wine.h"

/* A server stays for three seconds after its last program. */
#define IDLE_WAIT_TENTHS 80

struct prefix prefix;

static bool is_32_bit(void)
{
    struct contents registry;
    bool is_marked = map_file(join(prefix.path, "system.reg"), &registry) && contents_hold(&registry, "\n#arch=win32");

    unmap_file(&registry);
    return is_marked;
}

static const char *find_problem(void)
{
    if (is_32_bit())
        return formatted("%s is a 32-bit prefix, which cannot load our DLLs; use a 64-bit one", prefix.path);
    if (is_folder(prefix.system32)) return NULL;
    if (is_out_of_reach(prefix.system32)) return formatted("cannot read %s: %m", prefix.system32);
    if (prefix.launcher)
        return formatted("%s is not set up yet; start the program from %s once", prefix.path, prefix.launcher);
    return formatted(
        "%s is no Wine prefix; name the folder that holds drive_c, or create one with: WINEPREFIX=%s wineboot",
        prefix.path, shell_quote(prefix.path));
}

void prefix_find(const char *given)
{
    const char *variable = getenv("WINEPREFIX");
    const char *name = given ? as_meant(given) : variable && *variable ? variable : "~/.wine";
    const char *path = real_path(absolute_path(name));

    if (!path && !strchr(name, '/')) path = launcher_folder_named(name);
    path = follow_placeholder(path ?: absolute_path(name));
    if (!strcmp(basename(path), "drive_c")) path = parent_of(path);
    prefix.launcher = launcher_of(path);
    prefix.path = is_folder(join(path, "drive_c")) ? path : real_path(join(path, "pfx")) ?: path;
    prefix.system32 = join(prefix.path, "drive_c/windows/system32");
    prefix.is_default = !given && !(variable && *variable);
    prefix.replaces_driver = is_ge_protons(prefix.path);
    prefix.problem = find_problem();
    prefix.can_be_created = !given && !prefix.launcher && !names_in(prefix.path).count;
}

void prefix_require(const char *given)
{
    prefix_find(given);
    if (prefix.problem) fail("%s", prefix.problem);
}

void prefix_require_or_create(const char *given)
{
    prefix_find(given);
    if (prefix.can_be_created && wine_program())
    {
        struct wine_result result;

        fprintf(stderr, "Creating the prefix %s\n", prefix.path);
        result = wine_call(prefix.path, (const char *[]){"wineboot", NULL});
        if (result.status) fail("Wine could not create the prefix: %s", result.complaint);
    }
    prefix_require(given);
}

void prefix_lock(void)
{
    /* The descriptor holds it to the end. */
    lock_folder(prefix.path);
}

static bool is_named(const char *process, const char *part_of_name)
{
    char path[32], name[16] = "";
    int fd;

    snprintf(path, sizeof(path), "%s/comm", process);
    if ((fd = open(path, O_RDONLY | O_CLOEXEC)) < 0) return false;
    (void)!read(fd, name, sizeof(name) - 1);
    close(fd);
    return strstr(name, part_of_name);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool holds_open(const char *process, const struct stat *folder)
{
    struct strings descriptors = names_in(join(process, "fd"));
    struct stat open_file;

    for (size_t i = 0; i < descriptors.count; i++)
        if (!stat(formatted("%s/fd/%s", process, descriptors.items[i]), &open_file) && is_same_file(&open_file, folder))
            return true;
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

static bool is_service_manager_in(const char *process, const struct stat *folder)
{
    struct stat current;

    return is_named(process, "services.exe") && !stat(join(process, "cwd"), &current) && is_same_file(&current, folder);
}

static bool has_process(const char *path, bool (*is_wanted)(const char *process, const struct stat *folder))
{
    bool is_found = false;
    struct stat folder;
    glob_t processes;

    if (stat(path, &folder) || glob("/proc/[0-9]*", GLOB_NOSORT, NULL, &processes)) return false;
    for (size_t i = 0; i < processes.gl_pathc && !is_found; i++)
        is_found = is_wanted(processes.gl_pathv[i], &folder);
    globfree(&processes);
    return is_found;
}

bool prefix_is_running(const char *path)
{
    return has_process(path, is_server_of);
}

bool prefix_has_services(void)
{
    return has_process(parent_of(prefix.system32), is_service_manager_in);
}

bool prefix_wait_until_idle(const char *path)
{
    for (int i = 0; i < IDLE_WAIT_TENTHS; i++, usleep(100000))
        if (!prefix_is_running(path)) return true;
    return false;
}

/* WINEPREFIX may have been set for this one command, so it is not relied on. */
const char *command_for_prefix(const char *subcommand)
{
    if (prefix.is_default) return formatted("%s %s", own_command(), subcommand);
    if (prefix.problem) return formatted("WINEPREFIX=%s %s %s", shell_quote(prefix.path), own_command(), subcommand);
    return formatted("%s %s --prefix %s", own_command(), subcommand, shell_quote(prefix.path));
}
