/* Remembers the last legs that were traced over a source's cells, which never change. A leg crosses several
 * blocks, and every crop near it needs it again. */
#pragma once

#include "places/frontier.h"

typedef struct leg_memo leg_memo;

/* NULL if there is no memory. It is freed with free(). */
leg_memo *leg_memo_new(void);

typedef struct leg_key {
    cell_id ends[2];
    hw_way_type type;
} leg_key;

/* Sets `cells` to a leg's. False if it is not known, or there is no memory. Both calls take a NULL memo, and
 * any thread may make them. */
bool leg_memo_recall(leg_memo *memo, const grid *g, leg_key key, trail *cells);
void leg_memo_keep(leg_memo *memo, const grid *g, leg_key key, const trail *cells);
