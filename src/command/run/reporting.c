/*
 * wine-cufft run --report: the settings that it stands for, and the page at the end.
 */

#include "reporting.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/report/report.h"
#include "core/settings.h"
#include "ranks.h"
#include "supervisor.h"

#define TIMELINE_VARIABLE SETTING_PREFIX "TIMELINE"
#define OWN_TIMELINE "/timeline-%h.json"

static const char *timeline_setting;

/* With the page's name forgotten, the program's would be taken for it. */
static void claim_page(const char *page)
{
    struct contents old;
    int fd;

    if (map_file(page, &old))
    {
        if (old.size && (old.size < strlen(PAGE_START) || strncasecmp(old.bytes, PAGE_START, strlen(PAGE_START)) != 0))
            fail_usage("--report would replace %s, which is not a page; name a new file, such as page.html", page);
        unmap_file(&old);
    }
    /* An earlier run's page must not pass for this one's. */
    if ((fd = open(page, O_WRONLY | O_CREAT | O_TRUNC, 0666)) < 0) fail_errno("cannot write %s", page);
    close(fd);
}

static const char *as_setting(const char *path)
{
    char *escaped = allocate_for_good(2 * strlen(path) + 1), *out = escaped;

    for (const char *c = path; *c; *out++ = *c++)
        if (is_file_name_code(c)) *out++ = '%';
    return escaped;
}

/* The files that a setting stands for, in any process and on any host. */
static glob_t files_of(const char *setting)
{
    char *pattern = allocate_for_good(2 * strlen(setting) + 1), *out = pattern;
    glob_t found = {0};

    for (const char *c = setting; *c; c++)
    {
        bool is_escape = c[0] == '%' && is_file_name_code(c + 1), is_code = is_file_name_code(c);

        c += is_escape || is_code;
        if (!is_code && strchr("*?[\\", *c)) *out++ = '\\';
        *out++ = (char)(is_code ? '*' : *c);
    }
    glob(pattern, 0, NULL, &found);
    return found;
}

static void choose_outputs(const char *page)
{
    const char *dot = strrchr(basename(page), '.'), *given = getenv(TIMELINE_VARIABLE);
    const char *folder = formatted("%.*s-data", (int)(dot ? (size_t)(dot - page) : strlen(page)), page);
    const char *timeline = formatted("%s%s", as_setting(folder), OWN_TIMELINE);
    glob_t earlier;

    setenv(SETTING_PREFIX "SAVE_FOLDER", as_setting(folder), 0);
    timeline_setting = given && *given ? given : timeline;
    if (timeline_setting == given) return;
    make_folders(folder);
    earlier = files_of(timeline);
    for (size_t i = 0; i < earlier.gl_pathc; i++)
        remove_file(earlier.gl_pathv[i]);
    globfree(&earlier);
    setenv(TIMELINE_VARIABLE, timeline, 1);
}

/* The program may have children that outlast it. */
static bool is_being_written(void)
{
    glob_t timelines = files_of(timeline_setting);
    bool is_open = false;

    for (size_t i = 0; i < timelines.gl_pathc && !is_open; i++)
        is_open = is_open_in_orphan(timelines.gl_pathv[i]);
    globfree(&timelines);
    return is_open;
}

static void write_page(const char *page, const char *program, int status)
{
    glob_t found = files_of(timeline_setting);
    struct strings timelines = {0};
    const char *verdict;
    struct stat file;

    for (size_t i = 0; i < found.gl_pathc; i++)
        if (!stat(found.gl_pathv[i], &file) && file.st_size) strings_add(&timelines, found.gl_pathv[i]);
    if (!freopen(page, "w", stdout)) fail_errno("cannot write %s", page);
    verdict = print_page_of_run(program, status, timelines.count ? (char **)timelines.items : (char *[]){NULL});
    if (fflush(stdout) || ferror(stdout)) fail_errno("cannot write %s", page);
    if (!verdict) fail("there is no report in %s", page);
    fprintf(stderr, "wine-cufft: %s The report is in %s\n", verdict, page);
    globfree(&found);
}

void run_under_report(const char *page, const char *program)
{
    const char *timeline = getenv(TIMELINE_VARIABLE);
    int status;

    if (is_rank())
        fail_usage("each rank would write the same page; give the ranks --save flagged and --timeline, and then use "
                   "'wine-cufft report --html'");
    if (timeline && *timeline && timeline[0] != '/')
        fail_usage("--report needs the timeline's Unix path, not %s", timeline);
    if (!*page) fail_usage("--report is given no file");
    page = absolute_path(page);
    claim_page(page);
    choose_outputs(page);
    setenv(SETTING_PREFIX "CHECK_DATA", "1", 1);
    setenv(SETTING_PREFIX "SAVE", "flagged", 0);

    if (!supervise(&status)) return;
    await_orphans(is_being_written);
    write_page(page, program, status);
    end_like(status);
}
