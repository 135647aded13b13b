/* Gives the new world a user's ways. Each keeps its cells where it can, and goes round what blocks it. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/edit/heirs.h"
#include "places/edit/points.h"
#include "places/places.h"
#include "places/trace.h"
#include "regenerate/replay.h"

enum {
    DETOUR_MARGIN = 32,
    LONGEST_GAP = 512
};

typedef struct relaying {
    replay *r;
    tracer *t;
    hw_way_type type;
    const feature *way;
    trail old, piece;
    size_t pieces;
    bool has_changed;
} relaying;

/* The cell that a way now passes in place of one of its old course, or NO_CELL. Its ends follow their places.
 */
static cell_id new_cell(const relaying *job, size_t place)
{
    const replay *r = job->r;
    const bool is_end = place == 0 || place + 1 == job->old.count;
    const uint32_t move = is_end ? block_find(&r->moves, job->old.items[place]) : NO_BLOCK;
    const hw_offset at = move != NO_BLOCK ? *(const hw_offset *)block_at(&r->moves, move)
                                          : grid_offset(&r->old->grid, job->old.items[place]);
    const uint32_t tiles = job->type == HW_WAY_ROAD ? TILES_LAND
                           : is_end                 ? TILES_LAND | TILES_WATER
                                                    : TILES_WATER;
    return tile_is_in(tiles, (int)hw_world_cell(r->world, at).tile) ? cell_of(r->world, at) : NO_CELL;
}

static hw_status end_piece(relaying *job)
{
    feature piece = *job->way;
    piece.cells = job->piece.items;
    piece.cell_count = job->piece.count;
    job->piece.count = 0;
    job->pieces += piece.cell_count > 1;
    return piece.cell_count > 1
               ? world_add_feature(job->r->world, feature_of_way(job->type), &piece, job->r->error)
               : HW_OK;
}

static hw_status go_to(relaying *job, cell_id cell)
{
    const replay *r = job->r;
    const grid *g = &r->world->grid;
    trail *piece = &job->piece;
    const hw_offset to = grid_offset(g, cell);
    const hw_offset from = piece->count > 0 ? grid_offset(g, piece->items[piece->count - 1]) : to;
    const int steps = grid_steps(g, from, to);
    if (steps > 1) {
        job->has_changed = true;
        const hw_status status = steps <= LONGEST_GAP ? trace_new_way(job->t, r->world, job->type, from, to,
                                                                      DETOUR_MARGIN, piece, r->error)
                                                      : HW_ERROR_NOT_FOUND;
        if (status != HW_ERROR_NOT_FOUND) {
            return status;
        }
        TRY(end_piece(job));
    }
    return (steps == 0 && piece->count > 0) || trail_add(piece, cell) ? HW_OK
                                                                      : FAIL_MEMORY(r->error, "the roads");
}

static hw_status list_outcome(const relaying *job)
{
    replay *r = job->r;
    const hw_place way = {.cell = grid_offset(&r->old->grid, job->old.items[job->old.count / 2]),
                          .kind = hw_feature_kind_at(feature_of_way(job->type))->name,
                          .name = job->way->name,
                          .note = job->way->note};
    if (job->pieces > 0) {
        return job->has_changed
                   ? replay_list_place(r, &way, "%s",
                                       job->pieces > 1 ? "cut in pieces" : "its course has changed")
                   : HW_OK;
    }
    if (way.name[0] == '\0' && way.note[0] == '\0') {
        return replay_list_place(r, &way, "no ground is left for it; dropped");
    }
    hw_place bearer = way;
    bearer.cell = replay_nearest_cell(r, way.cell);
    edit_step step = edit_begin(r->world, r->error);
    const hw_offset at = leave_landmark(&step, bearer);
    TRY(edit_end(&step));
    return replay_list_place(r, &way, "no ground is left for it; kept as a landmark at %d,%d", at.row,
                             at.col);
}

static hw_status lay_again(relaying *job, size_t index)
{
    job->old.count = job->pieces = 0;
    job->has_changed = false;
    TRY(way_course(job->r->old, job->type, index, &job->old, job->r->error));
    for (size_t place = 0; place < job->old.count; place++) {
        const cell_id cell = new_cell(job, place);
        job->has_changed |= cell == NO_CELL;
        TRY(cell != NO_CELL ? go_to(job, cell) : HW_OK);
    }
    TRY(end_piece(job));
    return list_outcome(job);
}

/* Copies the records of the ways that a user removed or adopted, as far as they are on the map. */
static hw_status keep_records(relaying *job, feature_kind kind)
{
    const replay *r = job->r;
    const feature_set *records = &r->old->features[kind];
    for (size_t index = 0; index < records->count; index++) {
        feature copy = records->list[index];
        job->piece.count = 0;
        for (size_t place = 0; copy.made_by_user && place < copy.cell_count; place++) {
            const hw_offset at = grid_offset(&r->old->grid, copy.cells[place]);
            if (replay_has_cell(r, at) && !trail_add(&job->piece, cell_of(r->world, at))) {
                return FAIL_MEMORY(r->error, "the roads");
            }
        }
        copy.cells = job->piece.items;
        copy.cell_count = job->piece.count;
        TRY(copy.cell_count > 1 ? world_add_feature(r->world, kind, &copy, r->error) : HW_OK);
    }
    return HW_OK;
}

static hw_status lay_all(relaying *job)
{
    for (job->type = HW_WAY_ROAD; job->type <= HW_WAY_SEA_ROUTE; job->type++) {
        const feature_set *ways = &job->r->old->features[feature_of_way(job->type)];
        for (size_t index = 0; index < ways->count; index++) {
            job->way = &ways->list[index];
            TRY(job->way->made_by_user ? lay_again(job, index) : HW_OK);
        }
    }
    TRY(keep_records(job, FEATURE_removed_way));
    return grid_cell_count(&job->r->world->grid) > MOST_EXACT_CELLS ? keep_records(job, FEATURE_adopted)
                                                                    : HW_OK;
}

hw_status replay_ways(replay *r)
{
    relaying job = {.r = r, .t = tracer_new()};
    const hw_status status = job.t != NULL ? lay_all(&job) : FAIL_MEMORY(r->error, "the roads");
    tracer_free(job.t);
    free(job.old.items);
    free(job.piece.items);
    return status;
}
