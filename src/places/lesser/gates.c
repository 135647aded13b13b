/* Finds where lesser roads cross a district's borders: once in each stretch of habitable land, at low ground.
 */
#include "places/lesser/yard.h"

enum {
    STRETCH_INSET = 6, /* No gate is so near the end of its stretch, and so none is at a corner. */
    CLOSED_ODDS = 6,   /* One stretch in so many has none, and in a desert all the others. */
    ELEVATION_LUCK = 500,
    LOSS_RIVER = 400
};

/* `first` is the first cell of the district to the south or east, and `heading` leads into it. */
typedef struct crossing {
    hw_offset first;
    int heading;
} crossing;

static hw_offset along(crossing at, int steps)
{
    for (int step = 0; step < abs(steps); step++) {
        at.first = yard_beside(at.first, steps > 0 ? at.heading : opposite_of(at.heading));
    }
    return at.first;
}

/* The lower the better; INT32_MAX where there can be no gate. */
static int loss_at(const yard *y, crossing at, uint32_t hash, bool may_be_dry)
{
    const uint32_t homely = TILES_HABITABLE & ~(may_be_dry ? 0 : TILES_DESERT);
    hw_offset cell = along(at, -DISTRICT_MARGIN);
    int loss = y->elevation[yard_index(at.first)] + (int)hash_below(hash, ELEVATION_LUCK);
    for (int step = -DISTRICT_MARGIN; step < DISTRICT_MARGIN; step++, cell = yard_beside(cell, at.heading)) {
        const bool is_end = step == -DISTRICT_MARGIN || step == DISTRICT_MARGIN - 1;
        if (!yard_is(y, is_end ? homely : TILES_LAND, cell)) {
            return INT32_MAX;
        }
        loss += (step == -1 || step == 0) && y->river[yard_index(cell)] != 0 ? LOSS_RIVER : 0;
    }
    return loss;
}

static bool find_gate(const yard *y, yard_side side, int stretch, gate *out)
{
    const bool is_row = side == YARD_NORTH || side == YARD_SOUTH;
    const bool owns_step = side == YARD_SOUTH || side == YARD_EAST;
    const int border = !owns_step ? 0 : is_row ? y->region.rows : y->region.cols;
    const int end =
        min_int((stretch + 1) * GATE_SPACING, is_row ? y->region.cols : y->region.rows) - STRETCH_INSET;

    /* The east border of the last district may be the west one of the first. */
    const int named = !is_row && y->region.col + border == y->level_cells.cols ? -y->region.col : border;
    const uint32_t hash = yard_hash(
        y, PURPOSE_BORDERS, is_row ? (hw_offset){named, stretch} : (hw_offset){stretch, named}, is_row);
    if (hash % CLOSED_ODDS == 0) {
        return false;
    }
    int least = INT32_MAX;
    for (int place = stretch * GATE_SPACING + STRETCH_INSET; place < end; place += 2) {
        const uint32_t luck = hash_at(hash, (uint64_t)place);
        const crossing at = is_row ? (crossing){{border, place}, luck & 1 ? HW_SOUTH_EAST : HW_SOUTH_WEST}
                                   : (crossing){{place, border}, HW_EAST};
        const int loss = loss_at(y, at, luck, hash % CLOSED_ODDS == 1);
        if (loss < least) {
            least = loss;
            *out = owns_step ? (gate){along(at, -1), at.first, along(at, -DISTRICT_MARGIN), true}
                             : (gate){at.first, along(at, -1), along(at, DISTRICT_MARGIN - 1), false};
        }
    }
    return least < INT32_MAX && yard_has(y, out->inner);
}

size_t yard_find_gates(const yard *y, gate *gates)
{
    size_t count = 0;
    for (yard_side side = 0; side < YARD_SIDES; side++) {
        for (int stretch = 0; stretch < DISTRICT_SIDE / GATE_SPACING; stretch++) {
            count += !(y->crossed[side] >> stretch & 1) && find_gate(y, side, stretch, &gates[count]);
        }
    }
    return count;
}
