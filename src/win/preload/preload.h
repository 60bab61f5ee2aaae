/*
 * wine-cufft-preload.dll: the first DLL of each process that the starter starts, and of all their children.
 */

#pragma once

#include "win/modules.h"

/* search.c */
bool search_start(void);
const WCHAR *file_part(const WCHAR *path);
/* The path of the served DLL of this name, for the caller to free; or NULL. */
WCHAR *served_file(const WCHAR *name, const WCHAR *default_extension);
NTSTATUS WINAPI load_dll_served(const WCHAR *path, ULONG_PTR flags, const UNICODE_STRING *name, HMODULE *module);
/* Where a new process is to look for what it imports, for the caller to free; or NULL. */
WCHAR *search_path_for(const RTL_USER_PROCESS_PARAMETERS *parameters);

/* mpiexec.c. The program of ours that is to start in this one's place, for the caller to free; or NULL. */
WCHAR *replacement_for_program(const WCHAR *path);

/* system_folder.c, driver_room.c, stat.c, large_dlls.c and replies.c */
void show_dlls_in_system_folder(void);
void keep_room_for_driver(void);
void speed_up_stat(void);
void speed_up_large_dlls(void);
void speed_up_replies(void);

/* linux_calls.c. Wine must have called the original already, or its slot may not hold it yet. */
void replace_linux_call(void *original, void *ours);

/* volumes.c. These give Wine's answers, mostly from memory. */
NTSTATUS WINAPI query_volume(HANDLE file, IO_STATUS_BLOCK *io, void *buffer, ULONG size, FS_INFORMATION_CLASS class);
NTSTATUS query_file_id(HANDLE file, IO_STATUS_BLOCK *io, FILE_ID_INFORMATION *answer);

/* inject.c */
NTSTATUS WINAPI create_process_preloaded(HANDLE *process, HANDLE *thread, ACCESS_MASK process_access,
                                         ACCESS_MASK thread_access, OBJECT_ATTRIBUTES *process_attributes,
                                         OBJECT_ATTRIBUTES *thread_attributes, ULONG process_flags, ULONG thread_flags,
                                         RTL_USER_PROCESS_PARAMETERS *parameters, PS_CREATE_INFO *info,
                                         PS_ATTRIBUTE_LIST *attributes);
/* Gives this process's program its own import table back. */
void remove_injected_import(void);
