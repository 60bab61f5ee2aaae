/*
 * Steers Windows Python around the gaps in Wine on which its usual packages die.
 */

#include "python_aid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/install/overrides.h"
#include "command/prefix/prefix.h"
#include "command/prefix/python.h"
#include "command/prefix/wine.h"

#define FIRST_WINE_FOR_WMI 10

static bool key_overrides(const char *path, const char *name)
{
    struct key key = key_read_file("user.reg", path);

    return key_value(&key, name) || key_value(&key, formatted("*%s", name));
}

/* The variable would win over winecfg's choices. In the variable, the last entry wins, so ours goes first. */
static void override_by_default(const char *program, const char *name, const char *order)
{
    const char *list = getenv("WINEDLLOVERRIDES");

    if (!prefix.problem && (key_overrides(OVERRIDES_KEY, name) || key_overrides(overrides_key_of(program), name)))
        return;
    setenv("WINEDLLOVERRIDES", formatted("%s=%s%s%s", name, order, list && *list ? ";" : "", list ?: ""), 1);
}

void aid_python(const char *program)
{
    const char *home = python_home(program), *wmi_folder;

    if (!home) return;
    /* NumPy 2 calls crealf and the like, which are stubs in Wine's C library. */
    if (find_file(home, "ucrtbase.dll"))
    {
        override_by_default(program, "ucrtbase", "n,b");
        /* Wine's C++ library takes the streams of Microsoft's C library for its own. */
        override_by_default(program, "msvcp140", "n,b");
    }
    /* platform.uname() asks WMI if it can, and then calls VariantToString, which is a stub in older Wines.
     * If WMI itself were off, each query would wait a second for it. */
    wmi_folder = find_file(home, "DLLs") ?: home;
    if (find_file(wmi_folder, "_wmi.pyd") && wine_major_version() < FIRST_WINE_FOR_WMI)
        override_by_default(program, "_wmi.pyd", "d");
    /* Intel's OpenMP, which PyTorch brings, ends the process when GetNumaNodeProcessorMaskEx fails. */
    setenv("KMP_AFFINITY", "disabled", 0);

    if (python_has_decoy_lib(home))
        fprintf(stderr, "wine-cufft: this Python will take the folder lib for Lib, and find no module; run: %s\n",
                python_decoy_remedy(home));
}
