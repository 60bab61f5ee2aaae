/*
 * Wine's headers, in the order that they need.
 */

#pragma once

#include <stdarg.h>
#include <stdbool.h>

#include <ntstatus.h>
#define WIN32_NO_STATUS
#include <windef.h>
#include <winbase.h>
#include <winnls.h>
#include <winternl.h>

/* wine/server.h */
NTSTATUS CDECL wine_server_handle_to_fd(HANDLE handle, unsigned int access, int *fd, unsigned int *options);

/* For the caller to free; NULL without memory. */
WCHAR *to_windows(UINT code_page, const char *string);
char *from_windows(UINT code_page, const WCHAR *string);

/* A variable of the program's environment, for the caller to free; NULL if it is not set. */
char *read_variable(const char *name);
