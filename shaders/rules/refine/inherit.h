/* Makes a level's climate from the one above, with a little weather and ruggedness of its own.
 *
 * In: the parents' ground and climate, and this level's ground and stream. Out: climate. */
#pragma once

#include "rules/refine/parents.h"

#define IN_PARENTS_GROUND 1
#define IN_PARENTS_CLIMATE 2
#define IN_SPLIT_GROUND 3
#define IN_SPLIT_STREAM 4

/* The flow of a node that is neither crest nor valley, and that of the deepest valleys. */
#define SLOPE_FLOW 21
#define VALLEY_FLOW (8 * DOUBLING)

#define KEPT_CREST 104 /* Of 128, from one level to the next. */
#define HILL_CREST 3
#define MOST_HILL_RUGGED 12

#define TILE_SWAY 88 /* Of 256: how much the corners decide whose tile a node takes. */

/* The lowest bit of each part of a climate word. */
#define LOW_BITS (1 | 1 << HUMIDITY_SHIFT | 1 << RUGGED_SHIFT | 1 << INLAND_SHIFT | 1 << CREST_SHIFT)

/* Of all the parts at once. Rounding at random keeps the mean. */
RULE vint mean_climate(vint first, vint second, vuint hash)
{
    vint differing = first ^ second;
    vuint halves = as_uint(differing & ~LOW_BITS) >> 1;
    vuint rounding = as_uint(differing & (LOW_BITS & ~(1 << INLAND_SHIFT))) & hash;
    return as_int(as_uint(first & second) + halves + rounding);
}

/* Between two parents of its own kind, a node mostly sides with the corners. That rounds their borders. */
RULE vint followed(Job job, STRUCT Parents parents, vint first, vint second, vbool is_free, vbool by_second,
                   vint random_byte)
{
    vint left = LEFT_CORNER(IN_PARENTS_CLIMATE, parents);
    vint right = RIGHT_CORNER(IN_PARENTS_CLIMATE, parents);
    int tile = TILE_MASK << TILE_SHIFT;
    vint votes = pick(((left ^ second) & tile) == 0, 1, 0) + pick(((right ^ second) & tile) == 0, 1, 0) -
                 pick(((left ^ first) & tile) == 0, 1, 0) - pick(((right ^ first) & tile) == 0, 1, 0);
    vint chosen = pick(random_byte < 128 + votes * (TILE_SWAY * 2 / 3), second, first);
    return pick(is_free, chosen, pick(by_second, second, first)) & -(1 << TILE_SHIFT);
}

RULE STRUCT Result inherit_rule(Job job, int row, int col)
{
    STRUCT Parents parents = parents_of(job, row, col);
    vint first_ground = FIRST_PARENT(IN_PARENTS_GROUND, parents);
    vint second_ground = SECOND_PARENT(IN_PARENTS_GROUND, parents);
    vint first = FIRST_PARENT(IN_PARENTS_CLIMATE, parents);
    vint second = SECOND_PARENT(IN_PARENTS_CLIMATE, parents);
    first = pick(IS_KIND(first_ground, KIND_VOID), second, first);
    second = pick(IS_KIND(second_ground, KIND_VOID), first, second);

    vuint hash = node_hash(job, row, col);
    vint mean = mean_climate(first, second, hash);
    vint bits = byte_of(hash, 0);
    vint humidity = (mean >> HUMIDITY_SHIFT) & 255;
    vint crest = crest_of(job, mean) * (2 * KEPT_CREST) + bits;
    vint rugged = rugged_of(mean);
    vint inland = splat(0);
    if (WINDOW.level > 0) {
        /* Valleys are wetter and smoother than crests. The levels below widen that into floors. */
        vint flow = flow_of(peek32(IN_SPLIT_STREAM, row, col));
        vint valley = pick(flow == LOG_MASK, 0, min(flow, VALLEY_FLOW) - SLOPE_FLOW);
        humidity +=
            jitter(byte_of(hash, 1), WINDOW.humid_jitter) + ((valley * WINDOW.valley_damp + bits) >> 8);
        humidity = clamp(humidity, 0, 255);
        crest += jitter(byte_of(hash, 3), WINDOW.crest_jitter) * 256 - valley * WINDOW.valley_depth;
        rugged +=
            jitter(byte_of(hash, 2), WINDOW.rugged_jitter) - ((valley * WINDOW.valley_ease + bits) >> 8);
        inland = ((first >> INLAND_SHIFT) & INLAND_MASK) + ((second >> INLAND_SHIFT) & INLAND_MASK) - 1;
    }
    crest >>= 8;

    /* Even a plain is a little rugged, and has hills along its crests. */
    rugged += max(WINDOW.least_rugged + clamp(crest - HILL_CREST, 0, MOST_HILL_RUGGED) - rugged, 0) >> 1;
    vint climate = (mean & 255) | humidity << HUMIDITY_SHIFT | clamp(rugged, 0, RUGGED_MASK) << RUGGED_SHIFT |
                   clamp(inland, 0, INLAND_MASK) << INLAND_SHIFT;
    if (TUNING.follows_tiles != 0) {
        climate |= followed(job, parents, first, second, ((first_ground ^ second_ground) & KIND_MASK) == 0,
                            (peek32(IN_SPLIT_GROUND, row, col) & BY_SECOND) != 0, byte_of(hash, 3));
    } else {
        climate |= as_int(as_uint(clamp(crest + MIDDLE_CREST, 0, CREST_MASK)) << CREST_SHIFT);
    }
    return result(climate, splat(0));
}
