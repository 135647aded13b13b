/* Names for lesser places, as a pure function of where they are. No two are alike within 1,000 cells of level
 * 0, or within 256 cells of their own level. */
#pragma once

#include "places/kinds.h"
#include "places/spelling.h"
#include "world/features.h"

typedef struct lesser_namer lesser_namer;

/* The side, in cells of a level, of the squares that each have at most one town, one site and one landmark of
 * each kind: 16, or 8 if place_density is over 1. */
int lesser_square_side(int64_t place_density);

/* Stores the cultures' sounds and the words to avoid in `next` as features of the kind `tongue`, so that a
 * sparse file needs neither the names file nor this release's tables. */
hw_status lesser_tongues_store(const hw_config *settings, hw_world *next, hw_error *error);

/* From those features; with none, from the built-in tongues. It copies what it needs, and any text is safe.
 * `wrap_cols` is the columns of level 0 of a world that wraps, and otherwise 0. No name of a `zoom` over 0 is
 * one of zoom 0. */
hw_status lesser_namer_create(const feature_set *stored, uint64_t salt, int square_side, int zoom,
                              int wrap_cols, lesser_namer **out, hw_error *error);
void lesser_namer_free(lesser_namer *n); /* Takes NULL. */

/* `at` is a cell of `level`, which is 0, 3, 6 or 9. Any culture number is taken modulo the count. `attempt`
 * is 0, or more to get another name that is as unique. Any number of threads may call it. */
void lesser_name(const lesser_namer *n, size_t culture, hw_place_type type, const place_kind *kind, int level,
                 hw_offset at, int attempt, name_text name);

/* Whether a word could be in some lesser name, whatever the salt, side and zoom. */
bool lesser_namer_claims(const lesser_namer *n, const draft *made);
