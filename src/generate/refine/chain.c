/* The planes and passes of a chain. */
#include "generate/refine/chain.h"

#include "base/hash.h"

pass_plane chain_scratch(chain *c, int cell_bytes)
{
    return pass_chain_scratch(c->passes, c->window.rows, c->window.cols, cell_bytes);
}

pass_plane chain_input(chain *c, int rows)
{
    return pass_chain_input(c->passes, rows, c->window.cols, sizeof(uint32_t));
}

void chain_enter(chain *c, int level, hw_region at, int period)
{
    c->at = at;
    c->window = level_character(c->how, level);
    c->window.rows = at.rows;
    c->window.cols = ceil_div(at.cols, CHAIN_COLS_ALIGN) * CHAIN_COLS_ALIGN;
    c->window.first_row = at.row;

    c->columns = chain_input(c, 2);
    uint32_t *columns = c->columns.cells;
    int own = period > 0 ? floor_mod(at.col, period) : at.col;
    for (int col = 0; columns != NULL && col < c->window.cols; col++) {
        columns[col] = (uint32_t)own;
        columns[c->window.cols + col] = hash_at(c->window.salt, (uint32_t)own);
        own = period > 0 && own + 1 == period ? 0 : own + 1;
    }
}

void chain_add(chain *c, int margin, pass_request request)
{
    c->window.margin = margin;
    request.tuning = &c->how->tuning;
    request.window = c->window;
    request.window.salt = hash_at(~(uint64_t)c->window.salt, request.id);
    pass_chain_add(c->passes, request);
}
