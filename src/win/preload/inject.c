/*
 * Gets this DLL into each child process, which Wine creates suspended and with no import resolved yet.
 *
 * The child's program gets a longer import table, in memory, with us in front. So we start before any of its DLLs.
 * Where that cannot be done, an APC loads us behind those DLLs and before the program's own code.
 */

#include "preload.h"

#include <stdlib.h>

#include "core/environment.h"
#include "win/names.h"

#define MAX_TABLE_SIZE 65536
#define MAX_DISTANCE 0x7fff0000
#define GRANULARITY 0x10000
#define DIRECTORY_OFFSET offsetof(IMAGE_NT_HEADERS64, OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT])

struct longer_table
{
    IMAGE_DATA_DIRECTORY original;
    ULONGLONG slots[2];
    char name[32];
    IMAGE_IMPORT_DESCRIPTOR imports[1 + MAX_TABLE_SIZE / sizeof(IMAGE_IMPORT_DESCRIPTOR)];
};

struct child
{
    HANDLE process;
    char *base, *headers_address;
    IMAGE_NT_HEADERS64 headers;
};

static bool read_child(const struct child *child, const void *address, void *buffer, size_t size)
{
    return !NtReadVirtualMemory(child->process, address, buffer, size, NULL);
}

static bool read_headers(struct child *child)
{
    PROCESS_BASIC_INFORMATION info;
    LONG offset;

    if (NtQueryInformationProcess(child->process, ProcessBasicInformation, &info, sizeof(info), NULL) ||
        !read_child(child, &info.PebBaseAddress->ImageBaseAddress, &child->base, sizeof(child->base)) ||
        !read_child(child, child->base + offsetof(IMAGE_DOS_HEADER, e_lfanew), &offset, sizeof(offset)))
        return false;
    child->headers_address = child->base + offset;
    return read_child(child, child->headers_address, &child->headers, sizeof(child->headers)) &&
           child->headers.OptionalHeader.Magic == IMAGE_NT_OPTIONAL_HDR64_MAGIC;
}

/* An import table counts its addresses from the image's base, in 32 bits. */
static char *allocate_behind_image(const struct child *child, size_t size)
{
    MEMORY_BASIC_INFORMATION region;
    char *address = child->base + child->headers.OptionalHeader.SizeOfImage;

    for (;; address = (char *)region.BaseAddress + region.RegionSize)
    {
        address += -(ULONG_PTR)address % GRANULARITY;
        if (address - child->base > MAX_DISTANCE || !VirtualQueryEx(child->process, address, &region, sizeof(region)))
            return NULL;
        if (region.State == MEM_FREE &&
            VirtualAllocEx(child->process, address, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE))
            return address;
    }
}

static bool replace_table(const struct child *child, struct longer_table *table)
{
    const IMAGE_DATA_DIRECTORY *directories = child->headers.OptionalHeader.DataDirectory;
    IMAGE_DATA_DIRECTORY original = directories[IMAGE_DIRECTORY_ENTRY_IMPORT], longer;
    size_t count = original.Size / sizeof(table->imports[0]);
    size_t size = offsetof(struct longer_table, imports) + (1 + count) * sizeof(table->imports[0]);
    char *address;
    DWORD rva;

    /* Wine passes over the imports of a .NET program. */
    if (!count || original.Size > MAX_TABLE_SIZE || directories[IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR].Size)
        return false;
    if (!read_child(child, child->base + original.VirtualAddress, &table->imports[1],
                    count * sizeof(table->imports[0])))
        return false;
    /* Only an empty entry tells where a table ends. */
    while (count && table->imports[count].Name)
        count--;
    if (!count || !(address = allocate_behind_image(child, size))) return false;

    rva = address - child->base;
    table->original = original;
    table->slots[0] = IMAGE_ORDINAL_FLAG64 | 1;
    strcpy(table->name, PRELOAD_NAME);
    table->imports[0].Name = rva + offsetof(struct longer_table, name);
    table->imports[0].FirstThunk = rva + offsetof(struct longer_table, slots);
    longer.VirtualAddress = rva + offsetof(struct longer_table, imports);
    longer.Size = size - offsetof(struct longer_table, imports);
    return !NtWriteVirtualMemory(child->process, address, table, size, NULL) &&
           write_read_only(child->process, child->headers_address + DIRECTORY_OFFSET, &longer, sizeof(longer));
}

static bool add_import(HANDLE process)
{
    struct longer_table *table = calloc(1, sizeof(*table));
    struct child child = {process};
    bool is_added = table && read_headers(&child) && replace_table(&child, table);

    free(table);
    return is_added;
}

void remove_injected_import(void)
{
    char *base = (char *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = RtlImageNtHeader((HMODULE)base);
    IMAGE_DATA_DIRECTORY *directory = (IMAGE_DATA_DIRECTORY *)((char *)headers + DIRECTORY_OFFSET);
    const struct longer_table *table =
        CONTAINING_RECORD(base + directory->VirtualAddress, struct longer_table, imports);

    if (directory->VirtualAddress % GRANULARITY != offsetof(struct longer_table, imports) ||
        directory->VirtualAddress < headers->OptionalHeader.SizeOfImage ||
        memcmp(table->name, PRELOAD_NAME, sizeof(PRELOAD_NAME)) != 0)
        return;
    write_read_only(GetCurrentProcess(), directory, &table->original, sizeof(*directory));
}

/* Wine writes to another process with ptrace, which a debugger or a sandbox may be in the way of. Sharing needs none.
 */
static void *share_with(HANDLE process, const void *bytes, size_t size)
{
    HANDLE section = CreateFileMappingW(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, size, NULL);
    void *ours = MapViewOfFile(section, FILE_MAP_WRITE, 0, 0, size), *theirs = NULL;

    if (ours)
    {
        memcpy(ours, bytes, size);
        UnmapViewOfFile(ours);
        NtMapViewOfSection(section, process, &theirs, 0, 0, NULL, &(SIZE_T){0}, ViewUnmap, 0, PAGE_READONLY);
    }
    CloseHandle(section);
    return theirs;
}

static bool queue_loading(HANDLE process, HANDLE thread)
{
    /* Wine's own DLLs have one address in all processes. */
    void *load_library = (void *)GetProcAddress(GetModuleHandleA("kernelbase.dll"), "LoadLibraryW");
    WCHAR *path = path_beside_us(PRELOAD_NAME);
    void *shared = path ? share_with(process, path, (lstrlenW(path) + 1) * sizeof(WCHAR)) : NULL;

    free(path);
    return shared && !NtQueueApcThread(thread, (PNTAPCFUNC)load_library, (ULONG_PTR)shared, 0, 0);
}

static void inject(HANDLE process, HANDLE thread, bool can_import)
{
    DWORD last_error = GetLastError();
    struct text line = {0};
    BOOL is_32_bit;

    /* A Unix program has no handles. */
    if (process && IsWow64Process(process, &is_32_bit) && !is_32_bit && !(can_import && add_import(process)) &&
        !queue_loading(process, thread))
    {
        text_printf(&line, "cannot load " PRELOAD_NAME " into a new process (error %u); use 'wine-cufft install'",
                    (unsigned int)GetLastError());
        environment_log("cufft", LOG_ERR, &line);
    }
    SetLastError(last_error);
}

/* Wine goes by the name among the attributes. The caller frees the new one. */
static PS_ATTRIBUTE *rename_image(PS_ATTRIBUTE_LIST *list, const WCHAR *program, PS_ATTRIBUTE *before,
                                  UNICODE_STRING *name)
{
    for (PS_ATTRIBUTE *attribute = list->Attributes; (char *)(attribute + 1) <= (char *)list + list->TotalLength;
         attribute++)
    {
        if (attribute->Attribute != PS_ATTRIBUTE_IMAGE_NAME) continue;
        if (RtlDosPathNameToNtPathName_U_WithStatus(program, name, NULL, NULL)) break;
        *before = *attribute;
        attribute->Size = name->Length;
        attribute->ValuePtr = name->Buffer;
        return attribute;
    }
    return NULL;
}

NTSTATUS WINAPI create_process_preloaded(HANDLE *process, HANDLE *thread, ACCESS_MASK process_access,
                                         ACCESS_MASK thread_access, OBJECT_ATTRIBUTES *process_attributes,
                                         OBJECT_ATTRIBUTES *thread_attributes, ULONG process_flags, ULONG thread_flags,
                                         RTL_USER_PROCESS_PARAMETERS *parameters, PS_CREATE_INFO *info,
                                         PS_ATTRIBUTE_LIST *attributes)
{
    RTL_USER_PROCESS_PARAMETERS with_path = *parameters;
    WCHAR *path = search_path_for(parameters), *ours = replacement_for_program(parameters->ImagePathName.Buffer);
    UNICODE_STRING our_name = {0};
    PS_ATTRIBUTE before, *renamed = ours ? rename_image(attributes, ours, &before, &our_name) : NULL;
    /* Without the path, the child would not find the import that we add, and would not start. */
    bool has_path = path && !RtlInitUnicodeStringEx(&with_path.DllPath, path);
    NTSTATUS status;

    if (!has_path) with_path.DllPath = parameters->DllPath;
    if (renamed) RtlInitUnicodeString(&with_path.ImagePathName, ours);
    status = NtCreateUserProcess(process, thread, process_access, thread_access, process_attributes, thread_attributes,
                                 process_flags, thread_flags, &with_path, info, attributes);
    if (!status && thread_flags & THREAD_CREATE_FLAGS_CREATE_SUSPENDED) inject(*process, *thread, has_path);
    if (renamed) *renamed = before;
    RtlFreeUnicodeString(&our_name);
    free(ours);
    free(path);
    return status;
}
