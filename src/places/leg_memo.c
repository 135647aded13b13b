/* A ring of legs, each kept as its first cell and the direction of every step. */
#include "places/leg_memo.h"

#include "base/memory.h"
#include "os/thread.h"

enum {
    MOST_LEGS = 1024,
    MOST_STEPS = 2048
};

struct leg_memo {
    os_lock lock;
    size_t kept; /* How many ever were. */
    struct known_leg {
        leg_key key;
        cell_id first;
        size_t cell_count;
    } legs[MOST_LEGS];
    uint8_t steps[MOST_LEGS][MOST_STEPS];
};

leg_memo *leg_memo_new(void)
{
    leg_memo *memo = array_new(1, sizeof *memo);
    if (memo != NULL) {
        memo->lock = (os_lock)OS_LOCK_INIT;
    }
    return memo;
}

static bool unpack(const leg_memo *memo, const grid *g, size_t slot, trail *cells)
{
    hw_offset at = grid_offset(g, memo->legs[slot].first);
    bool ok = true;
    cells->count = 0;
    for (size_t index = 0; ok && index < memo->legs[slot].cell_count; index++) {
        at = index > 0 ? grid_toward(g, at, memo->steps[slot][index - 1]) : at;
        ok = trail_add(cells, grid_index(g, at.row, at.col));
    }
    return ok;
}

bool leg_memo_recall(leg_memo *memo, const grid *g, leg_key key, trail *cells)
{
    if (memo == NULL) {
        return false;
    }
    bool is_known = false;
    os_lock_take(&memo->lock);
    for (size_t slot = 0; !is_known && slot < min_size(memo->kept, MOST_LEGS); slot++) {
        const leg_key *known = &memo->legs[slot].key;
        is_known = known->ends[0] == key.ends[0] && known->ends[1] == key.ends[1] &&
                   known->type == key.type && unpack(memo, g, slot, cells);
    }
    os_lock_give(&memo->lock);
    return is_known;
}

void leg_memo_keep(leg_memo *memo, const grid *g, leg_key key, const trail *cells)
{
    if (memo == NULL || cells->count > MOST_STEPS) {
        return;
    }
    os_lock_take(&memo->lock);
    const size_t slot = memo->kept++ % MOST_LEGS;
    memo->legs[slot] = (struct known_leg){key, cells->count > 0 ? cells->items[0] : 0, cells->count};
    for (size_t index = 1; index < cells->count; index++) {
        memo->steps[slot][index - 1] =
            (uint8_t)grid_direction(g, cells->items[index - 1], cells->items[index]);
    }
    os_lock_give(&memo->lock);
}
