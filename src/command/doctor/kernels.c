/*
 * wine-cufft doctor: whether the modules' device code can run here.
 */

#include <stdlib.h>
#include <sys/param.h>

#include "core/settings.h"
#include "doctor.h"

enum outcome
{
    RUNS,
    COMPILES,
    NEEDS_DRIVER, /* a later one would compile it */
    FAILS,
    OUTCOME_COUNT,
};

static enum outcome outcome_of(const struct fat_binary *fat_binary)
{
    enum outcome best = FAILS;

    for (const struct device_code *code = fat_binary->codes; code < fat_binary->codes + fat_binary->count; code++)
    {
        enum outcome outcome = code->is_ptx ? COMPILES : RUNS;

        if (!device_code_runs(code, patient.capability, patient.driver))
            outcome = device_code_runs(code, patient.capability, RELEASE_NEWEST) ? NEEDS_DRIVER : FAILS;
        if (outcome < best) best = outcome;
    }
    return best;
}

static enum outcome outcome_of_linking(const struct module *module)
{
    enum outcome worst = module->unlinked ? COMPILES : FAILS;

    for (const struct fat_binary *fat_binary = module->unlinked; fat_binary; fat_binary = fat_binary->next)
        if (outcome_of(fat_binary) > worst) worst = outcome_of(fat_binary);
    return worst;
}

static void add_targets(struct strings *targets, const struct fat_binary *fat_binary, bool wants_ptx)
{
    for (; fat_binary; fat_binary = fat_binary->next)
        for (const struct device_code *code = fat_binary->codes; code < fat_binary->codes + fat_binary->count; code++)
            if (code->is_ptx == wants_ptx)
                strings_add_once(targets, formatted("sm_%u%s", code->capability, code->is_exact ? "a" : ""));
}

static int compare_naturally(const void *a, const void *b)
{
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *targets_of(const struct module *module, bool wants_ptx)
{
    struct strings targets = {0};
    const char *list = "";

    add_targets(&targets, module->fat_binaries, wants_ptx);
    add_targets(&targets, module->unlinked, wants_ptx);
    if (!targets.count) return wants_ptx ? "no PTX" : "no machine code";
    qsort(targets.items, targets.count, sizeof(*targets.items), compare_naturally);
    for (size_t i = 0; i < targets.count; i++)
        list = formatted("%s %s", list, targets.items[i]);
    return formatted("%s for%s", wants_ptx ? "PTX" : "machine code", list);
}

/* A program often has some kernels for one GPU alone, and others for the rest. */
static struct cause judge(const struct module *module)
{
    bool has[OUTCOME_COUNT] = {0}, has_usable;

    if (settings.backend == BACKEND_CPU)
        return (struct cause){NULL, FINDING_PROBLEM, "the cpu backend cannot run kernels"};
    if (!patient.capability) return (struct cause){NULL, FINDING_UNSEEN, "there is no GPU to hold them against"};
    for (const struct fat_binary *fat_binary = module->fat_binaries; fat_binary; fat_binary = fat_binary->next)
        has[MIN(outcome_of(fat_binary), outcome_of_linking(module))] = true;
    has_usable = has[RUNS] || has[COMPILES];
    if (has[NEEDS_DRIVER])
        return (struct cause){NULL, FINDING_PROBLEM,
                              "this GPU needs the PTX, which is too new for this driver, so update the driver"};
    if (!has_usable)
        return (struct cause){NULL, FINDING_PROBLEM, "this GPU can run none of it, so get a build for this GPU"};
    if (has[FAILS]) return (struct cause){NULL, FINDING_NOTE, "this GPU can run only some of it"};
    if (has[COMPILES])
        return (struct cause){NULL, FINDING_NOTE,
                              "the driver will compile the PTX at the first start, which may take minutes"};
    return (struct cause){NULL, FINDING_OK, "this GPU runs it as it is"};
}

void examine_kernels(void)
{
    struct cause *causes = NULL;

    for (const struct module *module = patient.survey->modules; module; module = module->next)
    {
        struct cause cause = module->fat_binaries ? judge(module) : (struct cause){0};

        if (!cause.text) continue;
        cause.text = formatted("%s, and %s: %s", targets_of(module, false), targets_of(module, true), cause.text);
        blame(&causes, cause, basename(module->path));
    }
    for (; causes; causes = causes->next)
        find_out(causes->finding, "Kernels", "%s %s %s", list_of(&causes->names),
                 causes->names.count > 1 ? "have" : "has", causes->text);
}
