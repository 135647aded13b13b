/* The cache of districts, and the order of the stages that make one. */
#include "places/lesser/districts.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/xxh3.h"
#include "places/lesser/yard.h"
#include "world/recipes.h"

void indexed_set_free(indexed_set *set)
{
    feature_set_free(&set->features);
    block_table_free(&set->keys);
    set->keys = (block_table){.block_bytes = 1};
}

static void forget(districts *all)
{
    for (size_t slot = 0; slot < MOST_KEPT_DISTRICTS; slot++) {
        district_release(all->kept[slot]);
        all->kept[slot] = NULL;
        all->last_used[slot] = 0;
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        indexed_set_free(&all->indexed[kind]);
    }
    district_release(all->top);
    lesser_namer_free(all->namer);
    all->top = NULL;
    all->namer = NULL;
}

static void destroy(world_memo *head)
{
    districts *all = (districts *)head;
    forget(all);
    for (yard *y = all->idle_yards, *next = NULL; y != NULL; y = next) {
        next = y->next_idle;
        yard_free(y);
    }
    block_table_free(&all->reserved);
    hw_world_free(all->outline);
    if (all->owns_source) {
        all->source->destroy(all->source);
    }
    free(all);
}

void districts_detach(hw_world *world)
{
    if (world->districts != NULL) {
        destroy(world->districts);
        world->districts = NULL;
    }
}

hw_status districts_attach(hw_world *world, cell_source *source, bool owns, hw_error *error)
{
    if (world->districts != NULL && source == NULL) {
        return HW_OK;
    }
    districts_detach(world);
    districts *all = array_new(1, sizeof *all);
    if (all == NULL) {
        if (owns && source != NULL) {
            source->destroy(source);
        }
        return FAIL_MEMORY(error, "the places");
    }
    *all = (districts){.head.destroy = destroy,
                       .source = source,
                       .owns_source = owns && source != NULL,
                       .reserved.block_bytes = 1,
                       .lock = OS_LOCK_INIT};
    forget(all);
    world->districts = &all->head;
    return HW_OK;
}

bool districts_reserve_names(const hw_world *world)
{
    bool ok = true;
    hw_place place;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        for (size_t index = 0; ok && hw_world_place(world, type, index, &place); index++) {
            ok = block_obtain(&districts_of(world)->reserved, xxh3(place.name, strlen(place.name), 0)) !=
                 NO_BLOCK;
        }
    }
    return ok;
}

bool districts_have_reserved(const districts *all, const char *name)
{
    return all->reserved.count > 0 && block_find(&all->reserved, xxh3(name, strlen(name), 0)) != NO_BLOCK;
}

cell_source *districts_source(const hw_world *world)
{
    const districts *all = districts_of(world);
    return all != NULL && all->source != NULL ? all->source : world_source(world);
}

/* Needs the lock. */
static hw_status follow_plan(const hw_world *world, districts *all, hw_error *error)
{
    const district_plan plan = district_plan_of(world);
    if (all->top != NULL && all->stamp == plan.stamp) {
        return HW_OK;
    }
    forget(all);
    all->stamp = plan.stamp;
    const cell_source *source = districts_source(world);
    if (all->outline == NULL && plan.top_level > 0 && source != NULL && source->fill_far == NULL &&
        source->outline != NULL) {
        int step = 1;
        TRY(source->outline(source, NULL, &all->outline, &step, error));
        all->outline_level = __builtin_ctz((unsigned)step);
    }
    TRY(lesser_namer_create(&world->features[FEATURE_tongue], places_salt(world),
                            lesser_square_side(plan.density), plan.step == 0 ? max_int(world->zoom, 1) : 0,
                            world->grid.wrap ? world->grid.cols : 0, &all->namer, error));
    const hw_status status = district_of_plan(world, &all->top, error);
    if (status != HW_OK) {
        forget(all);
    }
    return status;
}

/* These two need the lock. The first gives MOST_KEPT_DISTRICTS if there is none. */
static size_t slot_of(const districts *all, district_key key)
{
    size_t slot = 0;
    while (slot < MOST_KEPT_DISTRICTS && !(same_district(all->keys[slot], key) && all->kept[slot] != NULL)) {
        slot++;
    }
    return slot;
}

static void keep(districts *all, district *made)
{
    size_t slot = slot_of(all, made->key);
    if (slot == MOST_KEPT_DISTRICTS) {
        slot = 0;
        for (size_t other = 1; other < MOST_KEPT_DISTRICTS; other++) {
            slot = all->last_used[other] < all->last_used[slot] ? other : slot;
        }
    } else if (all->kept[slot]->has_finds) {
        return;
    }
    district_release(all->kept[slot]);
    atomic_fetch_add(&made->holders, 1);
    all->kept[slot] = made;
    all->keys[slot] = made->key;
    all->last_used[slot] = ++all->clock;
}

bool district_is_kept(const hw_world *world, district_key key)
{
    districts *all = districts_of(world);
    os_lock_take(&all->lock);
    const bool is_kept =
        all->stamp == district_plan_of(world).stamp && slot_of(all, key) < MOST_KEPT_DISTRICTS;
    os_lock_give(&all->lock);
    return is_kept;
}

static district_key key_above(district_key key, int level)
{
    const int shift = level - key.level;
    return (district_key){level, {key.place.row >> shift, key.place.col >> shift}};
}

/* Holds the district, or else the lowest above it that is kept, and sets `*level` to that one's. */
static hw_status find_nearest(const hw_world *world, district_key key, bool needs_finds, district **out,
                              int *level, hw_error *error)
{
    districts *all = districts_of(world);
    const int top_level = district_plan_of(world).top_level;
    os_lock_take(&all->lock);
    const hw_status status = follow_plan(world, all, error);
    *out = all->top;
    for (*level = key.level; status == HW_OK && *level <= top_level; *level += LEVEL_GAP) {
        const size_t slot = slot_of(all, key_above(key, *level));
        if (slot < MOST_KEPT_DISTRICTS && (all->kept[slot]->has_finds || !needs_finds)) {
            all->last_used[slot] = ++all->clock;
            *out = all->kept[slot];
            break;
        }
    }
    if (*out != NULL) {
        atomic_fetch_add(&(*out)->holders, 1);
    }
    os_lock_give(&all->lock);
    return status;
}

static void run_stages(yard *y, const district *above)
{
    const uint32_t types = y->plan.types;
    yard_inherit(y, above);
    yard_found_towns(y);
    if (y->level == 0 && (types >> HW_PLACE_SITE & 1)) {
        yard_scatter_sites(y);
    }
    if (types & (1U << HW_PLACE_TOWN | 1U << HW_PLACE_SITE)) {
        yard_join_towns(y);
    }
    yard_finish_passages(y);
    if (y->made->has_finds && (types >> HW_PLACE_LANDMARK & 1)) {
        yard_find_landmarks(y);
    }
    if (y->made->has_finds && y->level == 0 && (types >> HW_PLACE_RESOURCE & 1)) {
        yard_scatter_resources(y);
    }
}

/* NULL if there is no memory. */
static yard *take_yard(districts *all)
{
    os_lock_take(&all->lock);
    yard *y = all->idle_yards;
    all->idle_yards = y != NULL ? y->next_idle : NULL;
    os_lock_give(&all->lock);
    return y != NULL ? y : array_new(1, sizeof *y);
}

static void put_yard_back(districts *all, yard *y)
{
    os_lock_take(&all->lock);
    y->next_idle = all->idle_yards;
    all->idle_yards = y;
    os_lock_give(&all->lock);
}

static hw_status build(const hw_world *world, const district *above, const cell_window *cells, district *made,
                       hw_error *error)
{
    districts *all = districts_of(world);
    const cell_source *source = districts_source(world);
    const survey ground = {world, source != NULL && source->fill_far != NULL ? source : NULL, all->outline,
                           all->outline_level};
    yard *y = take_yard(all);
    if (y == NULL) {
        return FAIL_MEMORY(error, "the places");
    }
    hw_status status = yard_begin(y, &ground, made, cells, error);
    if (status == HW_OK) {
        run_stages(y, above);
        status = y->is_out_of_memory ? FAIL_MEMORY(error, "the places") : HW_OK;
    }
    put_yard_back(all, y);
    return status;
}

/* A zoomed world's district takes over the features that it inherits. */
static hw_status build_zoomed(const hw_world *world, const cell_window *cells, district *made,
                              hw_error *error)
{
    district *above = district_new(made->key);
    if (above == NULL) {
        return FAIL_MEMORY(error, "the places");
    }
    hw_status status = world->recipes->inherit(world, district_region(made->key), above, error);
    status = status == HW_OK ? build(world, above, cells, made, error) : status;
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        made->inherited[kind] = above->inherited[kind];
        above->inherited[kind] = (feature_set){0};
    }
    district_release(above);
    return status;
}

hw_status district_obtain(const hw_world *world, district_key key, bool needs_finds, const cell_window *cells,
                          district **out, hw_error *error)
{
    districts *all = districts_of(world);
    int level = 0;
    hw_status status = find_nearest(world, key, needs_finds, out, &level, error);
    while (status == HW_OK && level > key.level) {
        level -= LEVEL_GAP;
        district *made = district_new(key_above(key, level));
        status = made != NULL ? HW_OK : FAIL_MEMORY(error, "the places");
        if (status == HW_OK) {
            made->has_finds = needs_finds || level > 0;
            status = district_plan_of(world).step == 0
                         ? build_zoomed(world, cells, made, error)
                         : build(world, *out, level == 0 ? cells : NULL, made, error);
        }
        if (status == HW_OK) {
            os_lock_take(&all->lock);
            keep(all, made);
            os_lock_give(&all->lock);
        }
        district_release(*out);
        *out = made;
    }
    if (status != HW_OK) {
        district_release(*out);
        *out = NULL;
    }
    return status;
}
