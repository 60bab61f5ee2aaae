/*
 * Commands that install a package of the user's distribution.
 */

#pragma once

enum package
{
    PACKAGE_WINE,
    PACKAGE_FFTW,
    PACKAGE_COUNT,
};

/* NULL if we know none of this system's package managers. */
const char *command_to_install(enum package package);

/* The names of Debian's packages for it, with spaces between them. */
const char *debian_packages(enum package package);
