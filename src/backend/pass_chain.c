/* Builds a chain, and works out which of its planes may share memory. */
#include "backend/pass_chain.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"

hw_status pass_chain_create(pass_chain **out, hw_error *error)
{
    *out = malloc(sizeof **out);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "a chain of passes");
    }
    memset(*out, 0, offsetof(pass_chain, deliveries));
    return HW_OK;
}

void pass_chain_free(pass_chain *chain)
{
    while (chain != NULL && chain->memory != NULL) {
        void **first = chain->memory;
        chain->memory = *first;
        free((void *)first);
    }
    free(chain);
}

pass_plane pass_chain_scratch(pass_chain *chain, int rows, int cols, int cell_bytes)
{
    return (pass_plane){
        .cell_bytes = cell_bytes, .rows = rows, .cols = cols, .scratch = ++chain->scratch_count};
}

pass_plane pass_chain_input(pass_chain *chain, int rows, int cols, int cell_bytes)
{
    pass_plane made = {.cell_bytes = cell_bytes, .rows = rows, .cols = cols};
    void **memory = malloc(plane_bytes(&made, rows, cols) + (size_t)2 * CHAIN_SPARE_BYTES);
    if (memory == NULL) {
        chain->is_out_of_memory = true;
        return made;
    }
    *memory = chain->memory;
    chain->memory = (void *)memory;
    made.cells = (char *)memory + CHAIN_SPARE_BYTES;
    return made;
}

/* Drops the outputs that nothing needs, and the passes that have no others. */
static void prune(pass_chain *chain)
{
    bool is_needed[1 + MOST_CHAIN_PLANES] = {false};
    for (size_t index = 0; index < chain->delivery_count; index++) {
        is_needed[chain->deliveries[index].from.scratch] = true;
    }
    size_t first_kept = chain->count;
    for (size_t step = chain->count; step-- > 0;) {
        pass_request *pass = &chain->passes[step];
        for (pass_plane *output = pass->outputs; output < pass->outputs + PASS_OUTPUTS; output++) {
            *output = output->scratch != 0 && is_needed[output->scratch] ? *output : (pass_plane){0};
        }
        if (pass->outputs[0].scratch != 0 || pass->outputs[1].scratch != 0) {
            for (int index = 0; index < PASS_INPUTS; index++) {
                is_needed[pass->inputs[index].scratch] = true;
            }
            memmove(&chain->passes[--first_kept], pass, sizeof *pass);
        }
    }
    chain->count -= first_kept;
    memmove(chain->passes, chain->passes + first_kept, chain->count * sizeof *chain->passes);
}

/* The store that was given up last is taken first, since a cache is likeliest to hold it. */
static void share_stores(pass_chain *chain)
{
    size_t last_use[1 + MOST_CHAIN_PLANES];
    for (size_t step = 0; step < chain->count; step++) {
        for (int index = 0; index < PASS_INPUTS; index++) {
            last_use[chain->passes[step].inputs[index].scratch] = step;
        }
        for (int index = 0; index < PASS_OUTPUTS; index++) {
            last_use[chain->passes[step].outputs[index].scratch] = step;
        }
    }

    uint8_t idle[MOST_CHAIN_PLANES];
    int idle_count = 0;
    for (size_t step = 0; step < chain->count; step++) {
        const pass_request *pass = &chain->passes[step];
        for (const pass_plane *output = pass->outputs; output < pass->outputs + PASS_OUTPUTS; output++) {
            if (output->scratch != 0) {
                const uint8_t store = idle_count > 0 ? idle[--idle_count] : (uint8_t)chain->store_count++;
                chain->store_of[output->scratch] = store;
                chain->store_bytes[store] =
                    max_size(chain->store_bytes[store], plane_bytes(output, output->rows, output->cols));
            }
        }
        for (int index = 0; index < PASS_INPUTS + PASS_OUTPUTS; index++) {
            const int used =
                (index < PASS_INPUTS ? pass->inputs[index] : pass->outputs[index - PASS_INPUTS]).scratch;
            if (used != 0 && last_use[used] == step) {
                last_use[used] = SIZE_MAX;
                idle[idle_count++] = chain->store_of[used];
            }
        }
    }
}

hw_status pass_chain_finish(pass_chain *chain, hw_error *error)
{
    if (chain->is_out_of_memory) {
        return FAIL_MEMORY(error, "a chain of passes");
    }
    prune(chain);
    share_stores(chain);
    return HW_OK;
}
