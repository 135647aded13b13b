/* The one table of what a world may hold beyond its settings, and of the formats that keep each part. */
#include "store/losses.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "hex/hextille.h"
#include "world/terrain.h"

enum {
    IN_HEXW = 1 << 0 | 1 << HW_FORMAT_SPARSE,
    IN_JSON = 1 << 1
};

static const struct {
    unsigned part, kept_in;
    const char *words;
} known_parts[] = {
    {PART_EDITS, IN_HEXW | IN_JSON, "edits"},
    {PART_OTHER_CELLS, IN_HEXW | IN_JSON, "cells or places that its settings may not give"},
    {PART_PLACES, IN_HEXW | IN_JSON, "places of your own"},
    {PART_TERRAIN, IN_HEXW | IN_JSON, "terrain types"},
    {PART_FIELDS, IN_HEXW, "the hextille's own fields, costs, walls, links and layers"},
    {PART_HARBORS, IN_HEXW | IN_JSON, "harbours"},
    {PART_KEYS, IN_JSON, "the original's keys or comments that are no part of a world"},
    {PART_UNREAD, 0, "the original's parts that this version cannot read"},
};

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
    for (rule_plane plane = 0; plane < RULE_PLANE_COUNT; plane++) {
        found |= map->rules[plane].pages.count > 0;
    }
    return found;
}

unsigned world_work(const hw_world *world)
{
    return (world->edits.count > 0 ? PART_EDITS : 0U) | (world->is_imported ? PART_OTHER_CELLS : 0U) |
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

void parts_describe(unsigned parts, char text[HW_MESSAGE_SIZE])
{
    char *end = text;
    *end = '\0';
    for (size_t index = 0; index < COUNT_OF(known_parts); index++) {
        if (parts & known_parts[index].part) {
            end = stpcpy(stpcpy(end, end > text ? ", and " : ""), known_parts[index].words);
        }
    }
}

void losses_warn(const runtime *rt, const hw_world *world, hw_file_format format, const char *name)
{
    const unsigned form = format == HW_FORMAT_JSON ? IN_JSON : IN_HEXW;
    unsigned lost = world_work(world);
    for (size_t index = 0; index < COUNT_OF(known_parts); index++) {
        lost &= known_parts[index].kept_in & form ? ~known_parts[index].part : ~0U;
    }
    if (lost != 0) {
        char words[HW_MESSAGE_SIZE];
        parts_describe(lost, words);
        runtime_warn(rt, "'%s' is saved without %s", name, words);
    }
}
