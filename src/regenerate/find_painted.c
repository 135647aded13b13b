/* Finds which cells a user painted: in the world's records, or else by making the old land again. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "regenerate/land.h"
#include "regenerate/replay.h"
#include "world/source.h"
#include "world/terrain.h"

enum {
    /* Settings gave a world if so many of its cells have their tile, and so many of those their height. */
    LEAST_TILE_PERCENT = 50,
    LEAST_TILE_PERCENT_WITH_HEIGHTS = 10,
    LEAST_HEIGHT_PERCENT = 90
};

typedef struct difference {
    replay *r;
    int64_t cells, same_tiles, same_heights;
} difference;

static hw_status note_painted(replay *r, cell_id cell)
{
    if (!array_reserve(&r->painted, &r->painted_capacity, r->painted_count + 1, sizeof cell)) {
        return FAIL_MEMORY(r->error, "the painted cells");
    }
    r->painted[r->painted_count++] = cell;
    return HW_OK;
}

/* A type of the user's own was more likely laid than painted, unless it moved a shore. */
static hw_status note_difference(void *context, hw_offset at, const cell_values *old, const cell_values *made)
{
    difference *found = context;
    const hw_world *world = found->r->old;
    const uint32_t tile = old->of[PLANE_tile];
    const bool is_same = tile == made->of[PLANE_tile];
    found->cells++;
    found->same_tiles += is_same;
    found->same_heights += is_same && old->of[PLANE_elevation] == made->of[PLANE_elevation];
    const bool is_laid = world_terrain_of(world, tile, old->of[PLANE_terrain]) >= HW_TILE_COUNT &&
                         hw_tile_is_land(tile) == hw_tile_is_land(made->of[PLANE_tile]);
    return is_same || is_laid || tile == HW_TILE_NONE
               ? HW_OK
               : note_painted(found->r, grid_index(&world->grid, at.row, at.col));
}

static bool is_same_land(const difference *found)
{
    return found->r->old->has_elevation
               ? 100 * found->same_tiles >= LEAST_TILE_PERCENT_WITH_HEIGHTS * found->cells &&
                     100 * found->same_heights >= LEAST_HEIGHT_PERCENT * found->same_tiles
               : 100 * found->same_tiles >= LEAST_TILE_PERCENT * found->cells;
}

/* Sets `*obstacle` to why they cannot be found, if so. */
static hw_status find_differences(replay *r, const char **obstacle)
{
    const hw_world *old = r->old;
    if (old->generator_version != HW_GENERATOR_VERSION) {
        *obstacle = "another generator or program made it";
        return HW_OK;
    }
    hw_world *made = NULL;
    difference found = {.r = r};
    hw_status status = land_generate(r->engine, &old->config, world_source(old) != NULL, &made, r->error);
    if (status == HW_ERROR_INPUT) {
        *obstacle = "the picture that it was made from has changed or is gone";
        return HW_OK;
    }
    status = status == HW_OK ? replay_compare(r, made, PLANE_tile, note_difference, &found) : status;
    hw_world_free(made);
    *obstacle = status == HW_OK && !is_same_land(&found) ? "its settings do not give its land" : NULL;
    return status;
}

static hw_status find_unrecorded(replay *r)
{
    const char *obstacle = NULL;
    TRY(find_differences(r, &obstacle));
    if (obstacle == NULL) {
        return HW_OK;
    }
    r->painted_count = 0;
    if (r->may_forget_tiles) {
        return replay_list(r, "tiles: any that were painted are not kept, since %s", obstacle);
    }
    return FAIL(r->error, HW_ERROR_NOT_FOUND,
                "this world has no record of which tiles were painted, and they cannot be found, since %s",
                obstacle);
}

/* Repairs change no tile but for the sand under a 7 that has no other desert. */
static hw_status find_recorded(replay *r)
{
    const edit_log *log = &r->old->edits;
    for (const edit_change *c = log->changes; c < END_OF(log->changes, log->count); c++) {
        TRY(c->kind == CHANGE_CELL && c->table == PLANE_tile ? note_painted(r, c->place) : HW_OK);
    }
    const feature_set *earlier = &r->old->features[FEATURE_painted];
    for (const feature *each = earlier->list; each < END_OF(earlier->list, earlier->count); each++) {
        for (size_t index = 0; index < each->cell_count; index++) {
            TRY(note_painted(r, each->cells[index]));
        }
    }
    return HW_OK;
}

static int by_cell(const void *left, const void *right)
{
    const cell_id a = *(const cell_id *)left;
    const cell_id b = *(const cell_id *)right;
    return (a > b) - (a < b);
}

hw_status replay_find_painted(replay *r)
{
    TRY(r->old->is_imported || !r->old->has_climate ? find_unrecorded(r) : HW_OK);
    TRY(find_recorded(r));
    if (r->painted_count > 0) {
        qsort(r->painted, r->painted_count, sizeof *r->painted, by_cell);
    }
    size_t count = 0;
    for (size_t index = 0; index < r->painted_count; index++) {
        r->painted[count] = r->painted[index];
        count += count == 0 || r->painted[count - 1] != r->painted[index];
    }
    r->painted_count = count;
    return HW_OK;
}
