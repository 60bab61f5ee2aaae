/*
 * wine-cufft doctor: a transform through Wine and our DLLs.
 */

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/prefix/prefix.h"
#include "command/prefix/wine.h"
#include "doctor.h"
#include "native/library_search.h"

/* With this in that file, Wine does not fill a prefix with its 800 MB of modules. */
#define UPDATE_STAMP ".update-timestamp"
#define NEVER_UPDATE "disable\n"

/* With this set, Wine loads its modules from where it is installed, as while it creates a prefix. */
#define BOOTSTRAP_VARIABLE "WINEBOOTSTRAPMODE"

static const char *stand_in;

static struct wine_result transform_in(const char *wine_prefix, const char *folder)
{
    return helper_call(wine_prefix, (const char *[]){"transform", windows_path(folder), NULL});
}

static bool has_succeeded(const struct wine_result *result)
{
    return !result->status && result->fields.count;
}

static void remove_stand_in(void)
{
    prefix_wait_until_idle(stand_in);
    remove_tree(stand_in);
}

static void make_stand_in(void)
{
    if (!(stand_in = mkdtemp(join(getenv("TMPDIR") ?: "/tmp", "wine-cufft-XXXXXX"))))
        fail_errno("cannot create a temporary prefix");
    atexit(remove_stand_in);
    append_to_variable("WINEDLLOVERRIDES", ';', "winemenubuilder.exe=d");
    if (symlink(formatted("%s" FETCHED_FOR_PREFIX, prefix.path), formatted("%s" FETCHED_FOR_PREFIX, stand_in)))
        fail_errno("cannot write to %s", stand_in);
    if (prefix.launcher)
        find_out(FINDING_UNSEEN, prefix.launcher,
                 "its own Wine, its settings and any sandbox: the DLLs are tried in a temporary prefix, unless WINE "
                 "names its Wine");
}

static struct wine_result transform_in_stand_in(const char *folder)
{
    struct wine_result result;

    make_stand_in();
    replace_file(join(stand_in, UPDATE_STAMP), (struct contents){NEVER_UPDATE, strlen(NEVER_UPDATE)}, 0666);
    setenv(BOOTSTRAP_VARIABLE, "1", 1);
    result = transform_in(stand_in, folder);
    unsetenv(BOOTSTRAP_VARIABLE);
    if (has_succeeded(&result) || result.is_complaint_of_dlls) return result;

    /* The empty prefix may be the cause. */
    prefix_wait_until_idle(stand_in);
    remove_file(join(stand_in, UPDATE_STAMP));
    return transform_in(stand_in, folder);
}

void try_transform(const char *folder)
{
    /* Wine would update a launcher's prefix, and create a missing one. */
    struct wine_result result =
        !prefix.problem && wine_suits_prefix() ? transform_in(prefix.path, folder) : transform_in_stand_in(folder);

    if (has_succeeded(&result))
        find_out(FINDING_OK, "Transform", "%s, through %s/cufft64.dll", result.fields.items[0], folder);
    else
        find_out(FINDING_PROBLEM, "Transform", "%.*s", (int)strcspn(result.complaint, ";"), result.complaint);
}
