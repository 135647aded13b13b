/* Spreads backward from a goal. */
#include "hex/enclosure.h"

#include "base/memory.h"

enum {
    WORD_BITS = 64
};

static bool is_reached(const enclosure *e, uint64_t index)
{
    const uint32_t word = block_find(&e->reached, index / WORD_BITS);
    return word != NO_BLOCK && (*(const uint64_t *)block_at(&e->reached, word) >> index % WORD_BITS & 1);
}

static void reach(enclosure *e, const site *at)
{
    if (at->index == e->start_index) {
        e->verdict = ENCLOSURE_OPEN;
    }
    if (is_reached(e, at->index) || (!e->enters_any && site_cost(e->map, at) == HW_IMPASSABLE)) {
        return;
    }

    const uint32_t word = block_obtain(&e->reached, at->index / WORD_BITS);
    if (word == NO_BLOCK ||
        !array_reserve(&e->waiting, &e->waiting_capacity, e->waiting_count + 1, sizeof *e->waiting)) {
        e->verdict = ENCLOSURE_OPEN;
        return;
    }
    *(uint64_t *)block_at(&e->reached, word) |= UINT64_C(1) << at->index % WORD_BITS;
    e->waiting[e->waiting_count++] = *at;
    e->idle_links = 0;
}

void enclosure_begin(enclosure *e, const hw_hextille *map, const site *start, const site *goal,
                     bool enters_any)
{
    block_table_clear(&e->reached);
    e->reached.block_bytes = sizeof(uint64_t);
    *e = (enclosure){.map = map,
                     .start_index = start->index,
                     .enters_any = enters_any,
                     .reached = e->reached,
                     .waiting = e->waiting,
                     .waiting_capacity = e->waiting_capacity};
    reach(e, goal);
    if (e->verdict == ENCLOSURE_UNKNOWN && e->waiting_count == 0) {
        e->verdict = ENCLOSURE_SHUT;
    }
}

static void reach_neighbours(enclosure *e, site here)
{
    for (hw_direction direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        site near;
        if (patches_step(&e->map->patches, &here, direction_vectors[direction], &near) &&
            !wall_between(e->map, &here, direction, &near)) {
            reach(e, &near);
        }
    }
}

static void reach_link(enclosure *e, const hw_link *link)
{
    const patch_set *set = &e->map->patches;
    site from;
    site to;
    if (link->cost != HW_IMPASSABLE && patches_locate(set, link->to, &to) && is_reached(e, to.index) &&
        patches_locate(set, link->from, &from)) {
        reach(e, &from);
    }
}

void enclosure_advance(enclosure *e)
{
    const link_set *links = &e->map->links;
    if (e->waiting_count > 0) {
        reach_neighbours(e, e->waiting[--e->waiting_count]);
    } else if (e->idle_links++ < links->count) {
        reach_link(e, &links->list[e->next_link++ % links->count].link);
    } else {
        e->verdict = ENCLOSURE_SHUT;
    }
}

void enclosure_free(enclosure *e)
{
    block_table_free(&e->reached);
    free(e->waiting);
}
