/* Turns a settlement's spots and ways into a world's features. */
#include "places/adopt.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/domains.h"
#include "places/edit/points.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "places/ruled_planes.h"

static const feature_kind place_features[] = {
    FEATURE_town,   FEATURE_road,     FEATURE_sea_route, FEATURE_realm,  FEATURE_landmark,
    FEATURE_site,   FEATURE_resource, FEATURE_start,     FEATURE_domain, FEATURE_districts,
    FEATURE_anchor, FEATURE_trunk,    FEATURE_tongue,    FEATURE_adopted};

enum {
    /* A patch of water may hold cells of land, up to this many patches from the coast. */
    COASTAL_PATCHES = 2
};

/* Among patches, a realm's nodes take in the water beside them and all that could rule its capital's cell. */
static void widen_realms(const settlement *s)
{
    const lattice *ground = &s->ground;
    for (int round = 0; round < COASTAL_PATCHES; round++) {
        uint32_t count = 0;
        for (uint32_t node = 0; node < ground->count; node++) {
            s->queue[count] = node;
            count += s->realm_of[node] != 0 && (ground->nodes[node].shores != 0 || !is_on_land(s, node));
        }
        for (uint32_t index = 0; index < count; index++) {
            const uint32_t node = s->queue[index];
            for (unsigned rest = ground->nodes[node].links | ground->nodes[node].shores; rest != 0;) {
                const uint32_t near = lattice_beside(ground, node, take_direction(&rest));
                s->realm_of[near] =
                    s->realm_of[near] == 0 && !is_on_land(s, near) ? s->realm_of[node] : s->realm_of[near];
            }
        }
    }
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    for (size_t index = 0; index < realms->count; index++) {
        const hw_offset seat = s->spots[HW_PLACE_TOWN].items[realms->items[index].town].cell;
        s->realm_of[ruling_node(ground, s->salt, seat)] = (uint16_t)(index + 1);
    }
}

static cell_id cell_of_node(const lattice *ground, uint32_t node)
{
    if (ground->step == 1) {
        return node;
    }
    const hw_offset at = lattice_cell(ground, node);
    return grid_index(&ground->cells, at.row, at.col);
}

/* A domain lists a realm's nodes by their cells. One of a single node lists it twice, to be a line. */
static hw_status add_domains(const settlement *s, hw_world *next, hw_error *error)
{
    const size_t count = s->spots[HW_PLACE_REALM].count;
    trail *domains = array_new(count + 1, sizeof *domains);
    bool ok = domains != NULL;
    for (uint32_t node = 0; ok && node < s->ground.count; node++) {
        if (s->realm_of[node] != 0 && s->ground.nodes[node].tile != HW_TILE_NONE) {
            ok = trail_add(&domains[s->realm_of[node] - 1], cell_of_node(&s->ground, node));
        }
    }
    hw_status status = ok ? HW_OK : FAIL_MEMORY(error, "the realms");
    for (size_t index = 0; domains != NULL && index < count; index++) {
        trail *nodes = &domains[index];
        if (status == HW_OK && nodes->count == 1 && !trail_add(nodes, nodes->items[0])) {
            status = FAIL_MEMORY(error, "the realms");
        }
        if (status == HW_OK && nodes->count > 0) {
            const feature domain = {.cells = nodes->items,
                                    .cell_count = nodes->count,
                                    .attributes[DOMAIN_REALM] = (int64_t)index};
            status = world_add_feature(next, FEATURE_domain, &domain, error);
        }
        free(nodes->items);
    }
    free(domains);
    return status;
}

static int32_t realm_of_town(const settlement *s, const spot *town)
{
    return s->realm_of != NULL ? s->realm_of[ruling_node(&s->ground, s->salt, town->cell)] - 1 : -1;
}

static hw_status add_spots(const settlement *s, hw_place_type type, const spot_list *spots, hw_world *next,
                           hw_error *error)
{
    for (size_t index = 0; index < spots->count; index++) {
        const spot *planned = &spots->items[index];
        hw_place place = {.type = type,
                          .cell = planned->cell,
                          .kind = hw_place_kind(type, (size_t)planned->kind),
                          .name = planned->name,
                          .rank = planned->rank,
                          .capital = planned->town,
                          .width = planned->width};
        hw_world_place(s->world, type, planned->kept, &place);
        if (type == HW_PLACE_TOWN) {
            place.realm = realm_of_town(s, planned);
            place.kind = planned->kind == TOWN_CAPITAL ? hw_place_kind(type, TOWN_CAPITAL) : place.kind;
            place.rank = planned->rank;
        } else if (type == HW_PLACE_START) {
            place.nearby = planned->nearby;
            place.territory = planned->territory;
            place.width = s->wanted_gap;
        }
        cell_id cell = 0;
        const feature_kind kind = feature_of_place(type);
        feature added = place_to_feature(next, &place, &cell);
        keep_reach(s->world, kind, planned->kept, &added);
        TRY(world_check_feature_room(next, kind, error));
        TRY(feature_set_add(&next->features[kind], &added) ? HW_OK : FAIL_MEMORY(error, "the places"));
    }
    return HW_OK;
}

static hw_status add_ways(const settlement *s, hw_way_type type, hw_world *next, hw_error *error)
{
    const way_list *ways = &s->ways[type];
    const feature_kind kind = feature_of_way(type);
    const feature_set *old = &s->world->features[kind];
    for (size_t index = 0; index < old->count; index++) {
        TRY(old->list[index].made_by_user ? world_add_feature(next, kind, &old->list[index], error) : HW_OK);
    }
    for (const planned_way *planned = ways->items; planned != NULL && planned < ways->items + ways->count;
         planned++) {
        const feature added = {.cells = planned->cells.items,
                               .cell_count = planned->cells.count,
                               .attributes[WAY_WIDTH] = planned->is_main};
        TRY(world_add_feature(next, kind, &added, error));
    }
    return HW_OK;
}

/* What a user has adopted stays so. The rest is repaired anew, where it needs that. */
static hw_status keep_markers(const hw_world *world, hw_world *next, hw_error *error)
{
    const feature_set *markers = &world->features[FEATURE_adopted];
    for (const feature *marker = markers->list; marker < END_OF(markers->list, markers->count); marker++) {
        TRY(marker->made_by_user ? world_add_feature(next, FEATURE_adopted, marker, error) : HW_OK);
    }
    return HW_OK;
}

static hw_status add_features(settlement *s, hw_world *next, hw_error *error)
{
    if (s->realm_of != NULL && s->ground.step > 1) {
        widen_realms(s);
    }
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        TRY(add_spots(s, type, &s->spots[type], next, error));
        TRY(add_spots(s, type, &s->asides[type], next, error));
    }
    TRY(s->ground.step > 1 ? trunks_make(s, error) : HW_OK);
    if (grid_cell_count(&next->grid) > MOST_EXACT_CELLS) {
        TRY(keep_markers(s->world, next, error));
        TRY(district_plan_store(s, next, error));
    }
    TRY(add_ways(s, HW_WAY_ROAD, next, error));
    TRY(add_ways(s, HW_WAY_SEA_ROUTE, next, error));
    return s->realm_of != NULL ? add_domains(s, next, error) : HW_OK;
}

static void clear_features(hw_world *world)
{
    for (size_t index = 0; index < COUNT_OF(place_features); index++) {
        world_clear_features(world, place_features[index]);
    }
}

void places_clear(hw_world *world)
{
    clear_features(world);
    world_clear_features(world, FEATURE_removed_place);
    world_clear_features(world, FEATURE_removed_way);
    free(world->cells.road);
    free(world->cells.realm);
    world->cells.road = NULL;
    world->cells.realm = NULL;
}

hw_status adopt_settlement(settlement *s, hw_world *world, hw_error *error)
{
    hw_world next; /* The planned places read the old ones until all are made. */
    world_copy_shell(world, &next);
    const hw_status status = add_features(s, &next, error);
    for (size_t index = 0; index < COUNT_OF(place_features); index++) {
        world->features[place_features[index]] = next.features[place_features[index]];
    }
    return status == HW_OK ? places_paint(s->rt, world, 0, error) : status;
}

/* Its lattice follows from these. */
static void take_place_settings(hw_world *next, const hw_config *settings)
{
    next->config.towns = settings->towns;
    next->config.sites = settings->sites;
}

void adopt_settlement_in_step(settlement *s, edit_step *step)
{
    hw_world next;
    world_copy_shell(step->world, &next);
    take_place_settings(&next, s->settings);
    next.features[FEATURE_removed_place] = step->world->features[FEATURE_removed_place];
    const plane_rule *rules[MOST_PLACE_RULES];
    size_t count = 0;
    if (step->status == HW_OK && edit_check(step, add_features(s, &next, step->error)) &&
        edit_check(step, places_prepare(s->rt, step->world, &next, rules, &count, step->error))) {
        const refill edited = edit_begin_refill(step, (cell_makers){.rt = s->rt}, &next, rules, count);
        places_drop_domains(&next);
        for (size_t index = 0; index < COUNT_OF(place_features); index++) {
            edit_take_features(step, place_features[index], &next);
        }
        edit_end_refill(step, &edited);
        repair_settled_cells(step, edited.changes, edited.count);
        free(edited.changes);
    }
    clear_features(&next);
}
