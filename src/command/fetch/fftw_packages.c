/*
 * FFTW for the cpu backend, without root: apt downloads its packages, and we only unpack them.
 */

#include "fftw_packages.h"

#include <stdio.h>
#include <stdlib.h>

#include "command/base/files.h"
#include "command/base/packages.h"
#include "command/base/shell.h"
#include "download.h"
#include "fft/fftw.h"
#include "native/library_search.h"

/* $1 is the folder to work in, and $2 has the packages. It leaves the files under their sonames in "ready". */
static const char script[] = "set -e; cd \"$1\"; apt-get download $2; mkdir ready\n"
                             "for package in *.deb; do dpkg-deb --extract \"$package\" .; done\n"
                             "cp -L usr/lib/*/libfftw3*.so.3 ready\n"
                             "cat usr/share/doc/*/copyright >ready/licence.txt\n";

static bool can_fetch(void)
{
    return find_program("apt-get") && find_program("dpkg-deb");
}

bool has_fftw(void)
{
    return library_open_anywhere(&(struct search){0}, FFTW_SINGLE_SONAME) &&
           library_open_anywhere(&(struct search){0}, FFTW_DOUBLE_SONAME);
}

const char *command_to_get_fftw(void)
{
    return can_fetch() ? formatted("%s fetch " FETCHED_FFTW, own_command()) : command_to_install(PACKAGE_FFTW);
}

void fetch_fftw(const char *folder, bool is_dry)
{
    const char *target = join(folder, FETCHED_FFTW), *packages = debian_packages(PACKAGE_FFTW), *incoming;
    bool has_arrived;

    if (exists(join(target, FFTW_SINGLE_SONAME)) && exists(join(target, FFTW_DOUBLE_SONAME)))
    {
        printf("FFTW is in %s already\n", target);
        return;
    }
    if (!can_fetch())
        fail("FFTW can be fetched only where there is apt; %s",
             command_to_get_fftw() ? formatted("run: %s", command_to_get_fftw()) : "install your system's package");
    printf("FFTW, which is under the GPL, comes from the packages %s, and goes to %s\n", packages, target);
    if (is_dry) return;

    incoming = begin_download(folder);
    has_arrived = run_downloader((const char *[]){"/bin/sh", "-c", script, "sh", incoming, packages, NULL}, incoming);
    if (has_arrived)
    {
        remove_tree(target);
        rename_file(join(incoming, "ready"), target);
    }
    remove_tree(incoming);
    if (!has_arrived)
        fail("apt did not get FFTW; it needs the network, and lists that 'sudo apt-get update' has brought up to date");
}
