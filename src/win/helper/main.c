/*
 * The winelib program through which the wine-cufft command asks Wine.
 */

#include "helper.h"

#include <stdlib.h>

void answer(const char *string)
{
    fputs(string, stdout);
    fputc(0, stdout);
    fflush(stdout);
}

void answer_wide(const WCHAR *string)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *converted = calloc(1, size + 1);

    WideCharToMultiByte(CP_UTF8, 0, string, -1, converted, size, NULL, NULL);
    answer(converted ? converted : "");
    free(converted);
}

int wmain(int argc, WCHAR **argv)
{
    if (argc == 3 && !lstrcmpW(argv[1], L"transform")) return try_transform(argv[2]);
    if (argc == 3 && !lstrcmpW(argv[1], L"find")) return look_for_program(argv[2]);
    if (argc == 3 && !lstrcmpW(argv[1], L"list")) return list_key(argv[2]);
    if (argc >= 4 && !lstrcmpW(argv[1], L"store")) return store_value(argv[2], argv[3], argv[4]);
    fprintf(stderr, "This program is a part of the wine-cufft command.\n");
    return EXIT_FAILURE;
}
