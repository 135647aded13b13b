/* Paints realms into cells. */
#include "places/domains.h"

#include "base/error.h"
#include "base/memory.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "world/recipes.h"

enum {
    NOISE_ONE = 256,
    FINEST_WOBBLE = 2,
    /* The rows of nodes, either way, that a cell's realm can come from. */
    REALM_REACH = 2
};

enum {
    WAVE_ROW,
    WAVE_COL,
    WAVE_SUM,
    WAVE_DIFFERENCE,
    WAVE_COUNT
};

/* A smooth random function of `place`, less than a quarter of the step either way. Each `wave` is another. */
static int wobble(uint64_t salt, int wave, int place, int step)
{
    int sum = 0;
    for (int scale = step; scale >= FINEST_WOBBLE; scale /= 2) {
        const int within = floor_mod(place, scale);
        for (int end = 0; end < 2; end++) {
            const uint64_t key =
                (uint64_t)(scale * WAVE_COUNT + wave) << 32 | (uint32_t)(place - within + end * scale);
            const int height =
                (int)hash_below(place_hash(salt, PURPOSE_BORDERS, key), 2 * NOISE_ONE) - NOISE_ONE;
            sum += height * (end == 1 ? within : scale - within);
        }
    }
    return sum / (8 * NOISE_ONE + 1);
}

/* The wobbles along a cell's row, its column and its two diagonals. */
static uint32_t shifted_node(const lattice *frame, hw_offset cell, const int wobbles[WAVE_COUNT])
{
    const grid *g = &frame->cells;
    const int col = cell.col + wobbles[WAVE_ROW] + wobbles[WAVE_SUM];
    return lattice_node_at(
        frame, (hw_offset){clamp_int(cell.row + wobbles[WAVE_COL] + wobbles[WAVE_DIFFERENCE], 0, g->rows - 1),
                           g->wrap && (col < 0 || col >= g->cols) ? floor_mod(col, g->cols)
                                                                  : clamp_int(col, 0, g->cols - 1)});
}

uint32_t ruling_node(const lattice *frame, uint64_t salt, hw_offset cell)
{
    const int wobbles[WAVE_COUNT] = {wobble(salt, WAVE_ROW, cell.row, frame->step),
                                     wobble(salt, WAVE_COL, cell.col, frame->step),
                                     wobble(salt, WAVE_SUM, cell.col + cell.row, frame->step),
                                     wobble(salt, WAVE_DIFFERENCE, cell.col - cell.row, frame->step)};
    return shifted_node(frame, cell, wobbles);
}

/* Some whole rows of a lattice's realms. */
typedef struct realm_rows {
    lattice frame;
    uint64_t salt;
    int first_row, end_row;
    uint16_t *realms;
} realm_rows;

static void read_domains(const hw_world *world, const realm_rows *rows)
{
    const grid *g = &world->grid;
    const feature_set *domains = &world->features[FEATURE_domain];
    const cell_id first_cell = grid_index(g, rows->first_row * rows->frame.step, 0);
    const size_t first_node = (size_t)grid_index(&rows->frame.grid, rows->first_row, 0);
    const size_t end_node = (size_t)grid_index(&rows->frame.grid, rows->end_row, 0);
    for (const feature *domain = domains->list; domain != NULL && domain < domains->list + domains->count;
         domain++) {
        size_t index = 0;
        for (size_t high = domain->cell_count; index < high;) {
            const size_t middle = (index + high) / 2;
            index = domain->cells[middle] < first_cell ? middle + 1 : index;
            high = domain->cells[middle] < first_cell ? high : middle;
        }
        for (; index < domain->cell_count; index++) {
            const cell_id cell = domain->cells[index];
            const size_t node =
                rows->frame.step == 1 ? (size_t)cell : lattice_node_at(&rows->frame, grid_offset(g, cell));
            if (node < first_node || node >= end_node) {
                break;
            }
            rows->realms[node - first_node] = (uint16_t)(domain->attributes[DOMAIN_REALM] + 1);
        }
    }
}

/* Those that can rule some rows of cells. The caller frees `out->realms`. */
static hw_status read_rows(const hw_world *world, span cells, realm_rows *out, hw_error *error)
{
    *out = (realm_rows){.frame = lattice_frame(world), .salt = places_salt(world)};
    const int step = out->frame.step;
    out->first_row = max_int(cells.first / step - REALM_REACH, 0);
    out->end_row = min_int(cells.end / step + REALM_REACH + 1, out->frame.grid.rows);
    out->realms = array_new((size_t)(out->end_row - out->first_row) * (size_t)out->frame.grid.cols,
                            sizeof *out->realms);
    if (out->realms == NULL) {
        return FAIL_MEMORY(error, "the realms");
    }
    read_domains(world, out);
    return HW_OK;
}

static uint16_t realm_of_node(const realm_rows *rows, int row, int col)
{
    const grid *g = &rows->frame.grid;
    const int on_map = g->wrap ? floor_mod(col, g->cols) : clamp_int(col, 0, g->cols - 1);
    return rows
        ->realms[grid_index(g, clamp_int(row, rows->first_row, rows->end_row - 1) - rows->first_row, on_map)];
}

/* ruling_node for each cell of a part of a square that lies in one block, with each wobble worked out once.
 */
static void paint_border(const realm_rows *rows, const cell_window *window, hw_region part)
{
    const int firsts[WAVE_COUNT] = {part.row, part.col, part.col + part.row,
                                    part.col - (part.row + part.rows - 1)};
    int waves[WAVE_COUNT][2 * SOURCE_BLOCK_SIDE];
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        const int length = wave == WAVE_ROW   ? part.rows
                           : wave == WAVE_COL ? part.cols
                                              : part.rows + part.cols;
        for (int along = 0; along < length; along++) {
            waves[wave][along] = wobble(rows->salt, wave, firsts[wave] + along, rows->frame.step);
        }
    }

    const uint8_t *tiles = window->tile;
    uint16_t *realms = window->realm;
    const size_t skipped = (size_t)grid_index(&rows->frame.grid, rows->first_row, 0);
    for (int down = 0; down < part.rows; down++) {
        for (int along = 0; along < part.cols; along++) {
            const hw_offset cell = {part.row + down, part.col + along};
            const int wobbles[WAVE_COUNT] = {waves[WAVE_ROW][down], waves[WAVE_COL][along],
                                             waves[WAVE_SUM][along + down],
                                             waves[WAVE_DIFFERENCE][along - down + part.rows - 1]};
            if (hw_tile_is_land(tiles[window_index(window, cell.row, cell.col)])) {
                realms[window_index(window, cell.row, cell.col)] =
                    rows->realms[shifted_node(&rows->frame, cell, wobbles) - skipped];
            }
        }
    }
}

/* Paints the cells from one node up to the next, both ways. Only the four nodes at its corners, and those
 * half a step beyond, can rule them. */
static void paint_square(const realm_rows *rows, const cell_window *window, int row, int col)
{
    const int step = rows->frame.step;
    const hw_region part = region_overlap((hw_region){row * step, col * step, step, step}, window->region);
    const uint16_t first = realm_of_node(rows, row, col);
    bool is_even = col + 1 < rows->frame.grid.cols;
    for (int near = 0; is_even && near < 6; near++) {
        is_even = realm_of_node(rows, row + near / 3, col - 1 + near % 3) == first;
    }

    if (!is_even) {
        for (size_t index = 0; index < source_block_count(part); index++) {
            paint_border(rows, window, source_block_part(part, index));
        }
        return;
    }
    for (int cell_row = part.row; first != 0 && cell_row < part.row + part.rows; cell_row++) {
        const size_t start = window_index(window, cell_row, part.col);
        const uint8_t *restrict tiles = window->tile + start;
        uint16_t *restrict realms = window->realm + start;
        for (int along = 0; along < part.cols; along++) {
            realms[along] = hw_tile_is_land(tiles[along]) ? first : 0;
        }
    }
}

static hw_status paint_realms(const hw_world *world, hw_engine *engine, const cell_window *window,
                              hw_error *error)
{
    (void)engine;
    world = world_original(world);
    if (!world_has_districts(world) && world->recipes != NULL && world->recipes->paint_realms != NULL) {
        return world->recipes->paint_realms(world, window, error);
    }
    const hw_region region = window->region;
    realm_rows rows;
    TRY(read_rows(world, (span){region.row, region.row + region.rows}, &rows, error));
    const int step = rows.frame.step;
    for (int row = region.row; step == 1 && row < region.row + region.rows; row++) {
        const uint16_t *nodes = rows.realms + flat_index(&world->grid, row - rows.first_row, region.col);
        const size_t start = window_index(window, row, region.col);
        for (size_t along = 0; along < (size_t)region.cols; along++) {
            window->realm[start + along] = hw_tile_is_land(window->tile[start + along]) ? nodes[along] : 0;
        }
    }
    for (int row = region.row / step; step > 1 && row * step < region.row + region.rows; row++) {
        for (int col = region.col / step; col * step < region.col + region.cols; col++) {
            paint_square(&rows, window, row, col);
        }
    }
    free(rows.realms);
    return HW_OK;
}

const plane_rule realm_rule = {.id = PLANE_realm, .likes_rows = true, .fill = paint_realms};

static hw_status read_realms(const hw_world *world, const feature_set *towns, hw_error *error)
{
    for (feature *town = towns->list; town < END_OF(towns->list, towns->count); town++) {
        cell_values cell;
        TRY(world_read_cell(world, grid_offset(&world->grid, town->cells[0]), &cell, error));
        town->attributes[TOWN_REALM] = (int64_t)cell.of[PLANE_realm] - 1;
    }
    return HW_OK;
}

hw_status realms_find_for_towns(const hw_world *world, bool is_afar, const feature_set *towns,
                                hw_error *error)
{
    const bool is_ruled = world_source(world) == NULL || world_keeps_rule(world, PLANE_realm) || is_afar;
    if (towns->count == 0 ||
        (world_has_plane(world, PLANE_realm) && (!is_ruled || district_plan_of(world).step == 0))) {
        return read_realms(world, towns, error);
    }
    span lying = {INT32_MAX, 0};
    for (const feature *town = towns->list; town < towns->list + towns->count; town++) {
        const int row = grid_offset(&world->grid, town->cells[0]).row;
        lying = (span){min_int(lying.first, row), max_int(lying.end, row + 1)};
    }
    realm_rows rows;
    TRY(read_rows(world, lying, &rows, error));
    for (feature *town = towns->list; town < towns->list + towns->count; town++) {
        const hw_offset node = flat_offset(
            &rows.frame.grid, ruling_node(&rows.frame, rows.salt, grid_offset(&world->grid, town->cells[0])));
        const uint32_t realm =
            world_changed_value(world, PLANE_realm, town->cells[0], realm_of_node(&rows, node.row, node.col));
        town->attributes[TOWN_REALM] = (int64_t)realm - 1;
    }
    free(rows.realms);
    return HW_OK;
}
