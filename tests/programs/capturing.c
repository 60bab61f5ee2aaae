/*
 * Starts the program that its argument names with Windows pipes for its output and its errors, and prints what they
 * carry.
 */

#include <stdio.h>
#include <windows.h>

static void print_all(const char *name, HANDLE pipe)
{
    char data[4096];

    printf("[%s]\n", name);
    for (DWORD size; ReadFile(pipe, data, sizeof(data), &size, NULL);)
        fwrite(data, 1, size, stdout);
}

int main(int argc, char **argv)
{
    STARTUPINFOA start = {sizeof(start), .dwFlags = STARTF_USESTDHANDLES, .hStdInput = GetStdHandle(STD_INPUT_HANDLE)};
    SECURITY_ATTRIBUTES inherited = {sizeof(inherited), NULL, TRUE};
    PROCESS_INFORMATION child;
    HANDLE output, errors;
    DWORD status;

    if (argc != 2 || !CreatePipe(&output, &start.hStdOutput, &inherited, 0) ||
        !CreatePipe(&errors, &start.hStdError, &inherited, 1 << 16) ||
        !CreateProcessA(argv[1], NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return 99;
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    print_all("output", output);
    print_all("errors", errors);
    WaitForSingleObject(child.hProcess, INFINITE);
    return GetExitCodeProcess(child.hProcess, &status) ? (int)status : 99;
}
