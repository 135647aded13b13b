/* A hextille's arrays in a .hexw container, alone or beside a world's. docs/formats.md describes them. */
#pragma once

#include "codec/container.h"
#include "hex/hextille.h"

#define HEXW_SHAPES ((array_kind){.tag = "HXSH", .item_bytes = 4})
#define HEXW_FIELDS ((array_kind){.tag = "HXFD", .item_bytes = 1})
#define HEXW_GROUND ((array_kind){.tag = "HXGR", .item_bytes = 1})
#define HEXW_LINKS ((array_kind){.tag = "HXLK", .item_bytes = 1})

/* The array of shapes is `wrap_cols`, then one of these for each. */
typedef struct stored_shape {
    int32_t kind, rows, cols, radius;
    hw_node origin;
} stored_shape;

enum {
    SHAPE_ITEMS = 7,
    STORED_LINK_BYTES = 32
};

_Static_assert(sizeof(stored_shape) == SHAPE_ITEMS * sizeof(int32_t), "shapes are stored as they are held");

/* The two arrays of a node_table: which pages it has, and what they hold. */
typedef struct table_arrays {
    array_kind numbers, values;
} table_arrays;

table_arrays arrays_of_rule(rule_table table);

/* `part` counts the user's own fields, from 0. */
table_arrays arrays_of_field(const node_field *field, uint32_t part);

hw_status hextille_write_chunks(container_writer *writer, const hw_hextille *map, hw_error *error);

/* Fills `*map`, a world's untouched hextille, or makes it if it is NULL. On failure the caller still frees
 * it. A file may have none of these arrays only in the first case. */
hw_status hextille_read_chunks(const container *file, hw_hextille **map, hw_error *error);
