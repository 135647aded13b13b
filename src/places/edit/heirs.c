/* Finds what is to bear a user's texts. */
#include "places/edit/heirs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "places/edit/points.h"
#include "places/edit/realm_land.h"
#include "places/kinds.h"
#include "places/lattice.h"

hw_offset leave_landmark(edit_step *step, hw_place bearer)
{
    const hw_world *world = step->world;
    hw_place landmark = {.type = HW_PLACE_LANDMARK,
                         .cell = bearer.cell,
                         .kind = bearer.kind,
                         .name = bearer.name,
                         .note = bearer.note,
                         .rank = LOWEST_RANK,
                         .is_users = true};
    const cell_id free_cell = free_cell_near(step, &landmark, TILES_LAND | TILES_WATER);
    landmark.cell = free_cell != NO_CELL ? grid_offset(&world->grid, free_cell) : bearer.cell;
    put_place(step, hw_world_place_count(world, HW_PLACE_LANDMARK), landmark);
    return landmark.cell;
}

static hw_offset seat_of(const hw_world *world, const hw_place *realm)
{
    hw_place capital;
    return hw_world_place(world, HW_PLACE_TOWN, (size_t)realm->capital, &capital) ? capital.cell
                                                                                  : realm->cell;
}

legacies legacies_list(edit_step *step)
{
    const hw_world *world = step->world;
    legacies found = {.realms =
                          array_new(hw_world_place_count(world, HW_PLACE_REALM) + 1, sizeof *found.realms)};
    (void)edit_check_memory(step, found.realms != NULL);
    hw_place realm;
    for (size_t index = 0; found.realms != NULL && hw_world_place(world, HW_PLACE_REALM, index, &realm);
         index++) {
        realm.cell = seat_of(world, &realm);
        found.realms[found.count] = realm;
        found.count += realm.is_users;
    }
    return found;
}

/* False if there is no such realm, or it has a user's texts already. */
static bool give_to(edit_step *step, size_t index, const hw_place *old)
{
    hw_place heir;
    if (!hw_world_place(step->world, HW_PLACE_REALM, index, &heir) || heir.is_users) {
        return false;
    }
    heir.kind = old->kind;
    heir.name = old->name;
    heir.note = old->note;
    heir.is_users = true;
    put_place(step, index, heir);
    return true;
}

/* SIZE_MAX if there is none. */
static size_t nearest_free_realm(const hw_world *world, hw_offset at)
{
    size_t nearest = SIZE_MAX;
    int least = INT32_MAX;
    hw_place realm;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &realm); index++) {
        const int steps = grid_steps(&world->grid, at, seat_of(world, &realm));
        if (!realm.is_users && steps < least) {
            nearest = index;
            least = steps;
        }
    }
    return nearest;
}

void legacies_pass_on(edit_step *step, const runtime *rt, legacies old)
{
    size_t left = 0;
    for (size_t index = 0; index < old.count && step->status == HW_OK; index++) {
        if (!give_to(step, (size_t)realm_on(step, cell_of(step->world, old.realms[index].cell)),
                     &old.realms[index])) {
            old.realms[left++] = old.realms[index];
        }
    }
    for (size_t index = 0; index < left && step->status == HW_OK; index++) {
        hw_place realm = old.realms[index];
        if (!give_to(step, nearest_free_realm(step->world, realm.cell), &realm)) {
            realm.kind = usual_kind(HW_PLACE_REALM);
            const hw_offset at = leave_landmark(step, realm);
            runtime_warn(rt, "no realm is left for '%s'; its name and note are kept as a landmark at %d,%d",
                         realm.name, at.row, at.col);
        }
    }
    free(old.realms);
}
