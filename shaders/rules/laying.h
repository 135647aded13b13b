/* Lays one of a user's terrain types, in a chain. A cell's answer follows from its own planes and its place.
 *
 * In: codes of terrain types, elevation, temperature, humidity, distance from the coast. Out: codes. */
#pragma once

#include "rules/laying_settings.h"
#include "rules/noise.h"

#define IN_LAID_CODE 0
#define IN_LAID_ELEVATION 1
#define IN_LAID_TEMPERATURE 2
#define IN_LAID_HUMIDITY 3
#define IN_LAID_COAST_DISTANCE 4

#define LAYING WINDOW.laying

/* Places among the patches are Q8. */
#define PATCH_BITS 8
#define PATCH_SIDE (1 << PATCH_BITS)

/* Steps that spread ranks most evenly over a lattice: the inverse of the plastic number, and its square. */
#define RANK_STEP_X 0xc13fa9a9u
#define RANK_STEP_Y 0x91e10da5u

/* `count` steps of Q24, in two parts so that neither overflows. */
RULE vint patch_place(vint count, uint stride)
{
    return as_int((((as_uint(count) >> 8) * stride) >> 8) + (((as_uint(count) & 255u) * stride) >> 16));
}

RULE vint patch_wrapped(vint x, int period)
{
    return pick(x < 0, x + period, pick(x >= period, x - period, x));
}

RULE vuint patch_hash(vint x, vint y, uint salt)
{
    vuint hash = (as_uint(x) * PRIME_X) ^ (as_uint(y) * PRIME_Y + salt);
    hash = (hash ^ (hash >> 15)) * PRIME_MIX;
    hash = (hash ^ (hash >> 13)) * PRIME_X;
    return hash ^ (hash >> 16);
}

RULE vint hash_byte(vuint hash, int index)
{
    return as_int((hash >> (8 * index)) & 255u);
}

/* Smooth noise within a quarter of a patch of zero, on a lattice twice as fine as theirs. */
RULE vint patch_bend(Job job, vint x, vint y, int index)
{
    vint west = patch_wrapped(x >> (PATCH_BITS - 1), 2 * LAYING.period);
    vint east = patch_wrapped(west + 1, 2 * LAYING.period);
    vint north = y >> (PATCH_BITS - 1);
    vint across = (2 * x) & (PATCH_SIDE - 1);
    vint down = (2 * y) & (PATCH_SIDE - 1);
    uint salt = LAYING.salt + 1u;
    vint upper = hash_byte(patch_hash(west, north, salt), index) * (PATCH_SIDE - across) +
                 hash_byte(patch_hash(east, north, salt), index) * across;
    vint lower = hash_byte(patch_hash(west, north + 1, salt), index) * (PATCH_SIDE - across) +
                 hash_byte(patch_hash(east, north + 1, salt), index) * across;
    return ((upper * (PATCH_SIDE - down) + lower * down) >> (2 * PATCH_BITS + 1)) - PATCH_SIDE / 4;
}

/* Each square of the lattice holds the centre of a patch, and a place belongs to the nearest. Ranks are even
 * from 0 to WHOLE_SHARE, and differ most between neighbours, so even a small map gets near its share. */
RULE vint patch_rank(Job job, vint x, vint y)
{
    vint own_col = patch_wrapped(x >> PATCH_BITS, LAYING.period);
    vint nearest = splat(0x7fffffff);
    vint rank = splat(0);
    for (int index = 0; index < 9; index++) {
        int east = index % 3 - 1;
        int south = index / 3 - 1;
        vint col = patch_wrapped(own_col + east, LAYING.period);
        vint row = (y >> PATCH_BITS) + south;
        vuint hash = patch_hash(col, row, LAYING.salt);
        vint dx = hash_byte(hash, 0) + east * PATCH_SIDE - (x & (PATCH_SIDE - 1));
        vint dy = hash_byte(hash, 1) + south * PATCH_SIDE - (y & (PATCH_SIDE - 1));
        vint reach = dx * dx + dy * dy;

        vint even = as_int((as_uint(col) * RANK_STEP_X + as_uint(row) * RANK_STEP_Y + LAYING.salt) >> 16);
        vint shuffled = even + ((hash_byte(hash, 2) * LAYING.share) >> 8);
        rank = pick(reach < nearest, shuffled & (WHOLE_SHARE - 1), rank);
        nearest = min(nearest, reach);
    }
    return rank;
}

/* Bends the patches' borders, and frays them by up to half a cell. */
RULE vint rank_of_cell(Job job, int row, vint col)
{
    vint x = patch_place(2 * col + (row & 1), LAYING.half_col_step);
    vint y = patch_place(splat(row), LAYING.row_step);
    vuint fray = patch_hash(col, splat(row), LAYING.salt + 2u);
    return patch_rank(job,
                      x + patch_bend(job, x, y, 0) + (((hash_byte(fray, 0) - 128) * LAYING.cell_width) >> 8),
                      y + patch_bend(job, x, y, 1) + (((hash_byte(fray, 1) - 128) * LAYING.cell_width) >> 8));
}

RULE vbool lies_between(vint value, int least, int most)
{
    return both(value >= least, value <= most);
}

RULE STRUCT Result laying_rule(Job job, int row, int col)
{
    vint code = peek8(IN_LAID_CODE, row, col);
    vint on = pick(
        code < 32, as_int(as_uint(splat(0)) + LAYING.on_0),
        pick(code < 64, as_int(as_uint(splat(0)) + LAYING.on_32), as_int(as_uint(splat(0)) + LAYING.on_64)));
    vbool suits = ((on >> (code & 31)) & 1) != 0;
    suits = both(suits, lies_between(peek16(IN_LAID_ELEVATION, row, col), LAYING.least_elevation,
                                     LAYING.most_elevation));
    suits = both(suits, lies_between(peek8(IN_LAID_TEMPERATURE, row, col), LAYING.least_temperature,
                                     LAYING.most_temperature));
    suits = both(
        suits, lies_between(peek8(IN_LAID_HUMIDITY, row, col), LAYING.least_humidity, LAYING.most_humidity));
    suits = both(suits, lies_between(peek8(IN_LAID_COAST_DISTANCE, row, col), LAYING.least_coast_distance,
                                     LAYING.most_coast_distance));
    if (LAYING.share < WHOLE_SHARE && any_lane(suits)) {
        suits = both(suits, rank_of_cell(job, LAYING.first_row + row, lanes_from(LAYING.first_col + col)) <
                                LAYING.share);
    }
    return result(pick(suits, LAYING.code, code), splat(0));
}
