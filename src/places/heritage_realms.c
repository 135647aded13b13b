/* Carries on a former world's realms: their seats, and their borders. */
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/heritage.h"
#include "places/places.h"
#include "places/realm_traits.h"

#define NO_FORMER_LAND UINT16_MAX

/* With another count or size, the land has to be divided anew. */
static bool has_same_realms(const settlement *s)
{
    return heritage_has_setting(s, PARAMETER_realms) && hw_world_place_count(s->former, HW_PLACE_REALM) > 0 &&
           (s->settings->realms != SETTING_AUTO ||
            (s->world->grid.rows == s->former->grid.rows && s->world->grid.cols == s->former->grid.cols));
}

/* Its capital, or else the first of its other towns that is left. NULL if none is. */
static const spot *seat_of(const settlement *s, const hw_place *realm)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const spot *seat = NULL;
    for (const spot *town = towns->natural; town < END_OF(towns->natural, towns->natural_count); town++) {
        const feature *old = heritage_of(s, HW_PLACE_TOWN, town);
        if (old != NULL && old->attributes[TOWN_REALM] == realm->realm && is_on_land(s, town->node) &&
            ((seat == NULL && !old->made_by_user) || town->former == (size_t)realm->capital + 1)) {
            seat = town;
        }
    }
    return seat;
}

bool heritage_take_seats(settlement *s, size_t *wanted)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    if (s->former == NULL) {
        return true;
    }
    *wanted = has_same_realms(s) ? hw_world_place_count(s->former, HW_PLACE_REALM) : *wanted;
    hw_place old;
    for (size_t index = 0; hw_world_place(s->former, HW_PLACE_REALM, index, &old); index++) {
        const spot *seat = realms->count < *wanted || old.is_users ? seat_of(s, &old) : NULL;
        spot *realm = seat != NULL ? settlement_add(s, HW_PLACE_REALM, seat->node, 0) : NULL;
        if (realm != NULL) {
            realm->cell = seat->cell;
            realm->rank = 0;
            realm->former = index + 1;
        } else if (seat != NULL) {
            return false;
        }
    }
    return true;
}

static void read_domains(const settlement *s, uint16_t *owners)
{
    const feature_set *domains = &s->former->features[FEATURE_domain];
    for (const feature *domain = domains->list; domain < domains->list + domains->count; domain++) {
        for (size_t index = 0; index < domain->cell_count; index++) {
            const hw_offset at = grid_offset(&s->former->grid, domain->cells[index]);
            if (grid_contains(&s->world->grid, at.row, at.col)) {
                owners[lattice_node_at(&s->ground, at)] = (uint16_t)(domain->attributes[DOMAIN_REALM] + 1);
            }
        }
    }
}

static hw_status read_cells(const settlement *s, uint16_t *owners, hw_error *error)
{
    for (uint32_t node = 0; node < s->ground.count; node++) {
        const hw_offset at = lattice_cell(&s->ground, node);
        cell_values was = {{0}};
        if (is_on_land(s, node) && grid_contains(&s->former->grid, at.row, at.col)) {
            TRY(world_read_cell(s->former, at, &was, error));
        }
        owners[node] = hw_tile_is_land(was.of[PLANE_tile]) ? (uint16_t)was.of[PLANE_realm] : NO_FORMER_LAND;
    }
    return HW_OK;
}

/* New land goes with the old land that it is joined to. */
static void spread_to_new_land(const settlement *s, uint16_t *owners)
{
    uint32_t count = 0;
    for (uint32_t node = 0; node < s->ground.count; node++) {
        s->queue[count] = node;
        count += is_on_land(s, node) && owners[node] != NO_FORMER_LAND;
    }
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t node = s->queue[index];
        for (unsigned rest = s->ground.nodes[node].links; rest != 0;) {
            const uint32_t near = lattice_beside(&s->ground, node, take_direction(&rest));
            if (owners[near] == NO_FORMER_LAND) {
                owners[near] = owners[node];
                s->queue[count++] = near;
            }
        }
    }
}

/* Settling the former world itself draws anew the borders that a user changed. */
static bool keeps_borders(const settlement *s)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    bool keeps = has_same_realms(s) && lattice_step(s->former) == s->ground.step;
    for (size_t index = 0; keeps && index < realms->count; index++) {
        const size_t former = realms->items[index].former;
        keeps =
            former > 0 && (s->former != s->world || !realm_traits_of(s->former, former - 1).has_own_borders);
    }
    return keeps;
}

/* `heirs` has the new realm for each former one. Both are numbered as in the plane. */
static hw_status take_borders(settlement *s, uint16_t *owners, uint16_t *heirs, hw_error *error)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    if (s->former->features[FEATURE_domain].count > 0) {
        read_domains(s, owners);
    } else {
        TRY(read_cells(s, owners, error));
        spread_to_new_land(s, owners);
    }
    for (size_t index = 0; index < realms->count; index++) {
        heirs[realms->items[index].former] = (uint16_t)(index + 1);
    }
    for (uint32_t node = 0; node < s->ground.count; node++) {
        const uint16_t owner = owners[node];
        if (is_on_land(s, node) && (owner == 0 || heirs[owner] != 0)) {
            s->realm_of[node] = heirs[owner];
        }
    }
    for (size_t index = 0; index < realms->count; index++) {
        s->realm_of[realms->items[index].node] = (uint16_t)(index + 1);
    }
    return HW_OK;
}

hw_status heritage_take_borders(settlement *s, hw_error *error)
{
    if (!keeps_borders(s)) {
        return HW_OK;
    }
    uint16_t *owners = array_new(s->ground.count, sizeof *owners);
    uint16_t *heirs = array_new((size_t)UINT16_MAX + 1, sizeof *heirs);
    const hw_status status = owners != NULL && heirs != NULL ? take_borders(s, owners, heirs, error)
                                                             : FAIL_MEMORY(error, "the realms");
    free(owners);
    free(heirs);
    return status;
}
