/*
 * wine-cufft doctor: what Windows Python would die of. run mends what it can, in run/python_aid.c.
 */

#include <string.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "command/prefix/python.h"
#include "doctor.h"

static bool has_module(const char *start)
{
    for (const struct module *module = patient.survey->modules; module; module = module->next)
        if (!strncasecmp(basename(module->path), start, strlen(start))) return true;
    return false;
}

/* NumPy 1 has its code in "core". */
static bool has_numpy_2(void)
{
    for (const struct module *module = patient.survey->modules; module; module = module->next)
        if (strcasestr(module->path, "/numpy/_core/_multiarray_umath.")) return true;
    return false;
}

/* The installers of python.org count on the C library of Windows. */
static void report_no_c_library(const char *home)
{
    find_out(FINDING_PROBLEM, "Python",
             "NumPy 2 calls functions that Wine's C library lacks, and %s has no ucrtbase.dll of Microsoft's", home);
    add_detail("conda-forge has it, under Microsoft's licence; this needs micromamba, and a start through run");
    offer("(d=$(mktemp -d) && micromamba create --yes --prefix \"$d/c\" --platform win-64 --channel conda-forge ucrt "
          "vc14_runtime && cp -n \"$d\"/c/ucrtbase.dll \"$d\"/c/msvcp140*.dll %s && rm -r \"$d\")",
          shell_quote(home));
}

void examine_python(void)
{
    const char *home = python_home(patient.survey->program);

    if (!home) return;
    if (python_has_decoy_lib(home))
    {
        find_out(FINDING_PROBLEM, "Python", "it will take the folder lib for Lib, and find no module");
        offer("%s", python_decoy_remedy(home));
    }
    if (has_numpy_2() && !find_file(home, "ucrtbase.dll")) report_no_c_library(home);
    if (patient.is_run || !(has_numpy_2() || has_module("libiomp5md.") || has_module("_wmi."))) return;
    find_out(FINDING_NOTE, "Python",
             "NumPy 2, PyTorch and platform.uname() can end it under plain Wine, which run prevents");
    offer_run();
}
