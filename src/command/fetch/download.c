/*
 * Has pip download a wheel, and moves its libraries to where the DLLs look. Until pip is done they are in a folder that
 * the DLLs do not search. Then each moves in one step, behind those that it needs, and the licence moves last.
 */

#include "download.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "command/catalog/walk.h"

static const char *folder_of_set(const struct wheel *wheel, const char *folder)
{
    return formatted("%s/cuda-%d.%d", folder, RELEASE_MAJOR(wheel->release), RELEASE_MINOR(wheel->release));
}

static const char *licence_name(const struct wheel *wheel)
{
    return formatted("%s-%s-licence.txt", wheel->package, wheel->version);
}

static struct strings files_of(const struct wheel *wheel)
{
    struct strings names = {0};

    for (const char *const *file = wheel->files; *file; file++)
        strings_add(&names, *file);
    strings_add(&names, licence_name(wheel));
    return names;
}

bool is_downloaded(const struct wheel *wheel, const char *folder)
{
    struct strings names = files_of(wheel);

    for (size_t i = 0; i < names.count; i++)
        if (!exists(join(folder_of_set(wheel, folder), names.items[i]))) return false;
    return true;
}

/* Python would look for pip in the current folder first. "pip install" would heed settings that move its files.
 * Where pipx is installed and pip is not, there is still the wheel from which new environments get theirs. */
static const char pip_script[] =
    "import sys\n"
    "sys.path[:] = [folder for folder in sys.path if folder.startswith('/')]\n"
    "import glob, os, runpy, sysconfig, zipfile\n"
    "bundled = sysconfig.get_path('stdlib') + '/ensurepip/_bundled'\n"
    "sys.path += glob.glob((sysconfig.get_config_var('WHEEL_PKG_DIR') or bundled) + '/pip-*.whl')\n"
    "try:\n"
    "    runpy.run_module('pip', run_name='__main__')\n"
    "except SystemExit as end:\n"
    "    if end.code:\n"
    "        raise\n"
    "os.chdir(os.environ['TMPDIR'])\n"
    "for wheel in glob.glob('*.whl'):\n"
    "    zipfile.ZipFile(wheel).extractall()\n";

static _Noreturn void become_downloader(const char *const *command, const char *incoming)
{
    signal(SIGINT, SIG_DFL);
    /* /tmp may be too small. */
    setenv("TMPDIR", incoming, 1);
    execv(find_program(command[0]) ?: "", (char **)command);
    fprintf(stderr, "wine-cufft: %s cannot be started\n", command[0]);
    _exit(EXIT_FAILURE);
}

/* Ctrl-C is for the child, so that we live to clear up. */
bool run_downloader(const char *const *command, const char *incoming)
{
    sighandler_t before = signal(SIGINT, SIG_IGN);
    int status = -1;
    pid_t child;

    fflush(stdout);
    if (!(child = fork())) become_downloader(command, incoming);
    if (child > 0) waitpid(child, &status, 0);
    signal(SIGINT, before);
    return !status;
}

static bool run_pip(const struct wheel *wheel, const char *incoming)
{
    const char *python = find_program("python3") ?: "python3",
               *pin = formatted("%s==%s", wheel->package, wheel->version);

    setenv("PIP_REQUIRE_VIRTUALENV", "0", 1);
    /* An empty or relative folder in it is the current one, or lies in that. */
    unsetenv("PYTHONPATH");
    return run_downloader((const char *[]){python, "-c", pip_script, "download", "--no-deps", "--no-cache-dir",
                                           "--only-binary=:all:", "--disable-pip-version-check", "--dest", incoming,
                                           pin, NULL},
                          incoming);
}

const char *begin_download(const char *folder)
{
    static bool is_locked;
    const char *incoming = join(folder, "incoming");

    make_folders(folder);
    if (is_noexec(folder)) fail("%s is mounted noexec, where libraries cannot be loaded; choose another place", folder);
    if (!is_locked) lock_folder(folder);
    is_locked = true;
    remove_tree(incoming);
    make_folders(incoming);
    return incoming;
}

static void add_path(const char *path, void *paths)
{
    strings_add(paths, formatted("%s", path));
}

static const char *find_unpacked(const struct strings *paths, const char *name, bool is_licence)
{
    for (size_t i = 0; i < paths->count; i++)
    {
        const char *file = basename(paths->items[i]);

        if (is_licence ? !strncasecmp(file, "license", strlen("license")) : !strcmp(file, name)) return paths->items[i];
    }
    return NULL;
}

static const char *move_into_place(const struct wheel *wheel, const char *incoming, const char *target)
{
    struct strings names = files_of(wheel), unpacked = {0}, sources = {0};
    int fd = open(incoming, O_RDONLY | O_CLOEXEC);
    bool is_on_disk = !syncfs(fd);

    close(fd);
    if (!is_on_disk) return formatted("cannot write to %s: %m", incoming);
    walk_files(incoming, add_path, &unpacked);
    for (size_t i = 0; i < names.count; i++)
    {
        strings_add(&sources, find_unpacked(&unpacked, names.items[i], i == names.count - 1));
        if (!sources.items[i]) return formatted("what pip got as %s has no %s", wheel->package, names.items[i]);
    }
    make_folders(target);
    for (size_t i = 0; i < names.count; i++)
        rename_file(sources.items[i], join(target, names.items[i]));
    return NULL;
}

void download(const struct wheel *wheel, const char *folder)
{
    const char *incoming = begin_download(folder), *problem;

    /* Another command may have got it while we waited. */
    if (is_downloaded(wheel, folder))
        problem = NULL;
    else if (run_pip(wheel, incoming))
        problem = move_into_place(wheel, incoming, folder_of_set(wheel, folder));
    else
        problem =
            formatted("pip did not get %s; it needs Python 3 with pip (python3-pip), the network and room on the disk",
                      wheel->package);
    remove_tree(incoming);
    if (problem) fail("%s. Nothing of it is in use, and the same command goes on from here", problem);
}
