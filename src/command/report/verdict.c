/*
 * What a report comes to, in sentences.
 */

#include "verdict.h"

#include "command/base/memory.h"
#include "tables.h"

#define MAX_NAMED_RULES 4

static const char *counted(double count, const char *noun)
{
    return formatted("%.0f %s%s", count, noun, count == 1 ? "" : "s");
}

static const char *name_rules(const cJSON *rules)
{
    const char *names = NULL;
    const cJSON *rule;
    double total = 0;
    int named = 0;

    cJSON_ArrayForEach(rule, rules)
    {
        total += number_in(rule, "count");
        if (named++ < MAX_NAMED_RULES)
            names = formatted("%s%s%s", names ?: "", names ? ", " : "", string_in(rule, "rule"));
    }
    return formatted("The checker has %s: %s%s.", counted(total, "finding"), names,
                     named > MAX_NAMED_RULES ? " and others" : "");
}

const char *describe_ending(const cJSON *report)
{
    const cJSON *run = member(report, "run");
    int number = (int)number_in(run, member(run, "signal") ? "signal" : "status");

    if (member(run, "signal")) return formatted("by signal %d (%s)", number, strsignal(number));
    return member(run, "status") ? formatted("with status %d", number) : NULL;
}

struct run_verdict judge_run(const cJSON *report)
{
    const cJSON *unfinished = member(report, "unfinished_calls")->child,
                *failed = member(report, "failed_calls")->child;
    const cJSON *run = member(report, "run"), *checked = member(report, "checked");

    if (member(report, "rules")->child) return (struct run_verdict){RUN_IS_FAULTY, name_rules(member(report, "rules"))};
    if (unfinished)
        return (struct run_verdict){RUN_IS_FAULTY, formatted("%s never returned.", string_in(unfinished, "function"))};
    if (member(run, "signal") || number_in(run, "status") > 0)
        return (struct run_verdict){
            RUN_IS_FAULTY, formatted("The program ended %s, and the checker has no finding.", describe_ending(report))};
    if (failed)
        return (struct run_verdict){
            RUN_IS_FAULTY, formatted("%s failed with %s.", string_in(failed, "function"), string_in(failed, "result"))};
    if (!number_in(report, "events"))
        return (struct run_verdict){RUN_IS_UNCHECKED, "The program made no call to our DLLs."};
    if (!cJSON_IsTrue(member(checked, "checker")))
        return (struct run_verdict){RUN_IS_UNCHECKED, member(checked, "checker")
                                                          ? "No call failed, but this run was not checked."
                                                          : "No call failed."};
    if (cJSON_IsTrue(member(report, "cut_short")))
        return (struct run_verdict){RUN_IS_UNCHECKED,
                                    "The checker found nothing wrong until the timeline was cut short."};
    return (struct run_verdict){RUN_IS_CLEAN, "The checker found nothing wrong."};
}

const char *describe_checks(const cJSON *report)
{
    const cJSON *checked = member(report, "checked"), *checker = member(checked, "checker");
    double data = number_in(checked, "data");

    if (!number_in(report, "events"))
        return "Nothing was checked. 'wine-cufft doctor PROGRAM.exe' tells which DLLs it needs.";
    if (!checker) return "This timeline does not say whether the checker was on.";
    if (!cJSON_IsTrue(checker)) return "The checker was off. 'wine-cufft run --report page.html' turns all checks on.";
    return formatted(
        "Checked: the arguments of %s to cuFFT, with %s. %s%s", counted(number_in(checked, "calls"), "call"),
        counted(number_in(checked, "transforms"), "transform"),
        data > 0 ? formatted("The data check was on for %.0f of them.", data) : "No data was looked at.",
        is_on_cpu(report) ? " Races between streams cannot happen on the cpu backend."
        : cJSON_IsTrue(member(checked, "waited"))
            ? " Saving waited for the transforms, which can hide a race; run with only --check to look for one."
            : "");
}
