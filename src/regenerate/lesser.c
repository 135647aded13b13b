/* Districts make their places with no regard to a former world. So those that they would now make otherwise
 * are put back afterwards, as listed places, and the new ones that would crowd them are taken out. That reads
 * every district, which only a world of moderate size can afford. */
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/edit/points.h"
#include "places/edit/realm_land.h"
#include "places/edit/seats.h"
#include "places/edit/ways.h"
#include "places/heritage.h"
#include "places/lesser/adopted.h"
#include "places/lesser/listing.h"
#include "places/places.h"
#include "regenerate/replay.h"

enum {
    MOST_COMPARED_CELLS = 1 << 24,
    CROWDING_RINGS = 5
};

/* Of a place of the new world. */
typedef enum fate {
    FATE_OPEN,
    FATE_STAYS,
    FATE_GOES
} fate;

typedef struct review {
    replay *r;
    hw_place_type type;
    const feature_set *old, *now; /* With the lesser ones. */
    size_t listed;                /* Of `now`, the first that the new world lists. */
    block_table by_cell, by_name; /* Indexes into `now`. */
    uint8_t *fates;
    size_t surplus;
} review;

static bool note_index(block_table *table, uint64_t key, size_t index)
{
    const uint32_t number = block_obtain(table, key);
    if (number != NO_BLOCK) {
        *(size_t *)block_at(table, number) = index;
    }
    return number != NO_BLOCK;
}

/* SIZE_MAX if there is none. */
static size_t index_for(const block_table *table, uint64_t key)
{
    const uint32_t number = block_find(table, key);
    return number != NO_BLOCK ? *(const size_t *)block_at(table, number) : SIZE_MAX;
}

static hw_offset old_cell(const review *job, const feature *old)
{
    return grid_offset(&job->r->old->grid, old->cells[0]);
}

static size_t index_on(const review *job, hw_offset at)
{
    return replay_has_cell(job->r, at) ? index_for(&job->by_cell, cell_of(job->r->world, at)) : SIZE_MAX;
}

/* Those that are a user's, or were planned, or are just as they were, stay. */
static bool find_fates(review *job)
{
    const bool lists_only_planned = world_has_lesser(job->r->world);
    bool ok = job->fates != NULL;
    for (size_t index = 0; ok && index < job->now->count; index++) {
        const feature *now = &job->now->list[index];
        const bool is_fixed =
            now->made_by_user || is_capital_kind(now->subtype) || (lists_only_planned && index < job->listed);
        job->fates[index] = is_fixed ? FATE_STAYS : FATE_OPEN;
        ok = note_index(&job->by_cell, now->cells[0], index) &&
             note_index(&job->by_name, replay_name_key(now->name), index);
    }
    for (const feature *old = job->old->list; ok && old < END_OF(job->old->list, job->old->count); old++) {
        const size_t same = index_on(job, old_cell(job, old));
        if (same != SIZE_MAX && strcmp(old->name, job->now->list[same].name) == 0 &&
            strcmp(old->subtype, job->now->list[same].subtype) == 0) {
            job->fates[same] = FATE_STAYS;
        }
    }
    return ok;
}

static bool is_fit(const review *job, const feature *old)
{
    const hw_cell ground = hw_world_cell(job->r->world, old_cell(job, old));
    const int kind = place_kind_find(job->type, old->subtype);
    if (job->type != HW_PLACE_LANDMARK || kind < 0) {
        return tile_is_in(job->type == HW_PLACE_TOWN ? TILES_HABITABLE : TILES_LAND, (int)ground.tile);
    }
    return tile_is_in(place_kind_at(job->type, (size_t)kind)->tiles, (int)ground.tile) &&
           (kind != LANDMARK_RIVER || ground.river_edges != 0);
}

static void push_out(review *job, size_t index)
{
    if (index != SIZE_MAX && job->fates[index] == FATE_OPEN) {
        job->fates[index] = FATE_GOES;
        job->surplus -= job->surplus > 0;
    }
}

static bool is_staying(const review *job, size_t index)
{
    return index != SIZE_MAX && job->fates[index] == FATE_STAYS;
}

/* Names come round again far away. */
static size_t namesake_near(const review *job, const feature *old)
{
    const grid *g = &job->r->world->grid;
    const size_t index = index_for(&job->by_name, replay_name_key(old->name));
    return index != SIZE_MAX && grid_steps(g, old_cell(job, old),
                                           grid_offset(g, job->now->list[index].cells[0])) <= DISTRICT_SIDE
               ? index
               : SIZE_MAX;
}

static hw_status put_back(review *job, feature old)
{
    const hw_offset at = old_cell(job, &old);
    const size_t namesake = namesake_near(job, &old);
    if (old.made_by_user || is_capital_kind(old.subtype) || is_staying(job, index_on(job, at)) ||
        is_staying(job, namesake) || !is_fit(job, &old)) {
        return HW_OK;
    }
    job->surplus++;
    push_out(job, namesake);
    hw_axial cells[HW_HEXAGON_CELLS(CROWDING_RINGS)];
    const size_t count = hw_axial_spiral(hw_offset_to_axial(at), CROWDING_RINGS, cells, COUNT_OF(cells));
    for (size_t index = 0; index < count; index++) {
        push_out(job, index_on(job, hw_axial_to_offset(cells[index])));
    }

    edit_step step = edit_begin(job->r->world, job->r->error);
    const cell_id cell = cell_of(step.world, at);
    old.cells = &cell;
    if (job->type == HW_PLACE_TOWN) {
        old.attributes[TOWN_REALM] = realm_on(&step, cell);
    }
    edit_add_feature(&step, feature_of_place(job->type), &old);
    if (job->type == HW_PLACE_TOWN && index_on(job, at) == SIZE_MAX) {
        join_road_if_near(&step, cell);
    }
    return edit_end(&step);
}

static hw_status take_out(const review *job, size_t index)
{
    const feature_kind kind = feature_of_place(job->type);
    const cell_id cell = job->now->list[index].cells[0];
    edit_step step = edit_begin(job->r->world, job->r->error);
    if (index < job->listed) {
        edit_remove_feature(&step, kind, index);
    } else {
        cell_id cells[MARKER_CELLS];
        const feature marker = adoption_marker(kind, &job->now->list[index], cells);
        edit_add_feature(&step, FEATURE_adopted, &marker);
    }
    if (job->type != HW_PLACE_LANDMARK) {
        ways_follow(&step, (departure){cell, NO_CELL});
    }
    return edit_end(&step);
}

/* New land keeps its new places, and the old land has no more than its share. */
static hw_status review_places(review *job)
{
    const replay *r = job->r;
    TRY(find_fates(job) ? HW_OK : FAIL_MEMORY(r->error, "the lesser places"));
    for (size_t index = 0; index < job->old->count; index++) {
        TRY(runtime_progress(r->engine->rt, 0, r->error));
        TRY(put_back(job, job->old->list[index]));
    }
    for (size_t index = job->now->count; index-- > 0;) {
        const hw_offset at = grid_offset(&r->world->grid, job->now->list[index].cells[0]);
        if (job->surplus > 0 && job->fates[index] == FATE_OPEN &&
            hw_tile_is_land(hw_world_cell(r->old, at).tile)) {
            push_out(job, index);
        }
        TRY(job->fates[index] == FATE_GOES ? take_out(job, index) : HW_OK);
    }
    return HW_OK;
}

/* The caller frees `found`, which is by feature_kind. */
static hw_status gather_all(const replay *r, const hw_world *world, feature_kind kind, feature_set *found)
{
    for (size_t index = 0; index < world->features[kind].count; index++) {
        TRY(feature_set_add(&found[kind], &world->features[kind].list[index])
                ? HW_OK
                : FAIL_MEMORY(r->error, "the lesser places"));
    }
    return lesser_gather(r->engine->rt, world, (lesser_query){grid_region(&world->grid), 0, 1U << kind},
                         found, r->error);
}

static hw_status review_type(replay *r, hw_place_type type)
{
    const feature_kind kind = feature_of_place(type);
    feature_set old[FEATURE_KIND_COUNT] = {{0}};
    feature_set now[FEATURE_KIND_COUNT] = {{0}};
    hw_status status = gather_all(r, r->old, kind, old);
    status = status == HW_OK ? gather_all(r, r->world, kind, now) : status;
    review job = {.r = r,
                  .type = type,
                  .old = &old[kind],
                  .now = &now[kind],
                  .listed = r->world->features[kind].count,
                  .by_cell.block_bytes = sizeof(size_t),
                  .by_name.block_bytes = sizeof(size_t),
                  .fates = array_new(now[kind].count + 1, sizeof *job.fates)};
    status = status == HW_OK ? review_places(&job) : status;
    free(job.fates);
    block_table_free(&job.by_cell);
    block_table_free(&job.by_name);
    feature_set_free(&old[kind]);
    feature_set_free(&now[kind]);
    return status;
}

static bool is_moderate(const hw_world *world)
{
    return grid_cell_count(&world->grid) > MOST_EXACT_CELLS &&
           grid_cell_count(&world->grid) <= MOST_COMPARED_CELLS;
}

hw_status replay_lesser(replay *r)
{
    const hw_config *old = &r->old->config;
    const hw_config *now = &r->world->config;
    if (!is_moderate(r->old) || !is_moderate(r->world) || old->place_density != now->place_density ||
        !have_same_names(old, now)) {
        return HW_OK;
    }
    runtime_stage(r->engine->rt, "former lesser places");
    const bool has_towns = now->towns == SETTING_AUTO || (now->towns == 0 && now->realms != 0);
    TRY(has_towns && old->towns == now->towns ? review_type(r, HW_PLACE_TOWN) : HW_OK);
    TRY(now->sites == SETTING_AUTO && old->sites == now->sites ? review_type(r, HW_PLACE_SITE) : HW_OK);
    return now->landmarks && old->landmarks ? review_type(r, HW_PLACE_LANDMARK) : HW_OK;
}
