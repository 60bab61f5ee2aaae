/*
 * Files and folders.
 */

#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

char *join(const char *folder, const char *name)
{
    return print("%s/%s", strcmp(folder, "/") != 0 ? folder : "", name);
}

char *parent_of(const char *path)
{
    return dirname(print("%s", path));
}

char *absolute_path(const char *path)
{
    const char *home = getenv("HOME"), *here = real_path(".");

    if (home && path[0] == '~' && path[1] == '/') return join(home, path + 2);
    return path[0] == '/' || !here ? print("%s", path) : join(here, path);
}

char *real_path(const char *path)
{
    char resolved[PATH_MAX];

    return realpath(path, resolved) ? print("%s", resolved) : NULL;
}

bool exists(const char *path)
{
    struct stat status;

    return !lstat(path, &status);
}

bool is_folder(const char *path)
{
    struct stat status;

    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

struct strings names_in(const char *folder)
{
    struct strings names = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);

    for (int i = 0; i < count; i++)
    {
        const char *name = entries[i]->d_name;

        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) strings_add(&names, print("%s", name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

char *find_file(const char *folder, const char *name)
{
    struct strings names;

    if (exists(join(folder, name))) return join(folder, name);
    names = names_in(folder);
    for (size_t i = 0; i < names.count; i++)
        if (!strcasecmp(names.items[i], name)) return join(folder, names.items[i]);
    return NULL;
}

bool map_file(const char *path, struct contents *contents)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    void *bytes = MAP_FAILED;

    *contents = (struct contents){"", 0};
    if (fd < 0) return false;
    if (fstat(fd, &status) || !S_ISREG(status.st_mode))
        errno = is_folder(path) ? EISDIR : EINVAL;
    else
        bytes = status.st_size ? mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, fd, 0) : "";
    close(fd);
    if (bytes != MAP_FAILED) *contents = (struct contents){bytes, status.st_size};
    return bytes != MAP_FAILED;
}

void unmap_file(struct contents *contents)
{
    if (contents->size) munmap((void *)contents->bytes, contents->size);
}

bool contents_hold(const struct contents *contents, const char *string)
{
    return memmem(contents->bytes, contents->size, string, strlen(string));
}

/* FNV-1a. Install records hold it, so it cannot change. */
const char *digest_of(const char *path)
{
    uint64_t hash = 0xcbf29ce484222325;
    struct contents contents;

    if (!map_file(path, &contents)) return "";
    for (size_t i = 0; i < contents.size; i++)
        hash = (hash ^ (unsigned char)contents.bytes[i]) * 0x100000001b3;
    unmap_file(&contents);
    return print("%zu-%016" PRIx64, contents.size, hash);
}

static bool write_all(int fd, struct contents contents)
{
    for (ssize_t written; contents.size; contents.bytes += written, contents.size -= written)
        if ((written = write(fd, contents.bytes, contents.size)) < 0) return false;
    return true;
}

char *write_draft(const char *path, struct contents contents, mode_t mode)
{
    char *draft = print("%s" DRAFT_SUFFIX, path);
    int fd, cause;

    remove_file(draft);
    fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd >= 0 && write_all(fd, contents) && !fsync(fd) && !close(fd)) return draft;
    cause = errno;
    unlink(draft);
    fail("cannot write %s: %s; nothing is lost, and the same command goes on once that is mended", path,
         strerror(cause));
}

void rename_file(const char *from, const char *to)
{
    int folder;

    if (rename(from, to)) fail_errno("cannot rename %s to %s", from, to);
    /* So that a power cut keeps the order of the steps. Not every file system can. */
    if ((folder = open(parent_of(to), O_RDONLY | O_CLOEXEC)) < 0) return;
    fsync(folder);
    close(folder);
}

void remove_file(const char *path)
{
    if (exists(path) && unlink(path)) fail_errno("cannot remove %s", path);
}

void replace_file(const char *path, struct contents contents, mode_t mode)
{
    rename_file(write_draft(path, contents, mode), path);
}
