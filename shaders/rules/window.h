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
    int bump_size;  /* About twice the height of the bumps on the most rugged ground. */
    int ridge_bias; /* Of 128: how much more bumps rise than fall, which leaves valleys between them. */
    int rugged_jitter, humid_jitter; /* How far each may stray from its parents'. */
    int upland_chance;               /* Of 256: that a node of land starts a group of hills. */
    int islet_chance;                /* Of 65,536, for each grade of ruggedness. */
};
