/* What a step costs: exactly on level 0, and on those above as an estimate for each cell that it spans. */
#pragma once

#include "hex/hextille.h"
#include "route/sheets.h"

typedef struct fares {
    /* By terrain code. Above level 0 the second is for a step between nodes with WAY_MAIN. */
    double plain[MAX_GROUND_KINDS], by_road[MAX_GROUND_KINDS];
    double settled[MAX_GROUND_KINDS]; /* In place of `plain`, with WAY_SETTLED. */
    double doubtful;
    double rate;           /* What a search expects of each step that is left. */
    double off_road_delay; /* A hasty search takes a cell with no road as if it cost so much more. */
    bool has_rules;        /* Some nodes of level 0 have costs or walls of their own. */
} fares;

fares fares_on(const tier *t);

/* For a step of level 0 that would cost `usual` but for such rules. */
double fare_by_rules(const hw_world *world, hw_offset from, int direction, hw_offset to, double usual);
