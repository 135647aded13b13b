/* Names a district's places, and gives its towns their realms. */
#include "places/lesser/gather.h"

#include <hexworld/blocks.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/domains.h"
#include "places/frontier.h"
#include "places/lesser/adopted.h"
#include "places/lesser/districts.h"
#include "places/places.h"

enum {
    MOST_NAME_TRIES = 8
};

typedef struct gathering {
    const hw_world *world;
    lesser_query wanted;
    hidden_set hidden;
    district_key first;
    int across, lap;    /* Districts in a row of the region, and of the map. */
    feature_set *found; /* By district, and then by kind. */
} gathering;

bool world_has_lesser(const hw_world *world)
{
    const district_plan plan = district_plan_of(world);
    return world_has_districts(world) && world->unlisted == NULL && (plan.types != 0 || plan.step == 0);
}

static hw_region on_map(const grid *g, hw_region region)
{
    const int cols = min_int(region.cols, g->cols);
    return g->wrap
               ? region_overlap((hw_region){region.row, floor_mod(region.col, g->cols), region.rows, cols},
                                (hw_region){0, 0, g->rows, 2 * g->cols})
               : region_overlap(region, grid_region(g));
}

bool lesser_can_gather(const hw_world *world, lesser_query wanted)
{
    const hw_region region = on_map(&world->grid, wanted.region);
    return world_has_districts(world) && world->unlisted == NULL &&
           wanted.level <= district_plan_of(world).top_level && region.rows > 0 && region.cols > 0 &&
           (int64_t)region.rows * region.cols >> 2 * wanted.level <= HW_MOST_HELD_CELLS;
}

static bool is_wanted(const gathering *job, hw_offset at)
{
    const hw_region region = job->wanted.region;
    at.col += at.col < region.col && job->world->grid.wrap ? job->world->grid.cols : 0;
    return region_has(region, at);
}

static size_t culture_near(const hw_world *world, hw_offset at)
{
    const feature_set *anchors = &world->features[FEATURE_anchor];
    size_t culture = 0;
    int least = INT32_MAX;
    for (const feature *anchor = anchors->list;
         anchor < END_OF(anchors->list, anchors->count) && anchor->attributes[ANCHOR_TYPE] == HW_PLACE_REALM;
         anchor++) {
        const int steps = grid_steps(&world->grid, at, grid_offset(&world->grid, anchor->cells[0]));
        culture = steps < least ? (size_t)anchor->attributes[ANCHOR_KIND] : culture;
        least = min_int(least, steps);
    }
    return culture;
}

static bool add_dweller(const gathering *job, const dweller *place, feature_set *set)
{
    const hw_world *world = job->world;
    const cell_id cell = grid_index(&world->grid, place->cell.row, place->cell.col);
    if (place->like != NULL) {
        return feature_set_add(set, place->like);
    }
    const place_kind *kind = place_kind_at(place->type, place->kind);
    name_text name;
    const districts *all = districts_of(world);
    const size_t culture = culture_near(world, cell_under(&world->grid, place->level, place->home));
    for (int tries = 0; tries == 0 || (tries < MOST_NAME_TRIES && districts_have_reserved(all, name));
         tries++) {
        lesser_name(all->namer, culture, place->type, kind, place->level, place->home,
                    place->attempt + 2 * tries, name);
    }
    feature added = {.cells = &cell, .cell_count = 1, .name = name, .subtype = kind->name};
    if (place->type == HW_PLACE_TOWN) {
        added.attributes[TOWN_RANK] = place->kind;
    } else {
        added.attributes[PLACE_RANK] = LOWEST_RANK - min_int(place->level / LEVEL_GAP, LOWEST_RANK - 1);
        added.attributes[LANDMARK_WIDTH] = place->width;
    }
    added.attributes[reach_attribute(feature_of_place(place->type))] = place->reach;
    return feature_set_add(set, &added);
}

static bool add_places(const gathering *job, const district *d, feature_set *found)
{
    bool ok = true;
    for (const dweller *place = d->dwellers; ok && place < END_OF(d->dwellers, d->dweller_count); place++) {
        const feature_kind kind = feature_of_place(place->type);
        ok = place->is_listed || !(job->wanted.kinds >> kind & 1) || !is_wanted(job, place->cell) ||
             hides_place(&job->hidden, kind, place->cell) || add_dweller(job, place, &found[kind]);
    }

    const hw_region own = district_region(d->key);
    const size_t count = job->wanted.kinds >> FEATURE_resource & 1 ? d->deposit_count : 0;
    for (const deposit *each = d->deposits; ok && each < END_OF(d->deposits, count); each++) {
        const hw_offset at = {own.row + each->row, own.col + each->col};
        const cell_id cell = grid_index(&job->world->grid, at.row, at.col);
        feature added = {.cells = &cell, .cell_count = 1, .attributes[PLACE_RANK] = LOWEST_RANK};
        if (is_wanted(job, at) && !hides_place(&job->hidden, FEATURE_resource, at)) {
            added.subtype = hw_place_kind(HW_PLACE_RESOURCE, each->kind);
            added.attributes[reach_attribute(FEATURE_resource)] = reach_of_halvings(0);
            ok = feature_set_add(&found[FEATURE_resource], &added);
        }
    }
    return ok;
}

static bool add_ways(const gathering *job, const district *d, feature_set *found)
{
    trail cells = {0};
    bool ok = true;
    for (const passage *way = d->passages; ok && way < END_OF(d->passages, d->passage_count); way++) {
        const feature_kind kind = feature_of_way(way->type);
        if (way->role != ROLE_LESSER || !(job->wanted.kinds >> kind & 1) ||
            hides_passage(&job->hidden, d, way)) {
            continue;
        }
        bool is_near = false;
        cells.count = 0;
        for (const hw_offset *at = d->points + way->first; ok && at < d->points + way->first + way->count;
             at++) {
            is_near |= is_wanted(job, *at);
            ok = trail_add(&cells, grid_index(&job->world->grid, at->row, at->col));
        }
        feature added = {.attributes[WAY_WIDTH] = way->is_main};
        added.attributes[reach_attribute(FEATURE_road)] = way->reach;
        added = way->like != NULL ? *way->like : added;
        added.cells = cells.items;
        added.cell_count = cells.count;
        ok = ok && (!is_near || feature_set_add(&found[kind], &added));
    }
    free(cells.items);
    return ok;
}

static hw_status gather_district(void *context, task work)
{
    const gathering *job = context;
    district_key key = job->first;
    key.place.row += (int)(work.index / (size_t)job->across);
    key.place.col = (key.place.col + (int)(work.index % (size_t)job->across)) % job->lap;
    feature_set *found = job->found + work.index * FEATURE_KIND_COUNT;
    const bool needs_finds = job->wanted.kinds & (1U << FEATURE_landmark | 1U << FEATURE_resource);
    district *d = NULL;
    TRY(district_obtain(job->world, key, needs_finds, NULL, &d, work.error));
    const bool ok = add_places(job, d, found) && add_ways(job, d, found);
    district_release(d);
    return ok ? realms_find_for_towns(job->world, key.level > 0, &found[FEATURE_town], work.error)
              : FAIL_MEMORY(work.error, "the places");
}

/* Empties `from`, and frees what does not fit. */
static hw_status move_features(feature_set *from, feature_set *to, hw_error *error)
{
    const bool has_room = to->count + from->count <= FEATURE_MAX_COUNT;
    const bool ok =
        has_room && array_reserve(&to->list, &to->capacity, to->count + from->count, sizeof *to->list);
    for (size_t index = 0; ok && index < from->count; index++) {
        to->list[to->count++] = from->list[index];
    }
    from->count = ok ? 0 : from->count;
    feature_set_free(from);
    return ok         ? HW_OK
           : has_room ? FAIL_MEMORY(error, "the places")
                      : FAIL(error, HW_ERROR_LIMIT,
                             "that is over %d places of a type; take a part, or a lower place_density",
                             FEATURE_MAX_COUNT);
}

hw_status lesser_gather(runtime *rt, const hw_world *world, lesser_query wanted, feature_set *found,
                        hw_error *error)
{
    if (wanted.kinds == 0 || !world_has_lesser(world) || !lesser_can_gather(world, wanted)) {
        return HW_OK;
    }
    const grid *g = &world->grid;
    const hw_region region = wanted.region = on_map(g, wanted.region);
    gathering job = {.world = world,
                     .wanted = wanted,
                     .first = district_key_at(wanted.level, (hw_offset){region.row, region.col}),
                     .lap = district_key_at(wanted.level, (hw_offset){0, g->cols - 1}).place.col + 1};
    const int last_col = region.col + region.cols - 1;
    const hw_offset last =
        district_key_at(wanted.level, (hw_offset){region.row + region.rows - 1, last_col % g->cols}).place;
    job.across = min_int(last.col + (last_col >= g->cols ? job.lap : 0) - job.first.place.col + 1, job.lap);
    const size_t count = (size_t)(last.row - job.first.place.row + 1) * (size_t)job.across;
    job.found = array_new(count * FEATURE_KIND_COUNT, sizeof *job.found);

    hw_status status =
        hidden_set_create(world, region, wanted.kinds & LESSER_PLACES, &job.hidden) && job.found != NULL
            ? runtime_parallel(rt, count, gather_district, &job, error)
            : FAIL_MEMORY(error, "the places");
    for (size_t index = 0; job.found != NULL && index < count * FEATURE_KIND_COUNT; index++) {
        if (status == HW_OK && job.found[index].count > 0) {
            status = move_features(&job.found[index], &found[index % FEATURE_KIND_COUNT], error);
        }
        feature_set_free(&job.found[index]);
    }
    block_table_free(&job.hidden.keys);
    free(job.found);
    return status;
}
