/* Markers, and the set of what they hide. */
#include "places/lesser/adopted.h"

#include "places/lesser/plan.h"
#include "places/places.h"

uint64_t adoption_key(feature_kind kind, const cell_id *cells, size_t count)
{
    const bool is_way = count > 1 && (kind == FEATURE_road || kind == FEATURE_sea_route);
    const uint64_t first = cells[0] * FEATURE_KIND_COUNT + kind;
    return is_way ? hash_mix(hash_mix(hash_mix(hash_mix(first) + cells[1]) + cells[count - 2]) +
                             cells[count - 1])
                  : first;
}

static uint64_t last_step_key(const cell_id step[2])
{
    return hash_mix(hash_mix(~step[0]) + step[1]);
}

feature adoption_marker(feature_kind kind, const feature *lesser, cell_id cells[MARKER_CELLS])
{
    const size_t count = lesser->cell_count;
    cells[0] = lesser->cells[0];
    cells[1] = lesser->cells[count > 1];
    cells[2] = lesser->cells[count - 1 - (count > 1)];
    cells[3] = lesser->cells[count - 1];
    return (feature){
        .cells = cells, .cell_count = count > 1 ? MARKER_CELLS : 2, .attributes[ADOPTED_KIND] = kind};
}

static bool hide(hidden_set *set, uint64_t key)
{
    return block_obtain(&set->keys, key) != NO_BLOCK;
}

static bool hide_places(const hw_world *world, cell_id first, cell_id end, hidden_set *out)
{
    bool ok = true;
    for (hw_place_type type = 0; type <= HW_PLACE_START; type++) {
        const feature_set *set =
            &world->features[type < HW_PLACE_START ? feature_of_place(type) : FEATURE_removed_place];
        for (const feature *place = set->list; ok && place < END_OF(set->list, set->count); place++) {
            const uint64_t own = type < HW_PLACE_START ? type : (uint64_t)place->attributes[REMOVED_TYPE];
            ok = place->cells[0] < first || place->cells[0] >= end || own >= HW_PLACE_START ||
                 hide(out, adoption_key(feature_of_place((hw_place_type)own), place->cells, 1));
        }
    }
    return ok;
}

/* A road that reaches the region may start and end anywhere in its district. */
bool hidden_set_create(const hw_world *world, hw_region region, bool with_places, hidden_set *out)
{
    const grid *g = &world->grid;
    *out = (hidden_set){.keys.block_bytes = 1, .cells = g};
    const cell_id first = grid_index(g, max_int(region.row - DISTRICT_SIDE - 1, 0), 0);
    const cell_id end = grid_index(g, max_int(region.row + region.rows + DISTRICT_SIDE + 1, 0), 0);
    const feature_set *markers = &world->features[FEATURE_adopted];
    bool ok = !with_places || hide_places(world, first, end, out);
    for (const feature *marker = markers->list; ok && marker < END_OF(markers->list, markers->count);
         marker++) {
        const feature_kind kind =
            (feature_kind)((uint64_t)marker->attributes[ADOPTED_KIND] % FEATURE_KIND_COUNT);
        ok = marker->cells[0] < first || marker->cells[0] >= end ||
             (hide(out, adoption_key(kind, marker->cells, marker->cell_count)) &&
              hide(out, last_step_key(marker->cells + marker->cell_count - 2)));
    }
    return ok;
}

bool hides_place(const hidden_set *set, feature_kind kind, hw_offset cell)
{
    const cell_id own = grid_index(set->cells, cell.row, cell.col);
    return block_find(&set->keys, adoption_key(kind, &own, 1)) != NO_BLOCK;
}

bool hides_passage(const hidden_set *set, const district *d, const passage *way)
{
    if (set->keys.count == 0 || way->count < 2) {
        return way->count < 2;
    }
    const uint32_t places[MARKER_CELLS] = {0, 1, way->count - 2, way->count - 1};
    cell_id cells[MARKER_CELLS];
    for (size_t index = 0; index < MARKER_CELLS; index++) {
        const hw_offset at = d->points[way->first + places[index]];
        cells[index] = grid_index(set->cells, at.row, at.col);
    }
    return block_find(&set->keys, way->role == ROLE_STUB ? last_step_key(cells + 2)
                                                         : adoption_key(feature_of_way(way->type), cells,
                                                                        MARKER_CELLS)) != NO_BLOCK;
}
