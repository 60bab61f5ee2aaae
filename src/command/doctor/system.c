/*
 * wine-cufft doctor --bug-report: what else we would have to ask for.
 */

#include <fnmatch.h>
#include <gnu/libc-version.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "command/catalog/own_files.h"
#include "doctor.h"

/* The rest of a file's first line that begins so; or NULL. */
static const char *line_behind(const char *path, const char *start)
{
    FILE *stream = fopen(path, "re");
    const char *rest = NULL;
    char line[256];

    if (!stream) return NULL;
    while (!rest && fgets(line, sizeof(line), stream))
        if (!strncmp(line, start, strlen(start)))
            rest = formatted("%.*s", (int)(strcspn(line, "\n") - strlen(start)), line + strlen(start));
    fclose(stream);
    return rest;
}

void describe_system(void)
{
    const char *module = line_behind("/proc/driver/nvidia/version", "NVRM version: ");
    struct utsname kernel;

    uname(&kernel);
    find_out(FINDING_OK, "wine-cufft", PACKAGE_VERSION ", in %s", our_folder());
    find_out(FINDING_OK, "System", "%s, Linux %s, glibc %s",
             line_behind("/etc/os-release", "PRETTY_NAME=") ?: "unknown", kernel.release, gnu_get_libc_version());
    if (module) find_out(FINDING_OK, "Kernel module", "%s", module);
    /* By name, since others that begin alike may hold a secret. */
    for (char **variable = environ; *variable; variable++)
        if (!fnmatch("@(WINE?(ARCH|DEBUG|DLLOVERRIDES|DLLPATH|PATH|PREFIX)|CUDA_@(HOME|PATH|VISIBLE_DEVICES)|"
                     "LD_@(LIBRARY_PATH|PRELOAD)|XDG_SESSION_TYPE)=*",
                     *variable, FNM_EXTMATCH))
            find_out(FINDING_OK, "Variable", "%s", *variable);
}
