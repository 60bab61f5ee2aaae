/*
 * The standard streams. A console program gets its parent's even if it inherits no handle. Wine 10 does that only for a
 * file whose PE header says that it is one, and ours has no such header.
 */

#include "mpiexec.h"
#include "win/win32.h"

#include <tlhelp32.h>
#include <wincon.h>

static DWORD parent_id(void)
{
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry = {sizeof(entry)};
    BOOL has_one = Process32FirstW(processes, &entry);

    while (has_one && entry.th32ProcessID != GetCurrentProcessId())
        has_one = Process32NextW(processes, &entry);
    CloseHandle(processes);
    return has_one ? entry.th32ParentProcessID : 0;
}

static bool read_parameters(HANDLE process, RTL_USER_PROCESS_PARAMETERS *parameters)
{
    PROCESS_BASIC_INFORMATION info;
    void *address;

    return !NtQueryInformationProcess(process, ProcessBasicInformation, &info, sizeof(info), NULL) &&
           ReadProcessMemory(process, &info.PebBaseAddress->ProcessParameters, &address, sizeof(address), NULL) &&
           ReadProcessMemory(process, address, parameters, sizeof(*parameters), NULL);
}

static void borrow(HANDLE parent, HANDLE handle, DWORD stream)
{
    if (handle && DuplicateHandle(parent, handle, GetCurrentProcess(), &handle, 0, FALSE, DUPLICATE_SAME_ACCESS))
        SetStdHandle(stream, handle);
}

void take_parents_streams(void)
{
    RTL_USER_PROCESS_PARAMETERS parameters;
    HANDLE parent;

    if (GetStdHandle(STD_INPUT_HANDLE) || GetStdHandle(STD_OUTPUT_HANDLE) || GetStdHandle(STD_ERROR_HANDLE)) return;
    AttachConsole(ATTACH_PARENT_PROCESS);
    parent = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_DUP_HANDLE, FALSE, parent_id());
    if (!parent) return;
    if (read_parameters(parent, &parameters))
    {
        borrow(parent, parameters.hStdInput, STD_INPUT_HANDLE);
        borrow(parent, parameters.hStdOutput, STD_OUTPUT_HANDLE);
        borrow(parent, parameters.hStdError, STD_ERROR_HANDLE);
    }
    CloseHandle(parent);
}
