/* A view is a zoomed world that makes its cells on demand. Its source shows another world's cells, which are
 * readied for it first; its own edits start from those. */
#pragma once

#include "places/lattice.h"

/* The realms of a world that paints them from domains. */
typedef struct realm_nodes {
    lattice frame;
    uint16_t *realms; /* By node, as the plane has them. */
} realm_nodes;

typedef struct zoom_view {
    cell_source base;
    hw_world *world; /* The one whose source this is. */

    const hw_world *given; /* The world that was zoomed, and by how much. */
    int doublings;

    const hw_world *cells;
    hw_offset corner;  /* The cell of those that is the view's first. */
    hw_world *owned;   /* `cells`, or NULL if they are borrowed. */
    hw_world *step;    /* A view between `given` and the user's world, which this one frees; or NULL. */
    bool is_reread;    /* Roads read the same cells many times, so whole blocks of `cells` are kept. */
    realm_nodes realm; /* All zeros unless the view paints the given world's realms itself. */
    bool paints_fog;
    int leg_reach;
    bool is_rough; /* Zoomed out, its places and waypoints do not look for their ground. */
} zoom_view;

/* A view of `region` of `like.cells`, with no features: all of them, or else a crop. It owns what `like`
 * does, even after a failure. */
hw_status view_create(zoom_view like, hw_region region, zoom_view **out, hw_error *error);

/* NULL for a world that is no view. */
const zoom_view *view_of(const hw_world *world);

/* The cell that a cell becomes, or zoomed out the nearest. */
static inline hw_offset offset_zoomed(hw_offset at, int doublings)
{
    const int factor = 1 << abs(doublings);
    if (doublings >= 0) {
        return (hw_offset){at.row * factor, at.col * factor + (at.row & 1) * factor / 2};
    }
    const int row = (at.row + factor / 2) / factor;
    return (hw_offset){row, (at.col + (row & 1 ? 0 : factor / 2)) / factor};
}

/* The same, kept within a world's rows and columns. */
hw_offset cell_zoomed(hw_offset at, int doublings, const hw_world *to);

/* That for a cell of the given world. */
static inline cell_id view_cell(const zoom_view *view, cell_id given)
{
    const hw_offset at = cell_zoomed(grid_offset(&view->given->grid, given), view->doublings, view->world);
    return grid_index(&view->world->grid, at.row, at.col);
}

/* Whether a cell lies within `margin` rows and columns of a region, across the seam too. */
bool cell_is_near(const grid *g, cell_id cell, hw_region region, int margin);

/* The cells of a world but for a crop's empty first row. */
static inline hw_region world_own_region(const hw_world *world)
{
    const int skipped = world->origin.first.row & 1;
    return (hw_region){skipped, 0, world->grid.rows - skipped, world->grid.cols};
}
