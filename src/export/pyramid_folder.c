/* Decides when a drawn pyramid goes in place. Shards that have finished leave a mark each, in a hidden folder
 * that is named after their picture. While an earlier pyramid stands their tiles wait there too, and the last
 * of them replaces it. With none to lose, each puts its tiles in place at once. */
#include "export/pyramid_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "export/pyramid_stamp.h"

#define DRAFT ".hexworld-draft-"
#define WAITING ".hexworld-waiting-"
#define PLACED ".hexworld-placed-"
#define MARK "share-"

/* The entry of the list whose hash is the stamp of the picture that the tiles show. */
#define STAMP_ENTRY PYRAMID_TILES "/."

enum {
    NAME_BYTES = 64
};

static hw_status remove_if_abandoned(void *folder, const char *name, hw_error *error)
{
    (void)error;
    full_path path;
    folder_lock lock;
    if (folder_lock_take(path_join(path, folder, name), false, &lock)) {
        folder_lock_release(&lock);
        (void)folder_remove(path, NULL);
    }
    return HW_OK;
}

hw_status pyramid_draft_start(const export_job *job, hw_error *error)
{
    const char *folder = job->files->folder;
    pyramid_draft *draft = job->draft;
    TRY(pyramid_check_replaceable(folder, error));

    folder_lock lock; /* Or another run might take this draft for abandoned, before it is locked. */
    (void)folder_lock_take(folder, true, &lock);
    (void)folder_visit(folder, DRAFT "*", remove_if_abandoned, (void *)folder, NULL);
    char name[NAME_BYTES];
    (void)snprintf(name, sizeof name, DRAFT "%016" PRIx64, path_unique_number(draft));
    const hw_status status = folder_create(path_join(draft->folder, folder, name), error);
    if (status == HW_OK) {
        draft->is_started = true;
        (void)folder_lock_take(draft->folder, true, &draft->lock);
    }
    folder_lock_release(&lock);
    return status;
}

static bool count_one(void *count, const char *path, const char *name)
{
    (void)path;
    (void)name;
    ++*(long *)count;
    return true;
}

/* The name of a folder of marks ends with the number of shards. */
static long shares_missing(const char *marks)
{
    long count = 0;
    (void)folder_walk(marks, MARK "*", count_one, &count);
    return strtol(strrchr(marks, '-') + 1, NULL, 10) - count;
}

typedef struct placing {
    file_guard *guard;
    const char *draft;
    uint64_t stamp;
    int shard, shards;
    full_path waiting, placed;
    bool earlier_is_partial;
} placing;

static hw_status note_if_partial(void *context, const char *name, hw_error *error)
{
    (void)error;
    placing *plan = context;
    full_path marks;
    plan->earlier_is_partial |= shares_missing(path_join(marks, plan->guard->folder, name)) > 0;
    return HW_OK;
}

static hw_status remove_unless_own(void *context, const char *name, hw_error *error)
{
    (void)error;
    const placing *plan = context;
    full_path path;
    if (strcmp(path_join(path, plan->guard->folder, name), plan->waiting) != 0) {
        (void)folder_remove(path, NULL);
    }
    return HW_OK;
}

static char *own_mark(const placing *plan, const char *marks, full_path path)
{
    char name[NAME_BYTES];
    (void)snprintf(name, sizeof name, MARK "%d", plan->shard);
    return path_join(path, marks, name);
}

static hw_status leave_mark(const placing *plan, const char *marks, hw_error *error)
{
    full_path path;
    file_batch batch = {0};
    out_file *file = NULL;
    TRY(folder_create(marks, error));
    return file_batch_finish(&batch, file_batch_add(&batch, own_mark(plan, marks, path), &file, error),
                             error);
}

static hw_status replace(placing *plan, const char *from, hw_error *error)
{
    file_guard *guard = plan->guard;
    TRY(pyramid_replace(guard, from, error));
    file_list_put(&guard->list, STAMP_ENTRY, plan->stamp, guard->maker, 0);
    (void)folder_remove(plan->waiting, NULL);
    return folder_visit(guard->folder, "@(" WAITING "|" PLACED ")*", remove_unless_own, plan, error);
}

static hw_status mark_as_placed(const placing *plan, hw_error *error)
{
    TRY(leave_mark(plan, plan->placed, error));
    if (shares_missing(plan->placed) <= 0) {
        (void)folder_remove(plan->placed, NULL);
    }
    return HW_OK;
}

static hw_status wait_for_others(placing *plan, hw_error *error)
{
    const file_guard *guard = plan->guard;
    TRY(folder_visit(guard->folder, WAITING "*", remove_unless_own, plan, error));
    if (!folder_merge(plan->draft, plan->waiting)) {
        return FAIL(error, HW_ERROR_WRITE, "cannot move the tiles to '%s': %s; choose another place",
                    plan->waiting, strerror(errno));
    }
    TRY(leave_mark(plan, plan->waiting, error));

    const long missing = shares_missing(plan->waiting);
    if (missing <= 0) {
        return replace(plan, plan->waiting, error);
    }
    runtime_warn(guard->rt, "the earlier pyramid in '%s' stands until all %d shares are there; %ld to go",
                 guard->folder, plan->shards, missing);
    return HW_OK;
}

static hw_status place(placing *plan, hw_error *error)
{
    file_guard *guard = plan->guard;
    if (plan->shards == 1) {
        return replace(plan, plan->draft, error);
    }

    if (path_exists(plan->waiting)) {
        return wait_for_others(plan, error);
    }

    full_path path;
    const bool has_tiles = path_exists(path_join(path, guard->folder, PYRAMID_TILES));
    if (has_tiles && path_exists(plan->placed)) {
        TRY(pyramid_add(guard, plan->draft, !path_exists(own_mark(plan, plan->placed, path)), error));
        return mark_as_placed(plan, error);
    }

    TRY(folder_visit(guard->folder, PLACED "*", note_if_partial, plan, error));
    if (!has_tiles || plan->earlier_is_partial ||
        !path_exists(path_join(path, guard->folder, PYRAMID_DESCRIPTOR))) {
        TRY(replace(plan, plan->draft, error));
        return mark_as_placed(plan, error);
    }

    const bool is_run_again =
        guard_allows(guard, STAMP_ENTRY, plan->stamp) && pyramid_agrees(guard, plan->draft);
    return is_run_again ? pyramid_add(guard, plan->draft, false, error) : wait_for_others(plan, error);
}

static void name_marks(const placing *plan, const char *kind, full_path path)
{
    char name[NAME_BYTES];
    (void)snprintf(name, sizeof name, "%s%016" PRIx64 "-%d", kind, plan->stamp, plan->shards);
    path_join(path, plan->guard->folder, name);
}

hw_status pyramid_draft_finish(const export_job *job, hw_status status, hw_error *error)
{
    pyramid_draft *draft = job->draft;
    if (!draft->is_started) {
        return status;
    }
    placing plan = {.guard = job->files->guard,
                    .draft = draft->folder,
                    .shard = job->options->shard,
                    .shards = job->options->shards};
    status = status == HW_OK ? pyramid_stamp(job, &plan.stamp, error) : status;
    if (status == HW_OK) {
        guard_open(plan.guard, job->files->folder);
        folder_lock_release(&draft->lock); /* Its file must not move with the tiles. */
        name_marks(&plan, WAITING, plan.waiting);
        name_marks(&plan, PLACED, plan.placed);
        status = place(&plan, error);
        guard_close(plan.guard);
    }
    folder_lock_release(&draft->lock);
    (void)folder_remove(draft->folder, NULL);
    return status;
}
