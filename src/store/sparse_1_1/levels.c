/* Refines a window from the plan down to the cells, one level at a time. */
#include <math.h>
#include <stdlib.h>

#include "store/sparse_1_1/inside.h"

enum {
    LEVEL_MARGIN = 11, /* The most rings that a level's passes use up. */
    PARENT_REACH = 2,
    NODE_RAISES = 2,
    CELL_RAISES = FRESH_REACH - 1,
    MOST_GRADE = 15,
    SHORE_PX = 2,
    POWER_BITS = 16,

    /* Catchments in cells, for the land of a default map. */
    MEDIUM_CATCHMENT = 110,
    WIDE_CATCHMENT = 520,
    DEFAULT_LAND_CELLS = 27000,

    MOST_RELIEF = 30000,
    PLAIN_ROUGHNESS = 5,
    SEA_CALM = 3, /* The sea floor has bumps this many halvings lower. */
    SLOPE_CALM = 8,
    UPLAND_BUMPS = 3,
    UPLAND_RUGGEDNESS = 9,
    /* Of 256: how much the land around sways a coast, on smooth ground and at the least. */
    COAST_SWAY = 106,
    LEAST_COAST_SWAY = 61,
    COAST_ROUGHNESS = 8,
    ISLET_CHANCE = 130, /* Of 65,536, for each grade of ruggedness. */
    ISLET_DEPTH = COAST / 7,
    ISLET_HEIGHT = 300
};

/* What each level adds of its own. */
static const struct {
    int relief, ridge_bias, rugged_jitter, humid_jitter, upland_chance;
} character[MOST_LEVELS] = {{7000, 0, 0, 0, 0},    {12000, 40, 0, 0, 0},   {15000, 70, 1, 3, 0},
                            {16000, 70, 1, 10, 3}, {16000, 60, 1, 16, 14}, {16000, 40, 2, 16, 0}};

/* By square roots, which IEEE 754 fixes to the bit. */
static double power_of(double base, int64_t millionths)
{
    double result = 1;
    for (int64_t whole = millionths / MILLION; whole > 0; whole--) {
        result *= base;
    }
    const int64_t fraction = (millionths % MILLION << POWER_BITS) / MILLION;
    for (int bit = POWER_BITS - 1; bit >= 0; bit--) {
        base = sqrt(base);
        result *= fraction >> bit & 1 ? base : 1;
    }
    return result;
}

void sparse_1_1_finish_plan(plan *p)
{
    int64_t land_nodes = 0;
    for (size_t index = 0; index < grid_cell_count(&p->nodes); index++) {
        land_nodes += (p->land[index] & NODE_LAND) != 0;
    }
    p->has_land = land_nodes > 0;

    /* Widths follow the fourth root of the land. */
    const int64_t sixteenths = root_of(root_of((land_nodes << 2 * p->levels) * 65536 / DEFAULT_LAND_CELLS));
    p->medium_size = size_of_catchment((uint64_t)sixteenths * MEDIUM_CATCHMENT / 16);
    p->wide_size = size_of_catchment((uint64_t)sixteenths * WIDE_CATCHMENT / 16);

    static const int percents[LIFT_PIECES + 1] = {0, 8, 25, 50, 75, 100};
    double below = 0;
    for (int index = 0; index < LIFT_PIECES; index++) {
        const double lift =
            power_of(percents[index + 1] / 100.0, p->config.height_gamma) * (double)p->config.height_px;
        const int start = COAST + (SUMMIT - COAST) * percents[index] / 100;
        const int width = COAST + (SUMMIT - COAST) * percents[index + 1] / 100 - start;
        p->lift_curve[index] = (struct lift_piece){start, width, (int)((lift - below) * ONE / width)};
        below = lift;
    }
    sparse_1_1_lay_out_noise(p);
}

/* A cell's grade starts as whether it is fresh water. */
static uint16_t as_cell(int land)
{
    return (uint16_t)((land & NODE_UNGRADED) | (land & NODE_WET ? FRESH_REACH << GRADE_SHIFT : 0));
}

/* Beyond the plan, a river that has left it runs straight on. */
static int way_beyond(hw_offset at, hw_offset nearest, int direction)
{
    if (at.col == nearest.col && at.row < nearest.row && direction == HW_NORTH_EAST) {
        return 1 + (at.row & 1 ? HW_NORTH_WEST : HW_NORTH_EAST);
    }
    if (at.col == nearest.col && at.row > nearest.row &&
        (direction == HW_SOUTH_EAST || direction == HW_SOUTH_WEST)) {
        return 1 + (at.row & 1 ? HW_SOUTH_WEST : HW_SOUTH_EAST);
    }
    return at.row == nearest.row && direction == (at.col < nearest.col ? HW_WEST : HW_EAST) ? 1 + direction
                                                                                            : 0;
}

static void copy_plan(const level *l, const node *here, hw_offset at, node *out)
{
    (void)here;
    const plan *p = l->plan;
    at.col = column_of(l, at.col);
    const int row = clamp_int(at.row, 0, p->nodes.rows - 1);
    const span inside = grid_span(&p->nodes, row);
    const hw_offset nearest = {row, clamp_int(at.col, inside.first, inside.end - 1)};
    const size_t index = (size_t)row * (size_t)p->nodes.cols + (size_t)nearest.col;
    *out = (node){.height = p->height[index],
                  .land = p->land[index],
                  .temperature = (uint8_t)p->climate[index],
                  .humidity = (uint8_t)(p->climate[index] >> 8),
                  .way = p->way[index] & WAY_DIRECTION,
                  .size = p->size[index]};
    if (at.row != nearest.row || at.col != nearest.col) {
        out->way = (uint8_t)way_beyond(at, nearest, direction_of(out->way));
        out->land &= (uint16_t)(out->way != 0 ? UINT16_MAX : ~NODE_RIVER);
    }
    out->land = l->number > 0 ? out->land : as_cell(out->land);
}

/* A node lies on one of the level above, which is then both of its parents, or half way between two. */
typedef struct parents {
    const node *first, *second; /* The first is to the west or north. */
    int dry_corners;            /* How many are land of the two nodes that make triangles with them. */
} parents;

static parents parents_of(const level *l, hw_offset at)
{
    const level *above = l->parent;
    const int row = at.row >> 1;
    const int between_rows = at.row & 1;
    const int half_cols = at.col + between_rows - (row & 1);
    const int side = !between_rows ? HW_EAST : half_cols & 1 ? HW_SOUTH_EAST : HW_SOUTH_WEST;
    const node *first = node_at(above, row, half_cols >> 1);
    const bool is_right_dry = beside(above, first, row, side + 1)->land & NODE_LAND;
    const bool is_left_dry = beside(above, first, row, (side + SIDES - 1) % SIDES)->land & NODE_LAND;
    return (parents){first, between_rows || half_cols & 1 ? beside(above, first, row, side) : first,
                     is_right_dry + is_left_dry};
}

/* From -reach to reach, evenly. */
static int jitter(int random_byte, int reach)
{
    return (random_byte * (2 * reach + 1) >> 8) - reach;
}

static int same_side_of_coast(int height, int land)
{
    return land & (NODE_LAND | NODE_LAKE) ? clamp_int(height, COAST, SUMMIT)
                                          : clamp_int(height, 0, COAST - 1);
}

static int relief_of(const level *l)
{
    const hw_config *config = &l->plan->config;
    const int64_t strength = MILLION / 4 + config->peaks_strength * 3 / 2;
    const int halves = config->peaks_scale >> (l->number + 1) == 1 ? 3 : 2;
    return (int)clamp_int64(character[l->number].relief * strength * halves / 2 / MILLION, 0, MOST_RELIEF);
}

/* Rounding at random keeps the mean. */
static void zoom_climate(const level *l, const node *first, const node *second, uint32_t hash, node *out)
{
    const int humidity = (first->humidity + second->humidity + (byte_of(hash, 0) >> 7)) / 2 +
                         jitter(byte_of(hash, 1), character[l->number].humid_jitter);
    out->humidity = (uint8_t)clamp_int(humidity, 0, UINT8_MAX);
    out->temperature = (uint8_t)((first->temperature + second->temperature + (byte_of(hash, 0) & 1)) / 2);
}

/* A node takes its ground and its lift from one parent, and the rest from both. */
static void zoom(const level *l, const node *here, hw_offset at, node *out)
{
    const parents from = parents_of(l, at);
    const node *first = from.first;
    const node *second = from.second;
    const uint16_t column = (uint16_t)column_of(l, at.col);
    const uint32_t hash = stirred(stirred(lattice_key(column, at.row, (uint32_t)l->salt)));
    const uint32_t more = stirred(hash + PRIME_Y);
    zoom_climate(l, first, second, stirred(stirred(lattice_key(column, at.row, (uint32_t)l->salt + 1))), out);

    const bool is_upland =
        (first->land & second->land & NODE_LAND) && byte_of(more, 3) < character[l->number].upland_chance;
    int rugged = ((first->land >> GRADE_SHIFT) + (second->land >> GRADE_SHIFT) + (byte_of(hash, 0) >> 7)) / 2;
    rugged = max_int(rugged + jitter(byte_of(more, 0), character[l->number].rugged_jitter), 0);
    rugged = min_int(rugged + (is_upland ? UPLAND_RUGGEDNESS : 0), MOST_GRADE);

    const bool has_heightmap = l->plan->config.elevation != FILE_NONE;
    bool by_second = hash & 1;
    if (here->way & WAY_CLAIMED) {
        by_second = here->way & WAY_BY_SECOND;
    } else if ((first->land ^ second->land) & NODE_LAND) {
        const int sway =
            max_int(COAST_SWAY - (has_heightmap ? 0 : rugged * COAST_ROUGHNESS), LEAST_COAST_SWAY);
        const bool is_dry = byte_of(hash, 1) < 128 + (from.dry_corners - 1) * sway;
        by_second = ((second->land & NODE_LAND) != 0) == is_dry;
    }
    const node *owner = by_second ? second : first;
    const bool has_way = here->way & WAY_DIRECTION;
    int land = owner->land & NODE_UNGRADED & ~NODE_RIVER;
    land |= has_way && (land & NODE_LAND) ? NODE_RIVER : 0;

    const int relief = relief_of(l);
    const int one = same_side_of_coast(first->height, land);
    const int other = same_side_of_coast(second->height, land);
    int bump = byte_of(hash, 2) + byte_of(hash, 3) - UINT8_MAX;
    bump = land & NODE_LAND ? (bump >> 1) + character[l->number].ridge_bias : bump >> SEA_CALM;
    int height = (one + other) / 2 + ((byte_of(more, 1) - 128) * (one - other) >> SLOPE_CALM) +
                 (bump * (rugged * rugged + PLAIN_ROUGHNESS) * relief >> 16) +
                 (is_upland ? relief * UPLAND_BUMPS : 0);
    height = land & NODE_WET ? owner->height : same_side_of_coast(height, land);

    if (l->number > 0 && l->plan->has_land && !has_heightmap && from.dry_corners == 0 &&
        !((first->land | second->land) & (NODE_LAND | NODE_LAKE)) && first->height != second->height &&
        min_int(first->height, second->height) > COAST - ISLET_DEPTH &&
        (int)(more >> 16) < (rugged + 1) * ISLET_CHANCE) {
        height = COAST + ISLET_HEIGHT;
        land = NODE_LAND;
    }
    out->height = l->number > 0 && has_way ? here->height : (uint16_t)height;
    out->land = (uint16_t)(l->number > 0 ? land | rugged << GRADE_SHIFT : as_cell(land));
}

/* Rivers and lakes keep their heights, and have banks. */
static void smooth(const level *l, const node *here, hw_offset at, node *out)
{
    const int ground = here->land & NODE_LAND;
    int sum = 2 * here->height;
    int lowest_water = SUMMIT + 1;
    for (int side = 0; side < SIDES; side++) {
        const node *near = beside(l, here, at.row, side);
        sum += same_side_of_coast(near->height, ground);
        lowest_water = near->land & NODE_WET ? min_int(lowest_water, near->height) : lowest_water;
    }
    if (!(here->land & NODE_WET)) {
        const int bank = ground && lowest_water <= SUMMIT ? lowest_water : 0;
        out->height = (uint16_t)same_side_of_coast(max_int(sum / 8, bank), ground);
    }
}

/* Raises dry land as far as its neighbours allow. Among cells it carries the nearness of fresh water too. */
static void raise_lift(const level *l, const node *here, hw_offset at, node *out)
{
    if ((here->land & (NODE_LAND | NODE_RIVER)) != NODE_LAND) {
        return;
    }
    int lowest = NODE_LIFT;
    int grade = here->land >> GRADE_SHIFT;
    for (int side = 0; side < SIDES; side++) {
        const int land = beside(l, here, at.row, side)->land;
        lowest = min_int(lowest, land & NODE_LIFT);
        grade = l->number == 0 ? max_int(grade, (land >> GRADE_SHIFT) - 1) : grade;
    }

    const plan *p = l->plan;
    int lift = HALF;
    for (const struct lift_piece *piece = p->lift_curve; piece < p->lift_curve + LIFT_PIECES; piece++) {
        lift += clamp_int(here->height - piece->start, 0, piece->width) * piece->slope;
    }
    lift = min_int(clamp_int(lift / ONE, SHORE_PX, (int)p->config.height_px),
                   lowest + (int)p->config.height_max_neighbor_delta);
    out->land = (uint16_t)((here->land & NODE_UNGRADED & ~NODE_LIFT) | max_int(here->land & NODE_LIFT, lift) |
                           grade << GRADE_SHIFT);
}

static bool heads_east(int row, int direction)
{
    return direction == HW_EAST || (row & 1 && (direction == HW_SOUTH_EAST || direction == HW_NORTH_EAST));
}

/* A wrapped level with an odd width is made a column short, and then has its last column twice. This is the
 * column of the short one. */
static int unstretched(int col, int period)
{
    return col - floor_div(col + 1, period);
}

/* A river that leaves such a node eastward takes the east copy, and any other the west one. The other copy
 * has a river only if one comes in from its side. */
static void stretch(const level *l, const node *here, hw_offset at, node *out)
{
    here = node_at(l->parent, at.row, unstretched(at.col, l->period));
    *out = *here;
    const bool leaves_east = heads_east(at.row, direction_of(here->way));
    if (column_of(l, at.col) != l->period - (leaves_east ? 2 : 1)) {
        return;
    }
    bool is_crossed = false;
    for (int side = 0; side < SIDES; side++) {
        is_crossed |= heads_east(at.row, side) != leaves_east &&
                      direction_of(beside(l->parent, here, at.row, side)->way) == opposite_of(side);
    }
    out->way = is_crossed && direction_of(here->way) >= 0 ? 1 + (leaves_east ? HW_EAST : HW_WEST) : 0;
    out->land &= (uint16_t)(out->way != 0 ? UINT16_MAX : ~NODE_RIVER);
}

static void make_level(level *l)
{
    const bool is_plan = l->number == l->plan->levels;
    if (is_plan) {
        run_rule(l, copy_plan, 0);
    } else {
        sparse_1_1_route_rivers(l);
        l->salt = level_salt(l, SALT_ZOOM);
        run_rule(l, zoom, 0);
        run_rule(l, smooth, 1);
    }
    const int raises = l->number == 0 ? CELL_RAISES : is_plan ? 0 : NODE_RAISES;
    for (int round = 0; round < raises; round++) {
        run_rule(l, raise_lift, 1);
    }
    if (l->number == 0) {
        sparse_1_1_choose_tiles(l);
    } else if (!is_plan) {
        sparse_1_1_add_water(l);
    }
}

/* Replaces `*l` with a level that is made from it: the one below, or the same one stretched. */
static hw_status replace_level(level *l, int number, int period, hw_region held, hw_error *error)
{
    const level above = *l;
    const size_t count = (size_t)held.rows * (size_t)held.cols;
    const int cols = held.cols;
    *l = (level){
        .plan = above.plan,
        .parent = &above,
        .number = number,
        .period = period,
        .held = held,
        .known = held,
        .steps = {{1, cols, cols - 1, -1, -cols - 1, -cols}, {1, cols + 1, cols, -1, -cols, 1 - cols}},
        .nodes = array_new(count, sizeof(node)),
        .next = array_new(count, sizeof(node))};
    const bool has_memory = l->nodes != NULL && l->next != NULL;
    if (has_memory && number == above.number) {
        run_rule(l, stretch, 0);
    } else if (has_memory) {
        make_level(l);
    }
    free(above.nodes);
    free(above.next);
    l->parent = NULL;
    return has_memory ? HW_OK : FAIL_MEMORY(error, "a block of cells");
}

static bool is_stretched(const plan *p, int number)
{
    return p->map.wrap && number < p->levels && (p->map.cols >> number & 1);
}

hw_status sparse_1_1_refine(const plan *p, hw_region region, level *out, hw_error *error)
{
    hw_region wanted[MOST_LEVELS + 2] = {region};
    hw_region made[MOST_LEVELS + 1];
    for (int number = 0; number <= p->levels; number++) {
        hw_region own = wanted[number];
        if (is_stretched(p, number)) {
            own.col = unstretched(own.col, p->map.cols >> number);
        }
        own = made[number] = region_grown(own, LEVEL_MARGIN);
        wanted[number + 1] = region_grown(
            (hw_region){own.row >> 1, own.col >> 1, own.rows / 2 + 2, own.cols / 2 + 2}, PARENT_REACH);
    }

    *out = (level){.plan = p, .number = p->levels + 1};
    for (int number = p->levels; number >= 0; number--) {
        const int period = p->map.wrap ? p->map.cols >> number : 0;
        TRY(replace_level(out, number, period - is_stretched(p, number), made[number], error));
        TRY(is_stretched(p, number) ? replace_level(out, number, period, wanted[number], error) : HW_OK);
    }
    return HW_OK;
}
