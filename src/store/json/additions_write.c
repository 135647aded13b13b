/* Writes the members of a map.json that only some worlds have. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "codec/json_out.h"
#include "places/places.h"
#include "store/json/additions.h"
#include "store/json/fog.h"
#include "store/json/places.h"
#include "store/json/plane_text.h"
#include "world/terrain.h"

const char *const facing_names[HW_DIRECTION_COUNT + 1] = {"east", "south_east", "south_west",
                                                          "west", "north_west", "north_east"};

/* Whether text from a json_copy has a member called `key`. */
static bool has_member(const char *members, const char *key)
{
    char start[HW_PLANE_NAME_SIZE + sizeof ",\n  \"\": "];
    (void)snprintf(start, sizeof start, ",\n  \"%s\": ", key);
    return members != NULL && strstr(members, start) != NULL;
}

static hw_status require_free_key(const hw_world *world, const char *key, hw_error *error)
{
    if (has_member(world->other_json, key)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the world's map.json has a key '%s' of its own, and hexworld needs that name; rename it",
                    key);
    }
    return HW_OK;
}

static hw_region whole_of(const hw_world *world)
{
    return (hw_region){.rows = world->grid.rows, .cols = world->grid.cols};
}

static void write_harbors(json_out *json, const hw_world *world)
{
    json_open_list(json, "harbors", JSON_LINES);
    for (size_t index = 0; index < world_feature_count(world, FEATURE_harbor); index++) {
        const feature harbor = world_feature(world, FEATURE_harbor, index);
        const hw_offset at = grid_offset(&world->grid, harbor.cells[0]);
        char cell[HW_VALUE_SIZE];
        char trade[HW_VALUE_SIZE];
        (void)snprintf(cell, sizeof cell, "[%d, %d]", at.row, at.col);
        (void)snprintf(trade, sizeof trade, "%lld:1", (long long)harbor.attributes[HARBOR_RATE]);
        json_open_object(json, NULL, JSON_INLINE);
        json_put_raw(json, "cell", cell);
        json_put_string(json, "facing", facing_names[harbor.attributes[HARBOR_FACING]]);
        json_put_string(json, "trade", trade);
        json_put_string(json, "resource", harbor.subtype);
        json_close(json);
    }
    json_close(json);
}

static void write_terrain_types(json_out *json, const hw_world *world)
{
    json_open_list(json, "terrain_types", JSON_LINES);
    for (int code = HW_TILE_COUNT; code < world_terrain_count(world); code++) {
        const terrain_type *type = world_terrain(world, code);
        json_open_object(json, NULL, JSON_INLINE);
        json_put_string(json, "name", type->name);
        json_put_string(json, "base", hw_tile_name(type->base));
        json_put_real(json, "cost", type->cost);
        json_put_boolean(json, "opaque", type->is_opaque);
        if (type->colour != 0) {
            char colour[sizeof "#rrggbb"];
            (void)snprintf(colour, sizeof colour, "#%06x", type->colour >> 8);
            json_put_string(json, "colour", colour);
        }
        json_close(json);
    }
    json_close(json);
}

static hw_status write_terrain(runtime *rt, const hw_world *world, json_out *json, hw_error *error)
{
    TRY(require_free_key(world, "terrain_types", error));
    TRY(require_free_key(world, "terrain", error));
    write_terrain_types(json, world);

    const plane_reader terrain = plane_reader_of(world, PLANE_terrain);
    json_put_raw(json, "terrain", "");
    return plane_write_text(rt, &terrain, whole_of(world),
                            (plane_text_style){.before_row = "\n    ", .names_terrain = true}, json->file,
                            error);
}

static hw_status write_planes(runtime *rt, const hw_world *world, const plane_list *planes, json_out *json,
                              hw_error *error)
{
    TRY(require_free_key(world, "planes", error));
    json_open_object(json, "planes", JSON_LINES);
    bool is_empty = true;
    for (size_t index = 0; index < planes->count; index++) {
        const plane_reader *plane = &planes->readers[index];
        if (!has_member(world->other_planes_json, plane->info.name)) {
            json_put_raw(json, plane->info.name, "");
            TRY(plane_write_text(rt, plane, whole_of(world), (plane_text_style){.before_row = "\n      "},
                                 json->file, error));
            is_empty = false;
        }
    }
    if (world->other_planes_json != NULL) {
        out_text(json->file, world->other_planes_json + (is_empty ? strlen(",") : 0));
    }
    json_close(json);
    return HW_OK;
}

/* Those asked for, and those that the world's own map.json had. */
static hw_status list_planes(runtime *rt, const hw_world *world, const char *names, plane_list *out,
                             hw_error *error)
{
    if (names != NULL) {
        TRY(plane_list_open(rt, world, names, out, error));
    }
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (world->was_in_json[id] && plane_is_listed(world, id)) {
            const plane_reader plane = plane_reader_of(world, id);
            TRY(plane_list_add(rt, out, &plane, error));
        }
    }
    return HW_OK;
}

hw_status map_additions_write(runtime *rt, const hw_world *world, const char *planes, out_file *file,
                              hw_error *error)
{
    json_out json;
    json_start_members(&json, file);
    if (world_feature_count(world, FEATURE_harbor) > 0) {
        TRY(require_free_key(world, "harbors", error));
        write_harbors(&json, world);
    }
    if (world->own_terrain.count > 0) {
        TRY(write_terrain(rt, world, &json, error));
    }
    if (world_has_places(world)) {
        TRY(require_free_key(world, "places", error));
        TRY(places_json_write(rt, world, &json, error));
    }
    if (fog_json_is_needed(world)) {
        TRY(require_free_key(world, "fog", error));
        TRY(fog_json_write(rt, world, &json, error));
    }

    plane_list list = {0};
    hw_status status = list_planes(rt, world, planes, &list, error);
    if (status == HW_OK && (list.count > 0 || world->other_planes_json != NULL)) {
        status = write_planes(rt, world, &list, &json, error);
    }
    plane_list_free(&list);
    return status == HW_OK ? json_finish(&json, error) : status;
}
