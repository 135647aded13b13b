/* Searches sheets in place, so that a step takes no lock and no hash. */
#include "route/crossing.h"

#include <string.h>

#include "base/error.h"
#include "places/lattice.h"
#include "route/far_ways.h"

/* A node's state. Below these is the direction of the step that entered it. */
enum {
    STATE_DIRECTION = 7,
    STATE_OFFERED = 8,
    STATE_CLOSED = 16
};

enum {
    BRIDGE_FARE = 3, /* Times the least. */
    MOST_LAG = 256   /* Cells along the corridor. */
};

/* A node, with its sheet at hand. */
typedef struct footing {
    hw_offset at;
    spot_id spot;
    uint64_t corridor;
    const sheet_ground *ground;
    sheet_notes *notes;
} footing;

static footing footing_at(const tier *t, spot_id spot)
{
    const sheet *s = sheet_of(t, spot);
    return (footing){node_of(t, spot), spot, s->corridor, s->ground, s->notes};
}

static bool is_open(const crossing *c, uint64_t corridor, hw_offset at)
{
    return !c->is_confined || (corridor & square_bit(at)) != 0;
}

/* `out->spot` is NO_SPOT outside the corridor. */
static hw_status step_to_sheet(const crossing *c, hw_offset at, footing *out, hw_error *error)
{
    tier *t = c->tier;
    spot_id spot = NO_SPOT;
    out->spot = NO_SPOT;
    if (!tier_holds(t, &at)) {
        return HW_OK;
    }
    TRY(c->is_confined ? HW_OK : tier_obtain(t, at, &spot, error));
    spot = c->is_confined ? tier_find(t, at) : spot;
    if (spot == NO_SPOT || !is_open(c, sheet_of(t, spot)->corridor, at)) {
        return HW_OK;
    }
    TRY(tier_read(t, spot, error));
    if (sheet_of(t, spot)->ground->is_as_generated) {
        TRY(far_ways_mark(t, c->amendments, sheet_of(t, spot), error));
    }
    *out = footing_at(t, spot);
    return HW_OK;
}

static bool is_by_doubtful_end(const crossing *c, hw_offset at)
{
    return (c->is_end_doubtful[0] && grid_steps(&c->tier->grid, at, c->ends[0]) <= 1) ||
           (c->is_end_doubtful[1] && grid_steps(&c->tier->grid, at, c->ends[1]) <= 1);
}

static inline double fare_of(const crossing *c, const footing *from, int direction, const footing *to)
{
    const fares *f = &c->fares;
    const int kind = to->ground->kinds[to->spot % SHEET_NODES] % MAX_GROUND_KINDS;
    const int ways = from->ground->ways[from->spot % SHEET_NODES];
    if (c->tier->level == 0) {
        const double usual = ways >> direction & 1 ? f->by_road[kind] : f->plain[kind];
        return f->has_rules ? fare_by_rules(c->tier->world, from->at, direction, to->at, usual) : usual;
    }
    const int ways_there = to->ground->ways[to->spot % SHEET_NODES];
    const double usual = ways & ways_there & WAY_MAIN ? f->by_road[kind]
                         : ways_there & WAY_SETTLED   ? f->settled[kind]
                                                      : f->plain[kind];
    return usual != HW_IMPASSABLE          ? usual
           : is_by_doubtful_end(c, to->at) ? f->doubtful
           : ways_there & WAY_DOUBTFUL     ? fmin(f->doubtful, BRIDGE_FARE * f->rate)
                                           : usual;
}

/* The bits of a float that is not negative are in the same order as it. False if there is no memory. */
static inline bool offer(crossing *c, const footing *node, int direction, float cost)
{
    const uint32_t place = node->spot % SHEET_NODES;
    if ((node->notes->states[place] & STATE_OFFERED) && node->notes->costs[place] <= cost) {
        return true;
    }
    node->notes->states[place] = (uint8_t)(STATE_OFFERED | direction);
    node->notes->costs[place] = cost;
    const double delay = c->is_hasty && node->ground->ways[place] == 0 ? c->fares.off_road_delay : 0;
    const float estimate =
        cost + (float)(delay + c->fares.rate * grid_steps(&c->tier->grid, node->at, c->ends[1]));
    uint32_t bits = 0;
    memcpy(&bits, &estimate, sizeof bits);
    return heap_push(&c->waiting, (uint64_t)~bits << 32 | node->spot);
}

static hw_status expand(crossing *c, const footing *here, hw_error *error)
{
    const float cost = here->notes->costs[here->spot % SHEET_NODES];
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        footing next = *here;
        next.at = node_beside(here->at, direction);
        const bool is_in_sheet =
            (unsigned)((next.at.row ^ here->at.row) | (next.at.col ^ here->at.col)) < SHEET_SIDE &&
            next.at.col < c->tier->grid.cols && next.at.row < c->tier->grid.rows;
        if (is_in_sheet) {
            next.spot = is_open(c, here->corridor, next.at)
                            ? here->spot - here->spot % SHEET_NODES + place_in_sheet(next.at)
                            : NO_SPOT;
        } else {
            TRY(step_to_sheet(c, next.at, &next, error));
        }
        if (next.spot == NO_SPOT || (next.notes->states[next.spot % SHEET_NODES] & STATE_CLOSED)) {
            continue;
        }
        const double fare = fare_of(c, here, direction, &next);
        if (fare != HW_IMPASSABLE && !offer(c, &next, direction, cost + (float)fare)) {
            return FAIL_MEMORY(error, "a route");
        }
    }
    return HW_OK;
}

static int direction_into(const footing *node)
{
    return node->notes->states[node->spot % SHEET_NODES] & STATE_DIRECTION;
}

static footing footing_before(const tier *t, const footing *node)
{
    return footing_at(t, tier_find(t, grid_toward(&t->grid, node->at, opposite_of(direction_into(node)))));
}

/* The cost is added up again from the start, in full precision, just as an exact search would. */
static hw_status trace(crossing *c, footing goal, hw_error *error)
{
    const tier *t = c->tier;
    size_t count = 1;
    for (footing node = goal; direction_into(&node) != HW_DIRECTION_COUNT; node = footing_before(t, &node)) {
        count++;
    }
    if (!array_reserve(&c->found.items, &c->found.capacity, count, sizeof *c->found.items)) {
        return FAIL_MEMORY(error, "a route");
    }
    c->found.count = count;
    footing node = goal;
    for (; count > 1; node = footing_before(t, &node)) {
        c->found.items[--count] = node.at;
    }
    c->found.items[0] = node.at;

    for (size_t step = 1; step < c->found.count; step++) {
        const footing next = footing_at(t, tier_find(t, c->found.items[step]));
        c->cost += fare_of(c, &node, direction_into(&next), &next);
        node = next;
    }
    return HW_OK;
}

hw_status crossing_begin(crossing *c, hw_error *error)
{
    c->fares = fares_on(c->tier);
    c->waiting.count = c->closed_count = c->found.count = 0;
    c->cost = 0;
    c->stage = 0;
    c->is_over = false;
    footing start;
    TRY(step_to_sheet(c, c->ends[0], &start, error));
    return start.spot == NO_SPOT || offer(c, &start, HW_DIRECTION_COUNT, 0) ? HW_OK
                                                                            : FAIL_MEMORY(error, "a route");
}

hw_status crossing_advance(crossing *c, hw_error *error)
{
    for (size_t *work = c->tier->work; c->waiting.count > 0 && *work < SLICE_WORK; ++*work) {
        const footing here = footing_at(c->tier, (spot_id)heap_pop(&c->waiting));
        uint8_t *state = &here.notes->states[here.spot % SHEET_NODES];
        if (here.at.row == c->ends[1].row && here.at.col == c->ends[1].col) {
            c->is_over = true;
            return trace(c, here, error);
        }
        const int32_t stage = sheet_of(c->tier, here.spot)->stage;
        if (!(*state & STATE_CLOSED) && !(c->is_hasty && stage < c->stage - MOST_LAG)) {
            c->stage = max_int(c->stage, stage);
            *state |= STATE_CLOSED;
            c->closed_count++;
            TRY(expand(c, &here, error));
        }
    }
    c->is_over = c->waiting.count == 0;
    return HW_OK;
}

void crossing_free(crossing *c)
{
    free(c->waiting.items);
    free(c->found.items);
}
