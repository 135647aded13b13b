/* Decides, by a folder's list, which of its files may be replaced, and keeps the others as backups. */
#pragma once

#include "os/file_list.h"
#include "os/folder.h"
#include "os/runtime.h"

/* Starts as all zeros but for its settings. */
typedef struct file_guard {
    runtime *rt;      /* Is warned of each backup. */
    file_maker maker; /* May replace its own files, and those of MAKER_OF_WORLDS. */
    int generator;    /* Of this release. A world that another listed is kept. */

    /* While it is open. */
    const char *folder;
    int depth;
    folder_lock lock;
    file_list list;
} file_guard;

/* Locks the folder and reads its list; closing writes that. They nest. */
void guard_open(file_guard *guard, const char *folder);
void guard_close(file_guard *guard);

/* Whether what is called `name` may be replaced, if it has this hash. */
bool guard_allows(const file_guard *guard, const char *name, uint64_t hash);

/* Backs up the file `name`, which is at `path` with links followed, unless it may be replaced or has the hash
 * of its successor. */
hw_status guard_make_way(const file_guard *guard, const char *name, const char *path, uint64_t successor,
                         hw_error *error);
