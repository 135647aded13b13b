/* A user's work on its way from an old world to a new one. regenerate.c has the order of the stages. */
#pragma once

#include <hexworld/places.h>

#include "base/printf_like.h"
#include "hex/block_table.h"
#include "world/cells.h"

typedef struct replay {
    hw_engine *engine;
    const hw_world *old;
    hw_world *world;
    hw_error *error;
    bool may_forget_tiles;
    bool is_same_land; /* It has the old seed and generator, so its generated places are worth keeping. */

    cell_id *painted; /* Cells of the old world, in order. */
    size_t painted_count, painted_capacity;
    block_table moves; /* By the old cell of a town or a site: the hw_offset that it was moved to. */

    char *listing;
    size_t listing_length, listing_capacity;
} replay;

/* Adds a line to the listing. */
hw_status replay_list(replay *r, const char *format, ...) PRINTF_LIKE(2, 3);

/* Likewise, after the kind, name and cell of an old place. */
hw_status replay_list_place(replay *r, const hw_place *place, const char *format, ...) PRINTF_LIKE(3, 4);

/* A hash, for a block_table. */
uint64_t replay_name_key(const char *name);

static inline bool replay_has_cell(const replay *r, hw_offset at)
{
    return grid_contains(&r->world->grid, at.row, at.col);
}

/* The cell itself if it is still on the map, and otherwise one on the edge toward it. */
hw_offset replay_nearest_cell(const replay *r, hw_offset at);

/* Only the tile, terrain, elevation, realm and explored planes are sure to be set. */
typedef hw_status cell_visitor(void *context, hw_offset at, const cell_values *old, const cell_values *other);

/* Visits the cells that both the old world and `other` have. Of a sparse one, only those where an edit has
 * changed `plane`. */
hw_status replay_compare(const replay *r, const hw_world *other, plane_id plane, cell_visitor *visit,
                         void *context);

/* Sets `painted`. It needs no new world yet. */
hw_status replay_find_painted(replay *r);

/* These two go together, before the new world is settled or after it. */
hw_status replay_terrain_types(replay *r);
hw_status replay_painted(replay *r);

/* Before it. The first stands in for those two if they come after, with built-in tiles alone. */
hw_status replay_painted_bases(replay *r);
hw_status replay_places(replay *r);
hw_status replay_ways(replay *r);

/* And after. */
hw_status replay_realms(replay *r);
hw_status replay_lesser(replay *r);
hw_status replay_list_gone(replay *r);
hw_status replay_harbors(replay *r);
hw_status replay_explored(replay *r);
hw_status replay_hextille(replay *r);
