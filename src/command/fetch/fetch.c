/*
 * wine-cufft fetch: which of NVIDIA's Linux libraries to get, and where to put them.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/files.h"
#include "command/base/options.h"
#include "command/catalog/own_files.h"
#include "command/commands.h"
#include "command/prefix/prefix.h"
#include "command/survey/survey.h"
#include "download.h"
#include "fftw_packages.h"
#include "native/gpu_support.h"

static const struct releases any_release = {0, RELEASE_NEWEST};
static int driver, capability;
static struct string_set chosen; /* of wheels */

static const char *title_of(const struct wheel *wheel)
{
    return formatted("%s %s", wheel->package, wheel->version);
}

static void add_with_needs(const struct wheel *wheel) /* NOLINT(misc-no-recursion): the generator allows no circle */
{
    set_add(&chosen, title_of(wheel));
    for (const struct wheel *const *needed = wheel->needs; *needed; needed++)
        add_with_needs(*needed);
}

/* If it is not asked for by name, a library that we cannot get is left out. */
static void choose(const struct catalog_api *api, struct releases program, bool is_required)
{
    const struct wheel *wheel = choose_wheel(api, program, driver, capability);
    const char *lack = formatted("NVIDIA has no wheel of %s that we can use with a driver for CUDA %d.%d%s", api->title,
                                 RELEASE_MAJOR(driver), RELEASE_MINOR(driver), capability ? " and this GPU" : "");

    if (!wheel && is_required) fail("%s", lack);
    if (!wheel) fprintf(stderr, "wine-cufft: %s\n", lack);
    if (wheel) add_with_needs(wheel);
}

static void choose_for(const char *operand)
{
    const struct survey *survey;
    const char *names = "";

    for (const struct catalog_api *api = catalog_apis; api->name; api++)
    {
        if (!has_wheels(api)) continue;
        names = formatted("%s %s", names, api->name);
        if (strcasecmp(api->name, operand) != 0) continue;
        choose(api, any_release, true);
        return;
    }
    if (!find_subject(operand))
        fail("there is no program or folder %s, and the libraries are:%s " FETCHED_FFTW, operand, names);
    survey = survey_of(find_subject(operand));
    for (const struct wanted_dll *wanted = survey->wanted; wanted; wanted = wanted->next)
        if (wanted->ours && has_wheels(wanted->ours->api) &&
            (wanted->is_needed || !needed_dll_of(survey, wanted->ours->api)))
            choose(wanted->ours->api, wanted->is_needed ? wanted->ours->releases : any_release, wanted->is_needed);
    for (const struct lookup *lookup = survey->lookups; lookup; lookup = lookup->next)
        if (has_wheels(lookup->api) && !needed_dll_of(survey, lookup->api)) choose(lookup->api, any_release, false);
}

static void learn_machine(const char *given_release)
{
    void *library;
    char *end;

    if (given_release)
    {
        long major = strtol(given_release, &end, 10), minor = *end == '.' ? strtol(end + 1, &end, 10) : 0;

        if (*end || major < 1 || major > 99 || minor < 0 || minor > 99)
            fail_usage("--cuda takes a release such as 12.9, and not '%s'", given_release);
        driver = (int)RELEASE(major, minor);
        return;
    }
    library = library_open_anywhere(&(struct search){.probe = DRIVER_PROBE}, DRIVER_SONAME);
    if (!(driver = driver_release(library)))
        fail("there is no NVIDIA driver to choose by; install it, or name its CUDA release, as in --cuda 13.0");
    capability = gpu_capability(library);
}

/* Returns how many are still to get. */
static int print_plan(const char *folder)
{
    int count = 0, megabytes = 0, megabytes_on_disk = 0;

    printf("For a driver for CUDA %d.%d%s:\n", RELEASE_MAJOR(driver), RELEASE_MINOR(driver),
           capability ? formatted(" and a GPU of compute capability %d.%d", capability / 10, capability % 10) : "");
    for (const struct wheel *wheel = catalog_wheels; wheel->package; wheel++)
    {
        bool is_here = is_downloaded(wheel, folder);

        if (!set_holds(&chosen, title_of(wheel))) continue;
        printf("  %-36s%s\n", title_of(wheel), is_here ? "is here already" : formatted("%4d MB", wheel->megabytes));
        if (is_here) continue;
        count++;
        megabytes += wheel->megabytes;
        megabytes_on_disk += wheel->megabytes_on_disk;
    }
    if (count)
        printf(
            "That is %d MB to download, and %d MB in %s\nThe libraries are NVIDIA's, and its licence applies to them: "
            "https://docs.nvidia.com/cuda/eula/\n",
            megabytes, megabytes_on_disk, folder);
    return count;
}

int command_fetch(int argc, char **argv)
{
    static const struct option options[] = {{"prefix", required_argument, NULL, 'p'},
                                            {"cuda", required_argument, NULL, 'c'},
                                            {"dry-run", no_argument, NULL, 'n'},
                                            {0}};
    const char *given_prefix = NULL, *given_release = NULL, *folder;
    struct strings nvidias = {0};
    bool is_dry = false;

    for (int option; (option = next_option(argc, argv, "", options)) != -1;)
    {
        if (option == 'p') given_prefix = optarg;
        if (option == 'c') given_release = optarg;
        is_dry |= option == 'n';
    }
    (given_prefix ? prefix_require : prefix_find)(given_prefix);
    folder =
        given_prefix ? formatted("%s" FETCHED_FOR_PREFIX, prefix.path) : formatted("%s" FETCHED_FOR_USER, data_home());
    for (char **operand = argv + optind; *operand; operand++)
        if (strcasecmp(*operand, FETCHED_FFTW) != 0) strings_add(&nvidias, *operand);
    if (nvidias.count < (size_t)(argc - optind)) fetch_fftw(folder, is_dry);
    if (!nvidias.count && optind < argc) return EXIT_SUCCESS;

    learn_machine(given_release);
    for (size_t i = 0; i < nvidias.count; i++)
        choose_for(nvidias.items[i]);
    for (const struct catalog_api *api = catalog_apis; api->name && optind == argc; api++)
        if (has_wheels(api)) choose(api, any_release, api->role == ROLE_CENTRAL);
    if (!chosen.list.count) fail("no use of NVIDIA's libraries was found there; name them, or nothing for all");
    if (!print_plan(folder) || is_dry) return EXIT_SUCCESS;

    for (const struct wheel *wheel = catalog_wheels; wheel->package; wheel++)
        if (set_holds(&chosen, title_of(wheel)) && !is_downloaded(wheel, folder)) download(wheel, folder);
    printf("The libraries are in %s, where the DLLs look for them\n", folder);
    return EXIT_SUCCESS;
}
