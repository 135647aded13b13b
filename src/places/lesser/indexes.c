/* Keeps the lesser features that have indexes, until the first question after the world has changed. */
#include "places/lesser/indexes.h"

#include "places/lesser/adopted.h"
#include "places/lesser/districts.h"
#include "places/lesser/gather.h"

/* Needs the lock. SIZE_MAX if there is no memory. */
static size_t number_of(indexed_set *set, feature_kind kind, const feature *lesser)
{
    const uint64_t key = adoption_key(kind, lesser->cells, lesser->cell_count);
    const uint32_t known = block_find(&set->keys, key);
    if (known != NO_BLOCK) {
        return known;
    }
    if (set->features.count >= FIRST_LESSER_INDEX || !feature_set_add(&set->features, lesser)) {
        return SIZE_MAX;
    }
    if (block_obtain(&set->keys, key) == NO_BLOCK) {
        free((void *)set->features.list[--set->features.count].cells);
        return SIZE_MAX;
    }
    return set->features.count - 1;
}

size_t lesser_indexes_in(const hw_world *world, feature_kind kind, hw_region region, size_t *indexes,
                         size_t capacity)
{
    feature_set found[FEATURE_KIND_COUNT] = {{0}};
    bool ok = (LESSER_KINDS >> kind & 1) && world_has_lesser(world) &&
              lesser_gather(NULL, world, (lesser_query){region, 0, 1U << kind}, found, NULL) == HW_OK;
    if (ok) {
        districts *all = districts_of(world);
        os_lock_take(&all->lock);
        for (feature_kind other = 0; all->indexed_at != world->change_count && other < FEATURE_KIND_COUNT;
             other++) {
            indexed_set_free(&all->indexed[other]);
        }
        all->indexed_at = world->change_count;
        for (size_t index = 0; ok && index < min_size(found[kind].count, capacity); index++) {
            const size_t number = number_of(&all->indexed[kind], kind, &found[kind].list[index]);
            indexes[index] = FIRST_LESSER_INDEX + number;
            ok = number != SIZE_MAX;
        }
        os_lock_give(&all->lock);
    }
    const size_t count = ok ? found[kind].count : 0;
    feature_set_free(&found[kind]);
    return count;
}

static bool find_indexed(const hw_world *world, feature_kind kind, size_t index, feature *out)
{
    districts *all = districts_of(world);
    if (index < FIRST_LESSER_INDEX || !world_has_lesser(world)) {
        return false;
    }
    os_lock_take(&all->lock);
    const feature_set *set = &all->indexed[kind].features;
    const bool is_found =
        index - FIRST_LESSER_INDEX < set->count && all->stamp == district_plan_of(world).stamp;
    *out = is_found ? set->list[index - FIRST_LESSER_INDEX] : (feature){0};
    os_lock_give(&all->lock);
    return is_found;
}

/* Among features, or their markers. Their count if there is none. */
static size_t find_like(const feature_set *set, bool are_markers, feature_kind kind, const feature *lesser)
{
    const uint64_t key = adoption_key(kind, lesser->cells, lesser->cell_count);
    size_t index = 0;
    for (const feature *each = set->list; index < set->count; index++, each++) {
        if (each->cells[0] == lesser->cells[0] && (!are_markers || each->attributes[ADOPTED_KIND] == kind) &&
            adoption_key(kind, each->cells, each->cell_count) == key) {
            break;
        }
    }
    return index;
}

static bool was_adopted(const hw_world *world, feature_kind kind, const feature *lesser)
{
    const feature_set *markers = &world->features[FEATURE_adopted];
    return find_like(markers, true, kind, lesser) < markers->count;
}

size_t index_as_listed(const hw_world *world, feature_kind kind, size_t index)
{
    feature lesser;
    return find_indexed(world, kind, index, &lesser) && was_adopted(world, kind, &lesser)
               ? find_like(&world->features[kind], false, kind, &lesser)
               : index;
}

bool feature_at(const hw_world *world, feature_kind kind, size_t index, feature *out)
{
    index = index_as_listed(world, kind, index);
    if (index < world->features[kind].count) {
        *out = world->features[kind].list[index];
        return true;
    }
    return find_indexed(world, kind, index, out);
}
