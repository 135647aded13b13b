/* The passes that turn the last level's nodes into a world's planes. */
#include "generate/refine/chain.h"

/* For the unpack pass. */
#define BITS(shift, mask) ((shift) << 8 | (mask))

static void add_unpack(chain *c, pass_plane words, int first_bits, pass_plane *first, int second_bits,
                       pass_plane *second)
{
    *first = chain_scratch(c, 1);
    if (second != NULL) {
        *second = chain_scratch(c, 1);
    }
    c->window.first_bits = first_bits;
    c->window.second_bits = second_bits;
    chain_add(c, c->window.margin,
              (pass_request){.id = PASS_unpack,
                             .inputs = {words},
                             .outputs = {*first, second != NULL ? *second : (pass_plane){0}}});
}

/* Gives the nearness of fresh water, which the site pass carries one step further. */
static pass_plane add_rivers(chain *c, pass_plane cells, cell_planes *made)
{
    const pass_plane channels = chain_scratch(c, 1);
    pass_plane fresh = chain_scratch(c, 1);
    chain_add(c, c->window.margin + 1,
              (pass_request){.id = PASS_channel, .inputs = {cells}, .outputs = {channels, fresh}});

    const int margin = c->window.margin;
    made->of[PLANE_course] = chain_scratch(c, 1);
    made->of[PLANE_river] = chain_scratch(c, 1);
    chain_add(c, margin + 1,
              (pass_request){.id = PASS_course,
                             .inputs = {cells, channels, made->of[PLANE_elevation]},
                             .outputs = {made->of[PLANE_course], made->of[PLANE_river]}});

    for (int step = 1; step < FRESH_REACH - 1; step++) {
        const pass_plane further = chain_scratch(c, 1);
        chain_add(c, margin + step,
                  (pass_request){.id = PASS_damp, .inputs = {[1] = fresh}, .outputs = {further}});
        fresh = further;
    }
    return fresh;
}

static void add_tiles(chain *c, pass_plane cells, pass_plane sites, cell_planes *made)
{
    /* Open sea reads no sites, so any plane stands in. */
    pass_plane tiles = chain_scratch(c, 1);
    chain_add(c, c->window.margin + c->is_open_sea,
              (pass_request){
                  .id = PASS_cover,
                  .inputs = {c->columns, c->is_open_sea ? cells : sites, cells, made->of[PLANE_elevation]},
                  .outputs = {tiles}});
    if (!c->how->tuning.follows_tiles || c->how->tuning.adds_detail) {
        const pass_plane voted = chain_scratch(c, 1);
        chain_add(c, c->window.margin + 1,
                  (pass_request){.id = PASS_despeckle, .inputs = {[1] = tiles}, .outputs = {voted}});
        tiles = voted;
    }
    made->of[PLANE_tile] = tiles;
    if (c->is_open_sea) {
        return;
    }
    made->of[PLANE_tile] = chain_scratch(c, 1);
    chain_add(c, c->window.margin + 1,
              (pass_request){.id = PASS_thaw,
                             .inputs = {[1] = tiles, made->of[PLANE_river]},
                             .outputs = {made->of[PLANE_tile]}});
}

cell_planes chain_add_cells(chain *c)
{
    cell_planes made = {0};
    const pass_plane cells = chain_scratch(c, sizeof(uint32_t));
    made.of[PLANE_elevation] = chain_scratch(c, sizeof(uint16_t));
    chain_add(c, c->window.margin,
              (pass_request){.id = PASS_surface,
                             .inputs = {c->columns, c->ground, c->stream},
                             .outputs = {cells, made.of[PLANE_elevation]}});

    const pass_plane fresh = c->is_open_sea ? cells : add_rivers(c, cells, &made);
    const pass_plane sites = chain_scratch(c, sizeof(uint32_t));
    chain_add(c, c->window.margin + 1,
              (pass_request){.id = PASS_site,
                             .inputs = {c->columns, fresh, cells, made.of[PLANE_elevation], c->climate},
                             .outputs = {sites}});
    add_tiles(c, cells, sites, &made);
    add_unpack(c, sites, BITS(0, UINT8_MAX), &made.of[PLANE_temperature], BITS(HUMIDITY_SHIFT, UINT8_MAX),
               &made.of[PLANE_humidity]);
    if (!c->is_open_sea) {
        add_unpack(c, cells, BITS(CELL_LIFT_SHIFT, UINT8_MAX), &made.of[PLANE_lift], 0, NULL);
        add_unpack(c, cells, BITS(0, WAY_MASK), &made.of[PLANE_drain], BITS(CELL_FLOW_SHIFT, UINT8_MAX),
                   &made.of[PLANE_flow]);
        add_unpack(c, sites, BITS(PARITY_SHIFT, 3), &made.owners, 0, NULL);
    }
    return made;
}
