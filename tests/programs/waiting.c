/*
 * Says that it is ready, and copies its input to its errors. At the end of that, its status is its count of Ctrl-Cs.
 */

#include <stdio.h>
#include <windows.h>

static volatile LONG interrupts;

static BOOL WINAPI count_interrupt(DWORD event)
{
    InterlockedIncrement(&interrupts);
    puts("interrupted");
    fflush(stdout);
    return TRUE;
}

int main(void)
{
    SetConsoleCtrlHandler(count_interrupt, TRUE);
    puts("ready");
    fflush(stdout);
    for (int c; (c = getchar()) != EOF;)
        fputc(c, stderr);
    return interrupts;
}
