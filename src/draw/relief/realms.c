/* Washes and outlines the realms of a relief picture. */
#include "draw/relief/realms.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/relief/paints.h"
#include "draw/sprites/place_layers.h"

enum {
    ON_WATER = UINT16_MAX,
    BAND_PX = RELIEF_MARGIN_PX - 2, /* Within the ground that every part has round it. */
    HEARTLAND_SHARE = 44,           /* Of 256. */
    BORDERLAND_SHARE = 176,
    WASHED_WORLD_PX = 2048, /* In a wider picture the wash fades, since no neighbour is in view. */
    CORNERS = 4
};

static const double COAST_BAND = 0.75;
static const float LINE_HALF_WIDTH_PX = 0.9F;
static const float LINE_DARKNESS = 0.7F;

static size_t node_count(const ground *land)
{
    return (size_t)land->rows * (size_t)land->cols;
}

static size_t node_at(const ground *land, int row, int col)
{
    return (size_t)(ground_at(land, row, col) - land->nodes);
}

hw_status holders_create(const ground *land, holders *out, hw_error *error)
{
    *out = (holders){land, array_new(node_count(land), sizeof *out->of)};
    return out->of != NULL ? HW_OK : FAIL_MEMORY(error, "the realms");
}

void holders_free(holders *map)
{
    free(map->of);
    *map = (holders){0};
}

/* A node of many cells goes by its first. */
void holders_take(holders *map, const cell_window *band, hw_region rows)
{
    const ground *land = map->land;
    const int lap = land->paints->world->grid.cols;
    for (int row = ceil_div(rows.row - land->cells.row, land->step);
         land->cells.row + row * land->step < rows.row + rows.rows; row++) {
        for (int col = 0; col < land->cols; col++) {
            const size_t cell = window_index(band, land->cells.row + row * land->step,
                                             floor_mod(land->cells.col + col * land->step, lap));
            map->of[node_at(land, row, col)] =
                hw_tile_is_land(band->tile[cell]) ? (uint16_t)window_get(band, PLANE_realm, cell) : ON_WATER;
        }
    }
}

/* In nodes. A coast has one too, so that an island shows whose it is. */
typedef struct bands {
    int border, coast;
} bands;

/* How near a neighbour puts a node to a border, in nodes of the band that are left. */
static int nearness_by(const holders *map, const uint8_t *nearness, size_t node, size_t other, bands widths)
{
    const bool is_border = map->of[other] != map->of[node];
    return map->of[other] == ON_WATER ? widths.coast : is_border ? widths.border : nearness[other] - 1;
}

static void sweep_nearness(const holders *map, uint8_t *nearness, bands widths, int way)
{
    const ground *land = map->land;
    for (int rows = 0; rows < land->rows; rows++) {
        for (int cols = 0; cols < land->cols; cols++) {
            const int row = way > 0 ? rows : land->rows - 1 - rows;
            const int col = way > 0 ? cols : land->cols - 1 - cols;
            const size_t node = node_at(land, row, col);
            const int across = col + (ground_shift(land, row) >= 0.5 ? 1 : -1);
            const size_t others[] = {node_at(land, row, col - way), node_at(land, row - way, col),
                                     node_at(land, row - way, across)};
            for (size_t index = 0; map->of[node] != ON_WATER && index < COUNT_OF(others); index++) {
                nearness[node] =
                    (uint8_t)max_int(nearness[node], nearness_by(map, nearness, node, others[index], widths));
            }
        }
    }
}

static colour colour_of(const hw_world *world, size_t realm)
{
    hw_place place = {0};
    (void)hw_world_place(world, HW_PLACE_REALM, realm, &place);
    return team_colour((size_t)place.colour);
}

static uint8_t toward(uint8_t from, uint8_t to, int share)
{
    return (uint8_t)(from + (to - from) * share / 256);
}

hw_status realms_wash(const holders *map, double node_px, hw_error *error)
{
    const ground *land = map->land;
    uint8_t *nearness = array_new(node_count(land), sizeof *nearness);
    if (nearness == NULL) {
        return FAIL_MEMORY(error, "the realms");
    }
    const int band = clamp_int((int)(BAND_PX / node_px), 1, BAND_PX);
    const double strength = fmin(WASHED_WORLD_PX / (land->world_nodes * node_px), 1);
    const int heartland = (int)(HEARTLAND_SHARE * strength);
    const bands widths = {band, (int)(band * strength * COAST_BAND)};
    sweep_nearness(map, nearness, widths, 1);
    sweep_nearness(map, nearness, widths, -1);

    unsigned last = 0;
    colour paint = {0};
    for (size_t node = 0; node < node_count(land); node++) {
        const unsigned holder = map->of[node];
        if (holder == 0 || holder == ON_WATER) {
            continue;
        }
        paint = holder != last ? colour_of(land->paints->world, holder - 1) : paint;
        last = holder;
        const int near = nearness[node];
        const int share = heartland + (BORDERLAND_SHARE - heartland) * near * near / (band * band);
        ground_node *to = &land->nodes[node];
        to->red = toward(to->red, paint.r, share);
        to->green = toward(to->green, paint.g, share);
        to->blue = toward(to->blue, paint.b, share);
        to->snow = toward(to->snow, 0, share);
    }
    free(nearness);
    return HW_OK;
}

typedef struct corners {
    uint16_t holder[CORNERS];
    float weight[CORNERS];
} corners;

/* Each holder weighs what its corners do, and a border lies where the two heaviest are equal. */
static float line_cover(const corners *near, float node_px)
{
    float first = 0;
    float second = 0;
    float dry = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        float sum = 0;
        bool is_new = near->holder[corner] != ON_WATER;
        for (int other = 0; other < CORNERS; other++) {
            const bool is_same = near->holder[other] == near->holder[corner];
            is_new &= !is_same || other >= corner;
            sum += is_same ? near->weight[other] : 0;
        }
        sum = is_new ? sum : 0;
        second = fmaxf(second, fminf(first, sum));
        first = fmaxf(first, sum);
        dry += sum;
    }
    const float cover = LINE_HALF_WIDTH_PX + 0.5F - (first - second) * fmaxf(node_px, 2.4F) / 2;
    return second > 0 && dry > 0.5F ? fminf(fmaxf(cover, 0), 1) : 0;
}

static corners corners_about(const holders *map, double across, double down)
{
    corners near;
    const int first_row = (int)floor(down);
    for (int corner = 0; corner < CORNERS; corner++) {
        const int row = first_row + corner / 2;
        const double along = across - ground_shift(map->land, row);
        const int col = (int)floor(along) + corner % 2;
        near.holder[corner] = map->of[node_at(map->land, row, col)];
        near.weight[corner] = (float)((1 - fabs(down - row)) * (1 - fabs(along - col)));
    }
    return near;
}

void realms_outline(const holders *map, const relief *view, hw_rect rect, uint8_t *rgba, size_t stride)
{
    for (int y = 0; y < rect.height; y++) {
        uint8_t *pixel = rgba + (size_t)y * stride;
        const double down = (rect.y + y + 0.5 - view->top_px) / view->node_h_px - 0.5;
        for (int x = 0; x < rect.width; x++, pixel += sizeof(colour)) {
            const corners near =
                corners_about(map, (rect.x + x + 0.5 - view->left_px) / view->node_w_px - 0.5, down);
            const uint16_t *held = near.holder;
            if (held[0] == held[1] && held[1] == held[2] && held[2] == held[3]) {
                continue;
            }
            const float light = 1 - LINE_DARKNESS * line_cover(&near, (float)view->node_w_px);
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)((float)pixel[channel] * light);
            }
        }
    }
}
