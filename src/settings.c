/*
 * The WINECUFFT_ settings.
 */

#include "settings.h"

#include <stdlib.h>
#include <string.h>

#include "core/setting.h"
#include "describe.h"
#include "loader.h"
#include "log.h"
#include "timeline.h"

struct settings settings;

static void start_observers(void)
{
    struct text problems[4] = {0};
    int log_fd = setting_open_output("WINECUFFT_LOG", &problems[0]),
        timeline_fd = setting_open_output("WINECUFFT_TIMELINE", &problems[1]);
    int trace = setting_choice("WINECUFFT_TRACE", "0", "1", &problems[2]),
        check = setting_choice("WINECUFFT_CHECK", "0", "1", &problems[3]);

    log_start(this_api.channel, log_fd, trace == 1);
    for (size_t i = 0; i < ARRAY_SIZE(problems); i++)
        if (problems[i].length) log_line(LOG_ERR, &problems[i]);
    timeline_start(timeline_fd);
    settings.check = check == 1;
}

static bool read_library_path(struct text *problem)
{
    char *value = setting_read("WINECUFFT_LIBRARY_PATH"), *list = value ? strdup(value) : NULL;
    const char *advice = list ? loader_choose_folders(list) : NULL;

    if (advice) setting_describe(problem, "WINECUFFT_LIBRARY_PATH", value, advice);
    free(list);
    free(value);
    return !advice;
}

/* A wrong value leaves the default, which gives right results too. */
static void read_tuning(void)
{
    struct text problems[2] = {0};
    char *cache = setting_read("WINECUFFT_PLAN_CACHE");
    long mebibytes = cache ? parse_cache_size(cache) : 0;

    if (mebibytes < 0) setting_describe(&problems[0], "WINECUFFT_PLAN_CACHE", cache, CACHE_SIZE_ADVICE);
    settings.plan_cache_bytes = mebibytes < 0 ? 0 : (size_t)mebibytes << 20;
    settings.has_repeatable_cpu = setting_choice("WINECUFFT_CPU_PLANNER", "measure", "estimate", &problems[1]) == 1;
    for (size_t i = 0; i < ARRAY_SIZE(problems); i++)
        if (problems[i].length) log_line(LOG_ERR, &problems[i]);
    free(cache);
}

bool settings_load(struct text *problem)
{
    int backend;

    start_observers();
    read_tuning();
    if ((backend = setting_choice("WINECUFFT_BACKEND", "cuda", "cpu", problem)) < 0) return false;
    settings.backend = backend;
    return read_library_path(problem);
}
