/* A world's rivers, as lists of cells. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct river {
    uint32_t first, length;          /* Its part of river_set's cells, from source to mouth. */
    uint32_t medium_from, wide_from; /* How many cells from the source it widens; `length` for never. */
} river;

/* Some of `cells` may belong to no river in the list: undo needs those of rivers that edits replaced. */
typedef struct river_set {
    river *list;
    size_t count, capacity;
    cell_id *cells;
    size_t cell_count, cell_capacity;
} river_set;
