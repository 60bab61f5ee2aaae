/*
 * Each stat asks for the serial number of the file's volume, and for that Wine makes a round trip to another process.
 * Python does so thousands of times as it starts, so we remember the answers.
 *
 * Wine finds the volume by going up from the file until it meets a drive or leaves the device. So all files from which
 * that walk ends in one folder get the same answer. We keep it for a second, as Wine does its own list of drives.
 */

#include "preload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define LONGEST_FOLDER 256
/* Of FILE_ID_INFORMATION, and of FILE_FS_VOLUME_INFORMATION without room for a label. */
#define ANSWER_SIZE 24

struct place
{
    time_t second;
    dev_t device;
    char folder[LONGEST_FOLDER];
};

struct answer
{
    struct place place;
    ULONG size;
    char bytes[ANSWER_SIZE];
};

typedef struct answer answers[256];

static answers volumes, ids;
/* Whoever finds it taken does without: at exit, its holder may be gone. */
static RTL_SRWLOCK lock;

/* Fails for all but files and folders that still have a short name. */
static bool find_place(HANDLE file, struct place *place, FILE_ID_128 *id)
{
    struct stat status;
    char link[32];
    ssize_t length = 0;
    int fd;

    if (wine_server_handle_to_fd(file, 0, &fd, NULL)) return false;
    *place = (struct place){time(NULL)};
    snprintf(link, sizeof(link), "/proc/self/fd/%d", fd);
    if (!fstat(fd, &status) && status.st_nlink && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        length = readlink(link, place->folder, sizeof(place->folder));
    close(fd);
    if (length <= 0 || length == sizeof(place->folder) || place->folder[0] != '/') return false;

    while (S_ISREG(status.st_mode) && place->folder[length] != '/')
        place->folder[length--] = 0;
    if (length) place->folder[length] = 0;
    place->device = status.st_dev;
    *id = (FILE_ID_128){0};
    memcpy(id, &status.st_ino, sizeof(status.st_ino));
    return true;
}

/* How far a folder lies below the nearest drive; 0 if its Windows path does not tell. */
static int depth_in_drive(const char *folder)
{
    WCHAR *path = strchr(folder, '\\') ? NULL : dos_path(folder);
    int depth = 0;

    if (path && path[1] == ':')
        for (const WCHAR *c = path; *c; c++)
            depth += c[0] == '\\' && c[1];
    free(path);
    return depth;
}

static struct place end_of_walk(struct place place)
{
    for (int depth = depth_in_drive(place.folder); depth; depth--)
    {
        struct place parent = place;
        char *cut = strrchr(parent.folder, '/');
        struct stat status;

        cut += cut == parent.folder;
        memset(cut, 0, strlen(cut));
        if (stat(parent.folder, &status) || status.st_dev != place.device) break;
        place = parent;
    }
    return place;
}

static struct answer *slot_for(answers table, const struct place *place)
{
    unsigned int hash = 0;

    for (const char *c = place->folder; *c; c++)
        hash = 31 * hash + *c;
    return &table[hash % (sizeof(answers) / sizeof(*table))];
}

static bool look_up(answers table, const struct place *place, struct answer *answer)
{
    if (!RtlTryAcquireSRWLockShared(&lock)) return false;
    *answer = *slot_for(table, place);
    RtlReleaseSRWLockShared(&lock);
    return !memcmp(&answer->place, place, sizeof(*place));
}

static void store(answers table, struct place place, const void *buffer, ULONG size)
{
    struct answer answer = {place, size};

    memcpy(answer.bytes, buffer, size);
    if (!RtlTryAcquireSRWLockExclusive(&lock)) return;
    *slot_for(table, &place) = answer;
    RtlReleaseSRWLockExclusive(&lock);
}

/* The walk takes time too, so an answer is also stored for the folder where it began. */
static bool recall(answers table, const struct place *place, void *buffer, IO_STATUS_BLOCK *io)
{
    struct answer answer;

    if (!look_up(table, place, &answer))
    {
        struct place end = end_of_walk(*place);

        if (!look_up(table, &end, &answer)) return false;
        store(table, *place, answer.bytes, answer.size);
    }
    memcpy(buffer, answer.bytes, answer.size);
    *io = (IO_STATUS_BLOCK){.Information = answer.size};
    return true;
}

NTSTATUS WINAPI query_volume(HANDLE file, IO_STATUS_BLOCK *io, void *buffer, ULONG size, FS_INFORMATION_CLASS class)
{
    struct place place;
    NTSTATUS status;
    bool is_kept =
        class == FileFsVolumeInformation && size == ANSWER_SIZE && find_place(file, &place, &(FILE_ID_128){0});

    if (is_kept && recall(volumes, &place, buffer, io)) return STATUS_SUCCESS;
    status = NtQueryVolumeInformationFile(file, io, buffer, size, class);
    if (is_kept && !status) store(volumes, end_of_walk(place), buffer, min(io->Information, size));
    return status;
}

/* A file's id is its inode. A Wine that had it otherwise would be asked every time. */
NTSTATUS query_file_id(HANDLE file, IO_STATUS_BLOCK *io, FILE_ID_INFORMATION *answer)
{
    struct place place;
    NTSTATUS status;
    FILE_ID_128 id;
    bool is_kept = find_place(file, &place, &id);

    if (is_kept && recall(ids, &place, answer, io))
    {
        answer->FileId = id;
        return STATUS_SUCCESS;
    }
    status = NtQueryInformationFile(file, io, answer, sizeof(*answer), FileIdInformation);
    if (is_kept && !status && !memcmp(&answer->FileId, &id, sizeof(id)))
        store(ids, end_of_walk(place), answer, sizeof(*answer));
    return status;
}
