/* Looks through a world for what a user put there. */
#include "world/work.h"

#include "hex/hextille.h"
#include "world/terrain.h"

static bool has_users_places(const hw_world *world)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        for (size_t index = 0; index < world->features[kind].count; index++) {
            if (world->features[kind].list[index].made_by_user) {
                return true;
            }
        }
    }
    return false;
}

static bool has_users_fields(const hw_world *world)
{
    const hw_hextille *map = world->hextille;
    bool found = map->links.count > 0 || map->patches.count > 1;
    for (size_t id = 0; id < map->field_count; id++) {
        found |= !map->fields[id].info.read_only;
    }
    for (int code = 0; code < world_terrain_count(world); code++) {
        const terrain_type *type = world_terrain(world, code);
        found |= map->ground.costs[code] != type->cost || map->ground.opaque[code] != type->is_opaque;
    }
    for (rule_table table = 0; table < RULE_TABLE_COUNT; table++) {
        found |= map->rules[table].pages.count > 0;
    }
    return found;
}

unsigned world_work(const hw_world *world)
{
    return (world->edits.count + world->features[FEATURE_painted].count > 0 ? PART_EDITS : 0U) |
           (world->is_imported || world->features[FEATURE_inherited].count > 0 ? PART_OTHER_CELLS : 0U) |
           (has_users_places(world) ? PART_PLACES : 0U) |
           (world_has_plane(world, PLANE_terrain) ? PART_TERRAIN : 0U) |
           (has_users_fields(world) ? PART_FIELDS : 0U) |
           (world_feature_count(world, FEATURE_harbor) > 0 ? PART_HARBORS : 0U) |
           (world->other_json != NULL || world->other_planes_json != NULL ? PART_KEYS : 0U) |
           (world->has_unread_parts ? PART_UNREAD : 0U);
}

static bool needs_users_file(const hw_config *config)
{
    bool found = false;
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        found |= hw_parameter_at(id)->type == HW_PARAMETER_FILE && config->values[id] != FILE_NONE;
    }
    return found;
}

/* A map.json may hold any cells, but one that follows its settings was on its folder's list. */
bool world_is_plain(const hw_world *world)
{
    return world->follows_settings && (world_work(world) & ~(unsigned)PART_OTHER_CELLS) == 0 &&
           world->own_terrain.count == 0 && !needs_users_file(&world->config);
}
