/* Each district knows the legs that cross it by their ends. */
#include "places/lesser/trunks.h"

#include "base/error.h"
#include "places/lesser/districts.h"

/* Points whose legs are yet to be followed. */
typedef struct run {
    const hw_offset *points;
    size_t count;
} run;

void held_districts_release(held_districts *held)
{
    for (size_t index = 0; index < DISTRICT_LEVELS; index++) {
        district_release(held->of[index]);
        held->of[index] = NULL;
    }
}

/* Such a step is in no district's keeping. A cell at a border may have slid along it. */
static bool is_plain_step(const grid *g, const hw_offset ends[2])
{
    return grid_steps(g, ends[0], ends[1]) <= 1 && !is_near_border(g, ends[0], 1) &&
           !is_near_border(g, ends[1], 1);
}

/* The district of either end that meets `region`. */
static bool find_key(const grid *g, int level, const hw_offset ends[2], hw_region region, district_key *out)
{
    for (int end = 0; end < 2; end++) {
        *out = district_key_at(level, ends[end]);
        if (regions_meet(g, region_overlap(district_region(*out), grid_region(g)), region)) {
            return true;
        }
    }
    return false;
}

bool trunk_leg_reaches(const hw_world *world, const hw_offset ends[2], hw_region region)
{
    const grid *g = &world->grid;
    district_key key;
    return is_plain_step(g, ends) ? regions_meet(g, region_spanning(g, ends[0], ends[1], 0), region)
                                  : find_key(g, district_plan_of(world).top_level, ends, region, &key);
}

/* A leg that the district does not know may be one of a lower level. */
static hw_status look_up(held_districts *held, const hw_world *world, district_key key, hw_way_type type,
                         const hw_offset ends[2], run *out, hw_error *error)
{
    district **d = &held->of[key.level / LEVEL_GAP];
    if (*d == NULL || !same_district((*d)->key, key)) {
        district_release(*d);
        TRY(district_obtain(world, key, false, NULL, d, error));
    }
    const passage *found = district_find_trunk(*d, type, ends);
    *out = found != NULL ? (run){(*d)->points + found->first, found->count} : (run){ends, 2};
    return HW_OK;
}

hw_status trunk_leg_trace(held_districts *held, const hw_world *world, trunk_query wanted,
                          const hw_offset ends[2], trail *cells, hw_error *error)
{
    const grid *g = &world->grid;
    const int top = district_plan_of(world).top_level / LEVEL_GAP + 1;
    run runs[DISTRICT_LEVELS + 1];
    runs[top] = (run){ends, 2};
    for (int depth = top; depth <= top;) {
        if (runs[depth].count < 2) {
            depth++;
            continue;
        }
        const hw_offset *leg = runs[depth].points++;
        runs[depth].count--;
        const int level = (depth - 1) * LEVEL_GAP;
        district_key key;
        if (level >= wanted.level && !is_plain_step(g, leg) && find_key(g, level, leg, wanted.region, &key)) {
            TRY(look_up(held, world, key, wanted.type, leg, &runs[--depth], error));
        } else if (!trail_go_to(cells, grid_index(g, leg[0].row, leg[0].col)) ||
                   !trail_go_to(cells, grid_index(g, leg[1].row, leg[1].col))) {
            return FAIL_MEMORY(error, "a road");
        }
    }
    return HW_OK;
}
