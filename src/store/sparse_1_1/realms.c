/* Paints realms from their domains. A domain lists patches by their cells, and a cell belongs to the patch
 * that is nearest to a point a little way off, so that borders wind. */
#include <stdlib.h>

#include "store/sparse_1_1/inside.h"

enum {
    BORDERS_PURPOSE = 2,
    NOISE_ONE = 256,
    REALM_ATTRIBUTE = 0
};

/* A cell is moved by waves along its row, its column and its two diagonals. */
enum {
    WAVE_ROW,
    WAVE_COL,
    WAVE_SUM,
    WAVE_DIFFERENCE,
    WAVE_COUNT
};

/* Some whole rows of patches. */
typedef struct patches {
    const grid *map;
    int step, cols, first_row, end_row;
    uint16_t *realms;
} patches;

/* A smooth random function of `place`, less than a quarter of the step either way. */
static int wobble(uint64_t salt, int wave, int place, int step)
{
    int sum = 0;
    for (int scale = step; scale >= max_int(step / 2, 2); scale /= 2) {
        const int within = floor_mod(place, scale);
        for (int end = 0; end < 2; end++) {
            const uint64_t key =
                (uint64_t)(scale * WAVE_COUNT + wave) << 32 | (uint32_t)(place - within + end * scale);
            sum += (luck_below(luck_at(salt, key), 2 * NOISE_ONE) - NOISE_ONE) *
                   (end == 1 ? within : scale - within);
        }
    }
    return sum / (6 * NOISE_ONE + 1);
}

/* The realm of the patch that is nearest to a cell, or NULL if its row is not among these. */
static uint16_t *realm_near(const patches *all, int cell_row, int cell_col)
{
    const int step = all->step;
    const int row = min_int((cell_row + step / 2) / step, ceil_div(all->map->rows, step) - 1);
    int col = (cell_col + (row & 1 ? 0 : step / 2)) / step;
    col = col < all->cols ? col : all->map->wrap ? 0 : all->cols - 1;
    return row >= all->first_row && row < all->end_row
               ? all->realms + ((row - all->first_row) * all->cols + col)
               : NULL;
}

/* Its cells ascend. */
static void read_domain(const patches *all, const feature *domain)
{
    const uint64_t cols = (uint64_t)all->map->cols;
    size_t index = 0;
    for (size_t high = domain->cell_count; index < high;) {
        const size_t middle = (index + high) / 2;
        if ((int)(domain->cells[middle] / cols) < all->first_row * all->step) {
            index = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; index < domain->cell_count; index++) {
        uint16_t *realm =
            realm_near(all, (int)(domain->cells[index] / cols), (int)(domain->cells[index] % cols));
        if (realm == NULL) {
            break;
        }
        *realm = (uint16_t)((uint64_t)domain->attributes[REALM_ATTRIBUTE] + 1);
    }
}

static void paint(const patches *all, uint64_t salt, int (*waves)[WAVE_COUNT], const cell_window *window)
{
    const grid *map = all->map;
    const hw_region region = window->region;
    const int firsts[WAVE_COUNT] = {region.row, region.col, region.col + region.row,
                                    region.col - region.row - region.rows};
    for (int along = 0; along < region.rows + region.cols; along++) {
        for (int wave = 0; wave < WAVE_COUNT; wave++) {
            waves[along][wave] = wobble(salt, wave, firsts[wave] + along, all->step);
        }
    }

    FOR_EACH_PLACE (at, region) {
        const size_t place = window_index(window, at.row, at.col);
        if (hw_tile_is_land(window->tile[place])) {
            const int down = at.row - region.row;
            const int along = at.col - region.col;
            const int row =
                at.row + waves[along][WAVE_COL] + waves[along - down + region.rows][WAVE_DIFFERENCE];
            const int col = at.col + waves[down][WAVE_ROW] + waves[along + down][WAVE_SUM];
            const uint16_t *realm =
                realm_near(all, clamp_int(row, 0, map->rows - 1),
                           map->wrap ? floor_mod(col, map->cols) : clamp_int(col, 0, map->cols - 1));
            window->realm[place] = realm != NULL ? *realm : 0;
        }
    }
}

hw_status sparse_1_1_paint_realms(const hw_world *world, const cell_window *window, hw_error *error)
{
    const hw_region region = window->region;
    const int step = patch_step(world);
    patches all = {.map = &world->grid,
                   .step = step,
                   .cols = max_int(world->grid.cols / step, 1),
                   .first_row = region.row / step,
                   .end_row = (region.row + region.rows - 1) / step + 2};
    all.realms = array_new((size_t)(all.end_row - all.first_row), (size_t)all.cols * sizeof *all.realms);
    int(*waves)[WAVE_COUNT] = array_new((size_t)region.rows + (size_t)region.cols, sizeof *waves);
    const bool has_memory = all.realms != NULL && waves != NULL;
    if (has_memory) {
        for (size_t index = 0; index < world->features[FEATURE_domain].count; index++) {
            read_domain(&all, &world->features[FEATURE_domain].list[index]);
        }
        paint(&all, salt_for(world->config.seed, SALT_PLACES) + BORDERS_PURPOSE, waves, window);
    }
    free(all.realms);
    free(waves);
    return has_memory ? HW_OK : FAIL_MEMORY(error, "the realms");
}
