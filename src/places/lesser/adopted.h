/* A lesser place or road that an edit touches is adopted: the world lists it from then on like any other, and
 * keeps a marker so that its district no longer shows it. */
#pragma once

#include "places/lesser/district.h"

enum {
    MARKER_CELLS = 4 /* Of a road: its first two and its last two. */
};

/* The marker for a lesser feature, whose cells it puts in `cells`. */
feature adoption_marker(feature_kind kind, const feature *lesser, cell_id cells[MARKER_CELLS]);

/* Equal for a feature and its marker. */
uint64_t adoption_key(feature_kind kind, const cell_id *cells, size_t count);

/* What no district may show in a region: all that was adopted or removed, and whatever a listed place stands
 * on. */
typedef struct hidden_set {
    block_table keys;
    const grid *cells;
} hidden_set;

/* False if there is no memory. Places count only `with_places`. `out->keys` always needs block_table_free. */
bool hidden_set_create(const hw_world *world, hw_region region, bool with_places, hidden_set *out);

bool hides_place(const hidden_set *set, feature_kind kind, hw_offset cell);

/* A stub is hidden with the road that it is the last step of. */
bool hides_passage(const hidden_set *set, const district *d, const passage *way);
