/*
 * Files and folders.
 */

#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>
#include <unistd.h>

char *join(const char *folder, const char *name)
{
    return formatted("%s/%s", strcmp(folder, "/") != 0 ? folder : "", name);
}

char *parent_of(const char *path)
{
    return dirname(formatted("%s", path));
}

char *absolute_path(const char *path)
{
    const char *home = getenv("HOME"), *here = real_path(".");

    if (home && path[0] == '~' && (path[1] == '/' || !path[1])) return formatted("%s%s", home, path + 1);
    return path[0] == '/' || !here ? formatted("%s", path) : join(here, path);
}

const char *data_home(void)
{
    const char *folder = getenv("XDG_DATA_HOME");

    return folder && folder[0] == '/' ? folder : absolute_path("~/.local/share");
}

char *real_path(const char *path)
{
    char resolved[PATH_MAX];

    return realpath(path, resolved) ? formatted("%s", resolved) : NULL;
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

bool is_out_of_reach(const char *path)
{
    return faccessat(AT_FDCWD, path, R_OK, AT_EACCESS) && errno != ENOENT && errno != ENOTDIR && errno != ELOOP;
}

bool is_inside(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") != 0 ? strlen(folder) : 0;

    return !strncmp(path, folder, length) && (path[length] == '/' || !path[length]);
}

bool is_noexec(const char *folder)
{
    struct statvfs mount;

    return !statvfs(folder, &mount) && mount.f_flag & ST_NOEXEC;
}

void make_folders(const char *path)
{
    for (const char *end = path; *end;)
    {
        const char *folder = formatted("%.*s", (int)((end = strchrnul(end + 1, '/')) - path), path);

        if (mkdir(folder, 0777) && !is_folder(folder)) fail_errno("cannot create %s", folder);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

int lock_folder(const char *folder)
{
    int fd = open(folder, O_RDONLY | O_CLOEXEC);

    /* Some network file systems have no such locks. */
    if (fd >= 0) flock(fd, LOCK_EX);
    return fd;
}

struct strings names_in(const char *folder)
{
    struct strings names = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);

    for (int i = 0; i < count; i++)
    {
        const char *name = entries[i]->d_name;

        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) strings_add(&names, formatted("%s", name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

char *find_file(const char *folder, const char *name)
{
    char *path = join(folder, name);
    const struct dirent *entry;
    DIR *listing;

    if (exists(path)) return path;
    if (!(listing = opendir(folder))) return NULL;
    while ((entry = readdir(listing)) && strcasecmp(entry->d_name, name) != 0)
        continue;
    path = entry ? join(folder, entry->d_name) : NULL;
    closedir(listing);
    return path;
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

void forget_pages(const struct contents *contents)
{
    if (contents->size) madvise((void *)contents->bytes, contents->size, MADV_DONTNEED);
}

bool contents_hold(const struct contents *contents, const char *string)
{
    return memmem(contents->bytes, contents->size, string, strlen(string));
}

bool are_alike(const char *first, const char *second)
{
    struct contents a, b = {0};
    bool is_equal =
        map_file(first, &a) && map_file(second, &b) && a.size == b.size && !memcmp(a.bytes, b.bytes, a.size);

    unmap_file(&a);
    unmap_file(&b);
    return is_equal;
}

/* FNV-1a. Install records hold it, so it cannot change. */
static const char *compute_digest(const char *path)
{
    uint64_t hash = 0xcbf29ce484222325;
    struct contents contents;

    if (!map_file(path, &contents)) return "";
    for (size_t i = 0; i < contents.size; i++)
        hash = (hash ^ (unsigned char)contents.bytes[i]) * 0x100000001b3;
    unmap_file(&contents);
    return formatted("%zu-%016" PRIx64, contents.size, hash);
}

/* A command asks about each DLL several times, and hashing them takes most of its time. */
const char *digest_of(const char *path)
{
    static struct strings states, digests;
    struct stat status;
    const char *state;

    if (stat(path, &status)) return "";
    state = formatted("%ju %jd %jd.%ld %s", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                      (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec, path);
    for (size_t i = 0; i < states.count; i++)
        if (*digests.items[i] && !strcmp(states.items[i], state)) return digests.items[i];
    strings_add(&states, state);
    strings_add(&digests, compute_digest(path));
    return digests.items[digests.count - 1];
}

static bool write_all(int fd, struct contents contents)
{
    for (ssize_t written; contents.size; contents.bytes += written, contents.size -= written)
        if ((written = write(fd, contents.bytes, contents.size)) < 0) return false;
    return true;
}

/* As far as the user and the file system allow. */
static bool copy_attributes(const char *path, int fd)
{
    static char names[XATTR_LIST_MAX], value[XATTR_SIZE_MAX];
    ssize_t length = llistxattr(path, names, sizeof(names)), size;
    struct stat status;

    if (lstat(path, &status) || !S_ISREG(status.st_mode)) return true;
    for (const char *name = names; name - names < length; name += strlen(name) + 1)
        if ((size = lgetxattr(path, name, value, sizeof(value))) >= 0 && fsetxattr(fd, name, value, size, 0) &&
            errno == ENOSPC)
            return false;
    if (fchown(fd, status.st_uid, status.st_gid)) (void)!fchown(fd, -1, status.st_gid);
    fchmod(fd, status.st_mode & ACCESSPERMS);
    return true;
}

char *write_draft(const char *path, struct contents contents, mode_t mode)
{
    char *draft = formatted("%s" DRAFT_SUFFIX, path);
    int fd, cause;

    remove_file(draft);
    fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd >= 0 && write_all(fd, contents) && copy_attributes(path, fd) && !fsync(fd) && !close(fd)) return draft;
    cause = errno;
    unlink(draft);
    fail("cannot write %s: %s; nothing is lost, and the same command goes on once that is mended", path,
         strerror(cause));
}

/* Not every file system can. */
void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);

    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

void rename_file_unsynced(const char *from, const char *to)
{
    if (rename(from, to)) fail_errno("cannot rename %s to %s", from, to);
}

void rename_file(const char *from, const char *to)
{
    rename_file_unsynced(from, to);
    sync_folder(parent_of(to));
}

void remove_file(const char *path)
{
    if (exists(path) && unlink(path)) fail_errno("cannot remove %s", path);
}

void replace_file(const char *path, struct contents contents, mode_t mode)
{
    rename_file(write_draft(path, contents, mode), path);
}
