/*
 * Some programs look at the driver's DLLs in system32 before they load them, or to learn the driver's version. Under
 * "wine-cufft run" there are no such files, so whoever only reads is given the served ones.
 */

#include "preload.h"

#include <stdlib.h>

#define SYSTEM_FOLDER L"\\??\\C:\\windows\\system32\\"
#define CHANGES                                                                                                        \
    (GENERIC_WRITE | GENERIC_ALL | MAXIMUM_ALLOWED | DELETE | WRITE_DAC | WRITE_OWNER | FILE_WRITE_DATA |              \
     FILE_APPEND_DATA | FILE_WRITE_ATTRIBUTES | FILE_WRITE_EA)

struct stand_in
{
    OBJECT_ATTRIBUTES attributes;
    UNICODE_STRING path;
};

static const UNICODE_STRING folder = {sizeof(SYSTEM_FOLDER) - sizeof(WCHAR), 0, (WCHAR *)SYSTEM_FOLDER};

static bool is_in_folder(const UNICODE_STRING *path)
{
    return path->Length >= folder.Length &&
           RtlEqualUnicodeString(&folder, &(UNICODE_STRING){folder.Length, 0, path->Buffer}, TRUE);
}

static bool find_stand_in(NTSTATUS status, const OBJECT_ATTRIBUTES *missing, struct stand_in *found)
{
    WCHAR name[MAX_PATH] = L"", *path;
    bool is_found;

    if (status != STATUS_OBJECT_NAME_NOT_FOUND || missing->RootDirectory ||
        missing->ObjectName->Length >= sizeof(name) || !is_in_folder(missing->ObjectName))
        return false;
    memcpy(name, (char *)missing->ObjectName->Buffer + folder.Length, missing->ObjectName->Length - folder.Length);
    path = served_file(name, NULL);
    is_found = path && RtlDosPathNameToNtPathName_U(path, &found->path, NULL, NULL);
    free(path);
    found->attributes = *missing;
    found->attributes.ObjectName = &found->path;
    return is_found;
}

/* Makes the call, which names its file by the variable "attributes", and again if there is a stand-in. */
#define WITH_STAND_IN(call, only_reads)                                                                                \
    ({                                                                                                                 \
        NTSTATUS status = (call);                                                                                      \
        struct stand_in stand_in;                                                                                      \
                                                                                                                       \
        if ((only_reads) && find_stand_in(status, attributes, &stand_in))                                              \
        {                                                                                                              \
            attributes = &stand_in.attributes;                                                                         \
            status = (call);                                                                                           \
            RtlFreeUnicodeString(&stand_in.path);                                                                      \
        }                                                                                                              \
        status;                                                                                                        \
    })

static NTSTATUS WINAPI create_file(HANDLE *file, ACCESS_MASK access, OBJECT_ATTRIBUTES *attributes, IO_STATUS_BLOCK *io,
                                   LARGE_INTEGER *size, ULONG flags, ULONG sharing, ULONG disposition, ULONG options,
                                   void *extended, ULONG length)
{
    return WITH_STAND_IN(
        NtCreateFile(file, access, attributes, io, size, flags, sharing, disposition, options, extended, length),
        !(access & CHANGES) && disposition == FILE_OPEN && !(options & FILE_DELETE_ON_CLOSE));
}

static NTSTATUS WINAPI query_attributes(const OBJECT_ATTRIBUTES *attributes, FILE_BASIC_INFORMATION *information)
{
    return WITH_STAND_IN(NtQueryAttributesFile(attributes, information), true);
}

static NTSTATUS WINAPI query_all_attributes(const OBJECT_ATTRIBUTES *attributes,
                                            FILE_NETWORK_OPEN_INFORMATION *information)
{
    return WITH_STAND_IN(NtQueryFullAttributesFile(attributes, information), true);
}

static bool is_elf_file(const WCHAR *path)
{
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    char start[4] = "";

    if (file == INVALID_HANDLE_VALUE) return false;
    ReadFile(file, start, sizeof(start), &(DWORD){0}, NULL);
    CloseHandle(file);
    return !memcmp(start, "\177ELF", sizeof(start));
}

/* Only before it maps a DLL for its resources does kernelbase ask with a search path. Wine can map no ELF file so, and
 * loading ours does no harm. */
static NTSTATUS WINAPI find_module(ULONG flags, const WCHAR *search_path, ULONG *characteristics,
                                   const UNICODE_STRING *name, HMODULE *module)
{
    NTSTATUS status = LdrGetDllHandleEx(flags, search_path, characteristics, name, module);
    WCHAR *served = status && search_path ? served_file(file_part(name->Buffer), L".dll") : NULL;

    if (served && (file_part(name->Buffer) == name->Buffer || is_elf_file(name->Buffer)))
        status = load_dll_served(search_path, 0, name, module);
    free(served);
    return status;
}

void show_dlls_in_system_folder(void)
{
    replace_system_call("NtCreateFile", (void *)create_file);
    replace_system_call("NtQueryAttributesFile", (void *)query_attributes);
    replace_system_call("NtQueryFullAttributesFile", (void *)query_all_attributes);
    replace_system_call("LdrGetDllHandleEx", (void *)find_module);
}
