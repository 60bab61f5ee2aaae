/*
 * wine-cufft doctor: a transform through Wine and our DLLs.
 */

#include <string.h>

#include "command/catalog/own_files.h"
#include "command/prefix/prefix.h"
#include "command/prefix/stand_in.h"
#include "doctor.h"

void try_transform(const char *folder)
{
    const char *arguments[] = {our_helper(), "transform", windows_path(folder), NULL};
    /* Wine would update a launcher's prefix, and create a missing one. */
    bool needs_stand_in = prefix.problem || !wine_suits_prefix();
    struct wine_result result;

    if (needs_stand_in && prefix.launcher)
        find_out(FINDING_UNSEEN, prefix.launcher,
                 "its own Wine, its settings and any sandbox: the DLLs are tried in a temporary prefix, unless WINE "
                 "names its Wine");
    result = needs_stand_in ? wine_call_in_stand_in(arguments) : wine_call(prefix.path, arguments);
    if (!result.status && result.fields.count)
        find_out(FINDING_OK, "Transform", "%s, through %s/cufft64.dll", result.fields.items[0], folder);
    else
        find_out(FINDING_PROBLEM, "Transform", "%.*s", (int)strcspn(result.complaint, ";"), result.complaint);
}
