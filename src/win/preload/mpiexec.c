/*
 * Microsoft's mpiexec.exe cannot start ranks under Wine, so a process that asks for it gets ours.
 */

#include "preload.h"

#include <stdlib.h>

#include "win/job.h"

/* Other makers' launchers have the same name, and ranks that we cannot serve. */
static bool is_microsofts(const WCHAR *path)
{
    static const WCHAR title[] = L"Microsoft MPI";
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    HANDLE mapping = file == INVALID_HANDLE_VALUE ? NULL : CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const void *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    bool has_title = bytes && memmem(bytes, GetFileSize(file, NULL), title, sizeof(title) - sizeof(WCHAR));

    if (bytes) UnmapViewOfFile(bytes);
    if (mapping) CloseHandle(mapping);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
    return has_title;
}

WCHAR *replacement_for_program(const WCHAR *path)
{
    DWORD last_error = GetLastError();
    WCHAR *ours = NULL;

    if (path && CompareStringOrdinal(file_part(path), -1, L"" MPIEXEC_NAME, -1, TRUE) == CSTR_EQUAL &&
        is_microsofts(path))
        ours = path_beside_us(MPIEXEC_NAME);
    if (ours && GetFileAttributesW(ours) == INVALID_FILE_ATTRIBUTES)
    {
        free(ours);
        ours = NULL;
    }
    SetLastError(last_error);
    return ours;
}
