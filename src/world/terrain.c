/* Keeps a world's terrain types, and reads them for the public API. */
#include "world/terrain.h"

#include <string.h>

#include "base/error.h"
#include "config/names.h"
#include "hex/hextille.h"
#include "world/cells.h"

_Static_assert(TERRAIN_MAX_TYPES <= MAX_GROUND_KINDS, "every terrain type must be a kind of ground");

const terrain_type tile_types[HW_TILE_COUNT] = {
#define TILE(id, text, price, hides)                                                                         \
    [HW_TILE_##id] = {.name = {text}, .base = HW_TILE_##id, .cost = (price), .is_opaque = (hides)},
#include "config/tiles.def"
#undef TILE
};

hw_status terrain_check_name(const char *name, hw_error *error)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (name[0] < 'a' || name[length] != '\0' || length > HW_MAX_TERRAIN_NAME) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "'%s' cannot name a terrain type; use up to %d of a to z, digits and _, a letter first",
                    name, HW_MAX_TERRAIN_NAME);
    }
    hw_tile tile = HW_TILE_NONE;
    if (hw_tile_from_name(name, &tile, NULL) == HW_OK) {
        return FAIL(error, HW_ERROR_ARGUMENT, "'%s' is a built-in type; give yours another name", name);
    }
    return HW_OK;
}

hw_status world_add_terrain_type(hw_world *world, const terrain_type *type, hw_error *error)
{
    TRY(terrain_check_name(type->name, error));
    TRY(cost_check(type->cost, error));
    int32_t code = 0;
    if (hw_world_find_terrain(world, type->name, &code, NULL) == HW_OK) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the world already has a terrain type called '%s'", type->name);
    }
    if (type->base <= HW_TILE_NONE || type->base >= HW_TILE_COUNT) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the base of '%s' must be a tile of water or land", type->name);
    }
    if (world->own_terrain.count == HW_MAX_OWN_TERRAIN) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "no room for '%s': a world has at most %d terrain types of its own", type->name,
                    HW_MAX_OWN_TERRAIN);
    }
    world_will_change(world);
    TRY(world_add_plane(world, PLANE_terrain, error));

    world->own_terrain.list[world->own_terrain.count++] = *type;
    ground_add_kind(&world->hextille->ground, (uint8_t)type->base, type->cost, type->is_opaque);
    return HW_OK;
}

bool hw_world_terrain_type(const hw_world *world, int32_t code, hw_terrain_type *out)
{
    if (code < 0 || code >= world_terrain_count(world)) {
        return false;
    }
    const terrain_type *type = world_terrain(world, code);
    *out = (hw_terrain_type){.name = type->name, .base = type->base, .colour = type->colour};
    return true;
}

hw_status hw_world_find_terrain(const hw_world *world, const char *name, int32_t *out, hw_error *error)
{
    const char *names[TERRAIN_MAX_TYPES + 1] = {0};
    for (int code = 0; code < world_terrain_count(world); code++) {
        names[code] = world_terrain(world, code)->name;
    }
    *out = HW_TILE_NONE;
    if (name_equals(name, names[HW_TILE_NONE])) {
        return HW_OK; /* It is a code, but no use to offer. */
    }
    int after_none = 0;
    TRY(name_find(name, names + 1, "tile", NULL, &after_none, error));
    *out = after_none + 1;
    return HW_OK;
}

int32_t hw_world_terrain_at(const hw_world *world, hw_offset at)
{
    cell_values cell;
    if (!grid_contains(&world->grid, at.row, at.col) || world_read_cell(world, at, &cell, NULL) != HW_OK) {
        return HW_TILE_NONE;
    }
    return world_terrain_of(world, cell.of[PLANE_tile], cell.of[PLANE_terrain]);
}
