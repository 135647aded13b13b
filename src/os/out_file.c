/* Files that appear whole or not at all. */
#include "os/out_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/xxh3.h"
#include "os/file_guard.h"

enum {
    FILE_MODE = 0666,
    FOLDER_MODE = 0777,
    HIDDEN_NAME_BYTES = 40,
    SHORT_TEXT_BYTES = 512,
    READ_ONLY = -1 /* A failure, beside those of errno. */
};

struct out_file {
    out_file *next;
    FILE *stream;
    int failure;           /* The first errno. */
    char shown[PATH_MAX];  /* As the user knows it. */
    char path[PATH_MAX];   /* With links followed. */
    char folder[PATH_MAX]; /* Of `path`. */
    char hidden[PATH_MAX + HIDDEN_NAME_BYTES];
    const char *name; /* The end of `shown`, from the batch's folder. */
    bool has_hidden_name, holds_world, holds_work;
    uint64_t size;
    xxh3_stream hash;
    bool is_hashed; /* Only under a guard. */
    char *memory;   /* What a file in memory holds. */
    size_t memory_size;
};

static const char *fix_for(int failure)
{
    switch (failure) {
    case ENOSPC:
    case EDQUOT:
        return "free some room or choose another place";
    case EFBIG:
        return "raise the limit on file size (ulimit -f) or write less";
    case ENOENT:
        return "create its folder or choose another place";
    case EACCES:
    case EPERM:
        return "change the folder's permissions or choose another place";
    case EISDIR:
    case EEXIST:
    case ENOTDIR:
        return "move what is in the way or choose another place";
    case ENAMETOOLONG:
        return "choose a shorter name";
    case EMFILE:
        return "raise the limit on open files (ulimit -n)";
    default:
        return "choose another place";
    }
}

static hw_status refuse(const char *shown, int failure, hw_error *error)
{
    if (failure == READ_ONLY) {
        return FAIL(error, HW_ERROR_WRITE,
                    "cannot write '%s': it is read-only; allow writing (chmod u+w) or choose another place",
                    shown);
    }
    return failure == 0 ? HW_OK
                        : FAIL(error, HW_ERROR_WRITE, "cannot write '%s': %s; %s", shown, strerror(failure),
                               fix_for(failure));
}

/* Renaming over a file asks only for the folder's permission, and root is refused nothing, so both are
 * checked. */
static int why_not_replaceable(const char *path, const struct stat *old)
{
    if (!S_ISREG(old->st_mode)) {
        return S_ISDIR(old->st_mode) ? EISDIR : EEXIST;
    }
    const bool has_no_writer = (old->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
    return has_no_writer || (eaccess(path, W_OK) != 0 && errno == EACCES) ? READ_ONLY : 0;
}

hw_status file_check_replaceable(const char *path, hw_error *error)
{
    struct stat old;
    return stat(path, &old) == 0 ? refuse(path, why_not_replaceable(path, &old), error) : HW_OK;
}

hw_status folder_create(const char *path, hw_error *error)
{
    char partial[PATH_MAX];
    const size_t length = strlen(path);
    int failure = length == 0 ? ENOENT : length >= sizeof partial ? ENAMETOOLONG : 0;

    for (size_t end = 1; end <= length && failure == 0; end++) {
        if (path[end] != '/' && path[end] != '\0') {
            continue;
        }
        memcpy(partial, path, end);
        partial[end] = '\0';

        struct stat found;
        const int refusal = mkdir(partial, FOLDER_MODE) == 0 ? 0 : errno;
        if (refusal != 0 && (stat(partial, &found) != 0 || !S_ISDIR(found.st_mode))) {
            failure = refusal == EEXIST ? ENOTDIR : refusal;
        }
    }
    if (failure != 0) {
        return FAIL(error, HW_ERROR_WRITE, "cannot create the folder '%s': %s", path, strerror(failure));
    }
    return HW_OK;
}

static void note_failure(out_file *file, bool failed)
{
    if (failed && file->failure == 0) {
        file->failure = errno != 0 ? errno : EIO;
    }
}

static void choose_names(out_file *file, const char *folder, const char *name)
{
    const int length = snprintf(file->shown, sizeof file->shown, "%s%s%s", folder != NULL ? folder : "",
                                folder != NULL ? "/" : "", name);
    if (length >= (int)sizeof file->shown) {
        file->failure = ENAMETOOLONG;
        return;
    }
    file->name = file->shown + length - strlen(name);
    if (realpath(file->shown, file->path) == NULL) {
        memcpy(file->path, file->shown, sizeof file->path);
    }

    const char *slash = strrchr(file->path, '/');
    (void)snprintf(file->folder, sizeof file->folder, "%.*s",
                   slash != NULL ? (int)(slash - file->path) + 1 : 2, slash != NULL ? file->path : "./");

    (void)snprintf(file->hidden, sizeof file->hidden, "%s.hexworld-%016llx.part", file->folder,
                   (unsigned long long)path_unique_number(file));
}

/* Some file systems have none of these, and only root may give a file away; a user may still keep its group.
 */
static void copy_access(const struct stat *old, int descriptor)
{
    (void)fchmod(descriptor, old->st_mode & ACCESSPERMS);
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0) {
        (void)!fchown(descriptor, (uid_t)-1, old->st_gid);
    }
}

void folder_copy_access(const char *earlier, const char *path)
{
    struct stat old;
    const int folder = stat(earlier, &old) == 0 ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        copy_access(&old, folder);
        (void)close(folder);
    }
}

/* A file with no name leaves nothing behind, even after `kill -9`. Naming it later needs /proc. */
static void open_stream(out_file *file)
{
    struct stat old;
    const bool replaces = stat(file->path, &old) == 0;
    file->failure = replaces ? why_not_replaceable(file->path, &old) : 0;
    if (file->failure != 0) {
        return;
    }

    int descriptor = -1;
    if (access("/proc/self/fd", X_OK) == 0) {
        descriptor = open(file->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, FILE_MODE);
    }
    if (descriptor < 0) {
        descriptor = open(file->hidden, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, FILE_MODE);
        file->has_hidden_name = descriptor >= 0;
    }
    file->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    note_failure(file, file->stream == NULL);

    if (file->stream == NULL && descriptor >= 0) {
        (void)close(descriptor);
    } else if (file->stream != NULL && replaces) {
        copy_access(&old, descriptor);
    }
}

hw_status file_batch_add(file_batch *batch, const char *name, out_file **out, hw_error *error)
{
    out_file *file = array_new(1, sizeof *file);
    *out = file;
    if (file == NULL) {
        return FAIL_MEMORY(error, name);
    }
    file->next = batch->files;
    batch->files = file;

    file->is_hashed = batch->guard != NULL;
    xxh3_begin(&file->hash, 0);
    choose_names(file, batch->folder, name);
    if (file->failure == 0) {
        open_stream(file);
    }
    return out_status(file, error);
}

static void complete(out_file *file, const file_batch *batch)
{
    if (file->failure != 0 || file->stream == NULL) {
        return;
    }

    const int descriptor = fileno(file->stream);
    note_failure(file, fflush(file->stream) != 0 || (batch->durable && fsync(descriptor) != 0));
    if (file->failure == 0 && !file->has_hidden_name) {
        char unnamed[HIDDEN_NAME_BYTES];
        (void)snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", descriptor);
        file->has_hidden_name = linkat(AT_FDCWD, unnamed, AT_FDCWD, file->hidden, AT_SYMLINK_FOLLOW) == 0;
        note_failure(file, !file->has_hidden_name);
    }
    note_failure(file, fclose(file->stream) != 0);
    file->stream = NULL;
}

static bool is_regular(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static void take_name(out_file *file, bool durable)
{
    /* Renaming over a file makes ext4 start to write the new one out, which takes milliseconds. That guards
     * it from a power cut, so only what settings alone can make again changes places instead. */
    if (!durable && file->is_hashed && !file->holds_work && is_regular(file->path) &&
        renameat2(AT_FDCWD, file->hidden, AT_FDCWD, file->path, RENAME_EXCHANGE) == 0) {
        (void)unlink(file->hidden);
        file->has_hidden_name = false;
        return;
    }
    file->has_hidden_name = rename(file->hidden, file->path) != 0;
    note_failure(file, file->has_hidden_name);

    const int folder = durable ? open(file->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        (void)fsync(folder); /* The file is whole under its old or new content either way. */
        (void)close(folder);
    }
}

hw_status file_batch_complete(file_batch *batch, hw_error *error)
{
    for (out_file *file = batch->files; file != NULL; file = file->next) {
        complete(file, batch);
        TRY(out_status(file, error));
    }
    return HW_OK;
}

static void update_list(file_guard *guard, const out_file *file)
{
    if (file->holds_work) {
        file_list_drop(&guard->list, file->name);
    } else {
        file_list_put(&guard->list, file->name, xxh3_result(&file->hash), guard->maker,
                      file->holds_world ? guard->generator : 0);
    }
}

static hw_status take_names(const file_batch *batch, hw_error *error)
{
    file_guard *guard = batch->guard;
    for (const out_file *file = batch->files; file != NULL && guard != NULL; file = file->next) {
        TRY(guard_make_way(guard, file->name, file->path, xxh3_result(&file->hash), error));
    }
    for (out_file *file = batch->files; file != NULL; file = file->next) {
        take_name(file, batch->durable);
        TRY(out_status(file, error));
        if (guard != NULL) {
            update_list(guard, file);
        }
    }
    return HW_OK;
}

hw_status file_batch_finish(file_batch *batch, hw_status status, hw_error *error)
{
    status = status == HW_OK ? file_batch_complete(batch, error) : status;
    if (status == HW_OK && batch->files != NULL && batch->guard != NULL) {
        guard_open(batch->guard, batch->folder);
        status = take_names(batch, error);
        guard_close(batch->guard);
    } else if (status == HW_OK) {
        status = take_names(batch, error);
    }

    while (batch->files != NULL) {
        out_file *file = batch->files;
        batch->files = file->next;
        if (file->stream != NULL) {
            (void)fclose(file->stream);
        }
        if (file->has_hidden_name) {
            (void)unlink(file->hidden);
        }
        free(file);
    }
    return status;
}

void out_holds_world(out_file *file, bool is_plain)
{
    file->holds_world = true;
    file->holds_work = !is_plain;
}

hw_status out_memory_open(out_file **out, hw_error *error)
{
    out_file *file = array_new(1, sizeof *file);
    if (file == NULL || (file->stream = open_memstream(&file->memory, &file->memory_size)) == NULL) {
        free(file);
        return FAIL_MEMORY(error, "saving");
    }
    *out = file;
    return HW_OK;
}

hw_status out_memory_close(out_file *file, hw_status status, void **bytes, size_t *size, hw_error *error)
{
    note_failure(file, fclose(file->stream) != 0 || file->memory == NULL);
    status = file->failure != 0 ? FAIL_MEMORY(error, "saving") : status;
    if (status == HW_OK) {
        *bytes = file->memory;
        *size = file->memory_size;
    } else {
        free(file->memory);
    }
    free(file);
    return status;
}

void out_write(out_file *file, const void *bytes, size_t size)
{
    if (file->failure == 0 && size > 0) {
        note_failure(file, fwrite(bytes, 1, size, file->stream) != size);
        file->size += size;
        if (file->is_hashed) {
            xxh3_take(&file->hash, bytes, size);
        }
    }
}

void out_text(out_file *file, const char *text)
{
    out_write(file, text, strlen(text));
}

void out_printf(out_file *file, const char *format, ...)
{
    char text[SHORT_TEXT_BYTES];
    char *longer = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof text) {
        va_start(arguments, format);
        length = vasprintf(&longer, format, arguments);
        va_end(arguments);
    }

    note_failure(file, length < 0);
    if (length >= 0) {
        out_write(file, longer != NULL ? longer : text, (size_t)length);
        free(longer);
    }
}

hw_status out_status(const out_file *file, hw_error *error)
{
    return refuse(file->shown, file->failure, error);
}

uint64_t out_size(const out_file *file)
{
    return file->size;
}

const char *out_path(const out_file *file)
{
    return file->path;
}
