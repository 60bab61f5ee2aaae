/*
 * The end of the process. Its other threads are dead by then, perhaps inside malloc or the driver, so nothing here
 * allocates.
 */

#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "core/platform.h"
#include "exit.h"
#include "modules.h"

/* Wine's server kills a process that has not gone 0.484 s after its end, which replaces the exit status. */
#define NATIVE_EXIT_NANOSECONDS 350000000

static bool guards_exit;

static LIST_ENTRY *place_in_order(HMODULE module)
{
    LDR_DATA_TABLE_ENTRY *entry;

    return LdrFindEntryForAddress(module, &entry) ? NULL : &entry->InInitializationOrderLinks;
}

/* Wine detaches in the reverse order of this list. Some programs count on its beginning, up to kernel32. */
void detach_last(HMODULE module)
{
    LIST_ENTRY *own = place_in_order(module), *kernel32 = place_in_order(GetModuleHandleW(L"kernel32.dll"));

    if (!own || !own->Flink || !kernel32 || !kernel32->Flink) return;
    own->Blink->Flink = own->Flink;
    own->Flink->Blink = own->Blink;
    *own = (LIST_ENTRY){kernel32->Flink, kernel32};
    kernel32->Flink = own->Flink->Blink = own;
}

/* Wine ends threads with this signal, and its handler crashes in one that is already running Linux's destructors. */
void let_thread_end(void)
{
    sigset_t quit;

    sigemptyset(&quit);
    sigaddset(&quit, SIGQUIT);
    sigprocmask(SIG_BLOCK, &quit, NULL);
}

static int end_process_soon(void *status)
{
    syscall(SYS_nanosleep, &(struct timespec){0, NATIVE_EXIT_NANOSECONDS}, NULL);
    _exit((int)(intptr_t)status);
}

/* A thread, since this one may be closing a busy GPU, where no signal reaches it. pthread_create would allocate. */
static void start_countdown(int status, void *unused)
{
    static _Alignas(16) char stack[1 << 16];
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    clone(end_process_soon, stack + sizeof(stack),
          CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM, (void *)(intptr_t)status);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* Wine allocates to answer this, so it cannot wait until the exit. */
void platform_guard_exit(void)
{
    guards_exit = is_first_in_process("guards the exit");
}

/* Registered last, it runs first. */
static void register_countdown(void)
{
    on_exit(start_countdown, NULL);
}

void limit_native_exit(void)
{
    /* The C library allocates for every 32nd handler. */
    if (guards_exit) platform_attempt_at_exit(register_countdown);
}
