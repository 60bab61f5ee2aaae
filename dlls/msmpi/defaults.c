/*
 * The variables that Open MPI needs here. None replaces one of the user's.
 */

#include <stdio.h>
#include <stdlib.h>

#include "native.h"

#define USERS_PARAMETERS "/.openmpi/mca-params.conf"
#define DEBIANS_PARAMETERS "/etc/openmpi/openmpi-mca-params.conf"

void set_defaults_for_loading(void)
{
    /* So that other threads' exceptions work in the meantime too. */
    setenv("UCX_HANDLE_ERRORS", "none", 0);
}

/* The choice of components for one-sided communication, if the file makes one. */
static bool read_window_components(const char *path, char choice[64])
{
    FILE *file = fopen(path, "re");
    bool is_found = false;
    char line[256];

    if (!file) return false;
    while (fgets(line, sizeof(line), file))
        is_found |= sscanf(line, " osc = %63s", choice) == 1;
    fclose(file);
    return is_found;
}

/* Open MPI 4 has two components that can make a window for a rank that is alone on its host, and Debian turns both off.
 */
static bool lacks_windows(void)
{
    char users_file[PATH_MAX], choice[64], version[MPI_MAX_LIBRARY_VERSION_STRING + 1] = "";

    if (native.call_MPI_Get_library_version(version, &(int){0}) || !strstr(version, "MPI v4.")) return false;
    snprintf(users_file, sizeof(users_file), "%s" USERS_PARAMETERS, getenv("HOME") ?: "");
    return !read_window_components(users_file, choice) && read_window_components(DEBIANS_PARAMETERS, choice) &&
           !strcmp(choice, "^ucx,pt2pt");
}

void set_defaults_for_start(int threading)
{
    /* A rank that is started alone needs a daemon only to spawn others. */
    setenv("OMPI_MCA_ess_singleton_isolated", "1", 0);
    if (getenv("OMPI_MCA_osc") || !lacks_windows()) return;
    /* The lighter of the two cannot serve several threads at once. The other has faults, so it comes last. */
    setenv("OMPI_MCA_osc", threading == MPI_THREAD_MULTIPLE ? "^pt2pt" : "^ucx", 0);
    setenv("OMPI_MCA_osc_ucx_priority", "1", 0);
}
