/* Sets up a settlement, and what its stages share. */
#include "places/settlement.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/vectors.h"
#include "os/in_file.h"
#include "places/own_words.h"
#include "places/places.h"
#include "world/sets.h"

enum {
    SMALLEST_SEA = 24 /* In nodes. */
};

hw_status read_named_file(const hw_config *settings, parameter_id id, char **text, hw_error *error)
{
    *text = NULL;
    return settings->values[id] == FILE_AT_PATH
               ? file_read_text(config_file_of(settings, id)->path, NAMES_MAX_FILE_BYTES, text, error)
               : HW_OK;
}

static hw_status read_yields(settlement *s, hw_error *error)
{
    char *text = NULL;
    TRY(read_named_file(s->settings, PARAMETER_yields, &text, error));
    s->yields = default_yields;
    const hw_status status = text != NULL ? yields_parse(text, &s->yields, error) : HW_OK;
    if (status != HW_OK) {
        error_prefix(error, "%s", hw_config_get_file(s->settings, "yields"));
    }
    free(text);
    return status;
}

/* Makes `parents` the sets of linked nodes. */
static void join_linked(const lattice *ground, uint32_t *parents)
{
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        if (node_is_inner(here)) {
            const uint32_t north = lattice_beside(ground, node, HW_NORTH_WEST);
            parents[node] = parents[node - 1];
            if (parents[north] == parents[node] && parents[north + 1] == parents[node]) {
                continue;
            }
        }
        parents[node] = node;
        for (unsigned rest = here->links; rest != 0;) {
            const uint32_t near = lattice_beside(ground, node, take_direction(&rest));
            if (near < node) {
                (void)sets_join(parents, near, node);
            }
        }
        parents[node] = sets_root(parents, node);
    }
}

/* Turns those sets into the numbers of masses, which it adds. */
static bool number_masses(settlement *s)
{
    size_t capacity = 0;
    for (uint32_t node = 0; node < s->ground.count; node++) {
        if (s->mass_of[node] != node) {
            s->mass_of[node] = s->mass_of[s->mass_of[node]];
        } else if (array_reserve(&s->masses, &capacity, s->mass_count + 1, sizeof *s->masses)) {
            s->masses[s->mass_count] = (mass){.is_land = is_on_land(s, node)};
            s->mass_of[node] = s->mass_count++;
        } else {
            return false;
        }
        mass *own = &s->masses[s->mass_of[node]];
        own->area++;
        own->worth += (uint32_t)yield_of(&s->yields, &s->ground.nodes[node]);
    }
    return true;
}

static bool find_masses(settlement *s)
{
    join_linked(&s->ground, s->mass_of);
    if (!number_masses(s)) {
        return false;
    }
    uint32_t end = 0;
    for (mass *each = s->masses; each < END_OF(s->masses, s->mass_count); each++) {
        each->first = end += each->area;
        s->land_count += each->is_land ? each->area : 0;
    }
    for (uint32_t node = s->ground.count; node-- > 0;) {
        s->by_mass[--s->masses[s->mass_of[node]].first] = node;
    }
    return true;
}

uint32_t settlement_node_for(const settlement *s, hw_place_type type, hw_offset cell)
{
    const uint32_t node = lattice_node_at(&s->ground, cell);
    const unsigned shores = s->ground.nodes[node].shores;
    const bool needs_land = type == HW_PLACE_TOWN || type == HW_PLACE_START;
    return needs_land && s->ground.step > 1 && !is_on_land(s, node) && shores != 0
               ? lattice_beside(&s->ground, node, __builtin_ctz(shores))
               : node;
}

bool settlement_keep(settlement *s, hw_place_type type, bool keeps_all)
{
    hw_place place;
    for (size_t index = 0; hw_world_place(s->world, type, index, &place); index++) {
        if (!place.is_users && !keeps_all) {
            continue;
        }
        spot *kept = settlement_add(s, type, settlement_node_for(s, type, place.cell),
                                    place_kind_find(type, place.kind));
        if (kept == NULL) {
            return false;
        }
        kept->cell = place.cell;
        kept->rank = place.rank;
        kept->width = place.width;
        kept->kept = index;
    }
    return true;
}

static uint32_t automatic_types(const hw_config *settings)
{
    const bool has_towns = settings->towns == SETTING_AUTO || (settings->towns == 0 && settings->realms != 0);
    return (uint32_t)(has_towns << HW_PLACE_TOWN | (settings->sites == SETTING_AUTO) << HW_PLACE_SITE |
                      (settings->landmarks != 0) << HW_PLACE_LANDMARK |
                      (settings->resources != 0) << HW_PLACE_RESOURCE);
}

hw_status settlement_begin(runtime *rt, const hw_world *world, const cell_source *source,
                           const hw_config *settings, settlement *out, hw_error *error)
{
    *out = (settlement){
        .rt = rt, .watched = rt, .world = world, .settings = settings, .salt = places_salt(world)};
    TRY(read_yields(out, error));
    TRY(lattice_survey(rt, world, source, lattice_step_for(world, source, settings), &out->ground, error));
    out->lesser_types = out->ground.step > 1 ? automatic_types(settings) : 0;

    /* A queue is written one past its end. */
    const size_t count = out->ground.count;
    out->mass_of = array_new(count, sizeof *out->mass_of);
    out->by_mass = array_new(count, sizeof *out->by_mass);
    out->queue = array_new(count + 1, sizeof *out->queue);
    out->frontier = array_new(1, sizeof *out->frontier);
    out->tolls = array_new(count, sizeof *out->tolls);
    out->gaps = array_new(count, sizeof *out->gaps);
    out->way_edges = array_new(count, sizeof *out->way_edges);
    if (!out->mass_of || !out->by_mass || !out->queue || !out->frontier || !out->tolls || !out->gaps ||
        !out->way_edges || !find_masses(out)) {
        return FAIL_MEMORY(error, "planning the places");
    }
    settlement_clear_gaps(out);
    return HW_OK;
}

void settlement_free(settlement *s)
{
    for (spot_list *list = s->spots; list < s->spots + HW_PLACE_TYPE_COUNT; list++) {
        for (size_t index = 0; index < list->count; index++) {
            free(list->items[index].name);
        }
        for (size_t index = 0; index < list->natural_count; index++) {
            free(list->natural[index].name);
        }
        free(list->items);
        free(list->natural);
        free(s->asides[list - s->spots].items);
    }
    for (way_list *list = s->ways; list < s->ways + COUNT_OF(s->ways); list++) {
        for (size_t index = 0; index < list->count; index++) {
            free(list->items[index].cells.items);
        }
        free(list->items);
    }
    if (s->frontier != NULL) {
        frontier_free(s->frontier);
    }
    lattice_free(&s->ground);
    void *const arrays[] = {s->masses, s->mass_of,  s->by_mass,   s->frontier,         s->tolls,  s->queue,
                            s->gaps,   s->realm_of, s->way_edges, s->natural_realm_of, s->hearths};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) {
        free(arrays[index]);
    }
}

spot *settlement_add(settlement *s, hw_place_type type, uint32_t node, int kind)
{
    spot_list *list = &s->spots[type];
    if (!array_reserve(&list->items, &list->capacity, list->count + 1, sizeof *list->items)) {
        return NULL;
    }
    list->items[list->count] = (spot){.node = node,
                                      .cell = lattice_cell(&s->ground, node),
                                      .kind = kind,
                                      .rank = LOWEST_RANK,
                                      .town = -1,
                                      .origin = -1,
                                      .kept = NOT_KEPT};
    return &list->items[list->count++];
}

VECTOR_LOOP void lower_gaps(uint16_t *gaps, disc rest)
{
    for (disc_run run; disc_next(&rest, &run);) {
        uint16_t *own = gaps + run.first;
        for (int index = 0; index < run.count; index++) {
            own[index] = (uint16_t)min_int(own[index], steps_in_run(run, index));
        }
    }
}

WITH_WIDEST_VECTORS(lower_gaps, (uint16_t * gaps, disc rest), (gaps, rest))

void settlement_keep_clear(settlement *s, uint32_t node, int radius)
{
    lower_gaps_widest(s->gaps, lattice_disc(&s->ground, node, radius));
}

void settlement_keep_all_clear(settlement *s, hw_place_type type, int radius)
{
    for (size_t index = 0; index < s->spots[type].count; index++) {
        settlement_keep_clear(s, s->spots[type].items[index].node, radius);
    }
}

void settlement_clear_gaps(settlement *s)
{
    memset(s->gaps, UINT8_MAX, s->ground.count * sizeof *s->gaps);
}

uint32_t settlement_sort_nodes(settlement *s, const uint8_t *scores)
{
    uint32_t starts[UINT8_MAX + 1] = {0};
    for (uint32_t node = 0; node < s->ground.count; node++) {
        if (scores[node] != 0) {
            starts[scores[node]]++;
        }
    }
    uint32_t count = 0;
    for (int score = UINT8_MAX; score > 0; score--) {
        const uint32_t equals = starts[score];
        starts[score] = count;
        count += equals;
    }
    for (uint32_t node = 0; node < s->ground.count; node++) {
        if (scores[node] != 0) {
            s->queue[starts[scores[node]]++] = node;
        }
    }
    return count;
}

uint32_t settlement_berth(const settlement *s, uint32_t node)
{
    uint32_t berth = NO_NODE;
    uint32_t largest = SMALLEST_SEA - 1;
    for (unsigned rest = is_on_land(s, node) ? s->ground.nodes[node].shores : 0; rest != 0;) {
        const uint32_t near = lattice_beside(&s->ground, node, take_direction(&rest));
        if (s->masses[s->mass_of[near]].area > largest) {
            largest = s->masses[s->mass_of[near]].area;
            berth = near;
        }
    }
    return berth;
}
