/* Takes a district's share of the places and ways above it, and leads those ways over its own ground. */
#include "places/assets.h"
#include "places/lesser/waypoints.h"
#include "places/lesser/yard.h"
#include "places/tolls.h"

enum {
    FURTHEST_SLIDE = 24,
    FURTHEST_BANK = 16,
    LONGEST_PLAIN_WALK = 2 * NODE_STEP /* A longer one is led by nodes. */
};

typedef struct heritage {
    yard *y;
    hw_region covered; /* In cells of level 0, as all are here. */
    cell_list moves;   /* Each cell at a border that has slid along it, and then where to. */
} heritage;

static bool is_crossing(const heritage *h, const hw_offset ends[2])
{
    return grid_steps(h->y->cells, ends[0], ends[1]) == 1 && step_crosses(h->y->level, ends[0], ends[1]);
}

static int inside_count(const heritage *h, const hw_offset ends[2])
{
    return region_has(h->covered, ends[0]) + region_has(h->covered, ends[1]);
}

/* Whether a crossing changes the row of districts, and their column. */
static bool crosses_row(const yard *y, const hw_offset ends[2])
{
    return district_key_at(y->level, ends[0]).place.row != district_key_at(y->level, ends[1]).place.row;
}

static bool crosses_col(const yard *y, const hw_offset ends[2])
{
    return district_key_at(y->level, ends[0]).place.col != district_key_at(y->level, ends[1]).place.col ||
           abs(ends[0].col - ends[1].col) > 1;
}

/* Above level 0 a way may well run between two cells, with the sea on one. It is ponds and islets that stop
 * it. */
static bool is_passable(const yard *y, hw_way_type type, hw_offset cell)
{
    hw_offset at = cell_over(y->level, cell);
    at.row -= y->region.row;
    at.col -= y->region.col;
    at.col =
        y->cells->wrap ? floor_mod(at.col + DISTRICT_MARGIN, y->level_cells.cols) - DISTRICT_MARGIN : at.col;
    const int index = yard_index(at);
    const bool is_by_sea = y->level > 0 && type == HW_WAY_ROAD && y->tile[index] != HW_TILE_NONE &&
                           y->elevation[index] < y->sea_elevation;
    return is_by_sea || tile_is_in(way_tiles(type), y->tile[index]);
}

/* The district next door sees the same cells along their border, and so slides the crossing as far. */
static void slide(heritage *h, hw_way_type type, const hw_offset ends[2])
{
    const yard *y = h->y;
    const district_key keys[2] = {district_key_at(y->level, ends[0]), district_key_at(y->level, ends[1])};
    const bool is_in_row = crosses_row(y, ends);
    for (int turn = 0; turn <= 2 * FURTHEST_SLIDE; turn++) {
        /* Rows slide two at a time, so that the step keeps its direction. */
        const int aside = (turn + 1) / 2 * (turn & 1 ? 1 : -1) *
                          (y->level > 0 ? 1 << y->level
                           : is_in_row  ? 1
                                        : 2);
        hw_offset moved[2];
        bool is_open = true;
        for (int end = 0; is_open && end < 2; end++) {
            moved[end] =
                (hw_offset){ends[end].row + (is_in_row ? 0 : aside), ends[end].col + (is_in_row ? aside : 0)};
            is_open = grid_contains(y->cells, moved[end].row, moved[end].col) &&
                      same_district(district_key_at(y->level, moved[end]), keys[end]) &&
                      is_passable(y, type, moved[end]);
        }
        for (int end = 0; is_open && turn > 0 && end < 2; end++) {
            (void)(cell_list_add(h->y, &h->moves, ends[end]) && cell_list_add(h->y, &h->moves, moved[end]));
        }
        if (is_open) {
            return;
        }
    }
}

static hw_offset after_sliding(const heritage *h, hw_offset cell)
{
    for (size_t index = 0; index + 1 < h->moves.count; index += 2) {
        if (same_cell(h->moves.items[index], cell)) {
            return h->moves.items[index + 1];
        }
    }
    return cell;
}

/* Both districts reckon by the cell that comes first in the world. */
static void note_crossed(const heritage *h, const hw_offset ends[2])
{
    yard *y = h->y;
    const bool is_backward =
        ends[0].row != ends[1].row ? ends[0].row > ends[1].row : ends[0].col > ends[1].col;
    const hw_offset first = ends[is_backward];
    const bool is_in_row = crosses_row(y, ends);
    const int stretch = ((is_in_row ? first.col : first.row) >> y->level) % DISTRICT_SIDE / GATE_SPACING;
    for (int end = 0; end < 2; end++) {
        const hw_offset own = ends[end];
        const hw_offset other = ends[!end];
        const bool leads_east = other.col == own.col + 1 || other.col < own.col - 1;
        const yard_side side = is_in_row    ? (other.row > own.row ? YARD_SOUTH : YARD_NORTH)
                               : leads_east ? YARD_EAST
                                            : YARD_WEST;
        y->crossed[side] |= (uint8_t)(region_has(h->covered, own) << stretch);
    }
}

/* The first cell with that ground on the straight line from `from` to `to`. */
static bool first_ground(const yard *y, uint32_t tiles, hw_offset from, hw_offset to, hw_offset *out)
{
    const grid own = {.rows = y->region.rows, .cols = y->region.cols};
    *out = from;
    for (int step = 1, length = yard_steps(from, to); step <= length && !yard_is(y, tiles, *out); step++) {
        *out = cell_between(&own, from, to, step);
    }
    return yard_is(y, tiles, *out);
}

/* An edit may have flooded a waypoint. The legs that meet there must still meet, so both take the nearest
 * land. */
static hw_offset nearest_land(const yard *y, hw_offset at)
{
    const hw_region near = region_overlap(region_around(at, yard_is(y, TILES_LAND, at) ? 0 : FURTHEST_BANK),
                                          (hw_region){0, 0, y->region.rows, y->region.cols});
    hw_offset nearest = at;
    int least = INT32_MAX;
    for (hw_offset cell = {near.row, 0}; cell.row < near.row + near.rows; cell.row++) {
        for (cell.col = near.col; cell.col < near.col + near.cols; cell.col++) {
            if (yard_is(y, TILES_LAND, cell) && yard_steps(at, cell) < least) {
                nearest = cell;
                least = yard_steps(at, cell);
            }
        }
    }
    return nearest;
}

static void find_route(yard *y, hw_way_type type, hw_offset from, hw_offset to)
{
    y->route.count = 0;
    const uint32_t first = yard_node_of(y, from, way_tiles(type));
    const uint32_t last = yard_node_of(y, to, way_tiles(type));
    if (yard_steps(from, to) <= LONGEST_PLAIN_WALK || first == NO_NODE || last == NO_NODE) {
        return;
    }
    if (type == HW_WAY_SEA_ROUTE && !y->has_sea_tolls) {
        way_tolls(&y->nodes, type, yard_hash(y, PURPOSE_TOLLS, (hw_offset){0, 0}, 0), y->tolls[type]);
        y->has_sea_tolls = true;
    }
    const frontier_rules rules = {y->tolls[type], .minds_slopes = type == HW_WAY_ROAD};
    (void)yard_check(y,
                     frontier_find_way(&y->frontier, &y->nodes, rules, first, last, PLAIN_RATE, &y->route));
}

/* Sets the yard's path. False if the leg has no course on this level. */
static bool lead_leg(yard *y, hw_way_type type, const piece *leg)
{
    hw_offset ends[2] = {yard_from_world(y, leg->from), yard_from_world(y, leg->to)};
    y->path.count = 0;
    if (grid_steps(y->cells, leg->from, leg->to) == 1) {
        return y->level == 0 && cell_list_add(y, &y->path, ends[0]) && cell_list_add(y, &y->path, ends[1]);
    }
    for (int end = 0; end < 2 && y->level == 0 && type == HW_WAY_ROAD; end++) {
        ends[end] = nearest_land(y, ends[end]);
    }
    hw_offset from;
    hw_offset to;
    if (!first_ground(y, way_tiles(type), ends[0], ends[1], &from) ||
        !first_ground(y, way_tiles(type), ends[1], ends[0], &to)) {
        return false;
    }
    find_route(y, type, from, to);
    return yard_walk(y, type, from, to);
}

/* A step across a border belongs to the district that it leaves. */
static void take_leg(heritage *h, const passage *way, const hw_offset ends[2], bool joins_last)
{
    yard *y = h->y;
    bool is_first = true;
    if (way->role == ROLE_TRUNK &&
        !(yard_check(y, district_meet_trunk(y->made, way->type, ends, &is_first)) && is_first)) {
        return;
    }
    piece leg = {
        *way, joins_last && way->role == ROLE_LESSER, after_sliding(h, ends[0]), after_sliding(h, ends[1]), 0,
        0};
    leg.like.ends[0] = ends[0];
    leg.like.ends[1] = ends[1];
    bool is_led = false;
    if (!is_crossing(h, ends)) {
        is_led = lead_leg(y, way->type, &leg);
    } else if (way->role == ROLE_LESSER && !region_has(h->covered, ends[0])) {
        leg.like.role = ROLE_STUB;
        leg.joins_last = false;
    }
    for (int end = 0; y->level == 0 && is_crossing(h, ends) && end < 2; end++) {
        const hw_offset at = end == 0 ? leg.from : leg.to;
        y->marks[yard_index(yard_from_world(y, at))] |= region_has(h->covered, at) ? MARK_JUNCTION : 0;
    }
    if (is_led && way->type == HW_WAY_ROAD) {
        yard_pave(y, way, y->path.items, y->path.count, NULL);
    }
    const bool is_gap = !is_led && y->level == 0 && grid_steps(y->cells, leg.from, leg.to) != 1;
    if (way->role != ROLE_LISTED && !is_gap) {
        yard_add_piece(y, leg, y->path.items, is_led ? y->path.count : 0);
    }
}

static void take_ways(heritage *h, const district *above)
{
    for (const passage *way = above->passages; way < END_OF(above->passages, above->passage_count); way++) {
        for (uint32_t index = 0; index + 1 < way->count; index++) {
            const hw_offset *ends = above->points + way->first + index;
            /* One at a corner is on no border that two districts share. */
            if (inside_count(h, ends) == 0 || !is_crossing(h, ends) ||
                (crosses_row(h->y, ends) && crosses_col(h->y, ends))) {
                continue;
            }
            if (!way->is_landing && way->like == NULL) {
                slide(h, way->type, ends);
            }
            if (way->type == HW_WAY_ROAD) {
                note_crossed(h, ends);
            }
        }
    }
    for (const passage *way = above->passages; way < END_OF(above->passages, above->passage_count); way++) {
        bool joins_last = false;
        for (uint32_t index = 0; index + 1 < way->count; index++) {
            const hw_offset *ends = above->points + way->first + index;
            const int inside = inside_count(h, ends);
            const bool is_taken = inside == 2 || (inside == 1 && is_crossing(h, ends));
            if (is_taken) {
                take_leg(h, way, ends, joins_last);
            }
            joins_last = inside == 2 && !is_crossing(h, ends);
        }
    }
}

/* A start bears on the resources around it, even from next door. */
static void take_places(const heritage *h, const district *above)
{
    yard *y = h->y;
    for (const dweller *place = above->dwellers; place < END_OF(above->dwellers, above->dweller_count);
         place++) {
        const bool is_inside = region_has(h->covered, place->cell);
        const bool is_near = place->type == HW_PLACE_START &&
                             regions_meet(y->cells, region_around(place->cell, STRATEGIC_REACH), h->covered);
        if ((is_inside || is_near) && yard_check(y, district_add_dweller(y->made, *place)) && is_inside) {
            y->marks[yard_index(yard_from_world(y, place->cell))] |=
                place->type != HW_PLACE_LANDMARK ? MARK_PLACE : 0;
        }
    }
}

void yard_inherit(yard *y, const district *above)
{
    heritage h = {y, district_region(y->made->key), {0}};
    take_places(&h, above);
    take_ways(&h, above);
    free(h.moves.items);
    if (y->level == 0 && y->plan.step > 0) {
        yard_trim_spurs(y);
    }
}
