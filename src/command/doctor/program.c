/*
 * wine-cufft doctor: what a program and its own DLLs import, and what they would get.
 */

#include <fnmatch.h>
#include <string.h>

#include "command/dlls.h"
#include "core/settings.h"
#include "doctor.h"
#include "command/prefix.h"
#include "command/search_path.h"
#include "command/install/swap.h"
#include "win/names.h"
#include "command/wine.h"

#define MAX_MODULES 2000
#define MAX_NAMES_SHOWN 8

/* One CUDA DLL, with all that is asked of it. */
struct import
{
    struct import *next;
    const char *name;
    struct strings users, functions;
};

static struct import *imports;
static bool is_all_read = true;
static struct strings folders, modules;
static struct strings start_modules; /* the program, and all that Wine loads before it starts that */
static struct strings importers;     /* the modules that import one of our DLLs */

/* NVIDIA's libraries that are not among ours, and names of ours that we do not know. */
static bool looks_like_cuda(const char *name)
{
    static const char *const patterns[] = {"cu*64_[0-9]*.dll", "cu*32_[0-9]*.dll", "npp*64_*.dll", "nvrtc*.dll",
                                           "nvjitlink*.dll",   "nvjpeg*.dll",      "nvblas*.dll",  "nvcuvid.dll"};

    for (size_t i = 0; i < ARRAY_SIZE(patterns); i++)
        if (!fnmatch(patterns[i], name, FNM_CASEFOLD)) return true;
    return false;
}

static struct import *import_named(const char *name)
{
    struct import **link = &imports;

    while (*link && strcasecmp((*link)->name, name) != 0)
        link = &(*link)->next;
    if (!*link) (*link = allocate_for_good(sizeof(**link)))->name = name;
    return *link;
}

static const char *list_of(const struct strings *strings)
{
    const char *list = "";

    for (size_t i = 0; i < strings->count && i < MAX_NAMES_SHOWN; i++)
        list = print("%s%s%s", list, i ? ", " : "", strings->items[i]);
    return strings->count > MAX_NAMES_SHOWN ? print("%s and %zu more", list, strings->count - MAX_NAMES_SHOWN) : list;
}

/* Returns where the functions go, if anywhere. */
static struct import *take_import(const char *module, const char *name, const char *verb)
{
    bool is_ours = dll_named(name), is_imported = !strcmp(verb, "imports");
    struct import *import = is_ours || looks_like_cuda(name) ? import_named(name) : NULL;
    const char *path = is_ours ? NULL : search_dll(&folders, name);
    enum maker maker = maker_of(path);

    if (import) strings_add_once(&import->users, print("%s %s it", basename(module), verb));
    if (is_ours && is_imported) strings_add_once(&importers, module);
    if ((maker != MAKER_WINDOWS && maker != MAKER_UNKNOWN) || modules.count == MAX_MODULES) return import;
    strings_add_once(&modules, path);
    if (is_imported && strings_hold(&start_modules, module)) strings_add_once(&start_modules, path);
    return import;
}

/* For a DLL that the module cannot do without, though it has no import of it. */
static void take_need(const char *module, const char *name, const char *function)
{
    strings_add_once(&take_import(module, name, "needs")->functions, function);
}

/* What a module loads by hand shows only in its strings. */
static void read_strings(const char *module, const struct strings *imported)
{
    struct contents contents;

    if (!map_file(module, &contents)) return;
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (!strings_hold(imported, dll->name) && contents_hold(&contents, dll->name))
            take_import(module, dll->name, "names");
    if (contents_hold(&contents, LOADER_RUNTIME_NAME) && !is_foreign_driver(search_dll(&folders, "nvcuda.dll")))
    {
        take_need(module, "nvcuda.dll", "cuGetExportTable");
        take_need(module, LOADER_STAND_IN_NAME, "__cudaGetProcAddress");
    }
    unmap_file(&contents);
}

static void report_unreadable(const char *module, const char *kind, const char *detail)
{
    is_all_read = false;
    if (!strcmp(kind, "32-bit") || !strcmp(kind, "foreign"))
        find_out(FINDING_PROBLEM, basename(module), "it is %s, and our DLLs are for 64-bit x86 code; use its x64 build",
                 !strcmp(kind, "32-bit") ? "32-bit" : "for another processor");
    else
        find_out(FINDING_PROBLEM, basename(module), "it is damaged: %s; get a fresh copy of %s", detail, module);
}

/* The helper's fields come in pairs of a kind and a value. */
static void read_module(const char *module, const char *wine_prefix)
{
    struct wine_result result = helper_call(wine_prefix, (const char *[]){"imports", windows_path(module), NULL});
    struct strings imported = {0};
    struct import *import = NULL;

    if (result.status) find_out(FINDING_PROBLEM, basename(module), "Wine cannot read it: %s", result.complaint);
    for (size_t i = 0; i + 1 < result.fields.count; i += 2)
    {
        const char *kind = result.fields.items[i], *value = result.fields.items[i + 1];

        if (!strcmp(kind, "imports") || !strcmp(kind, "delay-loads"))
        {
            import = take_import(module, value, kind);
            if (dll_named(value)) strings_add(&imported, dll_named(value)->name);
        }
        else if (!strcmp(kind, "function"))
        {
            if (import) strings_add_once(&import->functions, value);
        }
        else
        {
            report_unreadable(module, kind, value);
            return;
        }
    }
    read_strings(module, &imported);
}

static const char *toolkit_of(const struct catalog_dll *dll)
{
    struct releases releases = dll->releases;
    const char *first = print("CUDA %d.%d", RELEASE_MAJOR(releases.first), RELEASE_MINOR(releases.first));

    if (!releases.first) return dll->api->title;
    if (releases.last == RELEASE_NEWEST) return print("%s of %s or later", dll->api->title, first);
    if (releases.last == releases.first) return print("%s of %s", dll->api->title, first);
    return print("%s of %s to %d.%d", dll->api->title, first, RELEASE_MAJOR(releases.last),
                 RELEASE_MINOR(releases.last));
}

static void report_functions(const struct import *import, const struct catalog_dll *dll)
{
    struct strings lacking = {0}, refused = {0};

    for (size_t i = 0; i < import->functions.count; i++)
    {
        const struct catalog_export *export = export_named(dll, import->functions.items[i]);

        if (!export || export->is_refused) strings_add(export ? &refused : &lacking, import->functions.items[i]);
    }
    if (lacking.count)
        find_out(FINDING_PROBLEM, import->name,
                 "ours lacks %s, and Wine ends a program that calls such a function; try a later wine-cufft, or report "
                 "these names",
                 list_of(&lacking));
    if (refused.count)
        find_out(FINDING_NOTE, import->name, "ours returns an error for %s; docs/exports.md says why",
                 list_of(&refused));
}

static const char *remedy_for(const char *winner, const struct catalog_dll *dll)
{
    const char *install = print("run: wine-cufft install%s%s", prefix_option(), is_mpi(dll->api) ? " --mpi" : "");

    if (winner && strcmp(parent_of(winner), prefix.system32) != 0)
        install = print("%s --app %s", install, shell_quote(parent_of(winner)));
    return prefix.launcher ? install : print("%s; or start the program with: wine-cufft run", install);
}

static void report_ours(const struct import *import, const struct catalog_dll *dll, struct needs *needs)
{
    const char *winner = search_dll(&folders, import->name);
    const char *what = print("%s, and %s", toolkit_of(dll), list_of(&import->users));
    /* A program may name many generations, and take whichever it finds. */
    enum finding severity = import->functions.count ? FINDING_PROBLEM : FINDING_NOTE;

    if (import->functions.count) strings_add_once(&needs->apis, dll->api->name);
    if (maker_of(winner) == MAKER_US || is_foreign_driver(winner))
        find_out(FINDING_OK, import->name, "%s; %s wins, which is %s", what, winner,
                 describe_maker(is_foreign_driver(winner) ? MAKER_WINE : MAKER_US));
    else if (winner)
        find_out(FINDING_PROBLEM, import->name, "%s; %s wins, which is %s; %s", what, winner,
                 describe_maker(maker_of(winner)), remedy_for(winner, dll));
    else
        find_out(severity, import->name, "%s; there is no such file; %s", what, remedy_for(NULL, dll));
    if (!is_foreign_driver(winner)) report_functions(import, dll);
}

static void report_other(const struct import *import, bool has_full_driver)
{
    const char *winner = search_dll(&folders, import->name);

    if (!winner)
        find_out(FINDING_PROBLEM, import->name,
                 "it is not one of ours, and %s; there is no such file; put NVIDIA's beside the program",
                 list_of(&import->users));
    else
        find_out(FINDING_NOTE, import->name, "it is not one of ours, and %s; %s wins%s", list_of(&import->users),
                 winner, has_full_driver ? "" : ", and may need the nvcuda.dll of the nvidia-libs project");
}

/* Not its subfolders: the program may lie among everything else that the user has. */
static void report_bundled(const char *program)
{
    struct strings paths = find_dlls_in(parent_of(program));

    for (size_t i = 0; i < paths.count; i++)
    {
        const char *path = paths.items[i], *name = basename(path);

        if (!import_named(name)->users.count && maker_of(path) == MAKER_WINDOWS && !is_foreign_driver(path))
            find_out(FINDING_NOTE, name, "it lies beside the program, which may load it by hand; %s",
                     remedy_for(path, dll_named(name)));
    }
}

static void examine_runtimes(const char *program, bool has_full_driver)
{
    struct circumstances given = {has_full_driver, settings.is_redirection_off};
    bool starts_with_ours = false;

    for (size_t i = 0; i < importers.count; i++)
        starts_with_ours |= strings_hold(&start_modules, importers.items[i]);
    for (size_t i = 0; i < modules.count; i++)
    {
        const char *module = modules.items[i], *dll;

        given.follows_our_dll = module == program ? starts_with_ours : strings_hold(&importers, module);
        if ((dll = examine_runtime(module, given))) take_need(module, dll, "cudaMalloc");
    }
}

void examine_program(const char *program, const char *wine_prefix, struct needs *needs)
{
    enum maker maker = maker_of(program);
    bool has_full_driver;

    if (maker == MAKER_UNKNOWN)
    {
        find_out(FINDING_PROBLEM, basename(program),
                 "it is neither a Windows (PE) nor a winelib program; name the .exe itself");
        return;
    }
    folders = dll_search_path(program);
    has_full_driver = is_foreign_driver(search_dll(&folders, "nvcuda.dll"));
    if (is_winelib(program))
    {
        find_out(FINDING_NOTE, basename(program), "it is a winelib program, of which only the DLLs' names can be read");
        read_strings(program, &(struct strings){0});
    }
    else
        strings_add(&modules, program);
    strings_add(&start_modules, program);
    for (size_t i = 0; i < modules.count; i++)
        read_module(modules.items[i], wine_prefix);
    examine_runtimes(program, has_full_driver);

    for (const struct import *import = imports; import; import = import->next)
    {
        if (dll_named(import->name))
            report_ours(import, dll_named(import->name), needs);
        else
            report_other(import, has_full_driver);
    }
    if (!imports && is_all_read) find_out(FINDING_NOTE, basename(program), "no import of a CUDA DLL was found in it");
    report_bundled(program);
}
