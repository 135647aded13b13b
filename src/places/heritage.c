/* Carries on a former world's towns, sites, landmarks and resources. */
#include "places/heritage.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "places/removed.h"
#include "places/resources.h"

enum {
    LEAST_GAP = 3,       /* In nodes, from a new place to an inherited one. */
    MAINLAND_SHARE = 20, /* Of the map. Land so large is no longer the island that it was. */
};

typedef struct succession {
    settlement *s;
    hw_place_type type;
    const spot_list *own;
    spot_list fresh;   /* What the land would have had with no former world. */
    block_table nodes; /* Those of `fresh`, each with its index. */
    block_table planned;
    uint16_t *gaps;     /* By node: steps to the nearest place of the type, if it is near. */
    size_t count, lost; /* Of the former generated places, all and those whose ground is no longer fit. */
    hw_error *error;
} succession;

const feature *heritage_of(const settlement *s, hw_place_type type, const spot *heir)
{
    return heir->former > 0 ? &s->former->features[feature_of_place(type)].list[heir->former - 1] : NULL;
}

static cell_id cell_under_spot(const settlement *s, const spot *place)
{
    return grid_index(&s->world->grid, place->cell.row, place->cell.col);
}

static hw_status read_ground(const hw_world *world, hw_offset at, lattice_node *out, hw_error *error)
{
    *out = (lattice_node){0};
    const cell_window cell = {region_around(at, 0), 1, .tile = &out->tile, .elevation = &out->elevation,
                              .river = &out->river};
    return grid_contains(&world->grid, at.row, at.col) ? world_read(world, (cell_makers){0}, &cell, error)
                                                       : HW_OK;
}

static bool suits_landmark(const settlement *s, const spot *landmark, const lattice_node *ground)
{
    const place_kind *kind = place_kind_at(HW_PLACE_LANDMARK, (size_t)landmark->kind);
    if (kind == NULL || !tile_is_in(kind->tiles, ground->tile)) {
        return kind == NULL;
    }
    switch (landmark->kind) {
    case LANDMARK_RIVER:
        return ground->river != 0;
    case LANDMARK_ISLAND:
        return s->masses[s->mass_of[landmark->node]].area <= s->ground.count / MAINLAND_SHARE;
    case LANDMARK_LAKE:
        return ground->elevation >= s->world->sea_elevation;
    default:
        return true;
    }
}

/* Ground that is as it was is fit, whatever it is. */
static hw_status check_ground(const succession *job, const spot *heir, bool *is_fit)
{
    const settlement *s = job->s;
    lattice_node now;
    lattice_node before;
    TRY(read_ground(s->world, heir->cell, &now, job->error));
    *is_fit = job->type == HW_PLACE_LANDMARK
                  ? suits_landmark(s, heir, &now)
                  : tile_is_in(job->type == HW_PLACE_TOWN ? TILES_HABITABLE : TILES_LAND, now.tile);
    if (!*is_fit) {
        TRY(read_ground(s->former, heir->cell, &before, job->error));
        *is_fit = now.tile == before.tile && now.river == before.river && now.elevation == before.elevation;
    }
    return HW_OK;
}

/* Among patches, the lists also have places that districts made. A map.json tells them apart only by order.
 */
static bool was_planned(const succession *job, size_t index)
{
    const hw_world *former = job->s->former;
    const feature_kind kind = feature_of_place(job->type);
    const feature *place = &former->features[kind].list[index];
    if (!(job->s->lesser_types >> job->type & 1) || grid_cell_count(&former->grid) <= MOST_EXACT_CELLS) {
        return true;
    }
    if (former->features[FEATURE_anchor].count > 0) {
        return block_find(&job->planned, place->cells[0]) != NO_BLOCK;
    }
    return place->attributes[reach_attribute(kind)] == 0 &&
           (!former->is_imported || index < job->fresh.count);
}

/* The user's place that a former one now is: on its cell, or else moved with its name. */
static const spot *find_own(const succession *job, const hw_place *old)
{
    const spot *found = NULL;
    hw_place place;
    for (const spot *users = job->own->items; users < END_OF(job->own->items, job->own->count); users++) {
        if (same_cell(users->cell, old->cell)) {
            return users;
        }
        if (old->is_users && hw_world_place(job->s->world, job->type, users->kept, &place) &&
            strcmp(place.name, old->name) == 0) {
            found = users;
        }
    }
    return found;
}

static void lower_gap(void *context, uint32_t node, int steps)
{
    uint16_t *gaps = context;
    gaps[node] = (uint16_t)min_int(gaps[node], steps);
}

static int widest_gap(const succession *job)
{
    const int usual = (int)root_of(job->s->land_count / (int64_t)max_size(job->fresh.count, 1));
    return job->type == HW_PLACE_LANDMARK ? 0 : max_int(usual, LEAST_GAP);
}

static void keep_clear(const succession *job, uint32_t node)
{
    lattice_visit_disc(&job->s->ground, node, widest_gap(job), lower_gap, job->gaps);
}

static hw_status add(const succession *job, spot place)
{
    spot *added = settlement_add(job->s, job->type, place.node, place.kind);
    if (added == NULL) {
        return FAIL_MEMORY(job->error, "the former places");
    }
    *added = place;
    keep_clear(job, place.node);
    return HW_OK;
}

static spot spot_for(const succession *job, const hw_place *old, size_t index)
{
    const settlement *s = job->s;
    const uint32_t node = settlement_node_for(s, job->type, old->cell);
    spot heir = {.node = node, .cell = old->cell, .score = 1, .town = -1, .origin = -1, .kept = NOT_KEPT};
    const uint32_t same = block_find(&job->nodes, cell_under_spot(s, &heir));
    if (same != NO_BLOCK) {
        heir = job->fresh.items[*(const size_t *)block_at(&job->nodes, same)];
    }
    heir.kind = place_kind_find(job->type, old->kind);
    heir.rank = old->rank;
    if (job->type == HW_PLACE_TOWN) { /* A capital is a city until it is seated. */
        heir.kind = heir.rank = max_int(old->rank, TOWN_CITY);
    }
    heir.width = old->width;
    heir.is_snapped = true;
    heir.is_ousted = false;
    heir.former = index + 1;
    return heir;
}

/* Whether an inherited landmark names the stretch that this one would. */
static bool is_named(const succession *job, const spot *landmark)
{
    const spot_list *heirs = &job->s->spots[HW_PLACE_LANDMARK];
    bool found = false;
    for (const spot *heir = heirs->items; heir < END_OF(heirs->items, heirs->count); heir++) {
        found |=
            heir->kind == landmark->kind && grid_steps(&job->s->world->grid, heir->cell, landmark->cell) <=
                                                max_int(heir->width, landmark->width);
    }
    return found;
}

/* A wood or a river that has only shifted keeps its name. */
static hw_status pass_name_on(const succession *job, const spot *lost)
{
    const spot *nearest = NULL;
    int reach = lost->width + LEAST_GAP * job->s->ground.step;
    for (const spot *each = job->fresh.items; each < END_OF(job->fresh.items, job->fresh.count); each++) {
        const int steps = grid_steps(&job->s->world->grid, each->cell, lost->cell);
        if (each->kind == lost->kind && steps <= reach && !each->is_ousted && job->gaps[each->node] > 0 &&
            !is_named(job, each)) {
            nearest = each;
            reach = steps;
        }
    }
    if (nearest == NULL) {
        return HW_OK;
    }
    spot heir = *nearest;
    heir.former = lost->former;
    return add(job, heir);
}

typedef struct refuge {
    const succession *job;
    uint32_t node;
    int merit;
} refuge;

static bool had_place_on(const settlement *s, uint32_t node)
{
    const hw_offset at = lattice_cell(&s->ground, node);
    const hw_region cell = region_around(at, 0);
    return grid_contains(&s->former->grid, at.row, at.col) &&
           hw_world_places_in(s->former, HW_PLACE_TOWN, cell, NULL, 0) +
                   hw_world_places_in(s->former, HW_PLACE_SITE, cell, NULL, 0) >
               0;
}

static void weigh_refuge(void *context, uint32_t node, int steps)
{
    refuge *best = context;
    const settlement *s = best->job->s;
    const int score = town_score(&s->ground, node);
    const int merit = score + (LEAST_GAP - steps) * UINT8_MAX;
    if (score > 0 && merit > best->merit && best->job->gaps[node] > 1 && !had_place_on(s, node)) {
        *best = (refuge){best->job, node, merit};
    }
}

/* A town whose shore has only shifted follows it. */
static hw_status move_town(succession *job, spot town)
{
    refuge best = {job, NO_NODE, 0};
    lattice_visit_disc(&job->s->ground, town.node, LEAST_GAP, weigh_refuge, &best);
    if (best.node == NO_NODE) {
        job->lost++;
        return HW_OK;
    }
    town.node = best.node;
    town.cell = lattice_cell(&job->s->ground, best.node);
    return add(job, town);
}

/* A user's place stands in for a natural one. A site does only if it had a road, or it would get a track. */
static hw_status inherit_own(const succession *job, hw_place old, size_t index, const spot *users)
{
    cell_values was = {{0}};
    TRY(job->type == HW_PLACE_SITE ? world_read_cell(job->s->former, old.cell, &was, job->error) : HW_OK);
    old.cell = users->cell;
    const spot heir = spot_for(job, &old, index);
    const bool stands_in = job->type != HW_PLACE_SITE || was.of[PLANE_road] != 0;
    return stands_in && job->gaps[heir.node] > 0 ? add(job, heir) : HW_OK;
}

static hw_status inherit(succession *job, const hw_place *old, size_t index)
{
    const spot *users = find_own(job, old);
    if (users != NULL || old->is_users) {
        return users != NULL ? inherit_own(job, *old, index, users) : HW_OK;
    }
    job->count++;
    if (!grid_contains(&job->s->world->grid, old->cell.row, old->cell.col)) {
        job->lost++;
        return HW_OK;
    }
    spot heir = spot_for(job, old, index);
    bool is_fit = false;
    TRY(check_ground(job, &heir, &is_fit));
    if (is_fit && job->gaps[heir.node] > 0 && heir.kind >= 0) {
        return add(job, heir);
    }
    if (job->type == HW_PLACE_TOWN && job->s->ground.step == 1) {
        return move_town(job, heir);
    }
    if (job->type == HW_PLACE_TOWN && job->gaps[heir.node] > 0 && is_on_land(job->s, heir.node)) {
        heir.is_snapped = heir.has_landing = false; /* It takes the best cell of its patch. */
        return add(job, heir);
    }
    job->lost++;
    return job->type == HW_PLACE_LANDMARK ? pass_name_on(job, &heir) : HW_OK;
}

/* Among patches, finds cells for the towns that lost theirs, and the way to the water for a port that the
 * land would not have had. */
static hw_status find_landings(succession *job)
{
    spot_list *towns = &job->s->spots[HW_PLACE_TOWN];
    const size_t count = towns->count;
    TRY(snap_places(job->s, HW_PLACE_TOWN, job->error));
    job->lost += count - towns->count;

    const spot_list heirs = *towns;
    *towns = (spot_list){.items = array_new(heirs.count + 1, sizeof *towns->items)};
    for (size_t index = 0; towns->items != NULL && index < heirs.count; index++) {
        towns->items[towns->count] = heirs.items[index];
        towns->items[towns->count].is_snapped = false;
        towns->items[towns->count].origin = (int)index;
        towns->count += !heirs.items[index].has_landing;
    }
    const hw_status status = towns->items != NULL ? snap_places(job->s, HW_PLACE_TOWN, job->error)
                                                  : FAIL_MEMORY(job->error, "the former places");
    for (const spot *port = towns->items; status == HW_OK && port < towns->items + towns->count; port++) {
        if (same_cell(port->cell, heirs.items[port->origin].cell)) {
            heirs.items[port->origin] = *port;
        }
    }
    free(towns->items);
    *towns = heirs;
    return status;
}

/* Keeps new places away from those that a user added or removed, and returns how many those are. */
static size_t clear_around_users(const succession *job)
{
    size_t count = 0;
    for (const spot *users = job->own->items; users < END_OF(job->own->items, job->own->count); users++) {
        count += job->gaps[users->node] > 0;
        keep_clear(job, users->node);
    }
    size_t next = 0;
    for (uint32_t node; (node = removed_next(job->s, job->type, NULL, &next)) != NO_NODE;) {
        count += job->s->world->features[FEATURE_removed_place].list[next - 1].name[0] != '\0';
        keep_clear(job, node);
    }
    return count;
}

/* A new town may not take the cell of a site that is yet to be inherited. */
static void clear_around_sites(const succession *job)
{
    const settlement *s = job->s;
    hw_place site;
    for (size_t index = 0; hw_world_place(s->former, HW_PLACE_SITE, index, &site); index++) {
        if (s->ground.step == 1 && grid_contains(&s->world->grid, site.cell.row, site.cell.col)) {
            lattice_visit_disc(&s->ground, lattice_node_at(&s->ground, site.cell), 1, lower_gap, job->gaps);
        }
    }
}

/* Those with most room go first. */
static hw_status add_fresh(const succession *job, size_t wanted)
{
    const spot_list *list = &job->s->spots[job->type];
    const int least = job->type == HW_PLACE_LANDMARK ? 1 : LEAST_GAP - (job->s->ground.step > 1);
    for (int gap = max_int(widest_gap(job), least); gap >= least; gap--) {
        for (size_t index = 0; index < job->fresh.count && list->count < wanted; index++) {
            const spot *fresh = &job->fresh.items[index];
            const bool has_room =
                job->gaps[fresh->node] >= gap && (job->type != HW_PLACE_LANDMARK || !is_named(job, fresh));
            TRY(has_room ? add(job, *fresh) : HW_OK);
        }
    }
    return HW_OK;
}

/* The least go first, and capitals and a user's never. */
static void drop_surplus(const succession *job, size_t wanted)
{
    spot_list *list = &job->s->spots[job->type];
    for (size_t index = list->count; index-- > 0 && list->count > wanted;) {
        const feature *old = heritage_of(job->s, job->type, &list->items[index]);
        if (!old->made_by_user && place_kind_find(HW_PLACE_TOWN, old->subtype) != TOWN_CAPITAL) {
            memmove(list->items + index, list->items + index + 1, (--list->count - index) * sizeof(spot));
        }
    }
}

/* A count that was asked for makes up only for what was lost, and `auto` follows the land. */
static hw_status settle_count(const succession *job)
{
    static const parameter_id counts[] = {[HW_PLACE_TOWN] = PARAMETER_towns,
                                          [HW_PLACE_SITE] = PARAMETER_sites,
                                          [HW_PLACE_LANDMARK] = PARAMETER_landmarks};
    const settlement *s = job->s;
    const int64_t asked = s->settings->values[counts[job->type]];
    const bool is_as_before =
        heritage_has_setting(s, counts[job->type]) && heritage_has_setting(s, PARAMETER_place_density);
    const bool is_counted =
        job->type != HW_PLACE_LANDMARK &&
        (asked > 0 || (asked == 0 && job->count == 0 && heritage_has_setting(s, PARAMETER_realms)));
    const size_t users = clear_around_users(job);
    if (job->type == HW_PLACE_TOWN) {
        clear_around_sites(job);
    }
    if (!is_as_before) {
        drop_surplus(job, job->fresh.count);
    }
    return add_fresh(job, is_as_before && is_counted ? s->spots[job->type].count + job->lost
                                                     : job->fresh.count - min_size(users, job->fresh.count));
}

static bool index_places(succession *job)
{
    for (size_t index = 0; index < job->fresh.count; index++) {
        const uint32_t number = block_obtain(&job->nodes, cell_under_spot(job->s, &job->fresh.items[index]));
        if (number == NO_BLOCK) {
            return false;
        }
        *(size_t *)block_at(&job->nodes, number) = index;
    }
    const feature_set *anchors = &job->s->former->features[FEATURE_anchor];
    bool ok = true;
    for (const feature *each = anchors->list; ok && each < END_OF(anchors->list, anchors->count); each++) {
        ok = each->attributes[ANCHOR_TYPE] != job->type ||
             block_obtain(&job->planned, each->cells[0]) != NO_BLOCK;
    }
    return ok;
}

static hw_status succeed(succession *job)
{
    settlement *s = job->s;
    if (job->gaps == NULL || !index_places(job)) {
        return FAIL_MEMORY(job->error, "the former places");
    }
    memset(job->gaps, UINT8_MAX, s->ground.count * sizeof *job->gaps);
    hw_place old;
    for (size_t index = 0; hw_world_place(s->former, job->type, index, &old); index++) {
        TRY(was_planned(job, index) ? inherit(job, &old, index) : HW_OK);
    }
    TRY(job->type == HW_PLACE_TOWN && s->ground.step > 1 ? find_landings(job) : HW_OK);
    TRY(settle_count(job));
    if (job->type != HW_PLACE_LANDMARK) {
        settlement_clear_gaps(s);
        settlement_keep_all_clear(s, HW_PLACE_TOWN, LEAST_GAP);
        settlement_keep_all_clear(s, job->type, LEAST_GAP);
    }
    return HW_OK;
}

hw_status heritage_take_places(settlement *s, hw_place_type type, const spot_list *own, hw_error *error)
{
    if (s->former == NULL || type > HW_PLACE_LANDMARK) {
        return HW_OK;
    }
    succession job = {.s = s,
                      .type = type,
                      .own = own,
                      .fresh = s->spots[type],
                      .nodes.block_bytes = sizeof(size_t),
                      .planned.block_bytes = 1,
                      .gaps = array_new(s->ground.count, sizeof *job.gaps),
                      .error = error};
    s->spots[type] = (spot_list){0};
    const hw_status status = succeed(&job);
    free(job.fresh.items);
    free(job.gaps);
    block_table_free(&job.nodes);
    block_table_free(&job.planned);
    return status;
}

bool heritage_take_resources(const settlement *s)
{
    const spot_list *resources = &s->spots[HW_PLACE_RESOURCE];
    if (s->former == NULL || s->ground.step > 1 || resources->count == 0) {
        return true;
    }
    uint8_t *kinds = array_new(s->ground.count, sizeof *kinds); /* By node: 1 plus the former kind. */
    hw_place old;
    for (size_t index = 0; kinds != NULL && hw_world_place(s->former, HW_PLACE_RESOURCE, index, &old);
         index++) {
        if (!old.is_users && grid_contains(&s->world->grid, old.cell.row, old.cell.col)) {
            kinds[lattice_node_at(&s->ground, old.cell)] = (uint8_t)(1 + place_kind_find(old.type, old.kind));
        }
    }
    for (spot *each = resources->items; kinds != NULL && each < resources->items + resources->count; each++) {
        const lattice_node *here = &s->ground.nodes[each->node];
        const int kind = kinds[each->node] - 1;
        if (kind >= 0 && each->kept == NOT_KEPT &&
            tile_is_in(place_kind_at(HW_PLACE_RESOURCE, (size_t)kind)->tiles, here->tile)) {
            each->kind = resource_at_height(kind, here->tile, here->elevation >= s->world->sea_elevation);
        }
    }
    const bool ok = kinds != NULL;
    free(kinds);
    return ok;
}
