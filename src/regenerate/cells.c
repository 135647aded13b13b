/* Replays what a user did to cells: terrain types, painted tiles and the fog. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "hex/node_table.h"
#include "places/frontier.h"
#include "regenerate/replay.h"
#include "world/edit/step.h"
#include "world/terrain.h"

enum {
    CELLS_PER_STEP = 4096 /* A step holds all that it reaches of a sparse world. */
};

typedef struct brush {
    replay *r;
    hw_tile_edit *edits;
    size_t count, capacity;
    size_t misfits;
} brush;

static hw_status add_edit(brush *b, hw_offset at, int code)
{
    if (!array_reserve(&b->edits, &b->capacity, b->count + 1, sizeof *b->edits)) {
        return FAIL_MEMORY(b->r->error, "the painted cells");
    }
    b->edits[b->count++] = (hw_tile_edit){at, (hw_tile)code};
    return HW_OK;
}

/* Makes the edits unless `status` is a failure, and frees them. */
static hw_status apply(brush *b, hw_status status)
{
    status = status == HW_OK ? hw_world_edit(b->r->world, b->edits, b->count, b->r->error) : status;
    free(b->edits);
    return status;
}

static int code_of(const hw_world *world, const cell_values *cell)
{
    return world_terrain_of(world, cell->of[PLANE_tile], cell->of[PLANE_terrain]);
}

/* Only a sparse file keeps the rules by which types were laid. */
static bool has_rule(const terrain_type *type)
{
    return !is_all_zeros(type->rule.on, sizeof type->rule.on);
}

static hw_status keep_laid_cell(void *context, hw_offset at, const cell_values *old, const cell_values *now)
{
    brush *b = context;
    const int code = code_of(b->r->old, old);
    if (code < HW_TILE_COUNT || has_rule(world_terrain(b->r->old, code))) {
        return HW_OK;
    }
    const bool fits = hw_tile_is_land(old->of[PLANE_tile]) == hw_tile_is_land(now->of[PLANE_tile]);
    b->misfits += !fits;
    return fits ? add_edit(b, at, code) : HW_OK;
}

static hw_status lay_types(replay *r)
{
    TRY(hw_world_lay_terrain(r->engine, r->world, &(hw_terrain){r->old->own_terrain}, r->error));
    brush b = {.r = r};
    TRY(apply(&b, replay_compare(r, r->world, PLANE_terrain, keep_laid_cell, &b)));
    return b.misfits > 0
               ? replay_list(r, "terrain types: the shore has moved over %zu of their hexes", b.misfits)
               : HW_OK;
}

/* Laying types leaves resources and starts alone, so they are kept from the edits that stand for it. */
hw_status replay_terrain_types(replay *r)
{
    if (r->old->own_terrain.count == 0) {
        return HW_OK;
    }
    feature_set *sets = r->world->features;
    const feature_set resources = sets[FEATURE_resource];
    const feature_set starts = sets[FEATURE_start];
    sets[FEATURE_resource] = sets[FEATURE_start] = (feature_set){0};
    const hw_status status = lay_types(r);
    feature_set_free(&sets[FEATURE_resource]);
    feature_set_free(&sets[FEATURE_start]);
    sets[FEATURE_resource] = resources;
    sets[FEATURE_start] = starts;
    return status;
}

hw_status replay_painted_bases(replay *r)
{
    brush b = {.r = r};
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && index < r->painted_count; index++) {
        const hw_offset at = grid_offset(&r->old->grid, r->painted[index]);
        const hw_tile tile = hw_world_cell(r->old, at).tile;
        if (replay_has_cell(r, at) && tile != HW_TILE_NONE && tile != hw_world_cell(r->world, at).tile) {
            status = add_edit(&b, at, (int)tile);
        }
    }
    return apply(&b, status);
}

/* A cell is remembered even if it needs no paint this time. */
static hw_status paint_again(brush *b, cell_id cell, trail *kept)
{
    const replay *r = b->r;
    const hw_offset at = grid_offset(&r->old->grid, cell);
    if (!replay_has_cell(r, at)) {
        b->misfits++;
        return HW_OK;
    }
    cell_values old;
    cell_values now;
    TRY(world_read_cell(r->old, at, &old, r->error));
    TRY(world_read_cell(r->world, at, &now, r->error));
    TRY(trail_add(kept, grid_index(&r->world->grid, at.row, at.col))
            ? HW_OK
            : FAIL_MEMORY(r->error, "the painted cells"));
    const int code = code_of(r->old, &old);
    return code != code_of(r->world, &now) && code != HW_TILE_NONE ? add_edit(b, at, code) : HW_OK;
}

/* One cell is listed twice, to be a line. */
static hw_status remember(const replay *r, trail *kept)
{
    if (kept->count == 1 && !trail_add(kept, kept->items[0])) {
        return FAIL_MEMORY(r->error, "the painted cells");
    }
    const feature painted = {.cells = kept->items, .cell_count = kept->count};
    return kept->count > 0 ? world_add_feature(r->world, FEATURE_painted, &painted, r->error) : HW_OK;
}

hw_status replay_painted(replay *r)
{
    brush b = {.r = r};
    trail kept = {0};
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && index < r->painted_count; index++) {
        status = paint_again(&b, r->painted[index], &kept);
    }
    status = apply(&b, status == HW_OK ? remember(r, &kept) : status);
    free(kept.items);
    TRY(status);
    return b.misfits > 0 ? replay_list(r, "tiles: %zu that you painted %s off the map", b.misfits,
                                       b.misfits == 1 ? "is" : "are")
                         : HW_OK;
}

static hw_status note_explored(void *context, hw_offset at, const cell_values *old, const cell_values *now)
{
    (void)now;
    return old->of[PLANE_explored] != 0 ? add_edit(context, at, 0) : HW_OK;
}

hw_status replay_explored(replay *r)
{
    const feature_set *fog = &r->old->features[FEATURE_fog];
    TRY(fog->count > 0 ? world_add_feature(r->world, FEATURE_fog, fog->list, r->error) : HW_OK);
    if (!world_has_plane(r->old, PLANE_explored)) {
        return HW_OK;
    }
    TRY(world_add_plane(r->world, PLANE_explored, r->error));
    brush b = {.r = r};
    hw_status status = replay_compare(r, r->world, PLANE_explored, note_explored, &b);
    for (size_t first = 0; status == HW_OK && first < b.count; first += CELLS_PER_STEP) {
        edit_step step = edit_begin(r->world, r->error);
        for (size_t index = first; index < min_size(first + CELLS_PER_STEP, b.count); index++) {
            const hw_offset at = b.edits[index].at;
            edit_set(&step, PLANE_explored, grid_index(&r->world->grid, at.row, at.col), 1);
        }
        status = edit_end(&step);
    }
    free(b.edits);
    return status;
}
