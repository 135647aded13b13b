/* Turns refined cells into a window's planes, with the courses and marks of their rivers. */
#include <stdlib.h>

#include "store/sparse_1_1/inside.h"

enum {
    PART_SIDE = 256, /* A larger window is refined in parts, which bounds the memory. */
    COURSE_REACH = 2,
    JOINS_LARGER = 8 /* In a course: the step is its river's last. */
};

static bool is_on_map(const level *l, hw_offset at)
{
    return grid_contains(&l->plan->map, at.row, l->plan->map.wrap ? 0 : at.col);
}

/* The largest river into a cell runs on, unless a lake's outlet starts one there. */
static void set_course(const level *l, const node *here, hw_offset at, node *out)
{
    const int direction = direction_of(here->way);
    if (direction < 0 || !(here->land & NODE_LAND) || !is_on_map(l, at) ||
        !is_on_map(l, toward(at, direction))) {
        return;
    }
    const hw_offset below = toward(at, direction);
    const int own_side = opposite_of(direction);
    bool joins = false;
    for (int side = 0; side < SIDES; side++) {
        const node *near = beside(l, node_at(l, below.row, below.col), below.row, side);
        joins |= side != own_side && direction_of(near->way) == opposite_of(side) &&
                 is_on_map(l, toward(below, side)) &&
                 ((near->land & NODE_LAKE) || near->size + (side < own_side) > here->size);
    }
    const int width = (here->size >= l->plan->medium_size) + (here->size >= l->plan->wide_size);
    out->course = (uint8_t)((1 + direction) | (joins ? JOINS_LARGER : 0) | width << WIDTH_SHIFT);
}

static uint8_t river_marks(const level *l, const node *here, hw_offset at)
{
    unsigned edges = 0;
    int width = here->course >> WIDTH_SHIFT;
    bool rises = here->course != 0;
    for (int side = 0; side < SIDES; side++) {
        const int course = beside(l, here, at.row, side)->course;
        if (direction_of(course) == opposite_of(side)) {
            edges |= 1U << side;
            width = max_int(width, course >> WIDTH_SHIFT);
            rises &= (course & JOINS_LARGER) != 0;
        }
    }

    /* A river that ends alone on the border runs off the map, as straight as it can. */
    static const int turns[] = {0, 1, 5, 2, 4};
    bool runs_off =
        here->course == 0 && edges != 0 && (edges & (edges - 1)) == 0 && hw_tile_is_land(here->tile);
    for (size_t index = 0; runs_off && index < COUNT_OF(turns); index++) {
        const int side = (opposite_of(__builtin_ctz(edges)) + turns[index]) % SIDES;
        runs_off = is_on_map(l, toward(at, side));
        edges |= runs_off ? 0 : 1U << side;
    }

    /* One that rises beside a lake, and no higher, flows out of it. */
    for (int side = 0; rises && side < SIDES; side++) {
        const node *near = beside(l, here, at.row, side);
        rises = !is_on_map(l, toward(at, side)) || hw_tile_is_land(near->tile) || near->height < here->height;
        edges |= rises ? 0 : 1U << side;
    }
    edges |= here->course != 0 ? 1U << direction_of(here->course) : 0;
    return (uint8_t)((unsigned)width << WIDTH_SHIFT | edges);
}

/* Snow beside it thaws, as beside any desert. */
static void force_sand(const level *l, hw_offset robber)
{
    const grid *map = &l->plan->map;
    for (int lap = -map->wrap; lap <= map->wrap; lap++) {
        const hw_offset at = {robber.row, robber.col + lap * map->cols};
        if (region_has(l->known, at)) {
            node *here = node_at(l, at.row, at.col);
            here->tile = HW_TILE_SAND;
            for (int side = 0; side < SIDES; side++) {
                uint8_t *tile = &here[l->steps[at.row & 1][side]].tile;
                *tile = *tile == HW_TILE_SNOW ? HW_TILE_DIRT : *tile;
            }
        }
    }
}

static void put(uint8_t *plane, size_t place, int value)
{
    if (plane != NULL) {
        plane[place] = (uint8_t)value;
    }
}

static void copy_cells(const level *l, const cell_window *window)
{
    FOR_EACH_PLACE (at, window->region) {
        static const node nothing;
        const node *here = is_on_map(l, at) ? node_at(l, at.row, at.col) : &nothing;
        const size_t place = window_index(window, at.row, at.col);
        put(window->tile, place, here->tile);
        put(window->lift, place, here->land & NODE_LIFT);
        put(window->number, place, 0);
        put(window->temperature, place, here->temperature);
        put(window->humidity, place, here->humidity);
        put(window->course, place, here->course);
        put(window->river, place, here != &nothing ? river_marks(l, here, at) : 0);
        if (window->elevation != NULL) {
            window->elevation[place] = here->height;
        }
    }
}

static hw_status fill_part(const plan *p, const cell_window *part, hw_error *error)
{
    const bool deals = p->config.dice && part->number != NULL;
    const hw_region needed = deals ? sparse_1_1_whole_trays(&p->map, part->region) : part->region;
    level cells;
    const hw_status status = sparse_1_1_refine(p, region_grown(needed, COURSE_REACH + 1), &cells, error);
    if (status == HW_OK) {
        run_rule(&cells, set_course, COURSE_REACH);
        if (p->forces_sand) {
            force_sand(&cells, p->robber);
        }
        copy_cells(&cells, part);
        if (deals) {
            sparse_1_1_deal(&cells, part);
        }
        if (p->has_robber && region_has(part->region, p->robber)) {
            put(part->number, window_index(part, p->robber.row, p->robber.col), ROBBERS_NUMBER);
        }
    }
    free(cells.nodes);
    free(cells.next);
    return status;
}

hw_status sparse_1_1_fill(const plan *p, const cell_window *window, hw_error *error)
{
    const hw_region all = window->region;
    for (int row = all.row; row < all.row + all.rows; row += PART_SIDE) {
        for (int col = all.col; col < all.col + all.cols; col += PART_SIDE) {
            const cell_window part =
                window_part(window, region_overlap(all, (hw_region){row, col, PART_SIDE, PART_SIDE}));
            TRY(fill_part(p, &part, error));
        }
    }
    return HW_OK;
}
