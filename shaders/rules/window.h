/* The part of a world that a pass of a chain works on. The same bytes in C and in a std140 uniform block. */
#pragma once

#include "rules/laying_settings.h"

struct Window {
    STRUCT Laying laying; /* For that pass alone. First, since std140 aligns a struct to 16 bytes. */

    int rows, cols; /* Of the outputs; `cols` is a multiple of 16. */
    int margin;     /* The outputs are rubbish this far in from each side, and those rows are left out. */
    int first_row;  /* Of the world at this level; even. */
    int level;      /* Nodes are 2^level cells apart. */
    uint salt;

    int parent_row,
        parent_col; /* Where the window starts in that of the level above, in this level's nodes. */
    int bump_size;  /* For the relief picture's passes. */

    /* What a level adds of its own. Falls and flows are logarithms, as in rules/refine/node.h. */
    int fall;                                      /* With the ruggedness, that of a hillside. */
    int hillside_flow;                             /* A stream is no steeper for having less. */
    int sea_bumps;                                 /* A height. */
    int least_rugged;                              /* Smoother ground tends toward this. */
    int rugged_jitter, humid_jitter, crest_jitter; /* How far each may stray from its parents'... */
    int valley_ease, valley_damp, valley_depth;    /* ...and in Q8 how it changes with the flow. */
    int islet_chance, pond_chance;                 /* Of 65,536. */
    int pond_inland;                               /* The fewest nodes from a pond's parents to the sea. */
    int has_oases;

    int first_bits, second_bits; /* For the unpack pass. */
};
