/*
 * Makes the starter what a rank of mpiexec.exe is to inherit: its variables and its working folder.
 */

#include "rank.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "win/job.h"

#define MAX_LENGTH 32768

/* Decodes in place. At the end of the list, the field is empty and the result is NULL. */
static const char *next_field(char **list, WCHAR wide[MAX_LENGTH])
{
    char *field = *list, *end = field;

    wide[0] = 0;
    if (!field || !strchr(field, ',')) return NULL;
    for (const char *c = strsep(list, ","); *c; c++)
    {
        bool is_escape = *c == '%' && c[1] && c[2];

        *end++ = (char)(is_escape ? strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c);
        if (is_escape) c += 2;
    }
    *end = 0;
    if (!MultiByteToWideChar(CP_UTF8, 0, field, -1, wide, MAX_LENGTH)) wide[0] = 0;
    return field;
}

static WCHAR *cut_off_value(WCHAR *entry)
{
    while (*entry && *entry != '=')
        entry++;
    if (*entry) *entry++ = 0;
    return entry;
}

static void set_variables(char *list)
{
    static WCHAR entry[MAX_LENGTH];

    while (next_field(&list, entry))
        SetEnvironmentVariableW(entry, cut_off_value(entry));
}

/* With no beginning, all but Open MPI's, which tell a program its place on the host. */
static void remove_variables(const WCHAR *beginning)
{
    WCHAR *block = GetEnvironmentStringsW();

    for (WCHAR *entry = block, *next; entry && *entry; entry = next)
    {
        const WCHAR *wanted = beginning ?: L"OMPI_";
        bool matches;

        next = entry + lstrlenW(entry) + 1;
        matches = next - entry > lstrlenW(wanted) && !memcmp(entry, wanted, lstrlenW(wanted) * sizeof(WCHAR));
        cut_off_value(entry);
        if (*entry && matches == (beginning != NULL)) SetEnvironmentVariableW(entry, NULL);
    }
    FreeEnvironmentStringsW(block);
}

static void take_environment(char *of_the_section)
{
    char *inherited = getenv(JOB_ENVIRONMENT_VARIABLE);

    remove_variables(inherited ? NULL : L"" JOB_VARIABLE_PREFIX);
    if (inherited && (inherited = strdup(inherited))) set_variables(inherited);
    free(inherited);
    set_variables(of_the_section);
    SetEnvironmentVariableA("PMI_RANK", getenv("OMPI_COMM_WORLD_RANK"));
    SetEnvironmentVariableA("PMI_SIZE", getenv("OMPI_COMM_WORLD_SIZE"));
}

/* Wine's own order would begin with the starter's folder. */
static bool find_program(const WCHAR *name, const WCHAR *folders, WCHAR path[MAX_LENGTH])
{
    static WCHAR variable[MAX_LENGTH];
    const WCHAR *const places[] = {L".", folders, variable};

    GetEnvironmentVariableW(L"PATH", variable, MAX_LENGTH);
    for (size_t i = 0; i < ARRAYSIZE(places); i++)
        if (*places[i] && SearchPathW(places[i], name, L".exe", MAX_LENGTH, path, NULL) - 1 < MAX_LENGTH) return true;
    return false;
}

static bool complain(const char *what, const char *name, const char *remedy)
{
    char host[256] = "";

    gethostname(host, sizeof(host) - 1);
    fprintf(stderr, "mpiexec: %s has no %s %s; %s\n", host, what, name, remedy);
    return false;
}

bool rank_enter(const WCHAR *variable, struct rank_program *program)
{
    static WCHAR folder[MAX_LENGTH], search[MAX_LENGTH], name[MAX_LENGTH], arguments[MAX_LENGTH];
    static WCHAR expanded[MAX_LENGTH], path[MAX_LENGTH], command[2 * MAX_LENGTH + 4];
    static char *description;
    const char *folder_text, *name_text;
    char variable_name[64] = "", *list;
    DWORD kind;

    WideCharToMultiByte(CP_UTF8, 0, variable, -1, variable_name, sizeof(variable_name) - 1, NULL, NULL);
    list = description = strdup(getenv(variable_name) ?: "");
    folder_text = next_field(&list, folder);
    next_field(&list, search);
    name_text = next_field(&list, name);
    if (!next_field(&list, arguments)) return complain("variable", variable_name, "only mpiexec starts ranks this way");

    take_environment(list);
    if (ExpandEnvironmentStringsW(folder, expanded, MAX_LENGTH) > MAX_LENGTH || !SetCurrentDirectoryW(expanded))
        return complain("folder", folder_text, "name one that every host has with -wdir");
    if (!find_program(name, search, path)) return complain("program", name_text, "give its full path");
    /* It may yet start a 64-bit one. */
    if (GetBinaryTypeW(path, &kind) && kind == SCS_32BIT_BINARY)
        fprintf(stderr, "mpiexec: %s is 32-bit, and only 64-bit programs can be ranks; use its x64 build\n", name_text);
    lstrcatW(lstrcatW(lstrcatW(lstrcpyW(command, L" \""), path), L"\""), arguments);
    *program = (struct rank_program){path, command};
    return true;
}
