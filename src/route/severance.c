/* The first climb marks the start's land on each level. The others take in all that the goal might reach.
 * Climbs that meet, or start on the two sides of a bridge, are joined; the proof fails once the ends' are. */
#include "route/severance.h"

#include <hexworld/route.h>

#include "base/error.h"
#include "places/lattice.h"
#include "world/sets.h"
#include "world/terrain.h"

enum {
    START_CLIMB = 1,
    GOAL_CLIMB = 2,
    /* A cell is within a step of the node that it grew from, and so within two of the nearest. */
    BRIDGE_REACH = 2,
    /* Where a level's columns do not divide those of a wrapped map, so many at the seam are stretched. */
    SEAM_NODES = 6
};

static bool is_laid_on_water(const hw_world *world, const terrain_type *type)
{
    bool is_laid = false;
    for (int code = 0; code < world_terrain_count(world); code++) {
        is_laid |= rule_replaces(&type->rule, code) && hw_tile_is_water(world_terrain(world, code)->base);
    }
    return is_laid;
}

bool severance_applies(const hw_world *world)
{
    for (int code = 0; code < world_terrain_count(world); code++) {
        const terrain_type *type = world_terrain(world, code);
        if (hw_tile_is_water(type->base) ? hw_world_tile_cost(world, (hw_tile)code) != HW_IMPASSABLE
                                         : is_laid_on_water(world, type)) {
            return false;
        }
    }
    return world_source(world) != NULL;
}

/* Whether land may go on from a node in a way that its level does not show. */
static bool is_on_rim(const severance *s, hw_offset at)
{
    const tier *t = &s->tiers[s->tier];
    const grid *g = &t->grid;
    const bool is_uneven = g->wrap && t->world->grid.cols % (1 << s->tiers[s->tier_count - 1].level) != 0;
    if (is_uneven) {
        const int seam = SEAM_NODES << (s->tiers[min_int(s->tier + 1, s->tier_count - 1)].level - t->level);
        if (at.col < seam || at.col >= g->cols - seam) {
            return true;
        }
    }
    const bool is_plan = t->level == world_source(t->world)->far_levels;
    return t->level > 0 && !is_plan &&
           (at.row == 0 || at.row == g->rows - 1 || (!g->wrap && (at.col == 0 || at.col == g->cols - 1)));
}

static void end_climb(severance *s)
{
    s->waiting.count = 0;
    s->next_bridge = s->bridges.count;
    s->is_climbing = false;
}

static void join_climb(severance *s, uint32_t other)
{
    (void)sets_join(s->groups, s->climb, other);
    if (sets_root(s->groups, START_CLIMB) == sets_root(s->groups, GOAL_CLIMB)) {
        s->verdict = SEVERANCE_NOT_PROVEN;
    }
}

static hw_status flood_node(severance *s, hw_offset at, hw_error *error)
{
    tier *t = &s->tiers[s->tier];
    spot_id spot = 0;
    if (!tier_holds(t, &at)) {
        return HW_OK;
    }
    TRY(tier_obtain(t, at, &spot, error));
    TRY(tier_read_generated(t, spot, error));
    const sheet *own = sheet_of(t, spot);
    uint32_t *mark = &own->notes->marks[spot % SHEET_NODES];
    if (*mark == s->climb || !hw_tile_is_land(own->ground->kinds[spot % SHEET_NODES])) {
        return HW_OK;
    }
    if (is_on_rim(s, at)) {
        s->verdict = SEVERANCE_NOT_PROVEN;
    } else if (*mark != 0) {
        join_climb(s, *mark);
        end_climb(s); /* An earlier one had all of this land, or it is the start's. */
    } else {
        *mark = s->climb;
        const uint32_t nearness = UINT32_MAX - (uint32_t)grid_steps(&t->grid, at, s->aim);
        return heap_push(&s->waiting, (uint64_t)nearness << 32 | spot) ? HW_OK
                                                                       : FAIL_MEMORY(error, "a route");
    }
    return HW_OK;
}

static hw_status enter_tier(severance *s, int index, hw_offset at, hw_error *error)
{
    const bool is_top = index == s->tier_count - 1;
    if (s->climb <= GOAL_CLIMB) {
        s->anchors[s->climb - 1][index] = at;
        s->anchor_counts[s->climb - 1] = index + 1;
    }
    s->tier = index;
    s->aim = is_top ? node_over(&s->tiers[index], s->ends[0]) : at;
    s->waiting.count = 0;
    s->next_bridge = s->climb == START_CLIMB ? s->bridges.count : 0;
    s->is_climbing = true;
    TRY(flood_node(s, at, error));
    if (is_top && s->climb == START_CLIMB) {
        end_climb(s);
    }
    return HW_OK;
}

/* The node of the next tier that stands on this one, if there is any. */
static bool find_node_above(const severance *s, hw_offset at, hw_offset *out)
{
    if (s->tier == s->tier_count - 1) {
        return false;
    }
    const tier *above = &s->tiers[s->tier + 1];
    const int gap = above->level - s->tiers[s->tier].level;
    *out = cell_over(gap, at);
    return out->row << gap == at.row && (2 * out->col + (out->row & 1)) << gap == 2 * at.col &&
           grid_contains(&above->grid, out->row, out->col);
}

static hw_status spread(severance *s, hw_error *error)
{
    const hw_offset at = node_of(&s->tiers[s->tier], (spot_id)heap_pop(&s->waiting));
    hw_offset above;
    if (find_node_above(s, at, &above)) {
        return enter_tier(s, s->tier + 1, above, error);
    }
    for (int direction = 0; s->is_climbing && direction < HW_DIRECTION_COUNT; direction++) {
        TRY(flood_node(s, node_beside(at, direction), error));
    }
    return HW_OK;
}

static bool is_near_climb(const severance *s, hw_offset cell)
{
    const tier *t = &s->tiers[s->tier];
    const hw_offset middle = node_over(t, cell);
    for (int row = -BRIDGE_REACH; row <= BRIDGE_REACH; row++) {
        for (int col = -BRIDGE_REACH; col <= BRIDGE_REACH; col++) {
            hw_offset at = {middle.row + row, middle.col + col};
            const spot_id spot = tier_holds(t, &at) ? tier_find(t, at) : NO_SPOT;
            const sheet_notes *notes = spot != NO_SPOT ? sheet_of(t, spot)->notes : NULL;
            if (notes != NULL && notes->marks[spot % SHEET_NODES] == s->climb) {
                return true;
            }
        }
    }
    return false;
}

static hw_status add_seed(severance *s, hw_offset cell, uint32_t beside, hw_error *error)
{
    if (!array_reserve(&s->seeds, &s->seed_capacity, s->seed_count + 1, sizeof *s->seeds)) {
        return FAIL_MEMORY(error, "a route");
    }
    s->seeds[s->seed_count] = (climb_seed){cell, beside};
    s->seed_count += tier_holds(s->tiers, &s->seeds[s->seed_count].cell);
    return HW_OK;
}

/* For the cell that the last climb starts on, if it is a bridge. */
static hw_status cross(severance *s, hw_offset cell, hw_error *error)
{
    const uint32_t number = block_find(&s->bridges, grid_index(&s->tiers->grid, cell.row, cell.col));
    if (number == NO_BLOCK) {
        return HW_OK;
    }
    uint32_t *crosser = block_at(&s->bridges, number);
    if (*crosser != 0) {
        join_climb(s, *crosser);
        return HW_OK;
    }
    *crosser = s->climb;
    if (grid_steps(&s->tiers->grid, cell, s->ends[0]) == 0) {
        join_climb(s, START_CLIMB);
    }
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        TRY(add_seed(s, node_beside(cell, direction), s->climb, error));
    }
    return HW_OK;
}

static hw_status try_bridge(severance *s, hw_error *error)
{
    const size_t number = s->next_bridge++;
    const hw_offset cell = grid_offset(&s->tiers->grid, s->bridges.keys[number]);
    const bool is_crossed = *(const uint32_t *)block_at(&s->bridges, number) != 0;
    return !is_crossed && is_near_climb(s, cell) ? add_seed(s, cell, 0, error) : HW_OK;
}

static hw_status climb_from_seed(severance *s, hw_error *error)
{
    const climb_seed seed = s->seeds[--s->seed_count];
    if (s->climb == UINT32_MAX ||
        !array_reserve(&s->groups, &s->group_capacity, (size_t)s->climb + 2, sizeof *s->groups)) {
        return FAIL_MEMORY(error, "a route");
    }
    s->climb++;
    s->groups[s->climb] = s->climb;
    if (seed.beside != 0) {
        join_climb(s, seed.beside);
    }
    TRY(s->climb > START_CLIMB ? cross(s, seed.cell, error) : HW_OK);
    TRY(enter_tier(s, 0, seed.cell, error));
    if (s->waiting.count == 0) {
        end_climb(s);
    }
    return HW_OK;
}

static hw_status begin(severance *s, hw_error *error)
{
    s->bridges.block_bytes = sizeof(uint32_t);
    for (const amendment *each = s->amendments->items;
         each < END_OF(s->amendments->items, s->amendments->count); each++) {
        const cell_id cell = grid_index(&s->tiers->grid, each->cell.row, each->cell.col);
        if (each->may_bridge && block_obtain(&s->bridges, cell) == NO_BLOCK) {
            return FAIL_MEMORY(error, "a route");
        }
    }
    end_climb(s);
    TRY(add_seed(s, s->ends[1], 0, error));
    TRY(add_seed(s, s->ends[0], 0, error));
    return climb_from_seed(s, error);
}

hw_status severance_advance(severance *s, hw_error *error)
{
    TRY(s->climb == 0 ? begin(s, error) : HW_OK);
    for (size_t *work = s->tiers->work; s->verdict == SEVERANCE_PENDING && *work < SLICE_WORK; ++*work) {
        if (s->waiting.count > 0) {
            TRY(spread(s, error));
        } else if (s->next_bridge < s->bridges.count) {
            TRY(try_bridge(s, error));
        } else if (s->seed_count > 0) {
            TRY(climb_from_seed(s, error));
        } else {
            s->verdict = SEVERANCE_PROVEN;
        }
    }
    return HW_OK;
}

void severance_free(severance *s)
{
    block_table_free(&s->bridges);
    free(s->waiting.items);
    free(s->seeds);
    free(s->groups);
}
