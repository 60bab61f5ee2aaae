/*
 * The program's Win32 events. ntdll's calls leave its last error alone.
 */

#include "../events.h"

#include <stddef.h>

#include "win/win32.h"

void *event_open(void *handle)
{
    EVENT_BASIC_INFORMATION state;
    HANDLE event;

    if (NtDuplicateObject(GetCurrentProcess(), handle, GetCurrentProcess(), &event,
                          EVENT_QUERY_STATE | EVENT_MODIFY_STATE, 0, 0))
        return NULL;
    if (!NtQueryEvent(event, EventBasicInformation, &state, sizeof(state), NULL)) return event;
    NtClose(event);
    return NULL;
}

void event_close(void *event)
{
    NtClose(event);
}

void event_set(void *event)
{
    NtSetEvent(event, NULL);
}

void event_reset(void *event)
{
    NtResetEvent(event, NULL);
}
