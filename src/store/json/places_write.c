/* Writes a world's places into its map.json. */
#include <stdlib.h>

#include "base/error.h"
#include "places/lesser/listing.h"
#include "places/places.h"
#include "store/json/places.h"
#include "store/json/plane_text.h"

const char *const place_list_keys[PLACE_LIST_COUNT + 1] = {[HW_PLACE_TOWN] = "towns",
                                                           [HW_PLACE_SITE] = "sites",
                                                           [HW_PLACE_LANDMARK] = "landmarks",
                                                           [HW_PLACE_RESOURCE] = "resources",
                                                           [HW_PLACE_START] = "starts",
                                                           [HW_PLACE_REALM] = "realms",
                                                           "road_texts",
                                                           "sea_route_texts",
                                                           "removed_towns",
                                                           "removed_sites",
                                                           "removed_landmarks",
                                                           "removed_resources",
                                                           "removed_starts",
                                                           "removed_realms"};

const char *const way_keys[2][WAY_KEY_COUNT + 1] = {
    [HW_WAY_ROAD] = {"roads", "removed_roads", "own_roads", "main_roads"},
    [HW_WAY_SEA_ROUTE] = {"sea_routes", "removed_sea_routes", "own_sea_routes"}};

static void write_place(json_out *json, const hw_place *place)
{
    json_open_object(json, NULL, JSON_INLINE);
    json_put_cell(json, "cell", place->cell);
    if (place->name[0] != '\0' || (place->type != HW_PLACE_RESOURCE && place->type != HW_PLACE_START)) {
        json_put_string(json, "name", place->name);
    }
    if (place->type == HW_PLACE_REALM) {
        json_put_integer(json, "capital", place->capital);
        json_put_integer(json, "width", place->width);
        if (place->colour != place->realm % HW_REALM_COLOURS) {
            json_put_integer(json, "colour", place->colour);
        }
        if (place->has_own_borders) {
            json_put_raw(json, "own_borders", "true");
        }
    } else if (place->type == HW_PLACE_START) {
        json_put_real(json, "nearby", place->nearby);
        json_put_real(json, "territory", place->territory);
        json_put_integer(json, "fair_gap", place->width);
    } else {
        json_put_string(json, "kind", place->kind);
    }
    if (place->type == HW_PLACE_TOWN) {
        json_put_integer(json, "realm", place->realm);
    } else if (place->type == HW_PLACE_LANDMARK) {
        json_put_integer(json, "rank", place->rank);
        json_put_integer(json, "width", place->width);
    }
    if (place->note[0] != '\0') {
        json_put_string(json, "note", place->note);
    }
    if (place->is_users) {
        json_put_boolean(json, "own", true);
    }
    json_close(json);
}

static void write_way_texts(const hw_world *world, hw_way_type type, json_out *json)
{
    json_open_list(json, place_list_keys[FIRST_TEXT_LIST + type], JSON_LINES);
    hw_way_info way;
    for (size_t index = 0; hw_world_way_info(world, type, index, &way); index++) {
        if (way.name[0] != '\0' || way.note[0] != '\0') {
            json_open_object(json, NULL, JSON_INLINE);
            json_put_integer(json, "index", (int64_t)index);
            json_put_string(json, "name", way.name);
            json_put_string(json, "note", way.note);
            json_close(json);
        }
    }
    json_close(json);
}

static hw_status write_ways(const hw_world *world, hw_way_type type, json_out *json, hw_error *error)
{
    const feature_set *ways = &world->features[feature_of_way(type)];
    json_open_list(json, way_keys[type][KEY_WAYS], JSON_LINES);
    for (size_t index = 0; index < ways->count; index++) {
        hw_offset *cells = NULL;
        size_t length = 0;
        TRY(hw_world_way(world, type, index, &cells, &length, error));
        json_open_list(json, NULL, JSON_INLINE);
        for (size_t step = 0; step < length; step++) {
            json_put_cell(json, NULL, cells[step]);
        }
        json_close(json);
        free(cells);
    }
    json_close(json);

    for (way_key key = KEY_OWN_WAYS; way_keys[type][key] != NULL; key++) {
        json_open_list(json, way_keys[type][key], JSON_INLINE);
        for (size_t index = 0; index < ways->count; index++) {
            if (key == KEY_OWN_WAYS ? ways->list[index].made_by_user
                                    : ways->list[index].attributes[WAY_WIDTH] > 0) {
                json_put_integer(json, NULL, (int64_t)index);
            }
        }
        json_close(json);
    }
    write_way_texts(world, type, json);
    return HW_OK;
}

static void write_removed_one(const grid *g, feature_kind kind, const feature *removed, json_out *json)
{
    if (kind == FEATURE_removed_place) {
        json_open_object(json, NULL, JSON_INLINE);
        json_put_cell(json, "cell", grid_offset(g, removed->cells[0]));
        json_put_string(json, "name", removed->name);
        json_put_string(json, "kind", removed->subtype);
    } else {
        json_open_list(json, NULL, JSON_INLINE);
        for (size_t step = 0; step < removed->cell_count; step++) {
            json_put_cell(json, NULL, grid_offset(g, removed->cells[step]));
        }
    }
    json_close(json);
}

/* A list that would be empty is left out. */
static void write_removed(const hw_world *world, feature_kind kind, int64_t type, const char *key,
                          json_out *json)
{
    bool is_open = false;
    for (size_t index = 0; index < world->features[kind].count; index++) {
        const feature *removed = &world->features[kind].list[index];
        if (removed->attributes[REMOVED_TYPE] != type) {
            continue;
        }
        if (!is_open) {
            json_open_list(json, key, JSON_LINES);
            is_open = true;
        }
        write_removed_one(&world->grid, kind, removed, json);
    }
    if (is_open) {
        json_close(json);
    }
}

static hw_status write_listed(runtime *rt, const hw_world *world, json_out *json, hw_error *error)
{
    json_open_object(json, "places", JSON_LINES);
    json_put_integer(json, "format", PLACES_JSON_FORMAT);
    if (world->features[FEATURE_inherited].count > 0) {
        json_put_boolean(json, "inherited", true);
    }
    if (world->features[FEATURE_resettled].count > 0) {
        json_put_boolean(json, "resettled", true);
    }
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        json_open_list(json, place_list_keys[type], JSON_LINES);
        hw_place place;
        for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
            write_place(json, &place);
        }
        json_close(json);
    }
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        write_removed(world, FEATURE_removed_place, type, place_list_keys[FIRST_REMOVED_LIST + type], json);
    }
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        TRY(write_ways(world, type, json, error));
        write_removed(world, FEATURE_removed_way, type, way_keys[type][KEY_REMOVED_WAYS], json);
    }

    if (world_has_plane(world, PLANE_realm) && hw_world_place_count(world, HW_PLACE_REALM) > 0) {
        const plane_reader realms = plane_reader_of(world_original(world), PLANE_realm);
        json_put_raw(json, "realm_of", "");
        TRY(plane_write_text(rt, &realms, (hw_region){.rows = world->grid.rows, .cols = world->grid.cols},
                             (plane_text_style){.before_row = "\n      "}, json->file, error));
    }
    json_close(json);
    return HW_OK;
}

hw_status places_json_write(runtime *rt, const hw_world *world, json_out *json, hw_error *error)
{
    hw_world *listing = NULL;
    TRY(listing_create(rt, world, lesser_in(grid_region(&world->grid)), &listing, error));
    const hw_status status = write_listed(rt, listing != NULL ? listing : world, json, error);
    listing_free(listing);
    return status;
}
