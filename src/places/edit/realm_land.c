/* Reads and renumbers the land of realms, however the world keeps it. */
#include "places/edit/realm_land.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/domains.h"
#include "places/places.h"
#include "world/edit/wholesale.h"

enum {
    /* Of a world whose source makes its realms, as a zoomed one's does. */
    MOST_READ_CELLS = 1 << 26,
    /* A domain's node may be water, or have been given away. */
    TRIED_NODES = 32
};

int32_t realm_on(edit_step *step, cell_id cell)
{
    const hw_world *world = step->world;
    const int32_t realm =
        world_has_plane(world, PLANE_realm) && edit_reach(step, cell) ? cell_realm(world, cell) - 1 : -1;
    return realm < (int32_t)hw_world_place_count(world, HW_PLACE_REALM) ? realm : -1;
}

/* Whether domains and changed cells do not tell all. */
static bool is_in_cells(const hw_world *world)
{
    const cell_source *source = world_source(world);
    return world_has_plane(world, PLANE_realm) &&
           (source == NULL ||
            ((source->further_planes & PLANE_BIT(realm)) && !world_keeps_rule(world, PLANE_realm)));
}

static bool is_readable(const hw_world *world)
{
    return world_source(world) == NULL || grid_cell_count(&world->grid) <= MOST_READ_CELLS;
}

/* False unless the realms are in the cells, and those can be read. `out` always needs window_free. */
static bool view_plane(edit_step *step, cell_window *out)
{
    const hw_world *world = step->world;
    *out = (cell_window){0};
    return step->status == HW_OK && is_in_cells(world) && is_readable(world) &&
           edit_check(step, world_view_once(world, NULL, grid_region(&world->grid), PLANE_BIT(realm), out,
                                            step->error));
}

/* The cells whose realm an edit has set, in a world with a source. The caller frees them. */
static changed_value *list_given(edit_step *step, size_t *count)
{
    changed_value *changes = NULL;
    size_t all = 0;
    *count = 0;
    if (step->status == HW_OK &&
        edit_check(step, world_list_changes(step->world, &changes, &all, step->error))) {
        for (size_t index = 0; index < all; index++) {
            changes[*count] = changes[index];
            *count += changes[index].plane == PLANE_realm;
        }
    }
    return changes;
}

static cell_id find_in_domains(edit_step *step, int32_t realm)
{
    const feature_set *domains = &step->world->features[FEATURE_domain];
    for (size_t index = 0; index < domains->count; index++) {
        const feature *domain = &domains->list[index];
        for (size_t turn = 0; domain->attributes[DOMAIN_REALM] == realm && turn < TRIED_NODES; turn++) {
            const size_t part = (turn + TRIED_NODES / 2) % TRIED_NODES;
            const cell_id cell = domain->cells[domain->cell_count * part / TRIED_NODES];
            if (realm_on(step, cell) == realm) {
                return cell;
            }
        }
    }
    return NO_CELL;
}

cell_id realm_find_land(edit_step *step, int32_t realm)
{
    const grid *g = &step->world->grid;
    cell_id found = find_in_domains(step, realm);
    size_t count = 0;
    changed_value *given = list_given(step, &count);
    for (size_t index = 0; found == NO_CELL && index < count; index++) {
        found = given[index].value == (uint32_t)realm + 1 ? given[index].cell : NO_CELL;
    }
    free(given);

    cell_window plane;
    const bool has_plane = view_plane(step, &plane);
    for (int row = 0; has_plane && found == NO_CELL && row < g->rows; row++) {
        for (int col = 0; found == NO_CELL && col < g->cols; col++) {
            found =
                plane.realm[window_index(&plane, row, col)] == realm + 1 ? grid_index(g, row, col) : NO_CELL;
        }
    }
    window_free(&plane);
    return found;
}

static void note_domains(edit_step *step, colouring *c)
{
    const hw_world *world = step->world;
    const feature_set *domains = &world->features[FEATURE_domain];
    const lattice frame = lattice_frame(world);
    uint16_t *realms = domains->count > 0 ? array_new(frame.count, sizeof *realms) : NULL;
    if (domains->count > 0 && edit_check_memory(step, realms != NULL) && realms != NULL) {
        for (const feature *domain = domains->list; domain < domains->list + domains->count; domain++) {
            for (size_t index = 0; index < domain->cell_count; index++) {
                realms[lattice_node_at(&frame, grid_offset(&world->grid, domain->cells[index]))] =
                    (uint16_t)(domain->attributes[DOMAIN_REALM] + 1);
            }
        }
        colouring_note_all(c, &frame.grid, realms, (size_t)frame.grid.cols);
    }
    free(realms);
}

void realms_find_neighbours(edit_step *step, colouring *c)
{
    cell_window plane;
    if (view_plane(step, &plane)) {
        colouring_note_all(c, &step->world->grid, plane.realm, plane.stride);
    }
    window_free(&plane);
    note_domains(step, c);

    size_t count = 0;
    changed_value *given = list_given(step, &count);
    for (size_t index = 0; index < count; index++) {
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, given[index].cell, around);
        for (const cell_id *near = around; near < around + HW_DIRECTION_COUNT; near++) {
            colouring_note(c, given[index].value, *near != NO_CELL ? cell_realm(step->world, *near) : 0);
        }
    }
    free(given);
}

/* Both are as the plane has them. */
static uint32_t without(uint32_t value, uint32_t removed)
{
    return value == removed ? 0 : value - (value > removed);
}

/* A run keeps to its row. Only a world of one block can log runs. */
static void renumber_row(edit_step *step, const uint16_t *values, int row, uint32_t removed)
{
    const grid *g = &step->world->grid;
    const int longest = world_source(step->world) == NULL ? UINT16_MAX : 1;
    for (int first = 0, end = 1; first < g->cols && step->status == HW_OK; first = end++) {
        while (end < g->cols && end - first < longest && values[end] == values[first]) {
            end++;
        }
        const uint32_t wanted = without(values[first], removed);
        if (wanted != values[first] && longest == 1) {
            edit_set(step, PLANE_realm, grid_index(g, row, first), wanted);
        } else if (wanted != values[first]) {
            const uint32_t run = (uint32_t)(end - first) << RUN_COUNT_SHIFT | wanted;
            edit_make_change(step, (edit_change){grid_index(g, row, first), run, CHANGE_RUN, PLANE_realm, 0},
                             NULL);
        }
    }
}

static void remove_from_cells(edit_step *step, size_t realm)
{
    if (step->status == HW_OK && !is_readable(step->world)) {
        (void)edit_check(step, FAIL(step->error, HW_ERROR_LIMIT,
                                    "this world's realms are in too many cells to dissolve one; settle it, "
                                    "or take a crop, first"));
    }
    cell_window plane;
    const bool has_plane = view_plane(step, &plane);
    for (int row = 0; has_plane && row < step->world->grid.rows; row++) {
        renumber_row(step, plane.realm + window_index(&plane, row, 0), row, (uint32_t)realm + 1);
    }
    window_free(&plane);
    edit_remove_feature(step, FEATURE_realm, realm);
}

static void remove_with_domain(edit_step *step, size_t realm)
{
    static const plane_rule *const rules[] = {&realm_rule};
    const feature_set *domains = &step->world->features[FEATURE_domain];
    const refill begun = edit_begin_refill(step, (cell_makers){0}, step->world, rules, COUNT_OF(rules));
    for (size_t index = domains->count; index-- > 0;) {
        if (domains->list[index].attributes[DOMAIN_REALM] == (int64_t)realm) {
            edit_remove_feature(step, FEATURE_domain, index);
        }
    }
    edit_remove_feature(step, FEATURE_realm, realm);
    edit_end_refill(step, &begun);
    free(begun.changes);
}

void realm_remove_with_land(edit_step *step, size_t realm)
{
    if (is_in_cells(step->world)) {
        remove_from_cells(step, realm);
        return;
    }
    size_t count = 0;
    changed_value *given = list_given(step, &count);
    if (world_keeps_rule(step->world, PLANE_realm)) {
        remove_with_domain(step, realm);
    } else {
        edit_remove_feature(step, FEATURE_realm, realm);
    }
    for (size_t index = 0; index < count; index++) {
        edit_set(step, PLANE_realm, given[index].cell, without(given[index].value, (uint32_t)realm + 1));
    }
    free(given);
}
