/*
 * Commands that install a package of the user's distribution.
 */

#include "packages.h"

#include <unistd.h>

#include "core/description.h"
#include "memory.h"
#include "shell.h"

static const struct manager
{
    const char *program, *verb, *packages[PACKAGE_COUNT];
} managers[] = {
    {"apt-get", "install", {"wine wine64", "libfftw3-single3 libfftw3-double3"}},
    {"dnf", "install", {"wine", "fftw-libs-single fftw-libs-double"}},
    {"pacman", "-S", {"wine", "fftw"}},
};

const char *command_to_install(enum package package)
{
    for (const struct manager *manager = managers; manager < managers + ARRAY_SIZE(managers); manager++)
        if (find_program(manager->program))
            return formatted("%s%s %s %s", geteuid() ? "sudo " : "", manager->program, manager->verb,
                             manager->packages[package]);
    return NULL;
}

const char *debian_packages(enum package package)
{
    return managers[0].packages[package];
}
