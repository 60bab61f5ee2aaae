/*
 * wine-cufft doctor: Wine and the prefix.
 */

#include "doctor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/options.h"
#include "command/base/shell.h"
#include "command/commands.h"
#include "command/config/config.h"
#include "command/install/record.h"
#include "command/install/status.h"
#include "command/prefix/makers.h"
#include "command/prefix/prefix.h"
#include "command/prefix/wine.h"

#define OLDEST_WINE 8

struct patient patient;

static bool examine_wine(void)
{
    struct wine_result result;
    const char *version;

    if (!wine_program())
    {
        find_out_in_parts(prefix.launcher ? FINDING_NOTE : FINDING_PROBLEM, "Wine", NO_WINE);
        return false;
    }
    result = wine_call(prefix.path, (const char *[]){"--version", NULL});
    if (result.status || !result.fields.count)
    {
        find_out(FINDING_PROBLEM, "Wine", "%s does not start (%s); reinstall it", wine_program(), result.complaint);
        return false;
    }
    version = formatted("%.*s", (int)strcspn(result.fields.items[0], "\n"), result.fields.items[0]);
    if (wine_major_version() < OLDEST_WINE)
        find_out(FINDING_PROBLEM, "Wine", "%s is too old; install Wine %d.0 or later", version, OLDEST_WINE);
    else
        find_out(FINDING_OK, "Wine", "%s, at %s", version, wine_program());
    return true;
}

static void examine_installation(bool has_ours)
{
    const char *driver = find_file(prefix.system32, DRIVER_DLL_NAME), *problem;

    record_load();
    problem = installation_problem();
    if (!record.version && has_ours && maker_of(driver) != MAKER_PLACEHOLDER)
        find_out(FINDING_NOTE, "DLLs", "they were copied by hand, and install would keep them up to date");
    else
        find_out(problem ? FINDING_PROBLEM : FINDING_OK, "DLLs", "%s",
                 problem ?: formatted("wine-cufft %s is installed", record.version));
    if (problem && !prefix.replaces_driver) offer("%s", command_for_prefix("install"));
    if (problem && !record.version && !has_ours)
        add_detail("run and wrap need no install, and doctor --run examines for them");

    if (prefix.replaces_driver)
    {
        find_out(FINDING_PROBLEM, DRIVER_DLL_NAME, "GE-Proton replaces it at every start, so an install does not last");
        offer_run();
    }
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (dll->api->yields && is_left_in_use(find_file(prefix.system32, dll->name)))
            find_out(FINDING_NOTE, dll->name, "%s is another project's, and stays in use",
                     find_file(prefix.system32, dll->name));
    examine_overrides();
}

/* Returns whether the program will use a cufft64.dll of ours in the prefix. */
static bool examine_prefix(void)
{
    bool has_ours = maker_of(find_file(prefix.system32, central_dll()->name)) == MAKER_US;

    if (prefix.problem && !prefix.launcher && !names_in(prefix.path).count && wine_program())
    {
        find_out(patient.is_run && prefix.can_be_created ? FINDING_NOTE : FINDING_PROBLEM, "Prefix",
                 "%s is not set up yet", prefix.path);
        offer("%s", command_for_prefix("install"));
    }
    else if (prefix.problem)
        find_out(FINDING_PROBLEM, "Prefix", "%s", prefix.problem);
    else
        find_out(FINDING_OK, "Prefix", "%s (%s)", prefix.path, prefix.launcher ?: "Wine");
    if (prefix.problem || patient.is_run) return false;
    examine_installation(has_ours);
    return has_ours;
}

static const struct survey *survey_given(const char *typed)
{
    const char *path = find_subject(typed);

    if (!path) fail("there is no program or folder %s", typed);
    if (is_out_of_reach(path)) fail_errno("cannot read %s", path);
    return survey_of(path);
}

static void report_unseen(void)
{
    const struct survey *survey = patient.survey;

    if (!survey)
    {
        find_out(FINDING_UNSEEN, "Program", "none was named, so only this machine and the prefix were examined");
        return;
    }
    find_out(FINDING_UNSEEN, "Program",
             "it was read and not run, so what it calls, the kernels that it compiles or reads from files, and Wine's "
             "own faults do not show");
    if (survey->folder) return;
    find_out(FINDING_UNSEEN, "Plug-ins",
             "those whose names are not in the program, which a look at its whole folder would find");
    offer("%s%s %s", command_for_prefix("doctor"), patient.is_run ? " --run" : "",
          shell_quote(parent_of(survey->program)));
}

int command_doctor(int argc, char **argv)
{
    static const struct option options[] = {{"prefix", required_argument, NULL, 'p'},
                                            {"run", no_argument, NULL, 'r'},
                                            {"json", no_argument, NULL, 'j'},
                                            {0}};
    const char *given_prefix = NULL;
    bool has_wine, has_ours, wants_json = false;

    for (int option; (option = next_option(argc, argv, "", options)) != -1;)
    {
        if (option == 'p') given_prefix = optarg;
        patient.is_run |= option == 'r';
        wants_json |= option == 'j';
    }
    if (argc - optind > 1) fail_usage("doctor takes one program or folder");
    prefix_find(given_prefix);
    our_folder();
    if (argv[optind]) patient.survey = survey_given(argv[optind]);

    findings_start(wants_json);
    has_wine = examine_wine();
    has_ours = examine_prefix();
    examine_settings();
    /* For the libraries inside it. */
    setenv("WINEPREFIX", prefix.path, 1);
    if (patient.survey) examine_dlls();
    if (patient.survey) examine_runtimes();
    (settings.backend == BACKEND_CPU ? examine_cpu_backend : examine_gpu)();
    if (patient.survey) examine_kernels();
    if (has_wine)
        try_transform(has_ours ? prefix.system32 : our_folder());
    else
        find_out(FINDING_UNSEEN, "Transform", "none can be tried without Wine");
    report_unseen();
    return findings_end();
}
