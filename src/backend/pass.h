/* A pass: one rule of shaders/rules, run on every cell, from some planes to others. */
#pragma once

#include <stdint.h>

typedef uint32_t uint;
#define STRUCT struct
#include "rules/tuning.h"

typedef struct Tuning tuning;

#define EACH_PASS(DO) DO(relief) DO(elevation) DO(climate) DO(biome) DO(smooth)

typedef enum pass_id {
#define PASS_ID(name) PASS_##name,
    EACH_PASS(PASS_ID)
#undef PASS_ID
    PASS_COUNT
} pass_id;

enum {
    PASS_INPUTS = 5,
    PASS_OUTPUTS = 2,
    PASS_HALO_ROWS = 1 /* A rule reads no further than a cell's neighbours. */
};

typedef struct plane {
    void *cells;    /* NULL where a pass has no such plane. */
    int cell_bytes; /* 1 or 2. */
} plane;

#define PLANE(pointer) ((plane){.cells = (pointer), .cell_bytes = (int)sizeof *(pointer)})

/* The rule's file says what its planes are. No output may be an input too. */
typedef struct pass_request {
    pass_id id;
    const tuning *tuning;
    plane inputs[PASS_INPUTS];
    plane outputs[PASS_OUTPUTS];
} pass_request;
