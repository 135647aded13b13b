/* Notes a district's ways as they are built, and at last turns them into its passages. */
#include <string.h>

#include "base/memory.h"
#include "places/lesser/waypoints.h"
#include "places/lesser/yard.h"
#include "places/tolls.h"

enum {
    CELLS_PER_WAYPOINT = 6,
    /* A new road starts from the last of its first so many cells that its own start leads to by road. */
    TRIMMED_CELLS = 6,
    MOST_NEAR_ROAD_CELLS = 32
};

void yard_pave(yard *y, const passage *like, const hw_offset *cells, size_t count, const uint32_t *owners)
{
    if (like->is_track && count > 0) {
        y->marks[yard_index(cells[0])] |= MARK_JUNCTION;
        y->marks[yard_index(cells[count - 1])] |= MARK_JUNCTION;
        return;
    }
    for (size_t index = 0; index < count; index++) {
        if (index > 0) {
            const int direction = yard_direction(cells[index - 1], cells[index]);
            y->marks[yard_index(cells[index - 1])] |= (uint8_t)(1U << direction);
            y->marks[yard_index(cells[index])] |= (uint8_t)(1U << opposite_of(direction));
        }
        const uint32_t node = node_near(y, cells[index]);
        if (y->has_road[node] || !hw_tile_is_land(y->nodes.nodes[node].tile) ||
            (owners != NULL && y->frontier.marks[node].owner != owners[0] &&
             y->frontier.marks[node].owner != owners[1])) {
            continue;
        }
        y->has_road[node] = true;
        y->road_cells[node] = cells[index];
        y->road_nodes[y->road_node_count++] = (uint16_t)node;
        y->tolls[HW_WAY_ROAD][node] = TOLL_BUILT;
    }
}

void yard_add_piece(yard *y, piece added, const hw_offset *cells, size_t count)
{
    cell_list *steps = &y->steps;
    if (!yard_check(
            y, array_reserve(&y->pieces, &y->piece_capacity, y->piece_count + 1, sizeof added) &&
                   array_reserve(&steps->items, &steps->capacity, steps->count + count + 1, sizeof *cells))) {
        return;
    }
    added.first = steps->count;
    added.count = count;
    y->pieces[y->piece_count++] = added;
    for (size_t index = 0; index < count; index++) {
        steps->items[steps->count++] = cells[index];
    }
}

static bool is_among(const hw_offset *cells, size_t count, hw_offset at)
{
    bool found = false;
    for (size_t index = 0; index < count; index++) {
        found |= same_cell(cells[index], at);
    }
    return found;
}

static bool is_near_by_road(const yard *y, hw_offset from, hw_offset to)
{
    hw_offset seen[MOST_NEAR_ROAD_CELLS] = {from};
    size_t count = 1;
    for (size_t index = 0; index < count && !same_cell(seen[index], to); index++) {
        for (unsigned rest = y->marks[yard_index(seen[index])] & HW_ROAD_EDGES;
             rest != 0 && count < COUNT_OF(seen);) {
            seen[count] = yard_beside(seen[index], take_direction(&rest));
            count += !is_among(seen, count, seen[count]);
        }
    }
    return is_among(seen, count, to);
}

static bool is_built(const yard *y, const hw_offset *step)
{
    return y->marks[yard_index(step[0])] >> yard_direction(step[0], step[1]) & 1;
}

/* How many cells to leave out at an end of a path, which runs in a `heading` of 1 or -1 from `end`. */
static size_t needless_cells(const yard *y, const hw_offset *end, ptrdiff_t heading, size_t count)
{
    bool has_left = false;
    size_t needless = 0;
    for (size_t skipped = 1; skipped <= min_size(count - 1, TRIMMED_CELLS); skipped++) {
        const hw_offset *at = end + heading * (ptrdiff_t)skipped;
        has_left |= !is_built(y, heading > 0 ? at - 1 : at);
        if (!has_left || ((y->marks[yard_index(*at)] & HW_ROAD_EDGES) && is_near_by_road(y, *end, *at))) {
            needless = skipped;
        }
    }
    return needless;
}

void yard_build_path(yard *y, passage like, const uint32_t *owners)
{
    const size_t skipped = needless_cells(y, y->path.items, 1, y->path.count);
    const hw_offset *cells = y->path.items + skipped;
    size_t count = y->path.count - skipped;
    count -= needless_cells(y, cells + count - 1, -1, count);

    for (size_t first = 0, last = 0; first + 1 < count; first = last + 1) {
        for (last = first; last + 1 < count && !is_built(y, cells + last);) {
            last++;
        }
        if (last > first) {
            y->marks[yard_index(cells[first])] |= MARK_JUNCTION;
            y->marks[yard_index(cells[last])] |= MARK_JUNCTION;
            yard_add_piece(
                y, (piece){like, .from = yard_to_world(y, cells[first]), .to = yard_to_world(y, cells[last])},
                cells + first, last - first + 1);
        }
    }
    yard_pave(y, &like, cells, count, owners);
}

static bool is_spur_end(const yard *y, hw_offset at)
{
    const unsigned marks = y->marks[yard_index(at)];
    return marks <= HW_ROAD_EDGES && __builtin_popcount(marks) == 1;
}

static bool take_up_spur(yard *y, hw_offset at)
{
    const bool is_spur = is_spur_end(y, at);
    while (is_spur_end(y, at)) {
        const int direction = __builtin_ctz(y->marks[yard_index(at)]);
        y->marks[yard_index(at)] = 0;
        at = yard_beside(at, direction);
        y->marks[yard_index(at)] &= (uint8_t) ~(1U << opposite_of(direction));
    }
    return is_spur;
}

void yard_trim_spurs(yard *y)
{
    bool has_spur = false;
    for (const piece *part = y->pieces; part < END_OF(y->pieces, y->piece_count); part++) {
        if (part->like.type == HW_WAY_ROAD && part->count > 0) {
            has_spur |= take_up_spur(y, y->steps.items[part->first]);
            has_spur |= take_up_spur(y, y->steps.items[part->first + part->count - 1]);
        }
    }
    if (!has_spur) {
        return;
    }
    memset(y->has_road, 0, sizeof y->has_road);
    y->road_node_count = 0;
    for (piece *part = y->pieces; part < y->pieces + y->piece_count; part++) {
        const hw_offset *cells = y->steps.items;
        if (part->like.type != HW_WAY_ROAD || part->like.is_track || part->count < 2) {
            continue;
        }
        for (; part->count > 1 && !is_built(y, cells + part->first); part->count--) {
            part->first++;
        }
        while (part->count > 1 && !is_built(y, cells + part->first + part->count - 2)) {
            part->count--;
        }
        yard_pave(y, &part->like, cells + part->first, part->count > 1 ? part->count : 0, NULL);
    }
}

static bool list_cells(const yard *y, const piece *part)
{
    bool ok = part->count > 0 || (district_go_to(y->made, part->from) && district_go_to(y->made, part->to));
    for (const hw_offset *at = y->steps.items + part->first;
         ok && at < y->steps.items + part->first + part->count; at++) {
        ok = district_go_to(y->made, (hw_offset){y->region.row + at->row, y->region.col + at->col});
    }
    return ok;
}

static bool list_waypoints(const yard *y, const piece *part)
{
    way_pen pen = {y->made, y->cells, y->level - LEVEL_GAP, part->from, false};
    bool ok = pen_move(&pen, part->from, true);
    for (size_t index = 0; ok && index < part->count; index++) {
        const hw_offset at = y->steps.items[part->first + index];
        const bool is_junction = part->like.type == HW_WAY_ROAD && (y->marks[yard_index(at)] & MARK_JUNCTION);
        const bool is_guide =
            index > 0 && index % CELLS_PER_WAYPOINT == 0 && index + CELLS_PER_WAYPOINT / 2 < part->count;
        ok = pen_move(&pen, yard_to_world(y, at), is_junction || is_guide);
    }
    return ok && pen_move(&pen, part->to, true);
}

void yard_finish_passages(yard *y)
{
    district *made = y->made;
    for (const piece *part = y->pieces; part < END_OF(y->pieces, y->piece_count) && !y->is_out_of_memory;
         part++) {
        const hw_offset start =
            y->level == 0 && part->count > 0 ? yard_to_world(y, y->steps.items[part->first]) : part->from;
        if (part->count == 1 && y->level == 0 && part->like.role == ROLE_LESSER) {
            continue;
        }
        const bool carries_on = part->joins_last && made->point_count > 0 &&
                                same_cell(made->points[made->point_count - 1], start);
        (void)yard_check(y, (carries_on || district_add_passage(made, part->like)) &&
                                (y->level == 0 ? list_cells : list_waypoints)(y, part));
    }
}
