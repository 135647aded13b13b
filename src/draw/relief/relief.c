/* Draws a relief picture a window at a time: the host resamples the ground, and a chain of passes adds
 * gullies and light. */
#include "draw/relief/relief.h"

#include <math.h>
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "rules/picture_units.h"

enum {
    WINDOW_W_PX = 512,
    WINDOW_H_PX = 256,

    MOST_GULLY_PASSES = 4,
    MOST_BARE_NODES = 512,
    LEAST_GULLIED_NODE_PX = 16, /* In a world of more nodes than that. */
    NARROWEST_GULLY_PX = 4,
    FULL_GULLY_PX = 7, /* Narrower ones are shallower, or they would look like hair. */
    WIDEST_GULLY_PX = 256,
    UNWRAPPED_LEVEL = 12, /* Noise repeats after 2^12 nodes. */
    LEAST_LEVEL = 2,

    /* Six from the host, the gullies' heights, red and green, and one for both blue and alpha. */
    PLANE_COUNT_16 = 6 + 2
};

/* The lattices of shaders/rules/picture.h. */
typedef struct lattice {
    uint32_t pixel;
    int level; /* Its squares are about a node wide. */
    double square_px;
} lattice;

static lattice lattice_of(const relief *view)
{
    lattice found = {.level = UNWRAPPED_LEVEL};
    double period_px = ldexp(fmax(view->node_w_px, 1), UNWRAPPED_LEVEL);
    if (view->period_px > 0) {
        period_px = view->period_px;
        found.level = max_int(ilogb(period_px / view->node_w_px * sqrt(2)), LEAST_LEVEL);
    }
    found.pixel = (uint32_t)llround(ldexp(1, 32) / period_px);
    found.square_px = ldexp(period_px, -found.level);
    return found;
}

static pass_plane plane_in(const relief_window *window, uint16_t *cells)
{
    return (pass_plane){
        .cells = cells, .cell_bytes = sizeof *cells, .rows = window->rect.height, .cols = window->rect.width};
}

static hw_status run_passes(hw_engine *engine, const relief *view, const relief_window *window,
                            pass_chain *chain, uint16_t *red_green, uint8_t *blue, hw_error *error)
{
    const lattice noise = lattice_of(view);
    const tuning shared = {.x_step = noise.pixel};
    pass_request next = {.tuning = &shared,
                         .inputs = {plane_in(window, window->height), plane_in(window, window->rugged)},
                         .window = {.rows = window->rect.height,
                                    .cols = window->rect.width,
                                    .first_row = window->rect.y,
                                    .parent_col = window->rect.x,
                                    .salt = (uint32_t)hash_salt(view->land->seed, HASH_VARIANT)}};
    /* Only a small world lacks valleys of its own between its cells. */
    const bool is_bare = view->land->world_nodes <= MOST_BARE_NODES;
    const bool has_gullies = view->node_w_px >= (is_bare ? NARROWEST_GULLY_PX : LEAST_GULLIED_NODE_PX);
    int level = noise.level - is_bare;
    double gully_px = has_gullies ? ldexp(noise.square_px, is_bare) : 0;
    for (; gully_px > WIDEST_GULLY_PX; level++) {
        gully_px /= 2;
    }
    for (int count = 0; count < MOST_GULLY_PASSES && gully_px >= NARROWEST_GULLY_PX; count++, gully_px /= 2) {
        next.id = PASS_gully;
        next.window.level = level + count;
        next.window.bump_size = (int)(gully_px * 8 * fmin(gully_px / FULL_GULLY_PX, 1));
        next.window.margin += GULLY_REACH_PX(next.window.bump_size);
        next.outputs[0] = pass_chain_scratch(chain, next.window.rows, next.window.cols, 2);
        pass_chain_add(chain, next);
        next.inputs[0] = next.outputs[0];
    }

    next.id = PASS_shade;
    next.window.margin = RELIEF_MARGIN_PX;
    next.window.level = noise.level;
    next.window.bump_size = (int)(fmax(view->node_w_px, 1) * 16);
    uint16_t *const others[] = {window->shore, window->red_green, window->blue_snow, window->depth_river};
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        next.inputs[1 + index] = plane_in(window, others[index]);
    }
    next.outputs[0] = pass_chain_scratch(chain, next.window.rows, next.window.cols, 2);
    next.outputs[1] = pass_chain_scratch(chain, next.window.rows, next.window.cols, 1);
    pass_chain_add(chain, next);

    const hw_region inside =
        region_grown((hw_region){0, 0, next.window.rows, next.window.cols}, -RELIEF_MARGIN_PX);
    const size_t stride = (size_t)next.window.cols;
    const size_t first = RELIEF_MARGIN_PX * (stride + 1);
    pass_chain_deliver(chain, (pass_delivery){next.outputs[0], inside, red_green + first, stride});
    pass_chain_deliver(chain, (pass_delivery){next.outputs[1], inside, blue + first, stride});
    TRY(pass_chain_finish(chain, error));
    return engine_run_chain(engine, chain, error);
}

typedef struct target {
    uint8_t *pixels;
    size_t stride, pixel_bytes;
} target;

static hw_status draw_window(hw_engine *engine, const relief *view, hw_rect rect, uint16_t *planes, target to,
                             hw_error *error)
{
    const hw_rect outer = {rect.x - RELIEF_MARGIN_PX, rect.y - RELIEF_MARGIN_PX,
                           ceil_div(rect.width + 2 * RELIEF_MARGIN_PX, CHAIN_COLS_ALIGN) * CHAIN_COLS_ALIGN,
                           rect.height + 2 * RELIEF_MARGIN_PX};
    const size_t area = (size_t)outer.width * (size_t)outer.height;
    uint8_t *blue = (uint8_t *)(planes + (PLANE_COUNT_16 - 1) * area);
    uint16_t *red_green = planes + 6 * area;
    const relief_window window = {outer,
                                  planes,
                                  planes + area,
                                  planes + 2 * area,
                                  planes + 3 * area,
                                  planes + 4 * area,
                                  planes + 5 * area,
                                  blue + area};
    TRY(relief_resample(view, &window, error));
    if (view->land->step == 1) {
        relief_draw_rivers(view, &window);
    }
    pass_chain *chain = NULL;
    TRY(pass_chain_create(&chain, error));
    const hw_status status = run_passes(engine, view, &window, chain, red_green, blue, error);
    pass_chain_free(chain);
    TRY(status);

    for (size_t y = 0; y < (size_t)rect.height; y++) {
        uint8_t *pixel = to.pixels + y * to.stride;
        const size_t first = (y + RELIEF_MARGIN_PX) * (size_t)outer.width + RELIEF_MARGIN_PX;
        for (size_t at = first; at < first + (size_t)rect.width; at++, pixel += to.pixel_bytes) {
            const bool is_clear = to.pixel_bytes == 4 && window.alpha[at] == 0;
            pixel[to.pixel_bytes - 1] = window.alpha[at];
            pixel[0] = is_clear ? 0 : (uint8_t)red_green[at];
            pixel[1] = is_clear ? 0 : (uint8_t)(red_green[at] >> 8);
            pixel[2] = is_clear ? 0 : blue[at];
        }
    }
    return HW_OK;
}

hw_status relief_draw(hw_engine *engine, const relief *view, hw_rect rect, size_t pixel_bytes,
                      uint8_t *pixels, size_t stride, hw_error *error)
{
    const int part_w = WINDOW_W_PX - 2 * RELIEF_MARGIN_PX;
    const size_t most_rows = (size_t)min_int(rect.height, WINDOW_H_PX) + 2 * (size_t)RELIEF_MARGIN_PX;
    uint16_t *planes = array_new((size_t)PLANE_COUNT_16 * WINDOW_W_PX * most_rows, sizeof *planes);
    hw_status status = planes != NULL ? HW_OK : FAIL_MEMORY(error, "the relief");
    for (int y = 0; status == HW_OK && y < rect.height; y += WINDOW_H_PX) {
        for (int x = 0; status == HW_OK && x < rect.width; x += part_w) {
            const hw_rect part = {rect.x + x, rect.y + y, min_int(part_w, rect.width - x),
                                  min_int(WINDOW_H_PX, rect.height - y)};
            const target to = {pixels + (size_t)y * stride + (size_t)x * pixel_bytes, stride, pixel_bytes};
            status = draw_window(engine, view, part, planes, to, error);
        }
    }
    free(planes);
    return status;
}
