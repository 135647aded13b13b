/* Reading nodes and their neighbours, and the arithmetic of logarithms that the levels share. */
#pragma once

#include "rules/noise.h"
#include "rules/refine/node.h"

/* In any pass of a level, this input has two rows: the level's column for each of the window's, and a hash of
 * that. */
#define IN_COLUMNS 0

/* How fast a stream's slope lessens with its flow, in 64ths. */
#define CONCAVITY 17
/* How much a fall varies by luck. Less would let the lattice above show. */
#define FALL_SPREAD 20

#define PEEK32_BESIDE(plane, row, col, direction)                                                            \
    peek32(plane, (row) + row_step(direction), (col) + col_step(row, direction))

#define IS_KIND(ground, kind) (((ground)&KIND_MASK) == (kind))
#define IS_NOT_KIND(ground, kind) (((ground)&KIND_MASK) != (kind))
#define IS_WATER(ground) either(IS_KIND(ground, KIND_SEA), IS_KIND(ground, KIND_LAKE))

/* The way of a neighbour in `direction` that drains back here. */
#define WAY_BACK(direction) (((direction) + 3) % 6 + 1)

RULE vint flow_of(vint stream)
{
    return stream & LOG_MASK;
}

RULE vint discharge_of(vint stream)
{
    return (stream >> DISCHARGE_SHIFT) & LOG_MASK;
}

RULE vint lift_of(vint stream)
{
    return 255 - (stream >> SUNK_SHIFT);
}

RULE vint rugged_of(vint climate)
{
    return (climate >> RUGGED_SHIFT) & RUGGED_MASK;
}

/* Above 0 on a crest, and below in a valley. */
RULE vint crest_of(Job job, vint climate)
{
    return (((climate >> CREST_SHIFT) & CREST_MASK) - MIDDLE_CREST) * (1 - TUNING.follows_tiles);
}

/* The height of the ground, or of the sea above it. */
RULE vint surface_of(vint ground)
{
    return max(ground >> HEIGHT_SHIFT, COAST_HEIGHT);
}

RULE vbool may_feed(vint stream, vint receiver)
{
    return (~(as_uint(receiver) + as_uint(STREAM_GUARDS - stream)) & one_uint(STREAM_GUARDS)) == 0u;
}

/* A way, turned clockwise by up to five sixths. */
RULE vint way_turned(vint way, vint sixths)
{
    return way + sixths - pick(way + sixths > 6, 6, 0);
}

/* The neighbour that lies `sixths` clockwise from where a way leads; 0 for no way. */
RULE vint beside_way(vint around[6], vint way, int sixths)
{
    vint found = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        found |= pick(way == direction + 1, around[(direction + sixths) % 6], 0);
    }
    return found;
}

RULE vint toward(vint around[6], vint way)
{
    return beside_way(around, way, 0);
}

/* How far a node stands above its receiver. Large rivers are flat, hillsides have a limit, and nothing
 * reaches the summit. */
RULE vint fall_at(Job job, vint rugged, vint flow, vint below, vint random_byte)
{
    vint size = rugged * 4 + WINDOW.fall - ((max(flow, WINDOW.hillside_flow) * CONCAVITY) >> 6);
    size = clamp(size + (((random_byte - 128) * FALL_SPREAD) >> 8), DOUBLING, 22 * DOUBLING);
    return min(power_of_two(size), ((SUMMIT_HEIGHT - below) >> 2) + 2);
}

/* What a node's own rain makes of its flow. */
RULE vint discharge_from(Job job, vint flow, vint climate, vint height)
{
    vint drier = max(MIDDLING_HUMIDITY - ((climate >> HUMIDITY_SHIFT) & 255), 0);
    vint temperature = (climate & 255) - CHILL_OF((height - COAST_HEIGHT) >> HEIGHT_FRACTION);
    vint thirst =
        THIRST_OF(drier) + pick(temperature < (TUNING.snow_temp >> 7) + FROST_MARGIN, FROST_THIRST, 0);
    return max(flow + NODE_DISCHARGE - thirst, 1) * TUNING.has_own_rivers;
}

/* Whether a node lies on the map, `clearance` cells or more from its border. */
RULE vbool is_on_map(Job job, int row, int col, int clearance)
{
    int step = 1 << WINDOW.level;
    vint y = splat((row + WINDOW.first_row) * step);
    vint x = peek32(IN_COLUMNS, 0, col) * step;
    vbool is_inside = both(y >= clearance, y < TUNING.map_rows - clearance);
    if (TUNING.is_hexagon != 0) {
        int radius = TUNING.map_rows / 2;
        vint reach = abs(2 * x + ((row & 1) * step - 2 * radius - (radius & 1))) + abs(y - radius);
        return both(is_inside, reach <= 2 * (radius - clearance));
    }
    return TUNING.wrap != 0 ? is_inside
                            : both(is_inside, both(x >= clearance, x < TUNING.map_cols - clearance));
}

/* 32 random bits for a node. */
RULE vuint node_hash(Job job, int row, int col)
{
    uint of_row = one_uint(row + WINDOW.first_row) * PRIME_Y + WINDOW.salt;
    of_row = (of_row ^ (of_row >> 15)) * PRIME_MIX;
    of_row = (of_row ^ (of_row >> 13)) * PRIME_Y;
    vuint hash = (as_uint(peek32(IN_COLUMNS, 1, col)) ^ (of_row ^ (of_row >> 16))) * PRIME_X;
    return hash ^ (hash >> 16);
}

RULE vint byte_of(vuint hash, int index)
{
    return as_int(hash >> (8 * index)) & 255;
}

/* From -reach to reach, evenly. */
RULE vint jitter(vint random_byte, int reach)
{
    return ((random_byte * (2 * reach + 1)) >> 8) - reach;
}
