/* A record of which spots of a drawing have something on them. */
#pragma once

#include "draw/vector/sheet.h"

typedef struct spots {
    double fineness; /* Spots to a unit. */
    int rows, cols;
    bool *taken;
} spots;

/* False without memory. The caller frees `out->taken`. */
bool spots_create(hw_point size, double fineness, spots *out);

int spots_count_taken(const spots *record, area box);
void spots_take(const spots *record, area box);
