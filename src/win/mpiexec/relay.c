/*
 * Runs mpirun on our standard handles. Those may be Windows pipes or a console, which no Unix program can use, so we
 * copy.
 */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mpiexec.h"
#include "win/win32.h"

#include <wincon.h>

#define STREAMS 3
#define EXIT_NO_MPIRUN 127
#define EXIT_BY_SIGNAL 128

static _Noreturn void become_mpirun(char **command, int pipes[STREAMS][2], pid_t parent)
{
    sigset_t none;

    /* However we end, mpirun gets a signal, and ends the ranks. A second one, from the terminal, would stop that. */
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) _exit(EXIT_FAILURE);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    for (int stream = 0; stream < STREAMS; stream++)
        dup2(pipes[stream][stream != STDIN_FILENO], stream);
    closefrom(STREAMS);
    execvp(command[0], command);
    dprintf(STDERR_FILENO, "mpiexec: cannot start mpirun (%s)%s\n", strerror(errno),
            errno == ENOENT ? "; install Open MPI 4 or 5, and put its programs on Linux's PATH" : "");
    _exit(EXIT_NO_MPIRUN);
}

static _Atomic pid_t running_mpirun;

/* Wine would end us with success, and before the ranks. */
static BOOL WINAPI interrupt_job(DWORD event)
{
    pid_t mpirun = atomic_exchange(&running_mpirun, 0);

    if (mpirun) kill(mpirun, SIGTERM);
    return TRUE;
}

static DWORD WINAPI copy_input(void *pipe)
{
    int fd = (int)(intptr_t)pipe;
    char bytes[PIPE_BUF];
    DWORD size;

    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof(bytes), &size, NULL) && size &&
           TEMP_FAILURE_RETRY(write(fd, bytes, size)) == size)
        continue;
    close(fd);
    /* If this thread ended just as the process does, Wine could take its status for the process's. */
    return SleepEx(INFINITE, FALSE);
}

static void copy_output(int output, int errors)
{
    struct pollfd pipes[] = {{output, POLLIN}, {errors, POLLIN}};
    const DWORD handles[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    static char bytes[1 << 16];

    while ((pipes[0].fd >= 0 || pipes[1].fd >= 0) && TEMP_FAILURE_RETRY(poll(pipes, 2, -1)) > 0)
    {
        for (int i = 0; i < 2; i++)
        {
            ssize_t size = pipes[i].revents ? TEMP_FAILURE_RETRY(read(pipes[i].fd, bytes, sizeof(bytes))) : 0;

            if (size > 0)
                WriteFile(GetStdHandle(handles[i]), bytes, size, &(DWORD){0}, NULL);
            else if (pipes[i].revents)
                pipes[i].fd = -1;
        }
    }
}

int run_relayed(struct words command)
{
    pid_t self = getpid(), child;
    int pipes[STREAMS][2], status;

    for (int stream = 0; stream < STREAMS; stream++)
        if (pipe2(pipes[stream], O_CLOEXEC)) fail("cannot make a pipe: %s", strerror(errno));
    signal(SIGCHLD, SIG_DFL);
    if ((child = fork()) < 0) fail("cannot start mpirun: %s", strerror(errno));
    if (!child) become_mpirun(command.items, pipes, self);
    running_mpirun = child;
    SetConsoleCtrlHandler(interrupt_job, TRUE);

    for (int stream = 0; stream < STREAMS; stream++)
        close(pipes[stream][stream != STDIN_FILENO]);
    if (!CreateThread(NULL, 0, copy_input, (void *)(intptr_t)pipes[STDIN_FILENO][1], 0, NULL))
        fail("cannot start a thread (error %u)", (unsigned int)GetLastError());
    copy_output(pipes[STDOUT_FILENO][0], pipes[STDERR_FILENO][0]);
    running_mpirun = 0;
    if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) fail("cannot wait for mpirun: %s", strerror(errno));
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV)
        fail("Open MPI's mpirun has crashed; that of Debian 13 does so in any job with several sections");
    return WIFSIGNALED(status) ? EXIT_BY_SIGNAL + WTERMSIG(status) : WEXITSTATUS(status);
}
