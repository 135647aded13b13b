/* Draws a relief picture's rivers as smooth lines, a curve for each way through a cell. */
#include <math.h>

#include "base/hash.h"
#include "base/powers.h"
#include "draw/relief/relief.h"

#define WANDER 0.42     /* A cell's middle strays within so much of its width, to hide the grid. */
#define PIECE_PX 3.0    /* A curve is cut into straight pieces about this long. */
#define THINNEST_PX 0.9 /* A thinner line is drawn this wide, and fainter. */
#define VANISHING_PX 0.5

/* In the units of the flow plane. */
#define SMALL_WORLD_NODES 300.0
#define SMALL_WORLD_FLOW 32
#define FLOW_PER_DOUBLING 6
#define MOST_MEDIUM_FLOW 48
#define FLOW_TO_DOUBLE_WIDTH 16

/* A place on a river, in pixels. */
typedef struct bend {
    double x, y, width;
} bend;

static bend between(bend from, bend to, double share)
{
    return (bend){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.width + (to.width - from.width) * share};
}

/* The flow of a medium river, which is greater in a larger world. */
static double medium_flow(const ground *land)
{
    return fmin(SMALL_WORLD_FLOW + FLOW_PER_DOUBLING * log_two(land->world_nodes / SMALL_WORLD_NODES),
                MOST_MEDIUM_FLOW);
}

/* Its flow widens a river smoothly, within what its marks allow. Rivers narrow more slowly than cells do, or
 * none would show from afar; but those that would be thinner than a pixel fade away. */
static double width_px(const relief *view, const ground_node *node)
{
    static const struct {
        double least, usual, most;
    } widths[RIVER_WIDTH_COUNT] = {{0.34, 0.36, 0.52}, {0.52, 0.64, 0.85}, {0.85, 1.05, 2.2}};
    const int width = min_int(node->river >> RIVER_WIDTH_SHIFT, RIVER_WIDTH_COUNT - 1);
    const double by_flow =
        node->flow != 0
            ? widths[1].usual * two_to_the((node->flow - medium_flow(view->land)) / FLOW_TO_DOUBLE_WIDTH)
            : widths[width].usual;
    const double px = fmin(fmax(by_flow, widths[width].least), widths[width].most) * sqrt(view->node_w_px);
    return fmin(px, (px - VANISHING_PX) * THINNEST_PX / (THINNEST_PX - VANISHING_PX));
}

static bend middle_of(const relief *view, int row, int col)
{
    const ground *land = view->land;
    const int whole_col = land->whole_first.col + (land->wraps ? floor_mod(col, land->cols) : col);
    const uint32_t hash = hash_at(hash_salt(land->seed, HASH_VARIANT),
                                  (uint64_t)(land->whole_first.row + row) << 32 | (uint32_t)whole_col);
    const double east =
        col + 0.5 + 0.5 * ((land->cells.row + row) & 1) + WANDER * ((hash >> 16) / 65536.0 - 0.5);
    const double south = row + 0.5 + WANDER * ((hash & UINT16_MAX) / 65536.0 - 0.5);
    return (bend){view->left_px + east * view->node_w_px, view->top_px + south * view->node_h_px,
                  fmax(width_px(view, ground_at(land, row, col)), 0)};
}

static void draw_piece(const relief_window *window, bend from, bend to)
{
    const hw_rect rect = window->rect;
    const double reach = fmax(fmax(from.width, to.width), THINNEST_PX) / 2 + 0.5;
    const int first_x = max_int((int)floor(fmin(from.x, to.x) - reach), rect.x);
    const int end_x = min_int((int)ceil(fmax(from.x, to.x) + reach), rect.x + rect.width);
    const int end_y = min_int((int)ceil(fmax(from.y, to.y) + reach), rect.y + rect.height);
    const double way_x = to.x - from.x;
    const double way_y = to.y - from.y;
    const double per_length = 1 / (way_x * way_x + way_y * way_y + 1e-9);
    for (int y = max_int((int)floor(fmin(from.y, to.y) - reach), rect.y); y < end_y; y++) {
        for (int x = first_x; x < end_x; x++) {
            const double along = ((x + 0.5 - from.x) * way_x + (y + 0.5 - from.y) * way_y) * per_length;
            const bend near = between(from, to, along < 0 ? 0 : along > 1 ? 1 : along);
            const double distance =
                sqrt((x + 0.5 - near.x) * (x + 0.5 - near.x) + (y + 0.5 - near.y) * (y + 0.5 - near.y));
            const double drawn = near.width > THINNEST_PX ? near.width : THINNEST_PX;
            const int cover = clamp_int((int)((drawn / 2 + 0.5 - distance) * UINT8_MAX), 0, UINT8_MAX);
            uint16_t *pixel =
                &window->depth_river[(size_t)(y - rect.y) * (size_t)rect.width + (size_t)(x - rect.x)];
            *pixel = (uint16_t)max_int(*pixel, (int)(cover * near.width / drawn) << 8 | (*pixel & UINT8_MAX));
        }
    }
}

static void draw_curve(const relief *view, const relief_window *window, bend from, bend through, bend to)
{
    const int pieces = 1 + (int)(view->node_w_px / PIECE_PX);
    bend last = from;
    for (int piece = 1; piece <= pieces; piece++) {
        const double share = (double)piece / pieces;
        const bend next = between(between(from, through, share), between(through, to, share), share);
        draw_piece(window, last, next);
        last = next;
    }
}

/* Every edge that a river crosses is joined to the lowest, where it leaves. */
static void draw_cell(const relief *view, const relief_window *window, int row, int col)
{
    const ground *land = view->land;
    const uint8_t marks = ground_at(land, row, col)->river;
    const bend middle = middle_of(view, row, col);
    bend edges[HW_DIRECTION_COUNT];
    int count = 0;
    int way_out = 0;
    int64_t lowest = INT64_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if ((marks >> direction & 1) == 0) {
            continue;
        }
        const hw_offset next =
            hw_offset_neighbour((hw_offset){land->cells.row + row, col}, (hw_direction)direction);
        const ground_node *node = ground_at(land, next.row - land->cells.row, next.col);
        bend beyond = middle_of(view, next.row - land->cells.row, next.col);
        beyond.width = node->river != 0 ? fmin(beyond.width, middle.width) : middle.width;
        edges[count] = between(middle, beyond, 0.5);
        edges[count].width = beyond.width;
        if (node->land == 0) {
            draw_piece(window, edges[count], beyond);
        }

        /* On level ground, the widest. */
        const int64_t height = (int64_t)node->height * RIVER_WIDTH_COUNT - (node->river >> RIVER_WIDTH_SHIFT);
        way_out = height < lowest ? count : way_out;
        lowest = height < lowest ? height : lowest;
        count++;
    }

    for (int index = 0; index < count; index++) {
        if (index != way_out || count == 1) {
            const bend from = count == 1 ? (bend){middle.x, middle.y, middle.width / 3} : edges[index];
            draw_curve(view, window, from, (bend){middle.x, middle.y, from.width}, edges[way_out]);
        }
    }
}

void relief_draw_rivers(const relief *view, const relief_window *window)
{
    enum {
        REACH_NODES = 3
    };
    const ground *land = view->land;
    const hw_rect rect = window->rect;
    const int first_row = max_int((int)floor((rect.y - view->top_px) / view->node_h_px) - REACH_NODES, 0);
    const int end_row =
        min_int((int)((rect.y + rect.height - view->top_px) / view->node_h_px) + REACH_NODES, land->rows);
    const int first_col = (int)floor((rect.x - view->left_px) / view->node_w_px) - REACH_NODES;
    const int end_col = (int)((rect.x + rect.width - view->left_px) / view->node_w_px) + REACH_NODES;
    for (int row = first_row; row < end_row; row++) {
        for (int col = first_col; col < end_col; col++) {
            const ground_node *node = ground_at(land, row, col);
            if (node->river != 0 && (land->wraps || (col >= 0 && col < land->cols)) &&
                width_px(view, node) > 0) {
                draw_cell(view, window, row, col);
            }
        }
    }
}
