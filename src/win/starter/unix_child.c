/*
 * Lets the starter stand for the program on the Unix side: for the signals that it is sent, and for how it ends.
 */

#include "unix_child.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "own_signals.h"
#include "witness.h"

static _Atomic pid_t *last_forked;
static pid_t starter, program;
static int signals = -1;

/* Linux then puts the heap, now and then, on an address that Windows fixes, and Wine does not start. */
static bool is_heap_in_the_way(void)
{
    void **preloader = dlsym(RTLD_DEFAULT, "wine_main_preload_info");

    return (!preloader || !*preloader) && (uintptr_t)sbrk(0) <= UINT32_MAX;
}

/* Wine forks twice, and the process between ends at once. From then on the program is our child, and dies with us. */
static void after_fork(void)
{
    static pid_t between;

    if (!between)
    {
        between = getpid();
        return;
    }
    *last_forked = getpid();
    while (getppid() == between)
        sched_yield();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != starter) _exit(EXIT_FAILURE);
}

void unix_child_expect(void)
{
    starter = getpid();
    if (is_heap_in_the_way()) personality(personality(~0U) | ADDR_NO_RANDOMIZE);
    last_forked = mmap(NULL, sizeof(*last_forked), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (last_forked != MAP_FAILED && !prctl(PR_SET_CHILD_SUBREAPER, 1)) pthread_atfork(NULL, NULL, after_fork);
}

void unix_child_adopt(void)
{
    sigset_t all;

    if (last_forked == MAP_FAILED || !(program = *last_forked)) return;
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    signal(SIGCHLD, SIG_DFL);
    sigfillset(&all);
    if ((signals = signalfd(-1, &all, SFD_CLOEXEC)) < 0) return;
    sigprocmask(SIG_BLOCK, &all, NULL);
    witness_start();
}

/* Wine's handlers are the same in both processes. With none, a second signal does nothing that the first did not. */
static bool would_count_twice(int number)
{
    struct sigaction action;

    return !sigaction(number, NULL, &action) && action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
}

static void pass_signal_on(void)
{
    struct signalfd_siginfo info;
    int number;

    if (read(signals, &info, sizeof(info)) != sizeof(info) || (number = (int)info.ssi_signo) == SIGCHLD) return;
    /* So Wine's server ends or suspends this very process, and gives a Ctrl-C to each process of a console. */
    if (info.ssi_code == SI_TKILL)
    {
        if (number != SIGINT) take_signal(number);
    }
    else if (!would_count_twice(number) || !witness_has_had(number) || getpgid(program) != getpgrp())
        kill(program, number);
}

static void end_with(int windows_status, void *status)
{
    _exit((int)(intptr_t)status);
}

int unix_child_wait(void)
{
    int status;

    for (;;)
    {
        pid_t changed = program ? waitpid(program, &status, signals < 0 ? 0 : WNOHANG | WUNTRACED) : -1;

        if (changed < 0) return 0;
        if (!changed)
            pass_signal_on();
        else if (!WIFSTOPPED(status))
            break;
        else if (WSTOPSIG(status) != SIGSTOP) /* job control; Wine's server and debuggers use the other */
            take_signal(WSTOPSIG(status));
    }
    witness_end();
    share_fatal_signal(status);
    on_exit(end_with, (void *)(intptr_t)WEXITSTATUS(status));
    return WEXITSTATUS(status);
}
