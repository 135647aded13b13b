/* Paths, and the free room, locks and names of folders. */
#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/error.h"
#include "base/hash.h"
#include "os/machine.h"

#define LOCK_FILE ".hexworld-lock"

enum {
    FILE_MODE = 0666
};

char *path_join(full_path out, const char *folder, const char *name)
{
    if (snprintf(out, sizeof(full_path), "%s/%s", folder, name) < 0) {
        out[0] = '\0';
    }
    return out;
}

const char *path_split(const char *path, full_path folder)
{
    const char *slash = strrchr(path, '/');
    const int length = slash != NULL && slash > path ? (int)(slash - path) : 1;
    (void)snprintf(folder, sizeof(full_path), "%.*s", length, slash != NULL ? path : ".");
    return slash != NULL ? slash + 1 : path;
}

bool path_exists(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

uint64_t path_unique_number(const void *owner)
{
    const uint64_t moment = (uint64_t)(machine_seconds() * 1e9);
    return hash_mix(hash_mix(hash_mix(moment) + (uintptr_t)owner) + (uint64_t)getpid());
}

folder_room folder_free_room(const char *path)
{
    struct statvfs disk;
    if (statvfs(path, &disk) != 0 || disk.f_blocks == 0) {
        return (folder_room){.bytes = INFINITY, .files = INFINITY};
    }
    return (folder_room){.bytes = (double)disk.f_bavail * (double)disk.f_frsize,
                         .files = disk.f_files > 0 ? (double)disk.f_favail : INFINITY};
}

/* A lock on a folder itself would not reach the other machines of a network disk, so it is on a file. Its
 * holder removes that, so a lock that was waited for may be on a file that has gone. */
bool folder_lock_take(const char *path, bool waits, folder_lock *out)
{
    const int flags = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    out->is_held = false;
    path_join(out->file, path, LOCK_FILE);
    while (!out->is_held) {
        int file = open(out->file, O_RDWR | O_CREAT | flags, FILE_MODE);
        file = file < 0 && errno == EACCES ? open(out->file, O_RDONLY | flags) : file;
        if (file < 0) {
            return false;
        }

        const int failure = flock(file, LOCK_EX | (waits ? 0 : LOCK_NB)) == 0 ? 0 : errno;
        struct stat locked;
        struct stat named;
        out->descriptor = file;
        out->is_held = failure == 0 && fstat(file, &locked) == 0 && lstat(out->file, &named) == 0 &&
                       locked.st_ino == named.st_ino;
        if (!out->is_held) {
            (void)close(file);
        }
        if (failure != 0 && failure != EINTR) {
            if (failure != EWOULDBLOCK) {
                (void)unlink(out->file); /* The file system has no locks. */
            }
            return false;
        }
    }
    return true;
}

void folder_lock_release(folder_lock *lock)
{
    if (lock->is_held) {
        (void)unlink(lock->file);
        (void)close(lock->descriptor);
        lock->is_held = false;
    }
}

hw_status folder_visit(const char *path, const char *pattern, name_visitor *visit, void *context,
                       hw_error *error)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return errno == ENOENT || errno == ENOTDIR
                   ? HW_OK
                   : FAIL(error, HW_ERROR_INPUT, "cannot read the folder %s: %s", path, strerror(errno));
    }
    hw_status status = HW_OK;
    for (const struct dirent *entry; status == HW_OK && (entry = readdir(folder)) != NULL;) {
        if (fnmatch(pattern, entry->d_name, FNM_EXTMATCH | FNM_CASEFOLD) == 0) {
            status = visit(context, entry->d_name, error);
        }
    }
    (void)closedir(folder);
    return status;
}

bool folder_is_readable(const char *path)
{
    DIR *folder = opendir(path);
    return folder != NULL && closedir(folder) == 0;
}

bool folder_is_writable(const char *path)
{
    return folder_is_readable(path) && eaccess(path, W_OK) == 0;
}

int64_t file_size(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : -1;
}
