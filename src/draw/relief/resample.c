/* Resamples a ground's nodes to pixels with cubic filters: along each row, where its own shift is, and then
 * across the rows. A plane stays a plane, so the hexagons leave no trace. */
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/powers.h"
#include "draw/relief/relief.h"
#include "rules/picture_units.h"

enum {
    TAPS = 4,
    HALF_BYTE = 128,
    SMOOTHEST_FROM_PX = 6, /* To a node. Smaller nodes are filtered more crisply. */
    FULL_HEIGHT = UINT16_MAX - SEA_ELEVATION
};

#define LEAST_EDGE_PX 1.5 /* Less would leave the whole map a little transparent. */
#define LEAST_BLUR 0.15
#define CRISP_BLUR 0.55F      /* The most, of a B-spline's, that leaves an island of one cell. */
#define SEA_FLOOR_RELIEF 1.1F /* Beside the land's. */
#define LOWLAND_KNEE 0.06F    /* Lower ground is exaggerated more, so that plains show their valleys. */
#define LOWLAND_LIFT 0.08F
#define LEAST_WEIGHT 0.02F

/* For peak_nodes. */
#define SMALL_PEAK_PER_ROOT 0.05
#define SMALL_PEAK_GROWTH 0.085
#define LARGE_PEAK_PER_ROOT 0.5
#define SMOOTH_FROM_CELLS 300.0
#define SMOOTH_GAIN 0.25
#define ZOOM_IN_POWER 0.8
#define ZOOM_OUT_POWER 0.05

typedef float lanes __attribute__((vector_size(4 * sizeof(float))));

/* Each is multiplied by the share that it describes, so that what is absent has no say. */
typedef struct sample {
    lanes smooth; /* Height, ruggedness, depth and presence. */
    lanes paint;  /* Red, green, blue and snow. */
    lanes crisp;  /* Land, rivers and presence. */
    float weight; /* The land that `paint` stands for. */
} sample;

typedef struct taps {
    int first;
    float smooth[TAPS], crisp[TAPS];
} taps;

/* Mitchell and Netravali's cubics: a `blur` of 1 is the B-spline, and 0 is Catmull and Rom's. */
static void cubic_weights(float t, float blur, float weights[TAPS])
{
    const float s = 1 - t;
    const float spline[TAPS] = {s * s * s / 6, (4 - 3 * t * t * (2 - t)) / 6, (4 - 3 * s * s * (2 - s)) / 6,
                                t * t * t / 6};
    const float through[TAPS] = {-t * s * s / 2, 1 - t * t * (5 - 3 * t) / 2, 1 - s * s * (5 - 3 * s) / 2,
                                 -s * t * t / 2};
    for (int tap = 0; tap < TAPS; tap++) {
        weights[tap] = spline[tap] * blur + through[tap] * (1 - blur);
    }
}

/* `place` is in nodes, from the first one's centre. Ripples along the grid's two slanting directions are
 * damped by both filters, and those along its rows by one, which must so be softer or they would show as
 * stripes. */
static taps taps_at(const relief *view, double place, bool is_across_rows)
{
    const float blur = (float)fmin(
        view->node_w_px * view->node_w_px / (SMOOTHEST_FROM_PX * SMOOTHEST_FROM_PX) + LEAST_BLUR, 1);
    const double before = floor(place);
    taps found = {.first = (int)before - 1};
    cubic_weights((float)(place - before), is_across_rows ? 6 * blur / (3 + 2 * blur) : blur, found.smooth);
    cubic_weights((float)(place - before), blur * CRISP_BLUR, found.crisp);
    return found;
}

static sample sample_of(const ground_node *node, bool has_river_shares)
{
    const float above = (float)(node->height - SEA_ELEVATION) * (1.0F / FULL_HEIGHT);
    const float height =
        above < 0 ? above * SEA_FLOOR_RELIEF : above + LOWLAND_LIFT * above / (above + LOWLAND_KNEE);
    const float land = (float)node->land * (1.0F / UINT8_MAX);
    const float presence = (float)node->presence * (1.0F / UINT8_MAX);
    return (sample){(lanes){height, node->rugged, node->depth, 1} * presence,
                    (lanes){node->red, node->green, node->blue, node->snow} * (land * presence),
                    (lanes){land, has_river_shares ? (float)node->river : 0, 1, 0} * presence,
                    land * presence};
}

static inline sample filtered(const taps *weights, const sample *a, const sample *b, const sample *c,
                              const sample *d)
{
    const float *smooth = weights->smooth;
    const float *crisp = weights->crisp;
    return (sample){
        a->smooth * smooth[0] + b->smooth * smooth[1] + c->smooth * smooth[2] + d->smooth * smooth[3],
        a->paint * smooth[0] + b->paint * smooth[1] + c->paint * smooth[2] + d->paint * smooth[3],
        a->crisp * crisp[0] + b->crisp * crisp[1] + c->crisp * crisp[2] + d->crisp * crisp[3],
        a->weight * smooth[0] + b->weight * smooth[1] + c->weight * smooth[2] + d->weight * smooth[3]};
}

typedef struct resampler {
    const relief *view;
    int width;
    float per_height;
    taps *columns[2]; /* For even rows of nodes, and odd ones. */
    sample *nodes;    /* Of a row, as far as its columns reach. */
    sample *rows;     /* The last TAPS rows of nodes, filtered along their length. */
} resampler;

static sample *row_slot(const resampler *r, int row)
{
    return r->rows + (size_t)floor_mod(row, TAPS) * (size_t)r->width;
}

static void filter_row(const resampler *r, int row)
{
    const ground *land = r->view->land;
    const taps *columns = r->columns[clamp_int(row, 0, land->rows - 1) & 1];
    const int first = columns[0].first;
    for (int col = first; col < columns[r->width - 1].first + TAPS; col++) {
        r->nodes[col - first] = sample_of(ground_at(land, row, col), land->step > 1);
    }
    sample *out = row_slot(r, row);
    for (int x = 0; x < r->width; x++) {
        const sample *near = r->nodes + (columns[x].first - first);
        out[x] = filtered(&columns[x], near, near + 1, near + 2, near + 3);
    }
}

static inline uint16_t byte_pair(float low, float high)
{
    return (uint16_t)(clamp_int((int)(low + 0.5F), 0, UINT8_MAX) | clamp_int((int)(high + 0.5F), 0, UINT8_MAX)
                                                                       << 8);
}

/* The highest ground stands this many nodes tall, so that mountains are about as steep at any scale. Land's
 * rise over a distance goes by its root. The last levels of a large world are smoother than that, and what a
 * zoom adds to a world is smoother still. */
static double peak_nodes(const ground *land)
{
    const double zoom_in = fmax(land->zoom, 1);
    const double root = sqrt(land->world_nodes / zoom_in);
    const double peak =
        root * fmin(SMALL_PEAK_PER_ROOT + sqrt(root) * SMALL_PEAK_GROWTH, LARGE_PEAK_PER_ROOT);
    const double smoothness =
        fmax(1 - SMOOTH_FROM_CELLS * land->zoom / land->world_nodes, 0) * land->zoom / zoom_in;
    return peak * (1 + SMOOTH_GAIN * smoothness) *
           two_to_the(log_two(land->zoom) * (land->zoom > 1 ? ZOOM_IN_POWER : ZOOM_OUT_POWER));
}

static void finish_row(const resampler *r, const taps *weights, const relief_window *window, size_t first)
{
    const relief *view = r->view;
    const float edge_gain = (float)fmax(view->node_w_px, LEAST_EDGE_PX) * UINT8_MAX;
    const sample *rows[TAPS];
    for (int tap = 0; tap < TAPS; tap++) {
        rows[tap] = row_slot(r, weights->first + tap);
    }
    for (int x = 0; x < r->width; x++) {
        const sample at = filtered(weights, rows[0] + x, rows[1] + x, rows[2] + x, rows[3] + x);
        const float presence = at.smooth[3] > LEAST_WEIGHT ? at.smooth[3] : LEAST_WEIGHT;
        const lanes smooth = at.smooth / presence;
        const float land = at.crisp[0] / (at.crisp[2] > LEAST_WEIGHT ? at.crisp[2] : LEAST_WEIGHT);
        const lanes paint = at.paint / (at.weight > LEAST_WEIGHT ? at.weight : LEAST_WEIGHT);

        const size_t pixel = first + (size_t)x;
        window->height[pixel] = (uint16_t)(int64_t)(smooth[0] * r->per_height);
        window->rugged[pixel] = (uint16_t)clamp_int((int)(smooth[1] * HALF_BYTE), 0, INT16_MAX);
        window->shore[pixel] =
            (uint16_t)clamp_int(SHORE_WATER + (int)(land * (SHORE_LAND - SHORE_WATER)), 0, INT16_MAX);
        window->red_green[pixel] = byte_pair(paint[0], paint[1]);
        window->blue_snow[pixel] = byte_pair(paint[2], paint[3]);
        window->depth_river[pixel] = byte_pair(smooth[2], at.crisp[1]);
        window->alpha[pixel] =
            (uint8_t)clamp_int((int)((presence - 0.5F) * edge_gain + HALF_BYTE), 0, UINT8_MAX);
    }
}

static void resample(const resampler *r, const relief_window *window)
{
    const relief *view = r->view;
    for (int odd = 0; odd < 2; odd++) {
        for (int x = 0; x < r->width; x++) {
            const double place = (window->rect.x + x + 0.5 - view->left_px) / view->node_w_px;
            r->columns[odd][x] = taps_at(view, place - 0.5 - ground_shift(view->land, odd), false);
        }
    }
    for (int y = 0, next_row = INT_MIN; y < window->rect.height; y++) {
        const taps weights =
            taps_at(view, (window->rect.y + y + 0.5 - view->top_px) / view->node_h_px - 0.5, true);
        for (next_row = max_int(next_row, weights.first); next_row < weights.first + TAPS; next_row++) {
            filter_row(r, next_row);
        }
        finish_row(r, &weights, window, (size_t)y * (size_t)r->width);
    }
}

hw_status relief_resample(const relief *view, const relief_window *window, hw_error *error)
{
    const size_t width = (size_t)window->rect.width;
    taps *columns = array_new(2 * width, sizeof *columns);
    sample *samples = array_new(TAPS * width + (size_t)((double)width / view->node_w_px) + 2 * (size_t)TAPS,
                                sizeof *samples);
    const bool has_room = columns != NULL && samples != NULL;
    if (has_room) {
        const float per_height = (float)(peak_nodes(view->land) * view->node_w_px * SLOPE_ONE / 2);
        resample(
            &(resampler){
                view, (int)width, per_height, {columns, columns + width}, samples + TAPS * width, samples},
            window);
    }
    free(columns);
    free(samples);
    return has_room ? HW_OK : FAIL_MEMORY(error, "the relief");
}
