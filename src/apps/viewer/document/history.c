/* Keeps the versions, and moves between them. */
#include "document/history.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "document/document.h"

#define NEVER_SAVED INT64_MIN

static void free_version(version *old)
{
    hw_world_free(old->world);
    hw_config_free(old->config);
    *old = (version){0};
}

static void drop_from(history *past, size_t first)
{
    while (past->count > first) {
        free_version(&past->versions[--past->count]);
    }
}

/* What cannot be read again, such as a pipe, is taken to. */
static bool file_holds_work(const char *path)
{
    struct stat about;
    char work[HW_MESSAGE_SIZE];
    return stat(path, &about) != 0 || !S_ISREG(about.st_mode) ||
           hw_world_file_work(path, work, NULL) != HW_OK || work[0] != '\0';
}

void history_start(history *past, hw_world *world, const char *path)
{
    past->versions[0] = (version){.world = world, .came_with_work = world != NULL && file_holds_work(path)};
    past->count = world != NULL;
}

void history_free(history *past)
{
    drop_from(past, 0);
}

hw_world *history_world(const history *past)
{
    return past->versions[past->current].world;
}

bool history_note_step(history *past, uint64_t gesture)
{
    version *now = &past->versions[past->current];
    const bool joins = gesture != 0 && gesture == past->last_gesture;
    drop_from(past, past->current + 1);
    now->saved_depth = now->saved_depth > now->depth - joins ? NEVER_SAVED : now->saved_depth;
    now->depth += !joins;
    now->redo_steps = 0;
    past->last_gesture = gesture;
    return joins;
}

void history_note_saved(history *past, bool keeps_sketch)
{
    version *now = &past->versions[past->current];
    now->saved_depth = now->depth;
    past->saved_sketch_revision = keeps_sketch ? now->sketch_revision : past->saved_sketch_revision;
}

static bool has_work(const version *v)
{
    return v->came_with_work || v->depth != 0;
}

void history_describe(const history *past, outcome *done)
{
    const version *now = &past->versions[past->current];
    done->sketch_revision = now->sketch_revision;
    done->has_work = has_work(now);
    done->resists_replay = now->resists_replay;
    done->has_unsaved_edits = now->depth != now->saved_depth;
    done->has_unsaved_sketch =
        now->sketch_revision != 0 && now->sketch_revision != past->saved_sketch_revision;
}

/* Frees the world of a version that is no longer shown, if generating would give it again. */
static void leave(version *old)
{
    if (old->config != NULL && !old->is_pinned && old->depth == 0 && old->redo_steps == 0) {
        hw_world_free(old->world);
        old->world = NULL;
    }
}

static hw_status generate(const document *open, version *wanted, hw_error *error)
{
    CHECK(hw_world_generate(open->engine, wanted->config, &wanted->world, error));
    const hw_status status = open->terrain != NULL
                                 ? hw_world_lay_terrain(open->engine, wanted->world, open->terrain, error)
                                 : HW_OK;
    if (status != HW_OK) {
        hw_world_free(wanted->world);
        wanted->world = NULL;
    }
    return status;
}

bool is_same_seed(const hw_config *config, int64_t seed)
{
    char value[HW_VALUE_SIZE];
    return hw_config_get(config, "seed", value, NULL) == HW_OK && strtoll(value, NULL, 10) == seed;
}

/* The version whose work that at `index` has. Every change starts from there, so that a slider which goes and
 * comes back leaves each place where it was. */
static version *origin_of(history *past, size_t index)
{
    while (past->versions[index].is_replayed && past->versions[index].depth == 0) {
        index--;
    }
    return &past->versions[index];
}

static hw_status show(document *open, version *wanted, hw_error *error)
{
    history *past = &open->history;
    if (wanted->world == NULL && wanted->is_replayed) {
        const hw_world *old = origin_of(past, (size_t)(wanted - past->versions))->world;
        CHECK(hw_world_regenerate(open->engine, old, wanted->config, false, &wanted->world, NULL, error));
    } else if (wanted->world == NULL) {
        CHECK(generate(open, wanted, error));
    }
    CHECK(document_show(open, wanted->world, (hw_path){0}, error));
    os_lock_take(&open->lock);
    open->config = wanted->config;
    os_lock_give(&open->lock);
    return HW_OK;
}

/* Makes room by dropping the oldest version that generating would give again, or else the oldest. */
static void drop_oldest(history *past)
{
    size_t index = 0;
    while (index < past->count && past->versions[index].world != NULL) {
        index++;
    }
    index = index < past->count ? index : 0;
    free_version(&past->versions[index]);
    memmove(past->versions + index, past->versions + index + 1,
            (--past->count - index) * sizeof *past->versions);
    if (past->versions[0].is_replayed) { /* Its origin is gone, so its world must stay. */
        past->versions[0].is_replayed = false;
        past->versions[0].is_pinned = true;
    }
}

/* Takes over `added`, and shows it unless the `status` of making it is a failure. */
static hw_status add_version(document *open, version added, hw_status status, outcome *done, hw_error *error)
{
    history *past = &open->history;
    status = status == HW_OK ? show(open, &added, error) : status;
    if (status != HW_OK) {
        free_version(&added);
        return status;
    }

    version *now = &past->versions[past->current];
    const bool replaces = past->count == 0 || (added.gesture != 0 && added.gesture == now->gesture);
    drop_from(past, past->current + !replaces);
    now->redo_steps = 0;
    leave(now);
    if (past->count == MOST_VERSIONS) {
        drop_oldest(past);
    }
    past->current = past->count++;
    past->versions[past->current] = added;
    past->last_gesture = 0;
    done->is_other_world = true;
    return HW_OK;
}

/* A world that was only generated here is generated anew, so that its settings still give it. */
static version *origin_for(history *past, const hw_config *config)
{
    version *origin = origin_of(past, past->current);
    const bool is_kept =
        origin->world != NULL && (has_work(origin) || origin->config == NULL || origin->is_pinned);
    return is_kept && !origin->resists_replay && is_same_seed(config, hw_world_describe(origin->world).seed)
               ? origin
               : NULL;
}

static void remark_on(const char *listing, outcome *done)
{
    const int length = (int)strcspn(listing, "\n");
    int lines = 0;
    for (const char *letter = listing; *letter != '\0'; letter++) {
        lines += *letter == '\n';
    }
    if (lines > 0) {
        (void)report_fail(&done->result, HW_OK, lines > 1 ? "%.*s (and %d more)" : "%.*s", length, listing,
                          lines - 1);
    }
}

/* Leaves `added` with no world if there is no work that could be lost. */
static hw_status replay(const document *open, version *origin, version *added, outcome *done, hw_error *error)
{
    char *listing = NULL;
    const hw_status status = hw_world_regenerate(open->engine, origin->world, added->config, false,
                                                 &added->world, &listing, error);
    if (status == HW_ERROR_NOT_FOUND || status == HW_ERROR_ARGUMENT) {
        const hw_error cause = *error;
        origin->resists_replay = true;
        return has_work(origin)
                   ? report_fail(error, status, "Change it again to leave your work behind: %.800s",
                                 cause.message)
                   : HW_OK;
    }
    CHECK(status);
    remark_on(listing, done);
    free(listing);
    added->is_replayed = true;
    added->came_with_work = has_work(origin);
    added->saved_depth = has_work(origin) ? NEVER_SAVED : 0;
    return HW_OK;
}

hw_status history_generate(document *open, const order *task, outcome *done, hw_error *error)
{
    version added = {.gesture = task->gesture, .sketch_revision = task->sketch_revision};
    hw_status status = hw_config_copy(task->config, &added.config, error);
    version *origin = origin_for(&open->history, task->config);
    status = status == HW_OK && origin != NULL ? replay(open, origin, &added, done, error) : status;
    return add_version(open, added, status, done, error);
}

hw_status history_open(document *open, const order *task, outcome *done, hw_error *error)
{
    const char *ending = strrchr(task->path, '.');
    version added = {0};
    hw_status status = HW_OK;
    if (ending == NULL || strcasecmp(ending, ".conf") != 0) {
        status = hw_world_load(open->engine, task->path, &added.world, error);
        added.came_with_work = status == HW_OK && file_holds_work(task->path);
    } else {
        status = hw_config_create(&added.config, error);
        status = status == HW_OK ? hw_config_load(added.config, task->path, error) : status;
    }
    return add_version(open, added, status, done, error);
}

static hw_status go_to(document *open, size_t index, outcome *done, hw_error *error)
{
    history *past = &open->history;
    version *wanted = &past->versions[index];
    CHECK(show(open, wanted, error));
    leave(&past->versions[past->current]);
    past->current = index;
    past->last_gesture = wanted->gesture = 0;
    done->is_other_world = true;
    return HW_OK;
}

static hw_status take_step(document *open, bool is_undo, outcome *done, hw_error *error)
{
    CHECK(document_drop_route(open, done, error));
    os_lock_take(&open->lock);
    const bool is_done = (is_undo ? hw_world_undo : hw_world_redo)(open->world);
    os_lock_give(&open->lock);
    if (!is_done) {
        return report_fail(error, HW_ERROR_MEMORY, "that step could not be %s",
                           is_undo ? "undone" : "redone");
    }

    version *now = &open->history.versions[open->history.current];
    now->depth += is_undo ? -1 : 1;
    now->redo_steps = is_undo ? now->redo_steps + 1 : now->redo_steps - 1;
    open->history.last_gesture = 0;
    done->touched_all = true;
    return HW_OK;
}

hw_status history_undo(document *open, const order *task, outcome *done, hw_error *error)
{
    (void)task;
    const history *past = &open->history;
    if (hw_world_step_count(open->world) > 0) {
        return take_step(open, true, done, error);
    }
    return past->current > 0 ? go_to(open, past->current - 1, done, error)
                             : report_fail(&done->result, HW_OK, "There is nothing to undo");
}

hw_status history_redo(document *open, const order *task, outcome *done, hw_error *error)
{
    (void)task;
    const history *past = &open->history;
    if (past->versions[past->current].redo_steps > 0) {
        return take_step(open, false, done, error);
    }
    return past->current + 1 < past->count ? go_to(open, past->current + 1, done, error)
                                           : report_fail(&done->result, HW_OK, "There is nothing to redo");
}
