/* Gives each cell the realm of the given world's cell that it stands on. */
#include "generate/zoom/realms.h"

#include "base/error.h"
#include "base/memory.h"
#include "places/domains.h"
#include "places/places.h"
#include "places/settlement.h"

hw_status realms_take(zoom_view *view, hw_error *error)
{
    const hw_world *given = view->given;
    if (!world_keeps_rule(given, PLANE_realm)) {
        return HW_OK;
    }
    realm_nodes *nodes = &view->realm;
    nodes->frame = lattice_frame(given);
    nodes->realms = array_new(nodes->frame.count, sizeof *nodes->realms);
    if (nodes->realms == NULL) {
        return FAIL_MEMORY(error, "the realms");
    }

    const feature_set *domains = &given->features[FEATURE_domain];
    for (const feature *domain = domains->list; domain < END_OF(domains->list, domains->count); domain++) {
        for (size_t index = 0; index < domain->cell_count; index++) {
            nodes->realms[lattice_node_at(&nodes->frame, grid_offset(&given->grid, domain->cells[index]))] =
                (uint16_t)(domain->attributes[DOMAIN_REALM] + 1);
        }
    }
    view->base.further_planes |= PLANE_BIT(realm);
    return world_add_plane(view->world, PLANE_realm, error);
}

/* A border winds less than a node either way, so most cells need not work out how. */
static uint16_t realm_at(const realm_nodes *nodes, uint64_t salt, hw_offset cell)
{
    const uint32_t node = lattice_node_at(&nodes->frame, cell);
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&nodes->frame.grid, node, around);
    for (int direction = 0; nodes->frame.step > 1 && direction < HW_DIRECTION_COUNT; direction++) {
        if (around[direction] != NO_CELL && nodes->realms[around[direction]] != nodes->realms[node]) {
            return nodes->realms[ruling_node(&nodes->frame, salt, cell)];
        }
    }
    return nodes->realms[node];
}

void realms_paint(const zoom_view *view, const cell_window *window)
{
    const hw_region region = window->region;
    const uint64_t salt = places_salt(view->given);
    for (hw_offset at = {region.row, 0}; at.row < region.row + region.rows; at.row++) {
        for (at.col = region.col; at.col < region.col + region.cols; at.col++) {
            const size_t index = window_index(window, at.row, at.col);
            window->realm[index] =
                hw_tile_is_land(window->tile[index])
                    ? realm_at(&view->realm, salt, cell_zoomed(at, -view->doublings, view->given))
                    : 0;
        }
    }
}
