/*
 * Our own threads. A process ends with its last thread, and ours must not count: so a warden watches the program's.
 */

#include "threads.h"

#include <stdatomic.h>

#include "win32.h"

#include <tlhelp32.h>

#include "core/platform.h"
#include "modules.h"

/* A thread tells Wine where it begins only once it runs. */
#define NEW_THREAD_MILLISECONDS 10

static DWORD WINAPI run_thread(void *function)
{
    ((void (*)(void))function)();
    return 0;
}

/* The threads of all our DLLs begin here, and are known by that. */
static void *our_start(void)
{
    static struct shared start = {"thread start", (void *)run_thread};

    return platform_shared(&start);
}

static void *start_of(HANDLE thread)
{
    void *start = NULL;

    NtQueryInformationThread(thread, ThreadQuerySetWin32StartAddress, &start, sizeof(start), NULL);
    return start;
}

static HANDLE open_if_programs(const THREADENTRY32 *entry)
{
    HANDLE thread;

    if (entry->th32OwnerProcessID != GetCurrentProcessId()) return NULL;
    thread = OpenThread(SYNCHRONIZE | THREAD_QUERY_INFORMATION, FALSE, entry->th32ThreadID);
    if (!thread || (start_of(thread) != our_start() && WaitForSingleObject(thread, 0))) return thread;
    CloseHandle(thread);
    return NULL;
}

/* Returns false if it cannot tell. A thread in the list may start another and end before we come to it, so two lists in
 * a row have to show none. */
static bool find_program_thread(HANDLE *thread)
{
    *thread = NULL;
    for (int empty_lists = 0; !*thread && empty_lists < 2; empty_lists++)
    {
        HANDLE list = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
        THREADENTRY32 entry = {sizeof(entry)};
        bool has_more;

        if (list == INVALID_HANDLE_VALUE) return false;
        for (has_more = Thread32First(list, &entry); has_more && !*thread; has_more = Thread32Next(list, &entry))
            *thread = open_if_programs(&entry);
        CloseHandle(list);
    }
    return true;
}

static HANDLE first_watched;
static _Atomic HANDLE last_detached;

static HANDLE this_thread(void)
{
    HANDLE thread = NULL;

    DuplicateHandle(GetCurrentProcess(), GetCurrentThread(), GetCurrentProcess(), &thread, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return thread;
}

/* The warden watches one thread at a time, and so can miss the last one's end. */
void note_thread_end(void)
{
    HANDLE earlier = first_watched ? atomic_exchange(&last_detached, this_thread()) : NULL;

    if (earlier) CloseHandle(earlier);
}

struct ending
{
    LONGLONG time;
    DWORD exit_code;
};

static void keep_if_later(struct ending *last, HANDLE thread)
{
    KERNEL_USER_TIMES times;

    if (NtQueryInformationThread(thread, ThreadTimes, &times, sizeof(times), NULL)) return;
    if (times.ExitTime.QuadPart >= last->time && GetExitCodeThread(thread, &last->exit_code))
        last->time = times.ExitTime.QuadPart;
}

/* The loader's lock keeps threads from starting and ending while we look, so that short-lived ones cannot all be
 * missed. It also holds back ExitProcess: Wine can crash if that kills a thread that is asking about others. */
static void outlast_no_program(void)
{
    HANDLE thread = first_watched;
    struct ending last = {0};

    while (thread)
    {
        void *start = start_of(thread);
        bool has_ended =
            start != our_start() && !WaitForSingleObject(thread, start ? INFINITE : NEW_THREAD_MILLISECONDS);
        ULONG_PTR cookie;
        bool can_tell;

        LdrLockLoaderLock(0, NULL, &cookie);
        if (has_ended) keep_if_later(&last, thread);
        CloseHandle(thread);
        can_tell = find_program_thread(&thread);
        LdrUnlockLoaderLock(0, cookie);
        if (!can_tell) return;
    }
    keep_if_later(&last, last_detached);
    ExitProcess(last.exit_code);
}

static bool create_thread(void (*function)(void))
{
    HANDLE thread = our_start() ? CreateThread(NULL, 0, our_start(), (void *)function, 0, NULL) : NULL;

    return thread && CloseHandle(thread);
}

bool platform_start_thread(void (*function)(void))
{
    if (is_first_in_process("starts a thread") && (first_watched = this_thread())) create_thread(outlast_no_program);
    return create_thread(function);
}
