/* The lists of a district. */
#include "places/lesser/district.h"

#include "base/memory.h"

district *district_new(district_key key)
{
    district *d = array_new(1, sizeof *d);
    if (d != NULL) {
        d->key = key;
        d->trunks.block_bytes = sizeof(uint32_t);
        atomic_init(&d->holders, 1);
    }
    return d;
}

void district_release(district *d)
{
    if (d == NULL || atomic_fetch_sub(&d->holders, 1) > 1) {
        return;
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        feature_set_free(&d->inherited[kind]);
    }
    block_table_free(&d->trunks);
    free(d->dwellers);
    free(d->passages);
    free(d->points);
    free(d->deposits);
    free(d);
}

bool district_add_dweller(district *d, dweller added)
{
    if (!array_reserve(&d->dwellers, &d->dweller_capacity, d->dweller_count + 1, sizeof added)) {
        return false;
    }
    d->dwellers[d->dweller_count++] = added;
    return true;
}

static uint64_t leg_key(hw_way_type type, const hw_offset ends[2])
{
    const uint64_t first = (uint64_t)ends[0].row << 32 | (uint64_t)ends[0].col << 1 | type;
    return hash_mix(first) + ((uint64_t)ends[1].row << 32 | (uint32_t)ends[1].col);
}

bool district_add_passage(district *d, passage added)
{
    if (d->point_count > UINT32_MAX / 2 ||
        !array_reserve(&d->passages, &d->passage_capacity, d->passage_count + 1, sizeof added)) {
        return false;
    }
    if (added.role == ROLE_TRUNK) {
        const uint32_t number = block_obtain(&d->trunks, leg_key(added.type, added.ends));
        if (number == NO_BLOCK) {
            return false;
        }
        *(uint32_t *)block_at(&d->trunks, number) = (uint32_t)d->passage_count + 1;
    }
    added.first = (uint32_t)d->point_count;
    added.count = 0;
    d->passages[d->passage_count++] = added;
    return true;
}

bool district_go_to(district *d, hw_offset point)
{
    passage *last = &d->passages[d->passage_count - 1];
    if (last->count > 0 && same_cell(d->points[d->point_count - 1], point)) {
        return true;
    }
    if (d->point_count == d->point_capacity &&
        !array_reserve(&d->points, &d->point_capacity, d->point_count + 1, sizeof point)) {
        return false;
    }
    d->points[d->point_count++] = point;
    last->count++;
    return true;
}

bool district_meet_trunk(district *d, hw_way_type type, const hw_offset ends[2], bool *is_first)
{
    const size_t known = d->trunks.count;
    const uint32_t number = block_obtain(&d->trunks, leg_key(type, ends));
    *is_first = d->trunks.count > known;
    return number != NO_BLOCK;
}

const passage *district_find_trunk(const district *d, hw_way_type type, const hw_offset ends[2])
{
    const uint32_t number = block_find(&d->trunks, leg_key(type, ends));
    const uint32_t own = number != NO_BLOCK ? *(const uint32_t *)block_at(&d->trunks, number) : 0;
    return own > 0 ? &d->passages[own - 1] : NULL;
}
