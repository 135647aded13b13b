/* Runs a list of stages. Scratch planes whose lifetimes do not overlap share memory. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/generation.h"
#include "generate/tuning.h"
#include "os/pages.h"

enum {
    WIDEST_ITEM_BYTES = 4,
    /* Room for runs, rivers and the deepest desert. */
    SPARE_BYTES_PER_CELL = 2,
    BYTES_PER_RIVER = 32,
    MOST_TRIES = 16,
    LAND_TOLERANCE = SETTING_ONE * 7 / 1000
};

static const size_t item_bytes[SCRATCH_COUNT] = {
#define SCRATCH(name, type) sizeof(type),
#include "generate/plan/scratch.def"
#undef SCRATCH
};

/* The memory is cut into slices of a byte a cell, and a plane takes as many as its items have bytes. */
typedef struct placement {
    size_t first_slice[SCRATCH_COUNT];
    size_t slice_count;
} placement;

typedef struct run {
    stage_list list;
    generation *g;
    placement places;
    size_t slice_bytes;
    char *memory;
} run;

/* A bit for each stage during which a plane must keep its contents. */
static uint64_t lifetime_of(stage_list list, scratch_id id)
{
    uint64_t uses = 0;
    for (size_t index = 0; index < list.count; index++) {
        uses |= ((list.stages[index].reads | list.stages[index].writes) >> id & 1) << index;
    }
    return uses == 0 ? 0 : (UINT64_MAX >> __builtin_clzll(uses)) & (UINT64_MAX << __builtin_ctzll(uses));
}

static bool are_free(const uint64_t *busy, size_t count, uint64_t lifetime)
{
    for (size_t index = 0; index < count; index++) {
        if (busy[index] & lifetime) {
            return false;
        }
    }
    return true;
}

/* The widest planes go first, each into the first slices that are free for as long as it lives. */
static placement place_planes(stage_list list)
{
    placement places = {0};
    uint64_t busy[SCRATCH_COUNT * WIDEST_ITEM_BYTES] = {0};
    for (size_t bytes = WIDEST_ITEM_BYTES; bytes > 0; bytes /= 2) {
        for (scratch_id id = 0; id < SCRATCH_COUNT; id++) {
            const uint64_t lifetime = lifetime_of(list, id);
            if (item_bytes[id] != bytes || lifetime == 0) {
                continue;
            }
            size_t first = 0;
            while (!are_free(busy + first, bytes, lifetime)) {
                first++;
            }
            for (size_t slice = first; slice < first + bytes; slice++) {
                busy[slice] |= lifetime;
            }
            places.first_slice[id] = first;
            places.slice_count = max_size(places.slice_count, first + bytes);
        }
    }
    return places;
}

static void *memory_of(const run *r, scratch_id id)
{
    return r->memory + r->places.first_slice[id] * r->slice_bytes;
}

static hw_status run_between(const run *r, size_t first, size_t end, hw_error *error)
{
    generation *g = r->g;
    for (const stage *next = r->list.stages + first; next < r->list.stages + end; next++) {
#define SCRATCH(name, type)                                                                                  \
    g->name = (next->reads | next->writes) & USE(name) ? memory_of(r, SCRATCH_##name) : NULL;
#include "generate/plan/scratch.def"
#undef SCRATCH
        runtime_stage(g->engine->rt, next->name);
        TRY(runtime_progress(g->engine->rt, 0, error));
        TRY(next->run(g, error));
    }
    return HW_OK;
}

/* Copies the planes that stage `first` inherits to `kept`, or back from it, and returns their bytes. With no
 * `kept` it only counts. */
static size_t copy_inherited(const run *r, size_t first, char *kept, bool back)
{
    size_t used = 0;
    for (scratch_id id = 0; id < SCRATCH_COUNT; id++) {
        const size_t bytes =
            (lifetime_of(r->list, id) >> (first - 1) & 3) == 3 ? item_bytes[id] * r->slice_bytes : 0;
        if (kept != NULL) {
            memcpy(back ? memory_of(r, id) : kept + used, back ? kept + used : memory_of(r, id), bytes);
        }
        used += bytes;
    }
    return used;
}

static int64_t land_share(const hw_world *world)
{
    const int64_t inside = (int64_t)grid_cell_count(&world->grid) - ground_count(world, HW_TILE_NONE);
    return ground_count(world, GROUND_LAND) * (int64_t)SETTING_ONE / inside;
}

/* Tidying and lakes move the share of land a little, so the sea is raised or lowered until it is met. Where a
 * map has too few cells for that, the nearest try stands. */
static hw_status try_sea_levels(const run *r, size_t first, size_t end, char *kept, hw_error *error)
{
    generation *g = r->g;
    const int64_t wanted = g->world->config.land_percent / 100;
    g->lake_strength =
        g->lake_strength * clamp_int64(5 * (SETTING_ONE - wanted), 0, SETTING_ONE) / SETTING_ONE;
    g->sea_share = SETTING_ONE - wanted;

    int64_t too_low = -1;
    int64_t too_high = SETTING_ONE + 1;
    int64_t best_share = 0;
    int64_t best_miss = INT64_MAX;
    for (int tries = 0; tries < MOST_TRIES && too_high - too_low > 1; tries++) {
        copy_inherited(r, first, kept, tries > 0);
        TRY(run_between(r, first, end, error));
        const int64_t excess = land_share(g->world) - wanted;
        if (llabs(excess) <= LAND_TOLERANCE) {
            return HW_OK;
        }
        if (llabs(excess) < best_miss) {
            best_miss = llabs(excess);
            best_share = g->sea_share;
        }
        *(excess > 0 ? &too_low : &too_high) = g->sea_share;
        const int64_t guess = clamp_int64(g->sea_share + excess, 0, SETTING_ONE);
        g->sea_share = guess > too_low && guess < too_high ? guess : (too_low + too_high) / 2;
    }
    g->sea_share = best_share;
    copy_inherited(r, first, kept, true);
    return run_between(r, first, end, error);
}

/* The copy is freed before later stages touch the rest of the world's planes, so the peak is no higher. */
static hw_status meet_land_percent(const run *r, size_t first, size_t end, hw_error *error)
{
    char *kept = large_array_new(copy_inherited(r, first, NULL, false), 1);
    const hw_status status = kept != NULL ? try_sea_levels(r, first, end, kept, error)
                                          : FAIL_MEMORY(error, "meeting land_percent");
    free(kept);
    return status;
}

static hw_status run_all(const run *r, hw_error *error)
{
    size_t first = 0;
    while (first < r->list.count && !r->list.stages[first].decides_land) {
        first++;
    }
    size_t end = first;
    while (end < r->list.count && r->list.stages[end].decides_land) {
        end++;
    }

    if (first == end || r->g->world->config.land_percent == SETTING_AUTO) {
        return run_between(r, 0, r->list.count, error);
    }
    TRY(run_between(r, 0, first, error));
    TRY(meet_land_percent(r, first, end, error));
    return run_between(r, end, r->list.count, error);
}

static hw_status run_in_scratch(stage_list list, generation *g, hw_error *error)
{
    const size_t cells = grid_array_length(&g->world->grid);
    run r = {.list = list,
             .g = g,
             .places = place_planes(list),
             .slice_bytes = cells + (WIDEST_ITEM_BYTES - cells % WIDEST_ITEM_BYTES) % WIDEST_ITEM_BYTES};
    r.memory = large_array_new(r.slice_bytes, r.places.slice_count);
    const hw_status status =
        r.memory != NULL ? run_all(&r, error) : FAIL_MEMORY(error, "generating the world");
    free(r.memory);
    return status;
}

hw_status stages_make_world(hw_engine *engine, const hw_config *config, stage_list list, plan *p,
                            given_land given, hw_world **out, hw_error *error)
{
    *out = NULL;
    const int64_t cells = config->rows * config->cols;
    const int64_t cell_bytes =
        (int64_t)WORLD_BYTES_PER_CELL * 2 + (int64_t)place_planes(list).slice_count + SPARE_BYTES_PER_CELL;
    TRY(memory_require(
        (uint64_t)(cells * cell_bytes + clamp_int64(config->river_count, 0, cells) * BYTES_PER_RIVER),
        "a plan with this plan_step", error));
    generation *g = array_new(1, sizeof *g);
    if (g == NULL) {
        return FAIL_MEMORY(error, "generating the world");
    }

    g->engine = engine;
    g->plan = p;
    g->given = given;
    g->sea_share = sea_share_at(config->sea_level);
    g->lake_strength = config->lake_strength;
    g->uplands = USUAL_UPLANDS;
    tuning_for_plan(config, p->levels, &g->tuning);

    hw_status status = world_create(config, &g->world, error);
    if (status == HW_OK) {
        g->world->has_elevation = g->world->has_climate = true;
        status = run_in_scratch(list, g, error);
    }
    *out = status == HW_OK ? g->world : NULL;
    if (status != HW_OK) {
        hw_world_free(g->world);
    }
    free(g);
    return status;
}
