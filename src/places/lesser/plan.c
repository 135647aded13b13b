/* Stores the plan of a world's districts, and reads it back. */
#include "places/lesser/plan.h"
#include "places/lesser/terms.h"

#include "base/error.h"
#include "places/lesser/names.h"
#include "places/lesser/waypoints.h"
#include "places/places.h"
#include "world/feature_hash.h"
#include "world/recipes.h"

enum {
    LEAST_CELLS_PER_PATCH = 4, /* Of the top level, from one node of the lattice to the next. */
    NODES_PER_WAYPOINT = 4,
    TOLL_BORDER = 24,
    LEAST_DENSITY = SETTING_ONE / 10,
    MOST_DENSITY = SETTING_ONE * 4
};

int top_level_under(int step)
{
    int level = 0;
    while (level < (DISTRICT_LEVELS - 1) * LEVEL_GAP &&
           LEAST_CELLS_PER_PATCH << (level + LEVEL_GAP) <= step) {
        level += LEVEL_GAP;
    }
    return level;
}

district_plan district_plan_of(const hw_world *world)
{
    if (!world_has_districts(world)) {
        return (district_plan){0};
    }
    const int64_t *stored = world->features[FEATURE_districts].list->attributes;
    const bool is_zoomed =
        stored[DISTRICTS_STEP] == 0 && world->recipes != NULL && world->recipes->inherit != NULL;
    const int step = is_zoomed ? 0 : lattice_step_near(&world->grid, stored[DISTRICTS_STEP]);
    return (district_plan){.step = step,
                           .top_level = top_level_under(step),
                           .types = (uint32_t)stored[DISTRICTS_TYPES],
                           .density = clamp_int64(stored[DISTRICTS_DENSITY], LEAST_DENSITY, MOST_DENSITY),
                           .stamp = stored[DISTRICTS_STAMP]};
}

void trunks_shun_borders(const lattice *ground, uint8_t *tolls)
{
    const int nodes_apart = (DISTRICT_SIDE << top_level_under(ground->step)) / ground->step;
    for (uint32_t node = 0; ground->step > 1 && node < ground->count; node++) {
        const hw_offset at = flat_offset(&ground->grid, node);
        const bool is_on_border = at.row % nodes_apart == 0 || (at.col % nodes_apart == 0 && at.row % 2 == 0);
        tolls[node] = (uint8_t)min_int(tolls[node] + is_on_border * TOLL_BORDER, UINT8_MAX);
    }
}

typedef struct trunk_maker {
    const settlement *s;
    block_table stops; /* By cell where a way ends: the town there that has a landing, or NULL. */
    way_pen pen;
} trunk_maker;

static bool note_stops(trunk_maker *m)
{
    const settlement *s = m->s;
    bool ok = true;
    for (const way_list *ways = s->ways; ways < s->ways + COUNT_OF(s->ways); ways++) {
        for (const planned_way *each = ways->items; each < END_OF(ways->items, ways->count); each++) {
            ok = ok && block_obtain(&m->stops, each->cells.items[0]) != NO_BLOCK &&
                 block_obtain(&m->stops, each->cells.items[each->cells.count - 1]) != NO_BLOCK;
        }
    }
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    for (const spot *town = towns->items; town < END_OF(towns->items, towns->count); town++) {
        const uint32_t number =
            block_find(&m->stops, grid_index(&s->ground.cells, town->cell.row, town->cell.col));
        if (number != NO_BLOCK && town->has_landing) {
            *(const spot **)block_at(&m->stops, number) = town;
        }
    }
    return ok;
}

/* A port lies on the straight line between two nodes, and ways reach it along that line. */
static bool pass_port(trunk_maker *m, hw_way_type type, const spot *port, bool is_leaving)
{
    const hw_offset node = lattice_cell(&m->s->ground, port->node);
    const hw_offset seaward[] = {port->cell, port->landing, port->offing};
    const hw_offset landward[] = {port->cell, port->inland, node};
    bool ok = true;
    for (size_t turn = 0; ok && turn < COUNT_OF(seaward); turn++) {
        const size_t index = is_leaving ? turn : COUNT_OF(seaward) - 1 - turn;
        ok = type == HW_WAY_ROAD
                 ? pen_move(&m->pen, landward[index], index == 0 || (index == 1 && m->pen.level > 0))
                 : pen_move(&m->pen, seaward[index], true);
    }
    return ok;
}

static bool make_trunk(trunk_maker *m, hw_way_type type, trail *cells)
{
    const grid *g = m->pen.cells;
    district *made = m->pen.to;
    made->passage_count = made->point_count = 0;
    m->pen.at = grid_offset(g, cells->items[0]);
    bool ok = district_add_passage(made, (passage){0});
    for (size_t index = 0; ok && index < cells->count; index++) {
        const uint32_t stop = block_find(&m->stops, cells->items[index]);
        const spot *port = stop != NO_BLOCK ? *(const spot **)block_at(&m->stops, stop) : NULL;
        const bool is_guide = index % NODES_PER_WAYPOINT == 0 && index + 1 < cells->count - 1;
        ok = port != NULL
                 ? pass_port(m, type, port, index == 0)
                 : pen_move(&m->pen, grid_offset(g, cells->items[index]), stop != NO_BLOCK || is_guide);
    }
    cells->count = 0;
    for (size_t index = 0; ok && index < made->point_count; index++) {
        ok = trail_add(cells, grid_index(g, made->points[index].row, made->points[index].col));
    }
    return ok && (cells->count > 1 || trail_add(cells, cells->items[0]));
}

hw_status trunks_make(settlement *s, hw_error *error)
{
    trunk_maker m = {.s = s,
                     .stops.block_bytes = sizeof(const spot *),
                     .pen = {.to = district_new((district_key){0}),
                             .cells = &s->ground.cells,
                             .level = top_level_under(s->ground.step)}};
    bool ok = m.pen.to != NULL && note_stops(&m);
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        for (size_t index = 0; ok && index < s->ways[type].count; index++) {
            ok = make_trunk(&m, type, &s->ways[type].items[index].cells);
        }
    }
    district_release(m.pen.to);
    block_table_free(&m.stops);
    return ok ? HW_OK : FAIL_MEMORY(error, "the roads");
}

hw_status anchor_add(hw_world *next, hw_offset at, hw_place_type type, int64_t kind, hw_error *error)
{
    const cell_id cell = grid_index(&next->grid, at.row, at.col);
    const feature anchor = {
        .cells = &cell, .cell_count = 1, .attributes = {[ANCHOR_TYPE] = type, [ANCHOR_KIND] = kind}};
    return world_add_feature(next, FEATURE_anchor, &anchor, error);
}

/* Hearths come first. A town is one too, so that cultures follow the realms. */
static hw_status add_anchors(const settlement *s, hw_world *next, hw_error *error)
{
    for (const hearth *home = s->hearths; home < END_OF(s->hearths, s->hearth_count); home++) {
        const bool is_on_map = grid_contains(&next->grid, home->cell.row, home->cell.col);
        TRY(is_on_map ? anchor_add(next, home->cell, HW_PLACE_REALM, (int64_t)home->culture, error) : HW_OK);
    }
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    for (size_t index = 0; index < min_size(towns->natural_count, MOST_HEARTHS); index++) {
        TRY(anchor_add(next, towns->natural[index].cell, HW_PLACE_REALM,
                       (int64_t)towns->natural[index].culture, error));
    }
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        const spot_list *places = &s->spots[type];
        for (const spot *place = places->items; place < END_OF(places->items, places->count); place++) {
            const bool is_planned = type == HW_PLACE_TOWN || type == HW_PLACE_START ||
                                    place->kept == NOT_KEPT || place->origin >= 0;
            TRY(is_planned
                    ? anchor_add(next, place->cell, type, type == HW_PLACE_LANDMARK ? place->kind : 0, error)
                    : HW_OK);
        }
    }
    return HW_OK;
}

static hw_status add_trunks(const settlement *s, hw_world *next, hw_error *error)
{
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const way_list *ways = &s->ways[type];
        for (const planned_way *each = ways->items; each < END_OF(ways->items, ways->count); each++) {
            const feature trunk = {.cells = each->cells.items,
                                   .cell_count = each->cells.count,
                                   .attributes = {[TRUNK_TYPE] = type, [TRUNK_WIDTH] = each->is_main}};
            TRY(world_add_feature(next, FEATURE_trunk, &trunk, error));
        }
    }
    return HW_OK;
}

hw_status district_plan_store(const settlement *s, hw_world *next, hw_error *error)
{
    if (s->ground.step > 1) {
        TRY(add_anchors(s, next, error));
        TRY(add_trunks(s, next, error));
        TRY(s->lesser_types != 0 ? lesser_tongues_store(s->settings, next, error) : HW_OK);
        TRY(s->lesser_types != 0 ? terms_store(s->settings, next, error) : HW_OK);
    }
    return district_plan_add(next,
                             (district_plan){.step = s->ground.step,
                                             .types = s->lesser_types,
                                             .density = s->settings->place_density},
                             error);
}

hw_status district_plan_add(hw_world *next, district_plan added, hw_error *error)
{
    hw_world served;
    world_copy_shell(next, &served);
    served.edits = (edit_log){0};
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        served.features[kind] = feature_serves_districts(kind) && kind != FEATURE_adopted
                                    ? next->features[kind]
                                    : (feature_set){0};
    }
    const uint64_t stamp =
        hash_mix(hash_mix(world_feature_hash(&served) + added.types) + (uint64_t)added.density) +
        (uint64_t)added.step * 2;
    const feature plan = {.attributes = {[DISTRICTS_STEP] = added.step,
                                         [DISTRICTS_TYPES] = added.types,
                                         [DISTRICTS_DENSITY] = added.density,
                                         [DISTRICTS_STAMP] = (int64_t)(stamp >> 1)}};
    return world_add_feature(next, FEATURE_districts, &plan, error);
}

static bool read_anchor(const grid *g, const feature *anchor, district *top)
{
    const uint64_t type = (uint64_t)anchor->attributes[ANCHOR_TYPE];
    return type >= HW_PLACE_REALM ||
           district_add_dweller(top, (dweller){.cell = grid_offset(g, anchor->cells[0]),
                                               .type = (uint8_t)type,
                                               .kind = (uint8_t)anchor->attributes[ANCHOR_KIND],
                                               .is_listed = true});
}

static bool read_trunk(const grid *g, const feature *trunk, bool are_roads_main, district *top)
{
    const bool is_by_sea = trunk->attributes[TRUNK_TYPE] != HW_WAY_ROAD;
    bool ok = true;
    for (size_t index = 1; ok && index < trunk->cell_count; index++) {
        const passage leg = {
            .ends = {grid_offset(g, trunk->cells[index - 1]), grid_offset(g, trunk->cells[index])},
            .type = is_by_sea ? HW_WAY_SEA_ROUTE : HW_WAY_ROAD,
            .role = ROLE_TRUNK,
            .is_main = trunk->attributes[TRUNK_WIDTH] > 0,
            .is_track = are_roads_main && trunk->attributes[TRUNK_WIDTH] == 0,
            .is_landing = is_by_sea && (index == 1 || index + 1 == trunk->cell_count)};
        ok = district_add_passage(top, leg) && district_go_to(top, leg.ends[0]) &&
             district_go_to(top, leg.ends[1]);
    }
    return ok;
}

hw_status district_of_plan(const hw_world *world, district **out, hw_error *error)
{
    district *top = *out = district_new((district_key){0});
    bool ok = top != NULL;
    for (size_t index = 0; ok && index < world->features[FEATURE_anchor].count; index++) {
        ok = read_anchor(&world->grid, &world->features[FEATURE_anchor].list[index], top);
    }
    for (size_t index = 0; ok && index < world->features[FEATURE_trunk].count; index++) {
        ok = read_trunk(&world->grid, &world->features[FEATURE_trunk].list[index],
                        district_plan_of(world).types >> HW_PLACE_TOWN & 1, top);
    }
    return ok ? HW_OK : FAIL_MEMORY(error, "the places");
}
