/* Files that appear whole or not at all.
 *
 * A file is written with no name, or a hidden one where the file system needs it, and takes its own when its
 * batch is committed. */
#pragma once

#include <hexworld/status.h>

#include "base/printf_like.h"

typedef struct out_file out_file;
struct file_guard;

/* Files that take their names together. Starts as all zeros but for its settings. */
typedef struct file_batch {
    const char *folder;       /* Goes before each name; NULL for none. A guard needs one. */
    bool durable;             /* Wait for the disk, for data that cannot be made again. */
    struct file_guard *guard; /* Keeps work that would be replaced; NULL where replacing is the aim. */
    out_file *files;
} file_batch;

/* Creates `path` and its parents where they are missing. */
hw_status folder_create(const char *path, hw_error *error);

/* Gives a folder the permissions, owner and group of the one at `earlier`, if there is one. */
void folder_copy_access(const char *earlier, const char *path);

/* Fails if something at `path` is read-only or no regular file. */
hw_status file_check_replaceable(const char *path, hw_error *error);

/* Starts a file, which the batch owns. A file that it replaces must be replaceable, and passes on its
 * permissions, owner and group. A symbolic link is followed. */
hw_status file_batch_add(file_batch *batch, const char *name, out_file **out, hw_error *error);

/* Ends the writing early: does all that may run out of room, so that only the naming is left. */
hw_status file_batch_complete(file_batch *batch, hw_error *error);

/* If `status` is HW_OK and every write succeeded, names the files; otherwise drops them. Either way the
 * batch is left empty, and the first failure is returned. */
hw_status file_batch_finish(file_batch *batch, hw_status status, hw_error *error);

/* Says that the file stores a world. It goes on the guard's list only if settings alone can make that again,
 * and then for this generator only. */
void out_holds_world(out_file *file, bool is_plain);

/* A file in memory, of no batch. Closing frees it and returns the first failure, `status` included; without
 * one, the caller frees `*bytes`. */
hw_status out_memory_open(out_file **out, hw_error *error);
hw_status out_memory_close(out_file *file, hw_status status, void **bytes, size_t *size, hw_error *error);

/* Buffered. After a failure these do nothing, and out_status and file_batch_finish report it. */
void out_write(out_file *file, const void *bytes, size_t size);
void out_text(out_file *file, const char *text);
void out_printf(out_file *file, const char *format, ...) PRINTF_LIKE(2, 3);

/* The bytes written so far. */
uint64_t out_size(const out_file *file);

/* Where the file will be, with links followed. */
const char *out_path(const out_file *file);

/* Lets a long writer stop early on a full disk. */
hw_status out_status(const out_file *file, hw_error *error);
