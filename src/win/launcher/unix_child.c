/*
 * Lets the launcher stand for the program on the Unix side: for its interrupts, and for its death by a signal.
 */

#include "unix_child.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define WITNESS_MILLISECONDS 50

static struct
{
    _Atomic pid_t last_forked;
    atomic_bool was_group_interrupted;
} * shared;

static pid_t program, witness;

static void note_fork(void)
{
    shared->last_forked = getpid();
}

/* Wine forks twice, so the program is an orphan, which goes to the nearest ancestor that asks for those. */
void unix_child_expect(void)
{
    shared = mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared != MAP_FAILED && !pthread_atfork(NULL, NULL, note_fork)) prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* A signal does not say whether it was for us or for our whole group, the program included. A bystander can tell. */
static void start_witness(void)
{
    pid_t launcher = getpid();
    sigset_t signals, before;

    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, &before);
    if (!(witness = fork()))
    {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        closefrom(0);
        sigemptyset(&signals);
        sigaddset(&signals, SIGINT);
        while (getppid() == launcher)
            if (sigwaitinfo(&signals, NULL) == SIGINT) shared->was_group_interrupted = true;
        _exit(0);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* The terminal and Wine's console interrupt the program themselves. */
static void on_interrupt(int signal, siginfo_t *info, void *context)
{
    int error = errno;

    poll(NULL, 0, WITNESS_MILLISECONDS);
    if (!atomic_exchange(&shared->was_group_interrupted, false) && info->si_code == SI_USER) kill(program, SIGINT);
    errno = error;
}

void unix_child_adopt(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 0);
    if (shared == MAP_FAILED || !(program = shared->last_forked)) return;
    start_witness();
    sigaction(SIGINT, &(struct sigaction){.sa_sigaction = on_interrupt, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
}

static int wait_for(pid_t child)
{
    int status = 0;

    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void unix_child_wait(void)
{
    int status = wait_for(program);

    signal(SIGINT, SIG_IGN);
    if (witness > 0 && !kill(witness, SIGKILL)) wait_for(witness);
    if (!WIFSIGNALED(status)) return;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(WTERMSIG(status), SIG_DFL);
    raise(WTERMSIG(status));
}
