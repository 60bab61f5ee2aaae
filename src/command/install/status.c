/*
 * wine-cufft status.
 */

#include "status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "apps.h"
#include "command/commands.h"
#include "command/prefix/makers.h"
#include "command/prefix/prefix.h"
#include "swap.h"

/* A program may drop a DLL, and another project's driver may take our place. */
static bool has_lapsed(const struct recorded_file *file)
{
    return !is_as_recorded(file) && (!file->app || exists(file->path)) && is_to_be_replaced(file->path);
}

/* What updates of the programs have brought. */
static struct bundle find_new_dlls(void)
{
    struct bundle news = {0};

    for (size_t i = 0; i < record.apps.count; i++)
    {
        struct bundle bundle = find_dlls_below(record.apps.items[i]);

        for (size_t j = 0; j < bundle.unreadable.count; j++)
            strings_add(&news.unreadable, bundle.unreadable.items[j]);
        for (size_t j = 0; j < bundle.dlls.count; j++)
        {
            const char *path = bundle.dlls.items[j];

            if (exists(path) && !record_find(path) && is_to_be_replaced(path) &&
                is_served_with(dll_named(basename(path))->api, record_optionals()))
                strings_add_once(&news.dlls, path);
        }
    }
    return news;
}

static const char *problem_with(const struct bundle *news)
{
    if (!record.version) return "wine-cufft is not installed in this prefix";
    if (!record.is_finished) return "the last install was interrupted";
    for (const struct recorded_file *file = record.files; file; file = file->next)
        if (has_lapsed(file)) return formatted("%s has %s", file->path, exists(file->path) ? "changed" : "gone");
    return news->dlls.count ? formatted("%s is new", news->dlls.items[0]) : NULL;
}

const char *installation_problem(void)
{
    struct bundle news = find_new_dlls();

    return problem_with(&news);
}

static bool is_this_build(void)
{
    for (const struct recorded_file *file = record.files; file; file = file->next)
    {
        const char *ours = our_file(basename(file->path));

        if (!ours || !is_as_recorded(file) || are_alike(file->path, ours)) continue;
        if (!strings_hold(&file->digests, digest_of(ours))) return false;
    }
    return true;
}

static void print_files(void)
{
    size_t count = 0;

    for (const struct recorded_file *file = record.files; file; file = file->next)
        count += is_dll_in_system32(file) && is_as_recorded(file);
    printf("Installed  %s, %zu DLLs in system32%s\n", record.version, count,
           is_this_build() ? "" : "; this command has other ones, which install would put there");
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (dll->api->yields)
            printf("%-10s %s\n", dll->name, describe_maker(maker_of(find_file(prefix.system32, dll->name))));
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
        else if (!file->app && !is_inside(file->path, prefix.system32) && is_as_recorded(file))
            printf("Copy       %s\n", file->path);
        else if (is_dropped(file) && !is_out_of_reach(file->path))
            printf("Dropped    %s\n", file->path);
    }
    for (size_t i = 0; i < record.override_names.count; i++)
        printf("Override   %s, which was \"%s\"\n", record.override_names.items[i], record.override_values.items[i]);
}

int command_status(int argc, char **argv)
{
    const char *problem;
    struct bundle news;

    prefix_require(read_install_options(argc, argv, TAKES_PREFIX).prefix);
    record_load();
    news = find_new_dlls();
    printf("Prefix     %s (%s)\n", prefix.path, prefix.launcher ?: "Wine");
    if (record.version) print_files();
    for (size_t i = 0; i < news.dlls.count; i++)
        printf("New        %s\n", news.dlls.items[i]);
    for (size_t i = 0; i < news.unreadable.count; i++)
        printf("Unreadable %s\n", news.unreadable.items[i]);
    if ((problem = problem_with(&news)) && prefix.replaces_driver)
        printf("Problem    %s; under GE-Proton, only 'wine-cufft wrap' lasts\n", problem);
    else if (problem)
        printf("Problem    %s; run: %s\n", problem, command_for_prefix("install"));
    return problem || news.unreadable.count ? EXIT_PROBLEM : EXIT_SUCCESS;
}
