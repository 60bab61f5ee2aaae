/*
 * Gives the program the console that it would have had in our place.
 *
 * The starter is a GUI program, so that Wine opens no console window for it. It thus has the console that a GUI
 * program should get, and has to find the one for a console program.
 */

#include "console.h"

#include <sys/ioctl.h>
#include <unistd.h>
#include <wincon.h>

#define NEW_CONSOLE ((HANDLE)-1)
#define CONSOLE_OF_A_TERMINAL ((HANDLE)-3)
#define CONSOLE_OF_A_SHELL_WITHOUT_TERMINAL ((HANDLE)-4)

static HANDLE for_gui_program;

static HANDLE find_console(RTL_USER_PROCESS_PARAMETERS *own)
{
    if ((for_gui_program = own->ConsoleHandle)) return own->ConsoleHandle;
    if (!own->hStdInput && !own->hStdOutput && !own->hStdError) return NEW_CONSOLE;
    own->dwFlags |= STARTF_USESTDHANDLES; /* or attaching would replace them */
    return AttachConsole(ATTACH_PARENT_PROCESS) ? own->ConsoleHandle : CONSOLE_OF_A_SHELL_WITHOUT_TERMINAL;
}

/* A process makes a console of the handles that have their lowest bit set. */
static void mark_if_terminal(RTL_USER_PROCESS_PARAMETERS *parameters, HANDLE *handle, int fd)
{
    struct winsize size;

    if (!isatty(fd) || GetFileType(*handle) != FILE_TYPE_CHAR) return;
    *handle = (HANDLE)((UINT_PTR)*handle | 1);
    parameters->ConsoleHandle = CONSOLE_OF_A_TERMINAL;
    if (fd == STDIN_FILENO || ioctl(fd, TIOCGWINSZ, &size)) return;
    parameters->dwXCountChars = size.ws_col;
    parameters->dwYCountChars = size.ws_row;
}

void console_choose(RTL_USER_PROCESS_PARAMETERS *parameters)
{
    static HANDLE for_console_program;
    RTL_USER_PROCESS_PARAMETERS *own = NtCurrentTeb()->Peb->ProcessParameters;

    if (!for_console_program) for_console_program = find_console(own);
    own->dwFlags = parameters->dwFlags;
    parameters->ConsoleHandle = for_console_program;
    if (for_console_program != CONSOLE_OF_A_SHELL_WITHOUT_TERMINAL) return;
    /* Wine 10 has made no console of the terminal for us. */
    mark_if_terminal(parameters, &parameters->hStdInput, STDIN_FILENO);
    mark_if_terminal(parameters, &parameters->hStdError, STDERR_FILENO);
    mark_if_terminal(parameters, &parameters->hStdOutput, STDOUT_FILENO);
}

/* Wine 8 gives a GUI child any console that it is told to, and Wine 10 none, not even that of a terminal. */
void console_hand_to_gui_program(HANDLE process)
{
    RTL_USER_PROCESS_PARAMETERS *parameters;
    SECTION_IMAGE_INFORMATION image;
    PROCESS_BASIC_INFORMATION info;
    HANDLE console = for_gui_program;

    if (NtQueryInformationProcess(process, ProcessImageInformation, &image, sizeof(image), NULL) ||
        image.SubSystemType != IMAGE_SUBSYSTEM_WINDOWS_GUI ||
        NtQueryInformationProcess(process, ProcessBasicInformation, &info, sizeof(info), NULL) ||
        NtReadVirtualMemory(process, &info.PebBaseAddress->ProcessParameters, &parameters, sizeof(void *), NULL))
        return;
    if ((LONG_PTR)console > 0)
        DuplicateHandle(GetCurrentProcess(), for_gui_program, process, &console, 0, FALSE, DUPLICATE_SAME_ACCESS);
    NtWriteVirtualMemory(process, &parameters->ConsoleHandle, &console, sizeof(console), NULL);
}
