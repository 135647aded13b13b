/* Sets the bits of squares. */
#include "route/corridor.h"

#include "base/error.h"
#include "places/lattice.h"

static hw_offset block_corner(hw_offset at)
{
    return (hw_offset){at.row & -SOURCE_BLOCK_SIDE, at.col & -SOURCE_BLOCK_SIDE};
}

static hw_status open_square(tier *t, hw_offset at, waypoint from, bool enters_blocks, hw_error *error)
{
    spot_id spot = 0;
    if (!tier_holds(t, &at)) {
        return HW_OK;
    }
    if (enters_blocks) {
        TRY(tier_obtain(t, block_corner(at), &spot, error));
        sheet_of(t, spot)->is_block_entered = true;
    } else if ((spot = tier_find(t, block_corner(at))) == NO_SPOT || !sheet_of(t, spot)->is_block_entered) {
        return HW_OK;
    }
    TRY(tier_obtain(t, at, &spot, error));
    sheet *s = sheet_of(t, spot);
    const hw_offset middle = {s->corner.row + SHEET_SIDE / 2, s->corner.col + SHEET_SIDE / 2};
    const int offset = grid_steps(&t->grid, middle, node_over(t, from.cell));
    if (s->corridor == 0 || offset < s->offset) {
        s->stage = from.stage;
        s->offset = offset;
    }
    s->corridor |= square_bit(at);
    return HW_OK;
}

/* The last square before the seam may be narrow, so the last column is asked for too. */
static hw_status open_squares(tier *t, waypoint at, int reach, bool enters_blocks, hw_error *error)
{
    const hw_offset middle = node_over(t, at.cell);
    const bool meets_seam = t->grid.wrap && (middle.col < reach || middle.col + reach >= t->grid.cols);
    for (int row = middle.row - reach; row <= middle.row + reach; row += SQUARE_SIDE) {
        for (int col = middle.col - reach; col <= middle.col + reach; col += SQUARE_SIDE) {
            TRY(open_square(t, (hw_offset){row, col}, at, enters_blocks, error));
            ++*t->work;
        }
        TRY(meets_seam ? open_square(t, (hw_offset){row, -1}, at, enters_blocks, error) : HW_OK);
    }
    return HW_OK;
}

hw_status corridor_open(tier *t, waypoint at, int reach, hw_error *error)
{
    return open_squares(t, at, reach, true, error);
}

hw_status corridor_spread(tier *t, waypoint at, int reach, hw_error *error)
{
    return open_squares(t, at, reach, false, error);
}
