/* Parts land from sea, and clears away the specks and puddles that any threshold on noise leaves. */
#include "base/error.h"
#include "base/numbers.h"
#include "generate/plan/stages.h"

enum {
    LEAST_ISLAND_AREA = 4 /* In nodes that are cells. Each level lets one of half as many stay. */
};

typedef struct parting {
    hw_world *world;
    uint16_t *base;
    uint16_t sea_base;
} parting;

static void part_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const parting p = *(const parting *)context;
    const grid *g = &p.world->grid;
    for (int row = first_row; row < end_row; row++) {
        const span inside = grid_span(g, row);
        const uint16_t *restrict base = p.base + flat_index(g, row, 0);
        uint8_t *restrict ground = p.world->cells.tile + flat_index(g, row, 0);
        for (int col = inside.first; col < inside.end; col++) {
            ground[col] = base[col] < p.sea_base ? GROUND_SEA : GROUND_LAND;
        }
    }
}

/* Turns over each region of `ground` that is too small, but never the largest. */
static hw_status turn_over(runtime *rt, const parting *p, int ground, uint32_t least_area, hw_error *error)
{
    component_set components;
    const hw_status status =
        components_find(rt, &p->world->grid, p->world->cells.tile, ground, ground, &components, error);
    for (size_t index = 1; status == HW_OK && index < components.count; index++) {
        if (components.list[index].area < least_area) {
            FOR_EACH_CELL (cell, &components.list[index]) {
                p->world->cells.tile[cell] = ground == GROUND_SEA ? GROUND_LAND : GROUND_SEA;
                p->base[cell] = (uint16_t)(ground == GROUND_SEA ? p->sea_base : p->sea_base - 1);
            }
        }
    }
    components_free(&components);
    return status;
}

hw_status coast_draw(runtime *rt, hw_world *world, uint16_t *base, int sea_base, int levels,
                     uint32_t least_sea_area, hw_error *error)
{
    parting p = {.world = world, .base = base, .sea_base = (uint16_t)sea_base};
    TRY(runtime_bands(rt, world->grid.rows, world->grid.cols, part_rows, &p, error));
    TRY(turn_over(rt, &p, GROUND_LAND, LEAST_ISLAND_AREA >> min_int(levels, 2), error));
    return turn_over(rt, &p, GROUND_SEA, least_sea_area, error);
}

uint32_t ground_count(const hw_world *world, int ground)
{
    uint32_t count = 0;
    for (int row = 0; row < world->grid.rows; row++) {
        const uint8_t *cells = world->cells.tile + flat_index(&world->grid, row, 0);
        uint32_t in_row = 0;
        for (int col = 0; col < world->grid.cols; col++) {
            in_row += cells[col] == (uint8_t)ground;
        }
        count += in_row;
    }
    return count;
}
