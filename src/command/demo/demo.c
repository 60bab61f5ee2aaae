/*
 * wine-cufft demo: a first result, from a Windows program in a temporary prefix.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/options.h"
#include "command/base/packages.h"
#include "command/base/shell.h"
#include "command/catalog/own_files.h"
#include "command/commands.h"
#include "command/config/config.h"
#include "command/fetch/fftw_packages.h"
#include "command/prefix/prefix.h"
#include "command/prefix/stand_in.h"
#include "command/survey/survey.h"
#include "native/gpu_support.h"
#include "native/library_suiting.h"

#define BACKEND_SETTING SETTING_PREFIX "BACKEND"
#define PICTURE_NAME "wine-cufft-demo.bmp"

static const char *again; /* this very command, to be pasted */

static _Noreturn void stop_for_lack(const char *lack, const char *remedy)
{
    if (remedy)
        printf("%s. This gets it, and runs the demo:\n\n    %s && %s\n\n", lack, remedy, again);
    else
        printf("%s. Install your system's package of it, and run the demo again.\n", lack);
    exit(EXIT_PROBLEM);
}

/* Returns the driver if it has a GPU; or else NULL, and says why. */
static void *find_gpu(void)
{
    struct search search = {.probe = DRIVER_PROBE};
    void *driver = library_open_anywhere(&search, DRIVER_SONAME);
    struct text problem = {0};

    if (driver)
        explain_idle_driver(driver, &problem);
    else
        explain_missing_driver(&search, &problem);
    if (!problem.length) return driver;
    printf("There is no NVIDIA GPU to use: %.*s\n", (int)strcspn(problem.data, ";"), problem.data);
    return NULL;
}

static void require_libraries(void *driver)
{
    const char *names = "";

    for (const struct wanted_dll *wanted = survey_of(our_demo())->wanted; wanted; wanted = wanted->next)
    {
        const struct catalog_api *api = wanted->ours ? wanted->ours->api : NULL;
        struct found_library found;

        if (!api || !has_wheels(api)) continue;
        found = library_open_best(
            &(struct library_wish){driver, api->generations, api->generation_count, true, wanted->ours->releases},
            &(struct search){.probe = api->probe});
        if (!found.handle || (found.places == PLACES_USUAL &&
                              explain_unsuitable(driver, found.generation, found.handle, &(struct text){0})))
            names = formatted("%s %s", names, api->name);
    }
    if (*names)
        stop_for_lack("A Linux library of NVIDIA's that suits this GPU is missing",
                      formatted("%s fetch%s", own_command(), names));
}

static void choose_backend(bool is_chosen)
{
    void *driver = settings.backend == BACKEND_CUDA ? find_gpu() : NULL;

    if (driver)
    {
        require_libraries(driver);
        return;
    }
    if (is_chosen && settings.backend == BACKEND_CUDA) exit(EXIT_PROBLEM);
    if (!is_chosen) puts("The demo uses the cpu backend. For your own programs, that is 'run --backend cpu'.");
    if (!has_fftw()) stop_for_lack("The cpu backend needs FFTW, which is missing", command_to_get_fftw());
    setenv(BACKEND_SETTING, "cpu", 1);
}

/* The search for libraries goes by them. */
static void take_settings(void)
{
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *value = getenv(setting->name), *problem = value && *value ? setting_problem(setting, value) : NULL;

        if (problem) fail("%s", problem);
    }
}

int command_demo(int argc, char **argv)
{
    static const struct option options[] = {{"backend", required_argument, NULL, 'b'}, {0}};
    const char *picture = absolute_path(PICTURE_NAME), *backend;
    struct wine_result result;

    again = formatted("%s demo", own_command());
    for (int i = 1; i < argc; i++)
        again = formatted("%s %s", again, shell_quote(argv[i]));
    while (next_option(argc, argv, "", options) != -1)
        setenv(BACKEND_SETTING, optarg, 1);
    if (optind < argc) fail_usage("demo does not take '%s'", argv[optind]);
    take_settings();
    if (!our_demo()) fail("this build has no demo.exe; install mingw-w64, and build again");
    if (access(exists(picture) ? picture : ".", W_OK))
        fail("the demo cannot write its picture %s (%m); run it in another folder", picture);
    if (!wine_program() && getenv("WINE")) fail(NO_WINE);
    if (!wine_program()) stop_for_lack("Wine is missing", command_to_install(PACKAGE_WINE));
    prefix_find(NULL);
    setenv("WINEPREFIX", prefix.path, 1);
    backend = getenv(BACKEND_SETTING);
    choose_backend(backend && *backend);

    puts("Running demo.exe, a Windows program that calls cuFFT, in a temporary prefix.");
    setenv("WINEPATH", windows_path(our_folder()), 1);
    result = wine_call_in_stand_in((const char *[]){our_demo(), windows_path(picture), NULL});
    for (const char *c = result.fields.count ? result.fields.items[0] : ""; *c; c++)
        if (*c != '\r') putchar(*c);
    fflush(stdout);
    if (result.status)
        fail("the demo failed: %s\nThis finds the cause: %s doctor --run --backend %s", result.complaint, own_command(),
             getenv(BACKEND_SETTING) ?: "cuda");
    printf("The damaged picture, its spectrum and the result are in %s\n", picture);
    return EXIT_SUCCESS;
}
