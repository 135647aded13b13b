/* Founds a district's own towns and sites. Each square of it has at most one of either, and the squares with
 * the best ground get the towns. */
#include "places/lesser/names.h"
#include "places/lesser/yard.h"

enum {
    LUCK = 40,
    BARREN_SHARE = 3, /* So many cells of desert, snow or mountains count as one. */
    LEAST_GAP = 3,
    USUAL_GAP = 7, /* At the usual density, from any better town. */
    SETTLING_RINGS = 2,
    RESETTLING_RINGS = 8, /* For a town of a level above, which has not seen these cells. */

    GAIN_RIVER = 16,
    GAIN_BANK = 14,
    GAIN_SHORE = 14,
    LOSS_SWAMP = 12,
    FIELDS_OF_A_NODE = 8,
    GAIN_NODE_RIVER = 44,
    GAIN_RIVER_WIDTH = 10,
    GAIN_NODE_SHORE = 40,
    GAIN_ROUGH_PERCENT = 130,
    LOSS_OPEN_PERCENT = 80,
    SITE_GAP = 2
};

typedef struct candidate {
    hw_offset cell;
    int score;
} candidate;

/* 0 where nobody can build. It follows the fields around, and is higher by water. */
static int merit_of(const yard *y, hw_offset at)
{
    const int index = yard_index(at);
    if (!yard_is(y, TILES_HABITABLE, at)) {
        return 0;
    }
    int merit = 1 + LOSS_SWAMP * !yard_is(y, TILES_SWAMP, at) + 2 * default_yields.tiles[y->tile[index]];
    bool is_bank = false;
    bool is_shore = false;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = yard_index(yard_beside(at, direction));
        merit += default_yields.tiles[y->tile[near]];
        is_bank |= y->river[near] != 0;
        is_shore |= hw_tile_is_water(y->tile[near]);
    }
    return merit +
           (y->river[index] != 0 ? GAIN_RIVER
            : is_bank            ? GAIN_BANK
                                 : 0) +
           (is_shore ? GAIN_SHORE : 0);
}

/* The best cell of `part` that is within `rings` steps of `middle`. Its score is 0 if none will do. */
static candidate best_cell(const yard *y, hw_offset middle, int rings, hw_region part)
{
    candidate best = {middle, 0};
    part = region_overlap(region_around(middle, rings), part);
    for (hw_offset at = {part.row, 0}; at.row < part.row + part.rows; at.row++) {
        for (at.col = part.col; at.col < part.col + part.cols; at.col++) {
            const int steps = yard_steps(middle, at);
            const int merit = steps <= rings ? merit_of(y, at) : 0;
            const int score = merit > 0 ? (rings + 1) * merit - steps : 0;
            best = score > best.score ? (candidate){at, score} : best;
        }
    }
    return best;
}

static bool has_place_within(const yard *y, hw_offset at, int rings)
{
    const hw_region near =
        region_overlap(region_around(at, rings), (hw_region){0, 0, y->region.rows, y->region.cols});
    uint8_t marks = 0;
    for (int row = near.row; row < near.row + near.rows; row++) {
        const uint8_t *cells = y->marks + yard_index((hw_offset){row, near.col});
        for (int along = 0; along < near.cols; along++) {
            marks |= cells[along];
        }
    }
    return marks & MARK_PLACE;
}

/* A town of a level above moves to better ground only on the last. yard_join_towns gives it a road there. */
static void resettle(yard *y, dweller *town)
{
    const hw_offset old = yard_from_world(y, town->cell);
    const hw_region inner = {1, 1, y->region.rows - 2, y->region.cols - 2};
    const candidate best = best_cell(y, old, yard_is(y, TILES_HABITABLE, old) ? 0 : RESETTLING_RINGS, inner);
    y->route.count = 0;
    if (best.score > 0 && !same_cell(best.cell, old) && yard_walk(y, HW_WAY_ROAD, old, best.cell)) {
        yard_build_path(y, (passage){.is_main = true, .reach = reach_of_halvings(0)}, NULL);
        y->marks[yard_index(best.cell)] |= MARK_PLACE;
        town->cell = yard_to_world(y, best.cell);
    }
}

static int by_score(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    return a->score != b->score         ? b->score - a->score
           : a->cell.row != b->cell.row ? a->cell.row - b->cell.row
                                        : a->cell.col - b->cell.col;
}

/* merit_of, as far as a node tells. */
static int node_merit(const lattice_node *here)
{
    const int water =
        (here->river != 0) * (GAIN_NODE_RIVER + GAIN_RIVER_WIDTH * (here->river >> RIVER_WIDTH_SHIFT));
    const int merit = 1 + LOSS_SWAMP * !tile_is_in(TILES_SWAMP, here->tile) +
                      FIELDS_OF_A_NODE * default_yields.tiles[here->tile] + water +
                      (here->shores != 0) * GAIN_NODE_SHORE;
    return merit * (tile_is_in(TILES_HABITABLE, here->tile) & (here->links != 0));
}

/* The best node of each square. `*land` gets the cells that could feed people. */
static size_t list_candidates(const yard *y, int side, candidate *candidates, int64_t *land)
{
    const int across = DISTRICT_SIDE / side;
    const int shift = __builtin_ctz((unsigned)(side / NODE_STEP));
    const grid *g = &y->nodes.grid;
    int weight = 0;
    for (int row = 0; row < g->rows; row++) {
        for (int col = 0; col < g->cols; col++) {
            const uint32_t node = flat_index(g, row, col);
            const lattice_node *here = &y->nodes.nodes[node];
            weight += !hw_tile_is_land(here->tile)                              ? 0
                      : tile_is_in(TILES_HABITABLE & ~TILES_DESERT, here->tile) ? BARREN_SHARE
                                                                                : 1;
            const int usual = node_merit(here);
            const hw_offset at = {row * NODE_STEP, col * NODE_STEP + (row & 1) * NODE_STEP / 2};
            const int score =
                (usual > 0) * (usual + (int)hash_below(yard_hash(y, PURPOSE_TOWNS, at, 0), LUCK));
            candidate *best = &candidates[(row >> shift) * across + (col >> shift)];
            if (score > best->score) {
                *best = (candidate){at, score};
            }
        }
    }
    *land = (int64_t)weight * NODE_STEP * NODE_STEP / BARREN_SHARE;

    size_t count = 0;
    for (int square = 0; square < across * across; square++) {
        candidates[count] = candidates[square];
        count += candidates[square].score > 0;
    }
    qsort(candidates, count, sizeof *candidates, by_score);
    return count;
}

/* Towns keep off the rim of their square, which parts them from those of the districts around. */
static hw_region inner_square(const yard *y, hw_offset at, int side)
{
    const hw_region square =
        region_overlap((hw_region){at.row / side * side, at.col / side * side, side, side},
                       (hw_region){0, 0, y->region.rows, y->region.cols});
    return region_grown(square, -1);
}

void yard_found_towns(yard *y)
{
    int64_t inherited = 0;
    for (dweller *town = y->made->dwellers; town < END_OF(y->made->dwellers, y->made->dweller_count);
         town++) {
        inherited += town->type == HW_PLACE_TOWN;
        if (town->type == HW_PLACE_TOWN && y->level == 0 && town->level > 0) {
            resettle(y, town);
        }
    }
    if (!(y->plan.types >> HW_PLACE_TOWN & 1)) {
        return;
    }

    const int side = lesser_square_side(y->plan.density);
    candidate candidates[YARD_NODES / 4] = {{{0, 0}, 0}};
    int64_t land = 0;
    const size_t count = list_candidates(y, side, candidates, &land);
    const int64_t share = (int64_t)LAND_PER_TOWN * SETTING_ONE;
    const int64_t wanted = (land * y->plan.density +
                            hash_below(yard_hash(y, PURPOSE_TOWNS, (hw_offset){0, 0}, 1), (uint32_t)share)) /
                               share -
                           inherited;
    const int gap = y->plan.density > SETTING_ONE ? LEAST_GAP : USUAL_GAP;

    int64_t founded = 0;
    for (const candidate *next = candidates; next < candidates + count && founded < wanted; next++) {
        const candidate best = best_cell(y, next->cell, SETTLING_RINGS, inner_square(y, next->cell, side));
        if (best.score > 0 && !has_place_within(y, best.cell, gap - 1)) {
            const size_t percent = (size_t)(founded++ * 100 / wanted);
            /* A world that was zoomed in has all its greater towns already. */
            const town_kind kind = y->plan.step > 0 ? town_kind_at_percent(percent) : TOWN_VILLAGE;
            yard_add_place(y, best.cell,
                           (dweller){.type = HW_PLACE_TOWN,
                                     .kind = (uint8_t)(y->level > 0 ? TOWN_CITY : kind),
                                     .reach = kind != TOWN_VILLAGE});
        }
    }
}

void yard_scatter_sites(yard *y)
{
    const int side = lesser_square_side(y->plan.density);
    const int64_t chance = y->plan.density * side * side / LAND_PER_SITE;
    for (hw_offset corner = {0, 0}; corner.row < y->region.rows; corner.row += side) {
        for (corner.col = 0; corner.col < y->region.cols; corner.col += side) {
            const uint32_t hash = yard_hash(y, PURPOSE_SITES, corner, 0);
            const hw_offset at = {corner.row + 1 + (int)hash_below(hash << 16, (uint32_t)side - 2),
                                  corner.col + 1 + (int)hash_below(hash, (uint32_t)side - 2)};
            if (!yard_has(y, at) || !yard_is(y, TILES_LAND, at) || y->river[yard_index(at)] != 0) {
                continue;
            }
            const int percent =
                yard_is(y, TILES_HIGH | TILES_WOODS, at) ? GAIN_ROUGH_PERCENT : LOSS_OPEN_PERCENT;
            if (hash_below(yard_hash(y, PURPOSE_SITES, corner, 1), SETTING_ONE) < chance * percent / 100 &&
                !has_place_within(y, at, SITE_GAP)) {
                const int kind = place_kind_pick(HW_PLACE_SITE, y->tile[yard_index(at)],
                                                 yard_hash(y, PURPOSE_SITES, corner, 2), NULL);
                yard_add_place(y, at, (dweller){.type = HW_PLACE_SITE, .kind = (uint8_t)kind});
            }
        }
    }
}
