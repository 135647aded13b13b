/* A pass: one rule of shaders/rules, run on every cell, from some planes to others. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t uint;
#define STRUCT struct
#include "rules/tuning.h"
#include "rules/window.h"

typedef struct Tuning tuning;

/* Those that run over whole planes. Each reads only its own cell. */
#define EACH_PASS(DO) DO(tectonics) DO(uplift) DO(weather)

/* Those that run in chains. */
#define EACH_LEVEL_PASS(DO) DO(bend) DO(split) DO(inherit) DO(stretch) DO(steer) DO(relax) DO(vary)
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
    PASS_OUTPUTS = 2
};

typedef struct pass_plane {
    void *cells;    /* On the host, or NULL. */
    int cell_bytes; /* 1 or 2; in a chain, also 4. It is 0 where a pass has no such plane. */

    /* In a chain alone. Otherwise a plane has the size that the tuning gives. */
    int rows, cols;
    int scratch; /* Its number from 1, if a pass of the chain writes it. */
} pass_plane;

#define PLANE(pointer) ((pass_plane){.cells = (pointer), .cell_bytes = (int)sizeof *(pointer)})

static inline size_t plane_bytes(const pass_plane *cells, int rows, int cols)
{
    return (size_t)rows * (size_t)cols * (size_t)cells->cell_bytes;
}

/* The rule's file says what its planes are. No output may be an input too. */
typedef struct pass_request {
    const tuning *tuning;
    pass_plane inputs[PASS_INPUTS];
    pass_plane outputs[PASS_OUTPUTS];
    pass_id id;
    struct Window window; /* In a chain alone. */
} pass_request;
