/*
 * wine-cufft status.
 */

#include "status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/dlls.h"
#include "command/prefix.h"
#include "swap.h"

/* A program may drop a DLL, and another project's driver may take our place. */
static bool has_lapsed(const struct recorded_file *file)
{
    return !is_as_recorded(file) && (!file->app || exists(file->path)) && !is_foreign_driver(file->path);
}

const char *installation_problem(void)
{
    if (!record.version) return "wine-cufft is not installed in this prefix";
    if (!record.is_finished) return "the last install was interrupted";
    for (const struct recorded_file *file = record.files; file; file = file->next)
        if (has_lapsed(file)) return print("%s has %s", file->path, exists(file->path) ? "changed" : "gone");
    return NULL;
}

static bool is_this_build(void)
{
    for (const struct recorded_file *file = record.files; file; file = file->next)
    {
        const char *ours = our_file(basename(file->path));

        if (ours && !strings_hold(&file->digests, digest_of(ours)) && is_as_recorded(file)) return false;
    }
    return true;
}

static void print_files(void)
{
    const char *driver = find_file(prefix.system32, "nvcuda.dll");
    size_t count = 0;

    for (const struct recorded_file *file = record.files; file; file = file->next)
        count += !file->app && dll_named(basename(file->path)) && is_as_recorded(file);
    printf("Installed  %s, %zu DLLs in system32%s\n", record.version, count,
           is_this_build() ? "" : "; this command has other ones, which install would put there");
    printf("nvcuda.dll %s\n", describe_maker(maker_of(driver)));
    for (const struct recorded_file *file = record.files; file; file = file->next)
    {
        if (has_lapsed(file))
            printf("%-10s %s\n",
                   !record.is_finished  ? "Pending"
                   : exists(file->path) ? "Changed"
                                        : "Missing",
                   file->path);
        else if (exists(original_of(file->path)) && is_as_recorded(file))
            printf("Replaced   %s\n", file->path);
    }
    for (size_t i = 0; i < record.override_names.count; i++)
        printf("Override   %s, which was \"%s\"\n", record.override_names.items[i], record.override_values.items[i]);
}

int command_status(int argc, char **argv)
{
    const char *problem;

    prefix_require(read_swap_options(argc, argv).prefix);
    record_load();
    printf("Prefix     %s (%s)\n", prefix.path, prefix.launcher ?: "Wine");
    if (record.version) print_files();
    if (!(problem = installation_problem())) return EXIT_SUCCESS;
    printf("Problem    %s; run: wine-cufft install%s\n", problem, prefix_option());
    return EXIT_PROBLEM;
}
