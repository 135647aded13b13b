/* Measures how a plane's values are spread, so that thresholds can be set by share. */
#pragma once

#include "os/runtime.h"
#include "world/flat.h"

enum {
    SURVEY_BINS = 1 << 16
};

typedef struct survey {
    uint32_t total;
    uint32_t counts[SURVEY_BINS];
} survey;

/* Counts a plane of 1 or 2 bytes a cell over the cells whose `ground` is `wanted`, or over all of the shape
 * if `ground` is NULL. On a large map it counts a few hundred rows, evenly spread. */
void survey_take(const grid *g, const void *plane, int cell_bytes, const uint8_t *ground, int wanted,
                 survey *out);

/* The value that has, as nearly as can be, `share` millionths of the cells below it. */
int survey_level(const survey *found, int64_t share);
