/* A pass: one rule of shaders/rules, run on every cell, from some planes to others. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t uint;
#define STRUCT struct
#include "rules/tuning.h"
#include "rules/window.h"

typedef struct Tuning tuning;

/* Those that run over whole planes. Each reads only its own cell. */
#define EACH_PASS(DO) DO(tectonics) DO(uplift) DO(weather)

/* Those that run in chains. */
#define EACH_LEVEL_PASS(DO) DO(bend) DO(split) DO(inherit) DO(stretch) DO(steer) DO(relax)
#define EACH_CELL_PASS(DO)                                                                                   \
    DO(surface) DO(channel) DO(course) DO(damp) DO(site) DO(cover) DO(despeckle) DO(thaw)
#define EACH_WINDOW_PASS(DO) EACH_LEVEL_PASS(DO) EACH_CELL_PASS(DO) DO(unpack) DO(laying) DO(gully) DO(shade)

typedef enum pass_id {
#define PASS_ID(name) PASS_##name,
    EACH_PASS(PASS_ID)
    EACH_WINDOW_PASS(PASS_ID)
#undef PASS_ID
        PASS_COUNT
} pass_id;

enum {
    PASS_INPUTS = 5,
    PASS_OUTPUTS = 2,
    MOST_CHAIN_PASSES = 128
};

typedef struct pass_plane {
    void *cells;    /* NULL where a pass has no such plane. */
    int cell_bytes; /* 1 or 2; in a chain, also 4. */

    /* In a chain alone. Otherwise a plane has the size that the tuning gives. */
    int rows, cols;
    bool is_scratch; /* Only later passes of the chain read it, so a device may leave `cells` unset. */
} pass_plane;

#define PLANE(pointer) ((pass_plane){.cells = (pointer), .cell_bytes = (int)sizeof *(pointer)})

/* The rule's file says what its planes are. No output may be an input too. */
typedef struct pass_request {
    const tuning *tuning;
    pass_plane inputs[PASS_INPUTS];
    pass_plane outputs[PASS_OUTPUTS];
    pass_id id;
    struct Window window; /* In a chain alone. */
} pass_request;

/* A chain is a few passes over one small window of a world, each reading what the host or an earlier pass
 * wrote. A plane is known by its `cells`, and is written by at most one pass; all share one tuning. Their
 * rules read with peek8, peek16 and peek32, at `row * cols + col` of that plane with no clamping,
 * which the window's margin keeps inside it. */
