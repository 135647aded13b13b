/* Replaces a pyramid's files. Its tiles may be millions, so each folder of them is one entry of the list. */
#include "export/pyramid_swap.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/backup.h"
#include "os/file_hash.h"
#include "os/in_file.h"
#include "os/out_file.h"

#define PAGE_FILE "index.html"
#define PAGE_FOLDER "map_page"
#define NUMBER "+([0-9])"

enum {
    MOST_PAGE_BYTES = 1 << 30,
    NAME_BYTES = 64
};

typedef struct numbered_folder {
    const char *name;
    const char *pattern;    /* Of its own files. Any others are left where they are. */
    const char *aside;      /* Where the earlier one is while its files are removed. */
    const char *stem, *end; /* Of the name of a backup. */
    const char *descriptor; /* A backup is of no use without this file. */
} numbered_folder;

static const numbered_folder folders[] = {
    {PAGE_FOLDER "/cells", NUMBER "_" NUMBER "?(_" NUMBER ").js", ".hexworld-old-cells", PAGE_FOLDER "/cells",
     "", NULL},
    {PYRAMID_TILES, NUMBER "/" NUMBER "_" NUMBER ".png", ".hexworld-old-tiles", "map", "_files",
     PYRAMID_DESCRIPTOR},
};

static hw_status cannot(const char *action, const char *path, hw_error *error)
{
    return FAIL(error, HW_ERROR_WRITE, "cannot %s '%s': %s; move it or choose another place", action, path,
                strerror(errno));
}

hw_status pyramid_check_replaceable(const char *folder, hw_error *error)
{
    full_path path;
    for (size_t index = 0; index < COUNT_OF(folders); index++) {
        if (path_exists(path_join(path, folder, folders[index].name)) && !folder_is_writable(path)) {
            return cannot("replace", path, error);
        }
    }
    TRY(file_check_replaceable(path_join(path, folder, PYRAMID_DESCRIPTOR), error));
    return file_check_replaceable(path_join(path, folder, PAGE_FILE), error);
}

typedef struct page_copy {
    file_batch batch;
    hw_status status;
    hw_error *error;
} page_copy;

static bool copy_page_file(void *context, const char *path, const char *name)
{
    page_copy *copy = context;
    file_bytes drawn = {0};
    out_file *file = NULL;
    copy->status = file_read(path, MOST_PAGE_BYTES, &drawn, copy->error);
    if (copy->status == HW_OK) {
        copy->status = drawn.is_cut
                           ? FAIL(copy->error, HW_ERROR_LIMIT, "'%s' is past the limit of 1 GiB", name)
                           : file_batch_add(&copy->batch, name, &file, copy->error);
    }
    if (copy->status == HW_OK) {
        out_write(file, drawn.bytes, drawn.size);
    }
    free(drawn.bytes);
    return copy->status == HW_OK;
}

/* The page's few files go through a batch, as any output does. All that needs room is done on return. */
static hw_status copy_page(file_guard *guard, const char *from, page_copy *copy, hw_error *error)
{
    full_path path;
    *copy = (page_copy){.batch = {.folder = guard->folder, .guard = guard}, .error = error};
    TRY(folder_create(path_join(path, guard->folder, PAGE_FOLDER), error));
    if (!folder_walk(from, "@(" PYRAMID_DESCRIPTOR "|" PAGE_FILE ")", copy_page_file, copy) ||
        !folder_walk(from, PAGE_FOLDER "/*", copy_page_file, copy)) {
        return copy->status != HW_OK ? copy->status : cannot("read", from, error);
    }
    return file_batch_complete(&copy->batch, error);
}

/* The tiles and their map.dzi get the same number, so that a viewer of the one finds the other. */
static hw_status keep_as_backup(const file_guard *guard, const numbered_folder *each, hw_error *error)
{
    full_path kept;
    full_path kept_descriptor;
    int number = 0;
    do {
        char name[NAME_BYTES];
        (void)snprintf(name, sizeof name, "%s" BACKUP_SUFFIX "%s", each->stem, ++number, each->end);
        path_join(kept, guard->folder, name);
        (void)snprintf(name, sizeof name, "%s" BACKUP_SUFFIX ".dzi", each->stem, number);
        path_join(kept_descriptor, guard->folder, name);
    } while (path_exists(kept) || path_exists(kept_descriptor));

    full_path path;
    if (rename(path_join(path, guard->folder, each->name), kept) != 0) {
        return cannot("keep a backup of", path, error);
    }
    backup_warn(guard->rt, path, kept);
    if (each->descriptor != NULL &&
        rename(path_join(path, guard->folder, each->descriptor), kept_descriptor) == 0) {
        backup_warn(guard->rt, path, kept_descriptor);
    }
    return HW_OK;
}

/* Removes the earlier folder's own files, and puts any others back. */
static hw_status clear_aside(const file_guard *guard, const numbered_folder *each, hw_error *error)
{
    full_path aside;
    full_path path;
    path_join(aside, guard->folder, each->aside);
    if (!folder_remove(aside, each->pattern) ||
        !folder_merge(aside, path_join(path, guard->folder, each->name))) {
        return cannot("remove the earlier files in", aside, error);
    }
    return HW_OK;
}

static bool holds_work(const file_guard *guard, const numbered_folder *each, const char *path,
                       uint64_t successor)
{
    uint64_t hash = 0;
    return !folder_is_empty(path) && !(folder_hash(path, each->pattern, &hash) &&
                                       (hash == successor || guard_allows(guard, each->name, hash)));
}

static hw_status replace_folder(file_guard *guard, const numbered_folder *each, const char *from,
                                hw_error *error)
{
    full_path drawn;
    full_path path;
    full_path aside;
    uint64_t hash = 0;
    path_join(path, guard->folder, each->name);
    path_join(aside, guard->folder, each->aside);
    if (!folder_hash(path_join(drawn, from, each->name), each->pattern, &hash)) {
        return cannot("read", drawn, error);
    }
    folder_copy_access(path, drawn);
    TRY(clear_aside(guard, each, error)); /* A run may have been killed there. */
    TRY(holds_work(guard, each, path, hash) ? keep_as_backup(guard, each, error) : HW_OK);

    if (rename(path, aside) != 0 && errno != ENOENT) {
        return cannot("replace", path, error);
    }
    if (rename(drawn, path) != 0) {
        const hw_status status = cannot("replace", path, error);
        (void)rename(aside, path);
        return status;
    }
    file_list_put(&guard->list, each->name, hash, guard->maker, 0);
    return HW_OK;
}

/* A later shard brings no page, and the earlier one must not describe its tiles. */
static hw_status remove_earlier(const file_guard *guard, const char *from, const char *name, hw_error *error)
{
    full_path path;
    if (path_exists(path_join(path, from, name)) || !path_exists(path_join(path, guard->folder, name))) {
        return HW_OK;
    }
    TRY(guard_make_way(guard, name, path, 0, error));
    return remove(path) == 0 || errno == ENOENT ? HW_OK : cannot("remove", path, error);
}

hw_status pyramid_replace(file_guard *guard, const char *from, hw_error *error)
{
    page_copy page;
    hw_status status = copy_page(guard, from, &page, error);
    for (size_t index = 0; index < COUNT_OF(folders) && status == HW_OK; index++) {
        status = replace_folder(guard, &folders[index], from, error);
    }
    TRY(file_batch_finish(&page.batch, status, error));

    TRY(remove_earlier(guard, from, PYRAMID_DESCRIPTOR, error));
    TRY(remove_earlier(guard, from, PAGE_FILE, error));
    for (size_t index = 0; index < COUNT_OF(folders); index++) {
        TRY(clear_aside(guard, &folders[index], error));
    }
    return HW_OK;
}

static hw_status add_folder(file_guard *guard, const numbered_folder *each, const char *from, bool is_new,
                            hw_error *error)
{
    full_path drawn;
    full_path path;
    uint64_t hash = 0;
    path_join(drawn, from, each->name);
    if ((is_new && !folder_hash(drawn, each->pattern, &hash)) ||
        !folder_merge(drawn, path_join(path, guard->folder, each->name))) {
        return cannot("move", drawn, error);
    }
    const listed_file *entry = file_list_find(&guard->list, each->name);
    if (entry != NULL) {
        file_list_put(&guard->list, each->name, entry->hash + hash, guard->maker, 0);
    }
    return HW_OK;
}

hw_status pyramid_add(file_guard *guard, const char *from, bool is_new, hw_error *error)
{
    page_copy page;
    hw_status status = copy_page(guard, from, &page, error);
    for (size_t index = 0; index < COUNT_OF(folders) && status == HW_OK; index++) {
        status = add_folder(guard, &folders[index], from, is_new, error);
    }
    return file_batch_finish(&page.batch, status, error);
}

static bool is_same_or_absent(void *folder, const char *drawn, const char *name)
{
    full_path path;
    uint64_t hashes[2];
    return !path_exists(path_join(path, folder, name)) ||
           (file_hash(drawn, &hashes[0]) && file_hash(path, &hashes[1]) && hashes[0] == hashes[1]);
}

bool pyramid_agrees(const file_guard *guard, const char *from)
{
    bool agrees = true;
    for (size_t index = 0; index < COUNT_OF(folders) && agrees; index++) {
        full_path drawn;
        full_path path;
        agrees = folder_walk(path_join(drawn, from, folders[index].name), folders[index].pattern,
                             is_same_or_absent, path_join(path, guard->folder, folders[index].name));
    }
    return agrees;
}
