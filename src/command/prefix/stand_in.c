/*
 * A temporary prefix, for trying our DLLs without touching the user's.
 */

#include "stand_in.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "native/library_search.h"
#include "prefix.h"

/* With this in that file, Wine does not fill a prefix with its 800 MB of modules. */
#define UPDATE_STAMP ".update-timestamp"
#define NEVER_UPDATE "disable\n"

/* With this set, Wine loads its modules from where it is installed, as while it creates a prefix. */
#define BOOTSTRAP_VARIABLE "WINEBOOTSTRAPMODE"

static const char *stand_in;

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
    unsetenv("WINEARCH");
    unsetenv("TMPDIR"); /* with it, Debian's Wine 10 aborts for a user who has no folder in /run/user */
    if (symlink(formatted("%s" FETCHED_FOR_PREFIX, prefix.path), formatted("%s" FETCHED_FOR_PREFIX, stand_in)))
        fail_errno("cannot write to %s", stand_in);
}

struct wine_result wine_call_in_stand_in(const char *const *arguments)
{
    struct wine_result result;

    make_stand_in();
    replace_file(join(stand_in, UPDATE_STAMP), (struct contents){NEVER_UPDATE, strlen(NEVER_UPDATE)}, 0666);
    setenv(BOOTSTRAP_VARIABLE, "1", 1);
    result = wine_call(stand_in, arguments);
    unsetenv(BOOTSTRAP_VARIABLE);
    if ((!result.status && result.fields.count) || result.is_complaint_of_dlls) return result;

    /* The empty prefix may be the cause. */
    prefix_wait_until_idle(stand_in);
    remove_file(join(stand_in, UPDATE_STAMP));
    return wine_call(stand_in, arguments);
}
