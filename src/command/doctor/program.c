/*
 * wine-cufft doctor: which file a program would get for each DLL that it asks for.
 */

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/shell.h"
#include "command/prefix/makers.h"
#include "command/prefix/prefix.h"
#include "doctor.h"
#include "win/names.h"

static optional_set needed_optionals(void)
{
    optional_set needed = 0;

    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (needed_dll_of(patient.survey, api)) needed |= optional_set_of(api);
    return needed;
}

void offer_run(void)
{
    const char *options = options_for(needed_optionals());

    if (prefix.launcher && !strcmp(prefix.launcher, "Proton"))
        add_detail("give it these launch options in Steam: %s wrap%s %%command%%", own_command(), options);
    else if (prefix.launcher && !strcmp(prefix.launcher, "Lutris"))
        add_detail("give it this command prefix in Lutris: %s wrap%s", own_command(), options);
    else if (prefix.launcher)
        add_detail("once the DLLs are installed, have %s start C:\\windows\\system32\\" STARTER_NAME
                   ", with the program as its argument",
                   prefix.launcher);
    else if (patient.survey && patient.survey->program)
        offer("%s%s %s", command_for_prefix("run"), options, shell_quote(patient.survey->program));
    else
        add_detail("start its programs with 'wine-cufft run', which needs no install");
}

static void offer_install(const char *app, optional_set chosen)
{
    if (!is_noexec(app ?: prefix.system32) && !access(app ?: prefix.system32, W_OK) && !missing_from_build(chosen))
        offer("%s%s%s", command_for_prefix("install"), options_for(chosen),
              app ? formatted(" --app %s", shell_quote(app)) : "");
    offer_run();
}

static const char *toolkit_of(const struct catalog_dll *dll)
{
    struct releases releases = dll->releases;
    const char *first = formatted("%s %d.%d", dll->api->versions ?: "CUDA", RELEASE_MAJOR(releases.first),
                                  RELEASE_MINOR(releases.first));

    if (!releases.first) return dll->api->title;
    if (releases.last == RELEASE_NEWEST) return formatted("%s of %s or later", dll->api->title, first);
    if (releases.last == releases.first) return formatted("%s of %s", dll->api->title, first);
    return formatted("%s of %s to %d.%d", dll->api->title, first, RELEASE_MAJOR(releases.last),
                     RELEASE_MINOR(releases.last));
}

static void report_functions(const struct wanted_dll *wanted)
{
    struct strings lacking = {0}, refused = {0};

    for (size_t i = 0; i < wanted->functions.list.count; i++)
    {
        const struct catalog_export *export = export_named(wanted->ours, wanted->functions.list.items[i]);

        if (!export || export->is_refused) strings_add(export ? &refused : &lacking, wanted->functions.list.items[i]);
    }
    if (lacking.count)
    {
        find_out(FINDING_PROBLEM, wanted->name, "ours lacks %s, and Wine ends a program that calls such a function",
                 list_of(&lacking));
        add_detail("try a later wine-cufft, or report these names");
    }
    if (refused.count)
        find_out(FINDING_NOTE, wanted->name, "ours returns an error for %s (docs/exports.md says why)",
                 list_of(&refused));
}

static bool will_do(const char *path)
{
    return (maker_of(path) == MAKER_US && !is_noexec(parent_of(path))) || is_left_in_use(path);
}

/* Returns whether the program would lack it. In a folder, those are summed up. */
static bool report_ours(const struct wanted_dll *wanted)
{
    const char *winner = survey_find_dll(wanted->name), *folder = patient.survey->folder;
    bool is_outside = winner && strcmp(parent_of(winner), prefix.system32) != 0;
    bool is_well = patient.is_run ? our_file(wanted->name) != NULL : will_do(winner);
    /* A program may name many generations, and take whichever it finds. */
    bool is_problem = !is_well && (winner || wanted->is_needed);

    if (folder && !is_well && (!is_outside || is_inside(winner, folder))) return is_problem && !is_outside;
    if (folder && is_well && !wanted->is_needed) return false;
    find_out(is_well      ? FINDING_OK
             : is_problem ? FINDING_PROBLEM
                          : FINDING_NOTE,
             wanted->name, "%s, and %s", toolkit_of(wanted->ours), list_of(&wanted->users.list));
    if (is_well && patient.is_run) return false;
    if (winner)
        add_detail("%s wins, which is %s", winner,
                   describe_maker(is_left_in_use(winner) ? MAKER_WINE : maker_of(winner)));
    else
        add_detail("there is no such file");
    if (!is_well) offer_install(is_outside ? parent_of(winner) : NULL, optional_set_of(wanted->ours->api));
    return false;
}

/* Ours for a name that NVIDIA never gave: a guess from the toolkit's number, or one that a packager has added to. */
static const struct catalog_dll *dll_meant_by(const char *name)
{
    size_t stem = strcspn(name, "_") + 1;
    const struct catalog_dll *dll = dll_named(formatted("%.*s.dll", (int)strcspn(name, "-"), name));
    long number = stem <= strlen(name) ? strtol(name + stem, NULL, 10) : 0;
    int digits = number < 0 || number > 999 ? 0 : (int)number;
    int release = digits < 20 ? RELEASE(digits, 0) : RELEASE(digits / 10, digits % 10);

    for (const struct catalog_dll *other = catalog_dlls; other->name && !dll; other++)
        if (!strncasecmp(other->name, name, stem) && releases_include(other->releases, release)) dll = other;
    return dll && our_file(dll->name) ? dll : NULL;
}

static void report_misnamed(const struct wanted_dll *wanted, const struct catalog_dll *meant)
{
    const char *winner = survey_find_dll(wanted->name), *program = patient.survey->program;
    const char *target = winner ?: join(program ? parent_of(program) : prefix.system32, wanted->name);
    bool is_well = maker_of(winner) == MAKER_US;

    if (!winner && !wanted->is_needed) return;
    find_out(is_well ? FINDING_OK : FINDING_PROBLEM, wanted->name, "NVIDIA made no DLL of this name, and %s",
             list_of(&wanted->users.list));
    add_detail("%s is %s, %s", toolkit_of(meant), meant->name,
               is_well ? "and ours stands in" : "and ours can stand in");
    if (!is_well && !strchr(wanted->name, '/'))
        offer("cp --backup=numbered %s %s", shell_quote(our_file(meant->name)), shell_quote(target));
}

static bool is_wanted(const char *name)
{
    for (const struct wanted_dll *wanted = patient.survey->wanted; wanted; wanted = wanted->next)
        if (!strcasecmp(wanted->name, name)) return true;
    return false;
}

/* Python loads these by their paths, or adds their folders to the search in front of system32. */
static void report_bundled(void)
{
    const struct survey *survey = patient.survey;
    optional_set chosen = 0;
    struct strings names = {0};

    for (size_t i = 0; i < survey->bundled.count; i++)
    {
        const char *path = survey->bundled.items[i], *name = basename(path);
        optional_set own = optional_set_of(dll_named(name)->api);

        if (will_do(path) || maker_of(path) == MAKER_OTHER_MACHINE || (own && !is_wanted(name))) continue;
        if (!survey->folder && is_wanted(name)) continue;
        strings_add(&names, survey->folder ? path + strlen(join(survey->folder, "")) : name);
        chosen |= own;
    }
    if (!names.count) return;
    if (survey->folder)
        find_out(FINDING_PROBLEM, "Bundled DLLs", "these win over those in system32, and do not work under Wine: %s",
                 list_of(&names));
    else
        find_out(FINDING_NOTE, "Bundled DLLs", "the program may load these by hand: %s", list_of(&names));
    offer_install(survey->folder ?: parent_of(survey->program), chosen);
}

static void report_flaws(void)
{
    const struct survey *survey = patient.survey;
    struct cause *causes = NULL;

    for (const struct module *module = survey->modules; module; module = module->next)
    {
        const char *name = basename(module->path);

        if (module->is_winelib)
            find_out(FINDING_UNSEEN, name, "it is a winelib program, of which only the DLLs' names can be read");
        if (!module->flaw) continue;
        if (survey->folder && module->path != survey->program)
        {
            blame(&causes, (struct cause){.text = module->flaw}, name);
            continue;
        }
        find_out(FINDING_PROBLEM, name, "%s", module->flaw);
        add_detail("%s",
                   module->is_other_machine ? "our DLLs are for 64-bit x86 code, so use its x64 build" : module->path);
    }
    for (; causes; causes = causes->next)
        find_out(FINDING_UNSEEN, "Passed over", "%s: %s", list_of(&causes->names), causes->text);
    if (survey->unreadable.count) find_out(FINDING_UNSEEN, "Unreadable", "%s", list_of(&survey->unreadable));
    if (survey->missing.list.count)
        find_out(survey->lacks_dll_at_start ? FINDING_PROBLEM : FINDING_NOTE, "Other DLLs",
                 "these are imported, and neither the program nor Wine has them: %s", list_of(&survey->missing.list));
}

void examine_dlls(void)
{
    const struct survey *survey = patient.survey;
    struct strings lacking = {0};
    optional_set chosen = 0;

    if (survey->folder) find_out(FINDING_OK, "Folder", "%s has %zu modules", survey->folder, survey->module_count);
    report_flaws();
    for (const struct wanted_dll *wanted = survey->wanted; wanted; wanted = wanted->next)
    {
        if (wanted->ours && report_ours(wanted))
        {
            strings_add(&lacking, wanted->ours->name);
            chosen |= optional_set_of(wanted->ours->api);
        }
        if (wanted->ours && !is_left_in_use(survey_find_dll(wanted->name))) report_functions(wanted);
        if (wanted->ours) continue;
        if (dll_meant_by(wanted->name))
            report_misnamed(wanted, dll_meant_by(wanted->name));
        else
            report_other(wanted);
    }
    if (lacking.count)
    {
        find_out(FINDING_PROBLEM, "Missing DLLs", "the prefix does not have ours of %s", list_of(&lacking));
        offer_install(NULL, chosen);
    }
    for (const struct lookup *lookup = survey->lookups; lookup; lookup = lookup->next)
        find_out(FINDING_OK, lookup->api->title, "it is loaded by hand, and its functions are named in %s",
                 list_of(&lookup->users));
    if (!patient.is_run) report_bundled();
    if (!survey->wanted && !survey->lookups) find_out(FINDING_UNSEEN, "CUDA", "no use of it was found");
}
