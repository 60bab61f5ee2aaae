/*
 * Spares a program's stat most of its requests to Wine's server. Python makes thousands as it starts.
 */

#include "preload.h"

#define QUERY_PART(part) NtQueryInformationFile(file, io, &all->part, sizeof(all->part), File##part)

/* GetFileInformationByHandle asks for everything and uses these parts, which need no request. The name takes one. It
 * also fails on Wine 8 for a file that a Unix shell has opened, and Python would then not start. */
static bool query_all_that_is_used(HANDLE file, IO_STATUS_BLOCK *io, FILE_ALL_INFORMATION *all)
{
    *all = (FILE_ALL_INFORMATION){0};
    return !QUERY_PART(BasicInformation) && !QUERY_PART(StandardInformation) && !QUERY_PART(InternalInformation);
}

static NTSTATUS WINAPI query_file(HANDLE file, IO_STATUS_BLOCK *io, void *buffer, LONG size,
                                  FILE_INFORMATION_CLASS class)
{
    if (class == FileIdInformation && buffer && size == sizeof(FILE_ID_INFORMATION))
        return query_file_id(file, io, buffer);
    if (class == FileAllInformation && size == sizeof(FILE_ALL_INFORMATION) && query_all_that_is_used(file, io, buffer))
        return STATUS_SUCCESS;
    return NtQueryInformationFile(file, io, buffer, size, class);
}

void speed_up_stat(void)
{
    replace_system_call("NtQueryVolumeInformationFile", (void *)query_volume);
    replace_system_call("NtQueryInformationFile", (void *)query_file);
}
