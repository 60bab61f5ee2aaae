/*
 * wine-cufft doctor: NVIDIA's Windows DLLs that we do not serve.
 */

#include "command/base/shell.h"
#include "command/prefix/makers.h"
#include "command/prefix/python.h"
#include "doctor.h"
#include "pe/version.h"

static void offer_wheel(const struct wanted_dll *wanted, const char *wheel)
{
    const char *user = wanted->last_user->path, *program = patient.survey->program;
    const char *folder = patient.survey->folder ? parent_of(user) : parent_of(program);

    /* A package asks Windows for the name, which looks beside the interpreter. */
    if (is_folder(user)) folder = python_home(program) ?: folder;
    add_detail("NVIDIA's own works under Wine, and is in the Windows wheel %s", wheel);
    offer("(d=$(mktemp -d) && cd \"$d\" && python3 -m pip install --platform win_amd64 --only-binary=:all: --no-deps "
          "--target . %s && find . -name '*.dll' -exec cp -n -t %s {} + && rm -r \"$d\")",
          wheel, shell_quote(folder));
}

static bool is_nvidias(const char *path)
{
    struct contents contents;
    struct pe_image image;
    bool is_theirs =
        map_file(path, &contents) && pe_open_file(&image, contents.bytes, contents.size) && pe_is_nvidias(&image);

    unmap_file(&contents);
    return is_theirs;
}

static enum finding finding_for(const struct other_dll *other, const char *winner, bool is_needed)
{
    /* A folder's modules are often optional. */
    enum finding lack = patient.survey->folder || !is_needed ? FINDING_NOTE : FINDING_PROBLEM;

    if (!winner || (other->standing == STANDING_SUPPLIED && is_nvidias(winner))) return lack;
    if (other->standing == STANDING_FAILS) return patient.survey->has_full_driver ? FINDING_UNSEEN : FINDING_NOTE;
    return other->standing == STANDING_UNTRIED ? FINDING_UNSEEN : FINDING_OK;
}

void report_other(const struct wanted_dll *wanted)
{
    const struct other_dll *other = other_named(wanted->name);
    const char *winner = survey_find_dll(wanted->name);
    enum finding finding = finding_for(other, winner, wanted->is_needed);

    if (!winner && !wanted->is_needed) return;
    find_out(finding, wanted->name, "it is not one of ours, and %s", list_of(&wanted->users.list));
    add_detail("%s", winner ? formatted("%s wins", winner) : "there is no such file, so what needs it will not load");
    switch (other->standing)
    {
    case STANDING_WORKS:
    case STANDING_COMPILES:
        if (!winner && *other->source)
            offer_wheel(wanted, other->source);
        else
            add_detail(other->standing == STANDING_WORKS ? "NVIDIA's own works on our DLLs, on a GPU"
                                                         : "NVIDIA's own needs no GPU, and works under Wine");
        break;
    case STANDING_SUPPLIED:
        if (finding != FINDING_OK)
            add_detail("NVIDIA's own cannot work under Wine; the project %s has one", other->source);
        break;
    case STANDING_FAILS:
        if (!patient.survey->has_full_driver)
            add_detail("NVIDIA's own loads, but cannot work: it needs private tables of the Windows driver");
        break;
    case STANDING_UNTRIED:
        if (!patient.survey->has_full_driver)
            add_detail("NVIDIA's own may not work on our nvcuda.dll; if not, " FULL_DRIVER_REMEDY);
    }
}
