/*
 * For a process that stands for its child, with all signals blocked, and is to stop and end as the child does.
 */

#include "own_signals.h"

#include <signal.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/wait.h>

void take_signal(int number)
{
    sigset_t one;

    sigemptyset(&one);
    sigaddset(&one, number);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &one, NULL);
    sigprocmask(SIG_BLOCK, &one, NULL);
}

void share_fatal_signal(int status)
{
    if (!WIFSIGNALED(status)) return;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(WTERMSIG(status), SIG_DFL);
    take_signal(WTERMSIG(status));
}
