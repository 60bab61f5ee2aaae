/*
 * Work at exit, which may wait for ever: Wine has ended the other threads wherever they were, and a Linux library or
 * malloc may have lost one that held a lock. A timer's signal looks in on the work, and takes the thread out of it.
 */

#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#include "core/platform.h"

#define LOOK_NANOSECONDS 500000000
#define SYSCALL_INSTRUCTION "\x0f\x05"

/* Only one thread is left, and so one attempt is enough. */
static struct attempt
{
    struct __jmp_buf_tag *way_out;
    bool may_take_long;
    int timer;
    struct sigaction earlier_action;
    uintptr_t last_seen;
} attempt;

/* Linux is about to start the interrupted call again. The C library waits for a mutex or a read-write lock while its
 * word is 2 or 3, and for a semaphore or a condition while it is 0. */
static uintptr_t awaited_lock(const greg_t *registers)
{
    uint32_t word = registers[REG_RDX];
    bool waits_without_limit = registers[REG_RAX] == SYS_futex && !registers[REG_R10] &&
                               !memcmp((void *)registers[REG_RIP], SYSCALL_INSTRUCTION, strlen(SYSCALL_INSTRUCTION));

    return waits_without_limit && (word == 2 || word == 3) ? registers[REG_RDI] : 0;
}

/* It gives up on seeing the same twice in a row. The timer may be that of another DLL, which has called this one. */
static void look_in(int signal, siginfo_t *cause, void *context)
{
    uintptr_t seen = attempt.may_take_long ? awaited_lock(((ucontext_t *)context)->uc_mcontext.gregs) : true;

    if (cause->si_timerid != attempt.timer) return;
    if (seen && seen == attempt.last_seen) siglongjmp(attempt.way_out, 1);
    attempt.last_seen = seen;
}

/* timer_create would allocate. */
static void begin_attempt(sigjmp_buf way_out, bool may_take_long)
{
    struct sigevent alarm = {.sigev_signo = SIGALRM, .sigev_notify = SIGEV_THREAD_ID, ._sigev_un._tid = gettid()};
    struct sigaction action = {.sa_sigaction = look_in, .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    struct itimerspec times = {{0, LOOK_NANOSECONDS}, {0, LOOK_NANOSECONDS}};
    int timer;

    platform_end_attempt(); /* Wine catches a crash in a DllMain, and goes on */
    if (syscall(SYS_timer_create, CLOCK_MONOTONIC, &alarm, &timer)) return;
    attempt = (struct attempt){way_out, may_take_long, timer};
    sigaction(SIGALRM, &action, &attempt.earlier_action);
    syscall(SYS_timer_settime, timer, 0, &times, NULL);
}

void platform_begin_attempt(sigjmp_buf way_out)
{
    begin_attempt(way_out, true);
}

void platform_end_attempt(void)
{
    if (!attempt.way_out) return;
    syscall(SYS_timer_delete, attempt.timer);
    sigaction(SIGALRM, &attempt.earlier_action, NULL);
    attempt.way_out = NULL;
}

void platform_attempt_at_exit(void (*function)(void))
{
    sigjmp_buf way_out;

    if (!sigsetjmp(way_out, false))
    {
        begin_attempt(way_out, false);
        function();
    }
    platform_end_attempt();
}
