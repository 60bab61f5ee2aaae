/*
 * wine-cufft doctor: Wine, the prefix, and a transform through them.
 */

#include "doctor.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/config.h"
#include "command/dlls.h"
#include "command/install/overrides.h"
#include "command/prefix.h"
#include "command/install/record.h"
#include "command/search_path.h"
#include "command/install/status.h"
#include "command/wine.h"

#define OLDEST_WINE 8

static int problems;

void find_out(enum finding finding, const char *subject, const char *format, ...)
{
    static const char *const words[] = {[FINDING_OK] = "ok", [FINDING_NOTE] = "note", [FINDING_PROBLEM] = "PROBLEM"};
    char *text, *rest;
    va_list args;

    va_start(args, format);
    if (vasprintf(&text, format, args) < 0) fail("out of memory");
    va_end(args);
    printf("%-8s %s: ", words[finding], subject);
    for (const char *part = text; part; part = rest)
    {
        if ((rest = strstr(part, "; "))) rest = (char *)memset(rest, 0, 2) + 2;
        printf("%*s%s\n", part == text ? 0 : 11, "", part);
    }
    free(text);
    problems += finding == FINDING_PROBLEM;
}

static bool examine_wine(void)
{
    struct wine_result result;
    const char *version;

    if (!wine_program())
    {
        find_out(prefix.launcher ? FINDING_NOTE : FINDING_PROBLEM, "Wine", NO_WINE);
        return false;
    }
    result = wine_call(prefix.path, (const char *[]){"--version", NULL});
    if (result.status || !result.fields.count)
    {
        find_out(FINDING_PROBLEM, "Wine", "%s does not start (%s); reinstall it", wine_program(), result.complaint);
        return false;
    }
    version = print("%.*s", (int)strcspn(result.fields.items[0], "\n"), result.fields.items[0]);
    if (strtol(version + strcspn(version, "0123456789"), NULL, 10) < OLDEST_WINE)
        find_out(FINDING_PROBLEM, "Wine", "%s is too old; install Wine %d.0 or later", version, OLDEST_WINE);
    else
        find_out(FINDING_OK, "Wine", "%s, at %s", version, wine_program());
    return true;
}

/* Returns whether the prefix has a cufft64.dll of ours. */
static bool examine_prefix(void)
{
    const char *driver = find_file(prefix.system32, "nvcuda.dll"), *problem;
    bool has_ours = maker_of(find_file(prefix.system32, "cufft64.dll")) == MAKER_US;

    if (prefix.problem)
    {
        find_out(FINDING_PROBLEM, "Prefix", "%s", prefix.problem);
        return false;
    }
    find_out(FINDING_OK, "Prefix", "%s (%s)", prefix.path, prefix.launcher ?: "Wine");
    record_load();
    if (!(problem = installation_problem()))
        find_out(FINDING_OK, "DLLs", "wine-cufft %s is installed", record.version);
    else if (!record.version && has_ours)
        find_out(FINDING_NOTE, "DLLs", "they were copied by hand; 'wine-cufft install' would keep them up to date");
    else
        find_out(FINDING_PROBLEM, "DLLs", "%s; run: wine-cufft install%s", problem, prefix_option());

    if (maker_of(driver) == MAKER_PLACEHOLDER)
        find_out(FINDING_PROBLEM, "nvcuda.dll", "it is a placeholder that does nothing; run: wine-cufft install%s",
                 prefix_option());
    if (is_foreign_driver(driver))
        find_out(FINDING_NOTE, "nvcuda.dll", "it is another project's; to use ours, remove %s and install again",
                 driver);
    return has_ours;
}

static void examine_overrides(const char *key_path, const char *remedy)
{
    struct key key = key_read_file("user.reg", key_path);

    for (size_t i = 0; i < key.names.count; i++)
        for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
            if (override_governs(key.names.items[i], dll) && override_disables(key.values.items[i]))
                find_out(FINDING_PROBLEM, dll->name, "an override disables it; %s", remedy);
}

/* From here on the environment has them all, for a prefix that stands in, and so has "settings". */
static void examine_settings(void)
{
    struct key key = prefix.problem ? (struct key){0} : key_read(SETTINGS_KEY);

    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *name = setting->name;
        const char *variable = getenv(name), *value = variable && *variable ? variable : stored_setting(&key, name);
        const char *problem = value ? setting_problem(setting, value) : NULL;

        if (!value) continue;
        if (problem)
            find_out(FINDING_PROBLEM, "Setting", "%s", problem);
        else
            find_out(FINDING_OK, "Setting", "%s=%s, from the %s", name, value,
                     value == variable ? "environment" : "prefix");
        setenv(name, print("%s", value), 1);
    }
    /* Our own calls do not belong in the user's files. */
    setenv("WINECUFFT_LOG", "/dev/stderr", 1);
    setenv("WINECUFFT_TIMELINE", "/dev/null", 1);
    setenv("WINECUFFT_TRACE", "0", 1);
}

static void try_transform(const char *wine_prefix, bool has_ours)
{
    const char *folder = has_ours ? prefix.system32 : our_folder();
    struct wine_result result = helper_call(wine_prefix, (const char *[]){"transform", windows_path(folder), NULL});

    if (result.status || !result.fields.count)
        find_out(FINDING_PROBLEM, "Transform", "%s", result.complaint);
    else
        find_out(FINDING_OK, "Transform", "%s, through %s/cufft64.dll", result.fields.items[0], folder);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    remove(path);
    return 0;
}

static const char *stand_in;

static void remove_stand_in(void)
{
    prefix_wait_until_idle(stand_in);
    nftw(stand_in, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

/* Wine would update a launcher's prefix, and create a missing one. */
static const char *choose_wine_prefix(void)
{
    if (!prefix.problem && wine_suits_prefix()) return prefix.path;
    if (!(stand_in = mkdtemp(join(getenv("TMPDIR") ?: "/tmp", "wine-cufft-XXXXXX"))))
        fail_errno("cannot create a temporary prefix");
    atexit(remove_stand_in);
    append_to_variable("WINEDLLOVERRIDES", ';', "winemenubuilder.exe=d");
    if (!prefix.problem)
        find_out(FINDING_NOTE, "Wine",
                 "the prefix is %s's, so its DLLs are tried in a temporary one; to try "
                 "them in place, name its own Wine in WINE",
                 prefix.launcher);
    return stand_in;
}

static const char *require_program(const char *name)
{
    const char *path = find_program_file(name);
    struct contents contents;

    if (!path) fail("there is no program %s", name);
    if (!map_file(path, &contents)) fail_errno("cannot read %s", path);
    unmap_file(&contents);
    return path;
}

int command_doctor(int argc, char **argv)
{
    static const struct option options[] = {{"prefix", required_argument, NULL, 'p'}, {0}};
    const char *given_prefix = NULL, *program, *wine_prefix;
    struct needs needs = {0};
    bool has_wine, has_ours;

    while (next_option(argc, argv, "", options) != -1)
        given_prefix = optarg;
    if (argc - optind > 1) fail_usage("doctor takes one program");
    prefix_find(given_prefix);
    program = argv[optind] ? require_program(argv[optind]) : NULL;
    our_folder();

    has_wine = examine_wine();
    has_ours = examine_prefix();
    if (!prefix.problem) examine_overrides(OVERRIDES_KEY, print("run: wine-cufft install%s", prefix_option()));
    if (!prefix.problem && program)
        examine_overrides(print("Software\\Wine\\AppDefaults\\%s\\DllOverrides", basename(program)),
                          "remove it from this program's libraries in winecfg");
    examine_settings();
    wine_prefix = has_wine ? choose_wine_prefix() : NULL;

    strings_add(&needs.apis, "cufft");
    if (program && has_wine) examine_program(program, wine_prefix, &needs);
    if (settings.backend == BACKEND_CPU)
        examine_cpu_backend(&needs);
    else
        examine_gpu(&needs);
    if (has_wine)
        try_transform(wine_prefix, has_ours);
    else
        find_out(FINDING_PROBLEM, "Transform",
                 "without Wine, neither it nor a program can be examined; name one in WINE");

    printf(problems ? "\n%d problem%s\n" : "\nNo problems\n", problems, problems == 1 ? "" : "s");
    return problems ? EXIT_PROBLEM : EXIT_SUCCESS;
}
