/*
 * The bystander: a process that leaves its signals pending until it is asked about one.
 */

#include "witness.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The members of a group get a signal one after the other. */
#define PATIENCE_NANOSECONDS 20000000

static pid_t witness;
static int line = -1;

static _Noreturn void answer_questions(void)
{
    prctl(PR_SET_NAME, "witness");
    closefrom(STDIN_FILENO + 1);
    for (int number; read(STDIN_FILENO, &number, sizeof(number)) == sizeof(number);)
    {
        bool has_had;
        sigset_t one;

        sigemptyset(&one);
        sigaddset(&one, number);
        has_had = sigtimedwait(&one, NULL, &(struct timespec){0, PATIENCE_NANOSECONDS}) == number;
        send(STDIN_FILENO, &has_had, sizeof(has_had), MSG_NOSIGNAL);
    }
    _exit(0);
}

void witness_start(void)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) return;
    if (!(witness = fork()))
    {
        dup2(ends[1], STDIN_FILENO);
        answer_questions();
    }
    close(ends[1]);
    line = ends[0];
}

void witness_end(void)
{
    if (witness > 0 && !kill(witness, SIGKILL)) waitpid(witness, NULL, 0);
}

bool witness_has_had(int number)
{
    bool has_had;

    return send(line, &number, sizeof(number), MSG_NOSIGNAL) > 0 && read(line, &has_had, sizeof(has_had)) > 0 &&
           has_had;
}
