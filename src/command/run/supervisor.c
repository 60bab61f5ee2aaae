/*
 * Stands for a child towards the shell: it passes signals on, takes the child along if it is killed, and ends alike.
 */

#include "supervisor.h"

#include <glob.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/base/files.h"
#include "win/starter/own_signals.h"
#include "win/starter/witness.h"

#define POLL_NANOSECONDS 50000000
#define SILENT_POLLS 40

static sigset_t taken;
static bool was_interrupted;

static bool asks_to_end(int number)
{
    return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

static int await_child(pid_t child)
{
    for (int status, number;;)
    {
        pid_t changed = waitpid(-1, &status, WNOHANG | WUNTRACED);

        if (changed < 0) fail_errno("cannot wait for the program");
        if (changed == child && !WIFSTOPPED(status)) return status;
        /* Job control; Wine's server and debuggers use the other. */
        if (changed == child && WSTOPSIG(status) != SIGSTOP)
        {
            signal(WSTOPSIG(status), SIG_DFL);
            take_signal(WSTOPSIG(status));
        }
        if (changed || (number = sigwaitinfo(&taken, NULL)) < 0 || number == SIGCHLD) continue;
        was_interrupted |= asks_to_end(number);
        if (!witness_has_had(number)) kill(child, number);
    }
}

bool supervise(int *status)
{
    pid_t parent = getpid(), child;
    void (*on_child)(int) = signal(SIGCHLD, SIG_DFL);
    sigset_t before;

    sigfillset(&taken);
    sigprocmask(SIG_BLOCK, &taken, &before);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fflush(NULL);
    if ((child = fork()) < 0) fail_errno("cannot start Wine");
    if (!child)
    {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) raise(SIGKILL);
        signal(SIGCHLD, on_child);
        sigprocmask(SIG_SETMASK, &before, NULL);
        return false;
    }
    witness_start();
    *status = await_child(child);
    witness_end();
    return true;
}

/* Wine's server and services are among our orphans too, but in sessions of their own. */
static bool has_orphans_in_group(void)
{
    pid_t ended;

    while ((ended = waitpid(0, NULL, WNOHANG)) > 0)
        continue;
    return !ended;
}

void await_orphans(bool (*are_busy)(void))
{
    for (int polls = 1; has_orphans_in_group() || are_busy(); polls++)
    {
        if (polls == SILENT_POLLS && was_interrupted) break;
        if (polls == SILENT_POLLS)
            fprintf(stderr, "wine-cufft: waiting for the program's other processes; Ctrl-C writes the report now\n");
        if (asks_to_end(sigtimedwait(&taken, NULL, &(struct timespec){0, POLL_NANOSECONDS}))) break;
    }
}

/* Wine forks twice for each process, so all that the program has left are our own children. */
bool is_open_in_orphan(const char *path)
{
    char file[PATH_MAX], target[PATH_MAX];
    bool is_open = false;
    glob_t links = {0};

    if (!realpath(path, file)) return false;
    glob("/proc/[0-9]*/fd/*", GLOB_NOSORT, NULL, &links);
    for (size_t i = 0; i < links.gl_pathc && !is_open; i++)
    {
        pid_t owner = (pid_t)strtol(links.gl_pathv[i] + strlen("/proc/"), NULL, 10);

        is_open = !waitid(P_PID, owner, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) &&
                  readlink(links.gl_pathv[i], target, sizeof(target)) == (ssize_t)strlen(file) &&
                  !memcmp(target, file, strlen(file));
    }
    globfree(&links);
    return is_open;
}

void end_like(int status)
{
    share_fatal_signal(status);
    exit(WEXITSTATUS(status));
}
