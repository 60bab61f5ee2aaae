/*
 * The Wine prefix that the command works on.
 */

#include "prefix.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "launchers.h"
#include "wine.h"

struct prefix prefix;

static bool is_32_bit(void)
{
    struct contents registry;
    bool is_marked = map_file(join(prefix.path, "system.reg"), &registry) && contents_hold(&registry, "\n#arch=win32");

    unmap_file(&registry);
    return is_marked;
}

static const char *find_problem(void)
{
    if (is_32_bit())
        return formatted("%s is a 32-bit prefix, which cannot load our DLLs; use a 64-bit one", prefix.path);
    if (is_folder(prefix.system32)) return NULL;
    if (is_out_of_reach(prefix.system32)) return formatted("cannot read %s: %m", prefix.system32);
    if (prefix.launcher)
        return formatted("%s is not set up yet; start the program from %s once", prefix.path, prefix.launcher);
    return formatted(
        "%s is no Wine prefix; name the folder that holds drive_c, or create one with: WINEPREFIX=%s wineboot",
        prefix.path, shell_quote(prefix.path));
}

void prefix_find(const char *given)
{
    const char *variable = getenv("WINEPREFIX");
    const char *name = given ? as_meant(given) : variable && *variable ? variable : "~/.wine";
    const char *path = real_path(absolute_path(name));

    if (!path && !strchr(name, '/')) path = launcher_folder_named(name);
    path = follow_placeholder(path ?: absolute_path(name));
    if (!strcmp(basename(path), "drive_c")) path = parent_of(path);
    prefix.launcher = launcher_of(path);
    prefix.path = is_folder(join(path, "drive_c")) ? path : real_path(join(path, "pfx")) ?: path;
    prefix.system32 = join(prefix.path, "drive_c/windows/system32");
    prefix.is_default = !given && !(variable && *variable);
    prefix.replaces_driver = is_ge_protons(prefix.path);
    prefix.problem = find_problem();
    prefix.can_be_created = !given && !prefix.launcher && !names_in(prefix.path).count;
}

void prefix_require(const char *given)
{
    prefix_find(given);
    if (prefix.problem) fail("%s", prefix.problem);
}

void prefix_require_or_create(const char *given)
{
    prefix_find(given);
    if (prefix.can_be_created && wine_program())
    {
        struct wine_result result;

        fprintf(stderr, "Creating the prefix %s\n", prefix.path);
        result = wine_call(prefix.path, (const char *[]){"wineboot", NULL});
        if (result.status) fail("Wine could not create the prefix: %s", result.complaint);
    }
    prefix_require(given);
}

void prefix_lock(void)
{
    /* The descriptor holds it to the end. */
    lock_folder(prefix.path);
}

/* WINEPREFIX may have been set for this one command, so it is not relied on. */
const char *command_for_prefix(const char *subcommand)
{
    if (prefix.is_default) return formatted("%s %s", own_command(), subcommand);
    if (prefix.problem) return formatted("WINEPREFIX=%s %s %s", shell_quote(prefix.path), own_command(), subcommand);
    return formatted("%s %s --prefix %s", own_command(), subcommand, shell_quote(prefix.path));
}
