/*
 * wine-cufft doctor: modules that have linked NVIDIA's runtime statically.
 */

#include "core/settings.h"
#include "doctor.h"
#include "win/names.h"

enum remedy
{
    REMEDY_NONE,
    REMEDY_FULL_DRIVER,
    REMEDY_SETTING,
    REMEDY_RUN,
};

static struct cause judge(const struct module *module)
{
    struct cause cause = {.finding = FINDING_OK,
                          .text = formatted("which we redirect to %s", module->runtime_dll ?: "")};

    if (patient.survey->has_full_driver)
        cause.text = "which runs on the other project's nvcuda.dll";
    else if (module->runtime_doubt)
        cause = (struct cause){NULL, FINDING_PROBLEM, formatted("which we cannot redirect: %s", module->runtime_doubt),
                               REMEDY_FULL_DRIVER};
    else if (settings.is_redirection_off)
        cause = (struct cause){NULL, FINDING_PROBLEM, "and WINECUFFT_REDIRECT is 0", REMEDY_SETTING};
    else if (!patient.is_run && !follows_our_dll(module))
        cause = (struct cause){NULL, FINDING_PROBLEM,
                               "which we can redirect, but plain Wine starts it before any DLL of ours", REMEDY_RUN};
    cause.text = formatted("that of CUDA %d.%d, %s", RELEASE_MAJOR(module->runtime_release),
                           RELEASE_MINOR(module->runtime_release), cause.text);
    return cause;
}

void examine_runtimes(void)
{
    const char *command = command_to_set(SETTING_PREFIX "REDIRECT", NULL);
    struct cause *causes = NULL;

    for (const struct module *module = patient.survey->modules; module; module = module->next)
        if (module->runtime_release) blame(&causes, judge(module), basename(module->path));
    for (; causes; causes = causes->next)
    {
        find_out(causes->finding, "Static runtime", "%s %s %s", list_of(&causes->names),
                 causes->names.count > 1 ? "have" : "has", causes->text);
        if (causes->kind == REMEDY_FULL_DRIVER) add_detail(FULL_DRIVER_REMEDY);
        if (causes->kind == REMEDY_SETTING && command) offer("%s", command);
        if (causes->kind == REMEDY_RUN) offer_run();
    }
}
