/* What the readers and writers of many files need of their folder. */
#pragma once

#include <limits.h>

#include <hexworld/status.h>

/* One that had to be cut short is still too long for the system, which refuses it. */
typedef char full_path[PATH_MAX + 1];

/* Returns `out`. */
char *path_join(full_path out, const char *folder, const char *name);

/* Returns the last name in `path`, and gives the folder that holds it. */
const char *path_split(const char *path, full_path folder);

/* A link to nothing exists too. */
bool path_exists(const char *path);

/* For a name that differs among owners, processes and, through the clock, machines that share a disk. */
uint64_t path_unique_number(const void *owner);

typedef struct folder_room {
    double bytes, files; /* Infinite if the system does not say. */
} folder_room;

folder_room folder_free_room(const char *path);

typedef struct folder_lock {
    bool is_held;
    int descriptor;
    full_path file;
} folder_lock;

/* False if another holds the folder and this does not wait, or if it cannot be locked at all. Releasing a
 * lock that is not held does nothing. */
bool folder_lock_take(const char *path, bool waits, folder_lock *out);
void folder_lock_release(folder_lock *lock);

/* These three take all below a folder but folders, and follow no link, even at `path`. A folder that is not
 * there has no files. A pattern is of the name from `path`, as in the shell with its extensions, and NULL
 * matches all. Where they return false, errno says why. */

/* Calls `visit` for each file that matches, until one returns false. */
typedef bool file_visitor(void *context, const char *path, const char *name);
bool folder_walk(const char *path, const char *pattern, file_visitor *visit, void *context);

/* Removes the files that match, and the folders that are then empty. */
bool folder_remove(const char *path, const char *pattern);

/* Moves every file to the same place under `to`, and removes `path`. */
bool folder_merge(const char *path, const char *to);

/* Whether there is no file in or below `path`. */
bool folder_is_empty(const char *path);

/* Calls `visit` for each name in `path` that matches, in any letter case, until one fails. A folder that is
 * not there has none. */
typedef hw_status name_visitor(void *context, const char *name, hw_error *error);
hw_status folder_visit(const char *path, const char *pattern, name_visitor *visit, void *context,
                       hw_error *error);

/* Whether `path` is a folder that may be listed. If not, errno says why. */
bool folder_is_readable(const char *path);

/* Likewise, one in which files may be made. */
bool folder_is_writable(const char *path);

/* The size of a regular file; otherwise -1. */
int64_t file_size(const char *path);
