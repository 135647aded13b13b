/* Gives every start the same strategic resources within reach. It reads the cells around the starts, and not
 * the lattice, so it serves a world of any size. */
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/arena.h"
#include "places/assets.h"
#include "places/places.h"
#include "world/cells.h"

/* What a plot holds, if not the index of a resource. */
#define VACANT SIZE_MAX
#define BARRED (SIZE_MAX - 1)

enum {
    WINDOW_NODES = (2 * STRATEGIC_REACH + 2) * (2 * STRATEGIC_REACH + 1),
    CLEARED_CELLS = 3, /* Rows and columns around a resource that a user removed. */
    HANDY_STEPS = 4,

    /* Each gain outweighs all those after it. */
    GAIN_ON_FOOT = 1 << 12,
    GAIN_THERE_ALREADY = 1 << 11,
    GAIN_VACANT = 1 << 10,
    GAIN_PER_STEP = 64,
    GAIN_BY_CHANCE = 256
};

/* A cell of land within reach of a start. */
typedef struct plot {
    hw_offset cell;
    uint64_t starts; /* A bit for each that reaches it. */
    size_t holder;
    uint8_t tile;
    bool is_cleared;
} plot;

typedef struct estate {
    settlement *s;
    size_t start_count;
    plot *plots;
    size_t plot_count;
    uint32_t given_kinds; /* A bit for each kind of resource that has had its turn. */
} estate;

static uint64_t starts_in_reach(const estate *e, hw_offset cell)
{
    uint64_t starts = 0;
    for (size_t index = 0; index < e->start_count; index++) {
        const int steps =
            grid_steps(&e->s->ground.cells, cell, e->s->spots[HW_PLACE_START].items[index].cell);
        starts |= (uint64_t)(steps <= STRATEGIC_REACH) << index;
    }
    return starts;
}

static void find_holders(const settlement *s, const lattice *window, size_t *holders)
{
    static const hw_place_type types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_START, HW_PLACE_RESOURCE};
    for (uint32_t node = 0; node < window->count; node++) {
        holders[node] = VACANT;
    }
    for (const hw_place_type *type = types; type < types + COUNT_OF(types); type++) {
        for (size_t index = 0; index < s->spots[*type].count; index++) {
            const uint32_t node = lattice_node_at(window, s->spots[*type].items[index].cell);
            if (node != NO_NODE) {
                holders[node] = *type == HW_PLACE_RESOURCE ? index : BARRED;
            }
        }
    }
}

static bool is_cleared(const hw_world *world, hw_offset cell)
{
    const feature_set *removed = &world->features[FEATURE_removed_place];
    for (size_t index = 0; index < removed->count; index++) {
        const hw_offset at = grid_offset(&world->grid, removed->list[index].cells[0]);
        if (removed->list[index].attributes[REMOVED_TYPE] == HW_PLACE_RESOURCE &&
            abs(at.row - cell.row) <= CLEARED_CELLS && abs(at.col - cell.col) <= CLEARED_CELLS) {
            return true;
        }
    }
    return false;
}

/* Adds the plots that no earlier start reaches. */
static void add_plots(estate *e, size_t start, const lattice *window)
{
    size_t holders[WINDOW_NODES];
    find_holders(e->s, window, holders);
    for (uint32_t node = 0; node < window->count; node++) {
        const uint8_t tile = window->nodes[node].tile;
        if (holders[node] == BARRED || (holders[node] == VACANT && !tile_is_in(TILES_LAND, tile))) {
            continue;
        }
        const hw_offset cell = lattice_cell(window, node);
        const uint64_t starts = starts_in_reach(e, cell);
        if (starts != 0 && (size_t)__builtin_ctzll(starts) == start) {
            e->plots[e->plot_count++] =
                (plot){cell, starts, holders[node], tile, is_cleared(e->s->world, cell)};
        }
    }
}

static hw_status list_plots(estate *e, hw_error *error)
{
    lattice window = {0};
    hw_status status = HW_OK;
    for (size_t start = 0; start < e->start_count && status == HW_OK; start++) {
        const hw_region region =
            region_around(e->s->spots[HW_PLACE_START].items[start].cell, STRATEGIC_REACH);
        status = lattice_window(e->s->world, region, AS_EDITED, &window, error);
        if (status == HW_OK) {
            add_plots(e, start, &window);
        }
    }
    lattice_free(&window);
    return status;
}

static spot *resource_on(const estate *e, const plot *p)
{
    return p->holder != VACANT ? &e->s->spots[HW_PLACE_RESOURCE].items[p->holder] : NULL;
}

/* 0 where the kind cannot be. It may take the place of a generated resource that has not had its turn. */
static int merit_of(const estate *e, const plot *p, const spot *start, int kind)
{
    const settlement *s = e->s;
    const spot *held = resource_on(e, p);
    const bool is_there = held != NULL && held->kind == kind;
    const bool is_fixed = held != NULL && (held->kept != NOT_KEPT || e->given_kinds >> held->kind & 1);
    if (!is_there && (is_fixed || p->is_cleared ||
                      !tile_is_in(place_kind_at(HW_PLACE_RESOURCE, (size_t)kind)->tiles, p->tile))) {
        return 0;
    }
    const bool is_on_foot =
        s->ground.step > 1 || s->mass_of[lattice_node_at(&s->ground, p->cell)] == s->mass_of[start->node];
    const int steps = max_int(grid_steps(&s->ground.cells, p->cell, start->cell), HANDY_STEPS);
    const uint32_t hash = place_hash(
        s->salt, PURPOSE_RESOURCES,
        (uint64_t)grid_index(&s->ground.cells, p->cell.row, p->cell.col) * MOST_KINDS + (uint64_t)kind);
    return 1 + is_on_foot * GAIN_ON_FOOT + is_there * GAIN_THERE_ALREADY + (held == NULL) * GAIN_VACANT +
           (STRATEGIC_REACH - steps) * GAIN_PER_STEP + (int)hash_below(hash, GAIN_BY_CHANCE);
}

/* NULL if the start has no ground for the kind. */
static plot *best_plot(const estate *e, size_t start, int kind)
{
    plot *best = NULL;
    int best_merit = 0;
    for (plot *p = e->plots; p < e->plots + e->plot_count; p++) {
        const int merit =
            p->starts >> start & 1 ? merit_of(e, p, &e->s->spots[HW_PLACE_START].items[start], kind) : 0;
        best = merit > best_merit ? p : best;
        best_merit = max_int(best_merit, merit);
    }
    return best;
}

static bool all_can_have(const estate *e, int kind)
{
    size_t start = 0;
    while (start < e->start_count && best_plot(e, start, kind) != NULL) {
        start++;
    }
    return start == e->start_count;
}

/* False if there is no memory. */
static bool give_to_all(const estate *e, int kind)
{
    for (size_t start = 0; start < e->start_count; start++) {
        plot *p = best_plot(e, start, kind);
        if (p->holder == VACANT) {
            if (settlement_add(e->s, HW_PLACE_RESOURCE, lattice_node_at(&e->s->ground, p->cell), kind) ==
                NULL) {
                return false;
            }
            p->holder = e->s->spots[HW_PLACE_RESOURCE].count - 1;
        }
        resource_on(e, p)->cell = p->cell;
        resource_on(e, p)->kind = kind;
    }
    return true;
}

static void take_from_all(const estate *e, int kind)
{
    for (plot *p = e->plots; p < e->plots + e->plot_count; p++) {
        spot *held = resource_on(e, p);
        if (held != NULL && held->kind == kind && held->kept == NOT_KEPT) {
            held->is_lost = true;
            p->holder = VACANT;
        }
    }
}

static void drop_lost(spot_list *list)
{
    size_t count = 0;
    for (size_t index = 0; index < list->count; index++) {
        if (!list->items[index].is_lost) {
            list->items[count++] = list->items[index];
        }
    }
    list->count = count;
}

static hw_status even_out(estate *e, hw_error *error)
{
    TRY(list_plots(e, error));
    for (strategic_kind turn = 0; turn < STRATEGIC_COUNT; turn++) {
        const int kind = strategic_resource(turn);
        if (!all_can_have(e, kind)) {
            take_from_all(e, kind);
        } else if (!give_to_all(e, kind)) {
            return FAIL_MEMORY(error, "the resources");
        }
        e->given_kinds |= UINT32_C(1) << kind;
    }
    drop_lost(&e->s->spots[HW_PLACE_RESOURCE]);
    return HW_OK;
}

hw_status plan_strategic(settlement *s, hw_error *error)
{
    estate e = {.s = s, .start_count = min_size(s->spots[HW_PLACE_START].count, MOST_STARTS)};
    if (!s->settings->resources || e.start_count == 0) {
        return HW_OK;
    }
    e.plots = array_new(e.start_count * WINDOW_NODES, sizeof *e.plots);
    const hw_status status = e.plots != NULL ? even_out(&e, error) : FAIL_MEMORY(error, "the resources");
    free(e.plots);
    return status;
}
