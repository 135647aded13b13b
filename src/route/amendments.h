/* The cells where a user has changed what the levels above cannot show. */
#pragma once

#include "world/world.h"

typedef struct amendment {
    hw_offset cell;
    uint8_t tile;    /* HW_TILE_NONE if it is only the cell's cost that was set. */
    bool may_bridge; /* It may be passable where water was generated. */
} amendment;

typedef struct amendment_list {
    amendment *items;
    size_t count, capacity;
} amendment_list;

/* For a world whose hextille has one shape. The caller frees `out->items`, even after a failure. */
hw_status amendments_list(const hw_world *world, amendment_list *out, hw_error *error);
