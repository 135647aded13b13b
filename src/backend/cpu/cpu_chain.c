/* Runs a chain on the CPU, with all its stores in one piece of memory. */
#include <stdlib.h>
#include <string.h>

#include "backend/cpu/kernels.h"
#include "base/error.h"
#include "base/numbers.h"
#include "os/machine.h"

enum {
    LINE_BYTES = 64
};

static void deliver(const pass_delivery *delivery, const char *cells, span rows)
{
    const pass_plane *from = &delivery->from;
    const hw_region part = delivery->part;
    const size_t cell_bytes = (size_t)from->cell_bytes;
    for (int row = max_int(rows.first, part.row); row < min_int(rows.end, part.row + part.rows); row++) {
        memcpy((char *)delivery->to + (size_t)(row - part.row) * delivery->stride * cell_bytes,
               cells + plane_bytes(from, row, from->cols) + (size_t)part.col * cell_bytes,
               (size_t)part.cols * cell_bytes);
    }
}

static void place(const pass_chain *chain, char *const *stores, pass_plane *planes, int count)
{
    for (pass_plane *next = planes; next < planes + count; next++) {
        next->cells = next->scratch != 0 ? stores[chain->store_of[next->scratch]] : next->cells;
    }
}

/* A pass reaches no further into a plane than its margin exceeds that plane's. */
static span rows_for(const pass_chain *chain, const struct Window *window, int only_row)
{
    const int reach = chain->passes[chain->count - 1].window.margin - window->margin;
    return only_row == EVERY_ROW ? (span){window->margin, window->rows - window->margin}
                                 : (span){only_row - reach, only_row + reach + 1};
}

hw_status cpu_run_chain(const kernels *loops, const pass_chain *chain, int only_row, double *seconds,
                        hw_error *error)
{
    size_t starts[MOST_CHAIN_PLANES + 1] = {CHAIN_SPARE_BYTES};
    for (int store = 0; store < chain->store_count; store++) {
        starts[store + 1] = (starts[store] + chain->store_bytes[store] + CHAIN_SPARE_BYTES + LINE_BYTES - 1) /
                            LINE_BYTES * LINE_BYTES;
    }
    char *memory = malloc(starts[chain->store_count] + LINE_BYTES);
    if (memory == NULL) {
        return FAIL_MEMORY(error, "a block of cells");
    }
    char *stores[MOST_CHAIN_PLANES];
    for (int store = 0; store < chain->store_count; store++) {
        stores[store] = memory + (LINE_BYTES - (uintptr_t)memory % LINE_BYTES) + starts[store];
    }

    for (size_t step = 0; step < chain->count; step++) {
        pass_request pass = chain->passes[step];
        place(chain, stores, pass.inputs, PASS_INPUTS);
        place(chain, stores, pass.outputs, PASS_OUTPUTS);
        const span rows = rows_for(chain, &pass.window, only_row);
        const double start = machine_seconds();
        loops->run_rows[pass.id](&pass, rows.first, rows.end);
        *seconds += machine_seconds() - start;
        for (const pass_delivery *next = chain->deliveries; next < chain->deliveries + chain->delivery_count;
             next++) {
            if (pass_writes(&pass, next->from)) {
                deliver(next, stores[chain->store_of[next->from.scratch]], rows);
            }
        }
    }
    free(memory);
    return HW_OK;
}
