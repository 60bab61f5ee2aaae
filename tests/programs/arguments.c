/*
 * Prints its arguments in UTF-8, one a line, and ends with the first as its status.
 */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int wmain(int argc, wchar_t **argv)
{
    for (int i = 1; i < argc; i++)
    {
        char text[1024];

        WideCharToMultiByte(CP_UTF8, 0, argv[i], -1, text, sizeof(text), NULL, NULL);
        puts(text);
    }
    return _wtoi(argv[1]);
}
