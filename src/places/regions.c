/* Finds the places and ways of a region, listed or lesser. */
#include "base/error.h"
#include "base/memory.h"
#include "places/lesser/indexes.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"

enum {
    MOST_SCANNED = 2048, /* A longer list is sorted by cell, once. */
    PLACES_MEMO = WORLD_MEMOS - 1
};

typedef struct placed {
    cell_id cell;
    size_t index;
} placed;

typedef struct sorted_places {
    world_memo memo;
    placed *of[HW_PLACE_TYPE_COUNT]; /* Each NULL until it is needed. */
} sorted_places;

typedef struct answer {
    size_t *indexes;
    size_t capacity, count;
} answer;

static void note(answer *found, size_t index)
{
    if (found->count < found->capacity) {
        found->indexes[found->count] = index;
    }
    found->count++;
}

static size_t with_lesser(const hw_world *world, feature_kind kind, hw_region region, answer found)
{
    const size_t room = found.capacity - min_size(found.count, found.capacity);
    return found.count +
           lesser_indexes_in(world, kind, region, room > 0 ? found.indexes + found.count : NULL, room);
}

static void free_sorted(world_memo *memo)
{
    sorted_places *sorted = (sorted_places *)memo;
    for (hw_place_type type = 0; sorted != NULL && type < HW_PLACE_TYPE_COUNT; type++) {
        free(sorted->of[type]);
    }
    free(sorted);
}

static int by_cell(const void *left, const void *right)
{
    const placed *a = left;
    const placed *b = right;
    return a->cell != b->cell ? (a->cell > b->cell) - (a->cell < b->cell)
                              : (a->index > b->index) - (a->index < b->index);
}

static int by_value(const void *left, const void *right)
{
    return (*(const uint64_t *)left > *(const uint64_t *)right) -
           (*(const uint64_t *)left < *(const uint64_t *)right);
}

static placed *sort_by_cell(const feature_set *set)
{
    placed *places = array_new(set->count, sizeof *places);
    for (size_t index = 0; places != NULL && index < set->count; index++) {
        places[index] = (placed){set->list[index].cells[0], index};
    }
    if (places != NULL) {
        qsort(places, set->count, sizeof *places, by_cell);
    }
    return places;
}

static bool search_rows(const grid *g, const placed *places, size_t count, hw_region region, trail *found)
{
    bool ok = true;
    size_t next = 0;
    for (int row = region.row; ok && row < region.row + region.rows; row++) {
        const cell_id first = grid_index(g, row, region.col);
        for (size_t high = count; next < high;) {
            const size_t middle = (next + high) / 2;
            next = places[middle].cell < first ? middle + 1 : next;
            high = places[middle].cell < first ? high : middle;
        }
        for (; ok && next < count && places[next].cell < first + (cell_id)region.cols; next++) {
            ok = trail_add(found, places[next].index);
        }
    }
    return ok;
}

/* False if there is no memory for that. */
static bool find_in_sorted(const hw_world *world, hw_place_type type, hw_region region, answer *found)
{
    _Atomic(world_memo *) *slot = &((hw_world *)world)->memos[PLACES_MEMO];
    sorted_places *sorted = (sorted_places *)atomic_exchange(slot, NULL);
    if (sorted == NULL && (sorted = array_new(1, sizeof *sorted)) == NULL) {
        return false;
    }
    sorted->memo.destroy = free_sorted;
    const feature_set *set = &world->features[feature_of_place(type)];
    sorted->of[type] = sorted->of[type] != NULL ? sorted->of[type] : sort_by_cell(set);

    trail indexes = {0};
    const bool ok =
        sorted->of[type] != NULL && search_rows(&world->grid, sorted->of[type], set->count,
                                                region_overlap(region, grid_region(&world->grid)), &indexes);
    if (ok && indexes.count > 0) {
        qsort(indexes.items, indexes.count, sizeof *indexes.items, by_value);
    }
    for (size_t index = 0; ok && index < indexes.count; index++) {
        note(found, (size_t)indexes.items[index]);
    }
    free(indexes.items);
    free_sorted(atomic_exchange(slot, &sorted->memo));
    return ok;
}

/* So that no sum of its numbers can overflow. */
static hw_region tamed(const grid *g, hw_region region)
{
    region = region_or_whole(g, region);
    const int row = clamp_int(region.row, 0, g->rows);
    const int col = clamp_int(region.col, 0, g->cols);
    return (hw_region){row, col, (int)clamp_int64((int64_t)region.row + region.rows, row, g->rows) - row,
                       (int)clamp_int64((int64_t)region.col + region.cols, col, g->cols) - col};
}

size_t hw_world_places_in(const hw_world *world, hw_place_type type, hw_region region, size_t *indexes,
                          size_t capacity)
{
    if ((unsigned)type >= HW_PLACE_TYPE_COUNT) {
        return 0;
    }
    region = tamed(&world->grid, region);
    answer found = {indexes, capacity, 0};
    const size_t count = hw_world_place_count(world, type);
    if (count <= MOST_SCANNED || type == HW_PLACE_REALM || !find_in_sorted(world, type, region, &found)) {
        hw_place place;
        for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
            if (region_has(region, place.cell)) {
                note(&found, index);
            }
        }
    }
    return with_lesser(world, feature_of_place(type), region, found);
}

typedef struct way_search {
    way_filter near;
    hw_way_type type;
    tracer *tracer;
    trail leg;
} way_search;

static hw_status test_way(way_search *search, const feature *way, bool *passes, hw_error *error)
{
    const way_filter *near = &search->near;
    *passes = false;
    for (const cell_id *ends = way->cells; !*passes && ends + 1 < way->cells + way->cell_count; ends++) {
        if (!leg_may_touch(near, ends)) {
            continue;
        }
        TRY(trace_leg_in(search->tracer, near->world, search->type, ends, near->region, &search->leg, error));
        for (size_t place = 0; place < search->leg.count; place++) {
            *passes |= region_has(near->region, grid_offset(near->grid, search->leg.items[place]));
        }
    }
    return HW_OK;
}

static hw_status find_listed_ways(const hw_world *world, hw_way_type type, hw_region region, answer *found,
                                  size_t *newest, hw_error *error)
{
    way_search search = {way_filter_for(world, region), type, tracer_new(), {0}};
    hw_status status = search.tracer != NULL ? HW_OK : FAIL_MEMORY(error, "a road");
    for (size_t index = 0; status == HW_OK && index < hw_world_way_count(world, type); index++) {
        bool passes = false;
        status = test_way(&search, &world->features[feature_of_way(type)].list[index], &passes, error);
        if (passes) {
            note(found, index);
            *newest = index;
        }
    }
    tracer_free(search.tracer);
    free(search.leg.items);
    return status;
}

size_t hw_world_ways_in(const hw_world *world, hw_way_type type, hw_region region, size_t *indexes,
                        size_t capacity)
{
    answer found = {indexes, capacity, 0};
    size_t newest = 0;
    region = tamed(&world->grid, region);
    return (unsigned)type <= HW_WAY_SEA_ROUTE &&
                   find_listed_ways(world, type, region, &found, &newest, NULL) == HW_OK
               ? with_lesser(world, feature_of_way(type), region, found)
               : 0;
}

/* The newest, since that is the likeliest to be meant where several meet. */
hw_status hw_world_way_at(const hw_world *world, hw_way_type type, hw_offset cell, size_t *index,
                          hw_error *error)
{
    answer listed = {0};
    *index = 0;
    if ((unsigned)type <= HW_WAY_SEA_ROUTE && grid_contains(&world->grid, cell.row, cell.col)) {
        TRY(find_listed_ways(world, type, region_around(cell, 0), &listed, index, error));
        if (listed.count > 0 ||
            lesser_indexes_in(world, feature_of_way(type), region_around(cell, 0), index, 1) > 0) {
            return HW_OK;
        }
    }
    return FAIL(error, HW_ERROR_NOT_FOUND, "no %s passes through %d,%d",
                type == HW_WAY_ROAD ? "road" : "sea route", cell.row, cell.col);
}
