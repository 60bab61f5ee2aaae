/*
 * Starts Wine.
 */

#include "wine.h"

#include <elf.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "command/catalog/own_files.h"
#include "prefix.h"

#define TIME_LIMIT_SECONDS 300

static const char *named_wine(void)
{
    const char *name = getenv("WINE");

    return name && *name ? name : NULL;
}

const char *wine_program(void)
{
    if (named_wine()) return find_program(named_wine());
    return find_program("wine") ?: find_program("wine64");
}

bool wine_suits_prefix(void)
{
    return !prefix.launcher || named_wine();
}

/* Such a program lies low in memory, and its heap anywhere behind it. */
static bool lacks_preloader(const char *loader)
{
    struct contents contents;
    bool has_fixed_address;

    if (!loader || exists(formatted("%s-preloader", loader)) || !map_file(loader, &contents)) return false;
    has_fixed_address = contents.size >= sizeof(Elf64_Ehdr) && !memcmp(contents.bytes, ELFMAG, SELFMAG) &&
                        ((const Elf64_Ehdr *)contents.bytes)->e_type == ET_EXEC;
    unmap_file(&contents);
    return has_fixed_address;
}

void keep_heap_out_of_the_way(const char *wine)
{
    const char *file = wine ? real_path(wine) : NULL;

    /* Debian's wine is a script. */
    if (file && (lacks_preloader(file) || lacks_preloader(join(parent_of(file), "../lib/wine/wine64"))))
        personality(personality(~0U) | ADDR_NO_RANDOMIZE);
}

const char *windows_path(const char *path)
{
    char *converted = formatted("\\\\?\\unix%s", path);

    for (char *slash = converted; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return converted;
}

const char *program_for_wine(const char *prefix_path, const char *program)
{
    const char *drives = join(prefix_path, "dosdevices");

    return program[0] == '/' && exists(drives) && !exists(join(drives, "z:")) ? windows_path(program) : program;
}

void append_to_variable(const char *name, char separator, const char *item)
{
    const char *list = getenv(name);

    setenv(name, list && *list ? formatted("%s%c%s", list, separator, item) : item, 1);
}

static _Noreturn void become_wine(const char *prefix_path, const char *const *arguments, int output, int errors)
{
    struct strings command = {0};

    strings_add(&command, wine_program());
    strings_add(&command, program_for_wine(prefix_path, *arguments++));
    while (*arguments)
        strings_add(&command, *arguments++);
    setenv("WINEPREFIX", prefix_path, 1);
    setenv("WINEDEBUG", "-all,err+cufft,err+nvcuda,err+module", 1);
    /* So that paths and values arrive whole, whatever the user's locale. */
    setenv("LC_ALL", "C.UTF-8", 1);
    /* Each of these would wait for a click. */
    append_to_variable("WINEDLLOVERRIDES", ';', "mscoree,mshtml,winedbg.exe=d");
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    keep_heap_out_of_the_way(command.items[0]);
    execv(command.items[0], (char **)command.items);
    fail_errno("cannot start %s", command.items[0]);
}

static struct strings read_pieces(int fd, int separator)
{
    struct strings pieces = {0};
    FILE *stream = fdopen(fd, "r");
    char *piece = NULL;
    size_t size;

    rewind(stream);
    for (ssize_t length; (length = getdelim(&piece, &size, separator, stream)) > 0;)
        strings_add(&pieces, formatted("%.*s", (int)length - (piece[length - 1] == separator), piece));
    free(piece);
    fclose(stream);
    return pieces;
}

/* The first of our DLLs' lines, which has the remedy; or else the last word of anyone. */
static void choose_complaint(struct strings lines, struct wine_result *result)
{
    for (size_t i = 0; i < lines.count; i++)
    {
        const char *start = strstr(lines.items[i], ":err:cufft:") ?: strstr(lines.items[i], ":err:nvcuda:");

        if (!start) continue;
        result->complaint = strchr(start + strlen(":err:"), ':') + 1;
        result->is_complaint_of_dlls = true;
        return;
    }
    result->complaint =
        lines.count ? lines.items[lines.count - 1] : formatted("it ended with status %d, and no word", result->status);
}

static void do_nothing(int signal)
{
}

static int wait_for(pid_t child)
{
    int status;

    sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    alarm(TIME_LIMIT_SECONDS);
    while (waitpid(child, &status, 0) < 0)
        if (kill(child, SIGKILL)) fail_errno("cannot wait for Wine");
    alarm(0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct wine_result wine_call(const char *prefix_path, const char *const *arguments)
{
    /* Not pipes: Wine's services would keep those open. */
    int output = memfd_create("output", MFD_CLOEXEC), errors = memfd_create("errors", MFD_CLOEXEC);
    struct wine_result result = {0};
    pid_t child;

    if (!wine_program()) fail(NO_WINE);
    fflush(stdout);
    if (output < 0 || errors < 0 || (child = fork()) < 0) fail_errno("cannot start Wine");
    /* The helper's DLLs append to it through a descriptor of their own. */
    fcntl(errors, F_SETFL, O_APPEND);
    if (!child) become_wine(prefix_path, arguments, output, errors);
    result.status = wait_for(child);
    result.fields = read_pieces(output, 0);
    choose_complaint(read_pieces(errors, '\n'), &result);
    return result;
}

struct wine_result helper_call(const char *prefix_path, const char *const *arguments)
{
    struct strings command = {0};

    strings_add(&command, our_helper());
    while (*arguments)
        strings_add(&command, *arguments++);
    return wine_call(prefix_path, command.items);
}

int wine_major_version(void)
{
    struct wine_result result = wine_call(prefix.path, (const char *[]){"--version", NULL});
    const char *version = result.fields.count ? result.fields.items[0] : "";

    return (int)strtol(version + strcspn(version, "0123456789"), NULL, 10);
}
