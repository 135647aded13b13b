/* Spreads backward from a goal, a little at a time, to see whether it is cut off from the start. A search
 * from a continent to an islet then gives up after the islet, not after the continent. */
#pragma once

#include "hex/hextille.h"

typedef enum enclosure_verdict {
    ENCLOSURE_UNKNOWN = 0,
    ENCLOSURE_OPEN, /* There may be a way; the search will tell. */
    ENCLOSURE_SHUT
} enclosure_verdict;

/* Starts as all zeros, and keeps its memory from one spread to the next. */
typedef struct enclosure {
    enclosure_verdict verdict;
    const hw_hextille *map;
    uint64_t start_index;
    bool enters_any; /* The traveller has costs of its own, so only walls are sure to stop it. */

    block_table reached; /* A bit for each node, by index. */
    site *waiting;
    size_t waiting_count, waiting_capacity;
    size_t next_link, idle_links; /* Links are tried in a circle, until a whole turn adds nothing. */
} enclosure;

/* Without memory the verdict is ENCLOSURE_OPEN, which is always safe. */
void enclosure_begin(enclosure *e, const hw_hextille *map, const site *start, const site *goal,
                     bool enters_any);
void enclosure_advance(enclosure *e);
void enclosure_free(enclosure *e);
