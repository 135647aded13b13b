/* The planes and passes of a chain. */
#include "generate/refine/chain.h"

#include "base/hash.h"

enum {
    WIDEST_VECTOR = 16,
    /* A rule may look this far past either end of a plane, for nodes whose results are not used. */
    SPARE_BYTES = 128
};

static pass_plane plane_of(chain *c, int rows, int cell_bytes)
{
    const pass_plane made = {.cells = c->memory != NULL ? c->memory + c->used_bytes + SPARE_BYTES : NULL,
                             .cell_bytes = cell_bytes,
                             .rows = rows,
                             .cols = c->window.cols};
    c->used_bytes += (size_t)rows * (size_t)made.cols * (size_t)cell_bytes + (size_t)2 * SPARE_BYTES;
    return made;
}

pass_plane chain_shared(chain *c, int cell_bytes)
{
    return plane_of(c, c->window.rows, cell_bytes);
}

pass_plane chain_scratch(chain *c, int cell_bytes)
{
    pass_plane made = chain_shared(c, cell_bytes);
    made.is_scratch = true;
    return made;
}

pass_plane chain_row(chain *c)
{
    return plane_of(c, 1, sizeof(int32_t));
}

void chain_enter(chain *c, int level, hw_region at, int period)
{
    c->at = at;
    c->window = level_character(c->how, level);
    c->window.rows = at.rows;
    c->window.cols = ceil_div(at.cols, WIDEST_VECTOR) * WIDEST_VECTOR;
    c->window.first_row = at.row;

    c->columns = chain_row(c);
    int32_t *columns = c->columns.cells;
    for (int col = 0; columns != NULL && col < c->window.cols; col++) {
        columns[col] = period > 0 ? floor_mod(at.col + col, period) : at.col + col;
    }
}

void chain_add(chain *c, int margin, pass_request request)
{
    c->window.margin = margin;
    request.tuning = &c->how->tuning;
    request.window = c->window;
    request.window.salt = hash_at(c->window.salt, request.id);
    c->passes[c->count++] = request;
}
