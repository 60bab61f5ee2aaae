/*
 * Lists a PE file's imports, with ntdll's reader. The file is mapped as data, and none of it runs.
 */

#include "helper.h"

#include <string.h>

#include <winternl.h>

#define MAX_IMPORTS 500000
#define MAX_NAME_LENGTH 4096

static char *image;
static ULONGLONG image_size;
static const IMAGE_NT_HEADERS *headers;

static bool is_in_file(const void *address, size_t size)
{
    ULONGLONG offset = (ULONG_PTR)address - (ULONG_PTR)image;

    return address && offset <= image_size && size <= image_size - offset;
}

static const void *locate(DWORD rva, size_t size)
{
    const void *address = RtlImageRvaToVa(headers, (HMODULE)image, rva, NULL);

    return is_in_file(address, size) ? address : NULL;
}

/* Names are printed, so one with odd characters counts as damage. */
static bool answer_name(const char *kind, DWORD rva)
{
    static int count;
    const char *name = locate(rva, 1), *c = name;

    while (is_in_file(c, 1) && c - name < MAX_NAME_LENGTH && (unsigned char)*c >= ' ')
        c++;
    if (!is_in_file(c, 1) || *c || c == name || count++ > MAX_IMPORTS) return false;
    answer(kind);
    answer(name);
    return true;
}

static bool list_functions(DWORD rva)
{
    for (const IMAGE_THUNK_DATA64 *thunk; (thunk = locate(rva, sizeof(*thunk))); rva += sizeof(*thunk))
    {
        char ordinal[16];

        if (!thunk->u1.Ordinal) return true;
        if (!IMAGE_SNAP_BY_ORDINAL64(thunk->u1.Ordinal))
        {
            if (!answer_name("function", thunk->u1.AddressOfData + offsetof(IMAGE_IMPORT_BY_NAME, Name))) break;
            continue;
        }
        snprintf(ordinal, sizeof(ordinal), "#%u", (WORD)thunk->u1.Ordinal);
        answer("function");
        answer(ordinal);
    }
    return false;
}

static DWORD directory(unsigned int index)
{
    const IMAGE_OPTIONAL_HEADER *optional = &headers->OptionalHeader;

    return index < optional->NumberOfRvaAndSizes ? optional->DataDirectory[index].VirtualAddress : 0;
}

static bool list_plain_imports(void)
{
    const IMAGE_IMPORT_DESCRIPTOR *dll;

    for (DWORD rva = directory(IMAGE_DIRECTORY_ENTRY_IMPORT); rva; rva += sizeof(*dll))
    {
        if (!(dll = locate(rva, sizeof(*dll)))) return false;
        if (!dll->Name) break;
        if (!answer_name("imports", dll->Name) || !list_functions(dll->OriginalFirstThunk ?: dll->FirstThunk))
            return false;
    }
    return true;
}

static bool list_delay_imports(void)
{
    const IMAGE_DELAYLOAD_DESCRIPTOR *dll;

    for (DWORD rva = directory(IMAGE_DIRECTORY_ENTRY_DELAY_IMPORT); rva; rva += sizeof(*dll))
    {
        if (!(dll = locate(rva, sizeof(*dll)))) return false;
        if (!dll->DllNameRVA) break;
        if (!answer_name("delay-loads", dll->DllNameRVA) || !list_functions(dll->ImportNameTableRVA)) return false;
    }
    return true;
}

static bool has_whole_sections(void)
{
    const IMAGE_SECTION_HEADER *sections = IMAGE_FIRST_SECTION(headers);
    WORD count = headers->FileHeader.NumberOfSections;

    if (!is_in_file(sections, count * sizeof(*sections))) return false;
    for (const IMAGE_SECTION_HEADER *section = sections; section < sections + count; section++)
        if (section->SizeOfRawData && !is_in_file(image + section->PointerToRawData, section->SizeOfRawData))
            return false;
    return true;
}

static int conclude(const char *kind, const char *detail)
{
    answer(kind);
    answer(detail);
    return 0;
}

int list_imports(const WCHAR *path)
{
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    LARGE_INTEGER size;

    if (!GetFileSizeEx(file, &size)) return fprintf(stderr, "error %u\n", (unsigned int)GetLastError()) != 0;
    image_size = size.QuadPart;
    image = MapViewOfFile(CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL), FILE_MAP_READ, 0, 0, 0);
    if (!image || !is_in_file(headers = RtlImageNtHeader((HMODULE)image), sizeof(*headers)))
        return conclude("damaged", "it has no PE header");
    if (headers->FileHeader.Machine == IMAGE_FILE_MACHINE_I386) return conclude("32-bit", "");
    if (headers->FileHeader.Machine != IMAGE_FILE_MACHINE_AMD64) return conclude("foreign", "");
    if (!has_whole_sections()) return conclude("damaged", "it is cut short");
    if (!list_plain_imports() || !list_delay_imports()) return conclude("damaged", "its import table is broken");
    return 0;
}
