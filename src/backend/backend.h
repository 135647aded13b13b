/* What the CPU backend does: run passes of the rules, and composite a rectangle of a picture. A GPU (gpu.h)
 * gives the same bytes. Any number of threads may call these at once. */
#pragma once

#include "backend/pass_chain.h"
#include "backend/sprite_grid.h"

struct kernels;

#define EVERY_ROW (-1)

/* Runs a chain on the calling thread, and adds the time that its passes take to `*seconds`. A chain of one
 * window may be run for `only_row` of its last pass. */
hw_status cpu_run_chain(const struct kernels *loops, const pass_chain *chain, int only_row, double *seconds,
                        hw_error *error);

/* Sets every pixel of `rect`, in the atlas's format. */
void cpu_composite(const struct kernels *loops, const sprite_grid *view, hw_rect rect, uint8_t *pixels,
                   size_t stride);
