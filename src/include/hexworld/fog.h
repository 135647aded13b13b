/* What the players of a campaign know of a world, and a world that holds only that. The rules of world.h
 * apply.
 *
 * A world has no fog until a cell is first revealed, and until then players know every cell. From then on
 * they know those where the plane `explored` is 1. A site is secret until it is revealed itself. */
#ifndef HEXWORLD_FOG_H
#define HEXWORLD_FOG_H

#include <hexworld/world.h>

/* The most steps around a cell that one call reveals or conceals. */
#define HW_MAX_REVEALED_RADIUS 1000

HW_API bool hw_world_has_fog(const hw_world *world);

/* Whether players know a cell. False beyond the map. It generates no cells. */
HW_API bool hw_world_is_explored(const hw_world *world, hw_offset cell);

/* Whether the site on a cell was revealed. */
HW_API bool hw_world_is_revealed(const hw_world *world, hw_offset site);

/* Reveals or conceals all within `radius` steps of each cell, as one step for hw_world_undo. A world with no
 * fog has nothing to conceal, and that fails. A failure changes nothing. */
HW_API hw_status hw_world_set_explored(hw_world *world, const hw_offset *cells, size_t count, int32_t radius,
                                       bool is_explored, hw_error *error);

/* The same for the site on a cell, but not for the cell. One that is revealed becomes a user's, and stays
 * revealed if it moves. Fails with HW_ERROR_NOT_FOUND if there is none. */
HW_API hw_status hw_world_set_revealed(hw_world *world, hw_offset site, bool is_revealed, hw_error *error);

/* Makes a new world of what players know in `region`, which is as for hw_world_crop or all zeros for the
 * whole. The caller frees `*out`, which borrows nothing.
 *
 * It has the explored cells with their towns, landmarks, resources, harbours, roads and realms, and the
 * revealed sites. Other cells are HW_TILE_NONE, and zero in every plane. It has no seed, notes, starts,
 * tracks to secrets, edits, drainage or fields, and of the settings only the grid, the layout, the title and
 * the scale. With fog, `dy` slopes down to it.
 *
 * The whole of a sparse world of over 2^20 cells that has fog is a crop around what is known. Fails with
 * HW_ERROR_LIMIT if the result would have over 2^26 cells. */
HW_API hw_status hw_world_for_players(hw_engine *engine, const hw_world *world, hw_region region,
                                      hw_world **out, hw_error *error);

/* Whether a world came from that call. */
HW_API bool hw_world_is_for_players(const hw_world *world);

#endif
