/* Reads the members of a map.json that only some worlds have. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/movement.h>

#include "base/error.h"
#include "base/memory.h"
#include "config/names.h"
#include "store/json/additions.h"
#include "store/json/fog.h"
#include "store/json/places.h"
#include "world/course.h"
#include "world/plane_reader.h"
#include "world/stored_checks.h"
#include "world/terrain.h"

typedef enum member_id {
    MEMBER_HARBORS,
    MEMBER_PLANES,
    MEMBER_TERRAIN_TYPES,
    MEMBER_TERRAIN,
    MEMBER_PLACES,
    MEMBER_FOG,
    MEMBER_COUNT
} member_id;

/* The depths of events: the member's own value, its items, and theirs. */
enum {
    MEMBER_DEPTH = 1,
    ITEM_DEPTH = 2,
    PART_DEPTH = 3,
    MOST_HARBORS = 1 << 16,
    FIRST_DRAINING_GENERATOR = 3,
    RESOURCE_NAME_SIZE = 32
};

typedef struct member {
    bool is_present;
    json_copy text;   /* In case it is not ours. */
    hw_error problem; /* The first way in which it is not in our form. */
} member;

typedef struct read_harbor {
    int64_t cell[2];
    int cell_size, facing, rate;
    char resource[RESOURCE_NAME_SIZE];
} read_harbor;

/* A list of rows of small values. */
typedef struct byte_grid {
    uint8_t *values;
    size_t count, capacity, rows, cols;
} byte_grid;

struct map_additions {
    member members[MEMBER_COUNT];
    int current;             /* A member_id, or -1. */
    char key[HW_VALUE_SIZE]; /* The last inside an item. */

    read_harbor *harbors;
    size_t harbor_count, harbor_capacity;

    plane_id plane; /* The one being read; PLANE_COUNT for one that is kept as text. */
    bool has_plane[PLANE_COUNT];
    byte_grid grids[PLANE_COUNT];
    json_copy other_planes;
    member drainage[PLANE_COUNT]; /* And `explored`. In earlier files, such a plane was a user's field. */

    bool has_base; /* A terrain type has one, so the types are ours, and a problem in them is an error. */
    terrain_set types;
    byte_grid terrain; /* Of indexes into `names`. */
    char names[TERRAIN_MAX_TYPES][HW_MAX_TERRAIN_NAME + 1];
    size_t name_count;

    places_reader *places;
    fog_reader fog;
};

static hw_status require_kind(const json_event *event, json_kind start, json_kind end, const char *wanted,
                              hw_error *error)
{
    return event->kind == start || event->kind == end ? HW_OK : json_refuse(event, wanted, error);
}

static hw_status read_word(const json_event *event, char *word, size_t size, hw_error *error)
{
    char text[HW_VALUE_SIZE];
    if (event->kind != JSON_STRING || event->length >= size || !json_text(event, text) ||
        memcmp(text, event->text, event->length) != 0) {
        return json_refuse(event, "a short word", error);
    }
    memcpy(word, text, event->length + 1);
    return HW_OK;
}

static hw_status read_harbor_part(const char *key, const json_event *event, read_harbor *harbor,
                                  hw_error *error)
{
    if (strcmp(key, "cell") == 0) {
        return event->depth > PART_DEPTH && harbor->cell_size < 2
                   ? json_integer(event, 0, INT32_MAX, &harbor->cell[harbor->cell_size++], error)
                   : require_kind(event, JSON_LIST, JSON_LIST_END, "a row and a column", error);
    }
    char word[RESOURCE_NAME_SIZE] = "";
    TRY(read_word(event, word, sizeof word, error));
    if (strcmp(key, "facing") == 0) {
        harbor->facing = name_index(word, facing_names);
    } else if (strcmp(key, "trade") == 0 && word[0] >= '1' && word[0] <= '9' && strcmp(word + 1, ":1") == 0) {
        harbor->rate = word[0] - '0';
    } else if (strcmp(key, "resource") == 0) {
        memcpy(harbor->resource, word, strlen(word) + 1);
    } else {
        return json_refuse(event, "a part of a harbour", error);
    }
    return HW_OK;
}

static hw_status read_harbors(map_additions *self, const json_event *event, hw_error *error)
{
    if (event->depth > ITEM_DEPTH) {
        return read_harbor_part(self->key, event, &self->harbors[self->harbor_count - 1], error);
    }
    TRY(require_kind(event, JSON_OBJECT, JSON_OBJECT_END, "an object", error));
    if (event->kind == JSON_OBJECT) {
        if (self->harbor_count == MOST_HARBORS) {
            return FAIL(error, HW_ERROR_INPUT, "there are too many");
        }
        if (!array_reserve(&self->harbors, &self->harbor_capacity, self->harbor_count + 1,
                           sizeof *self->harbors)) {
            return FAIL_MEMORY(error, "the harbours");
        }
        self->harbors[self->harbor_count++] = (read_harbor){.facing = -1};
    }
    return HW_OK;
}

static hw_status grid_add(byte_grid *cells, int64_t value, hw_error *error)
{
    if (cells->count == (size_t)HW_MAX_CELLS) {
        return FAIL(error, HW_ERROR_INPUT, "it has more cells than a map can");
    }
    if (!array_reserve(&cells->values, &cells->capacity, cells->count + 1, 1)) {
        return FAIL_MEMORY(error, "the map");
    }
    cells->values[cells->count++] = (uint8_t)value;
    return HW_OK;
}

/* Takes the start or the end of a row. */
static hw_status grid_frame(byte_grid *cells, const json_event *event, hw_error *error)
{
    TRY(require_kind(event, JSON_LIST, JSON_LIST_END, "a list of cells", error));
    if (event->kind == JSON_LIST_END) {
        cells->cols = cells->rows++ == 0 ? cells->count : cells->cols;
        if (cells->count != cells->rows * cells->cols) {
            return FAIL(error, HW_ERROR_INPUT, "row %zu is not as long as row 0", cells->rows - 1);
        }
    }
    return HW_OK;
}

static bool grid_fits(const byte_grid *cells, const grid *g)
{
    return cells->rows == (size_t)g->rows && cells->cols == (size_t)g->cols;
}

static bool is_drainage(plane_id id)
{
    return id == PLANE_drain || id == PLANE_flow;
}

/* The climate and the drainage are read. Other built-in planes follow from the rest of the file, and are made
 * again. */
static hw_status read_own_plane(map_additions *self, const json_event *event, hw_error *error)
{
    self->has_plane[self->plane] = true;
    if (event->depth == ITEM_DEPTH) {
        return event->kind == JSON_KEY ? HW_OK
                                       : require_kind(event, JSON_LIST, JSON_LIST_END, "a list", error);
    }
    if (plane_table[self->plane].presence != PLANE_WITH_CLIMATE && !is_drainage(self->plane)) {
        return HW_OK;
    }
    if (event->depth == PART_DEPTH) {
        return grid_frame(&self->grids[self->plane], event, error);
    }
    int64_t value = 0;
    TRY(json_integer(event, 0, self->plane == PLANE_drain ? HW_DIRECTION_COUNT : UINT8_MAX, &value, error));
    return grid_add(&self->grids[self->plane], value, error);
}

static hw_status read_planes(map_additions *self, const json_event *event, hw_error *error)
{
    if (event->depth == ITEM_DEPTH && event->kind == JSON_KEY) {
        self->plane = plane_called(self->key);
    }
    json_event shallower = *event;
    shallower.depth--;
    if (self->plane == PLANE_COUNT) {
        return json_copy_add(&self->other_planes, &shallower, error);
    }
    if (!is_drainage(self->plane) && self->plane != PLANE_explored) {
        return read_own_plane(self, event, error);
    }

    member *plane = &self->drainage[self->plane];
    TRY(json_copy_add(&plane->text, &shallower, error));
    if (plane->problem.status == HW_OK && read_own_plane(self, event, &plane->problem) == HW_ERROR_MEMORY) {
        return FAIL_MEMORY(error, "the map");
    }
    return HW_OK;
}

static hw_status read_type_part(const char *key, const json_event *event, terrain_type *type, hw_error *error)
{
    char text[HW_VALUE_SIZE];
    (void)json_text(event, text);
    if (strcmp(key, "name") == 0) {
        return read_word(event, type->name, sizeof type->name, error);
    }
    if (strcmp(key, "base") == 0) {
        return hw_tile_from_name(text, &type->base, error);
    }
    if (strcmp(key, "cost") == 0) {
        return terrain_parse_cost(event->kind == JSON_NULL ? "impassable" : text, &type->cost, error);
    }
    if (strcmp(key, "colour") == 0) {
        return terrain_parse_colour(text, &type->colour, error);
    }
    if (strcmp(key, "opaque") == 0 && event->kind == JSON_BOOLEAN) {
        type->is_opaque = strcmp(text, "true") == 0;
        return HW_OK;
    }
    return FAIL(error, HW_ERROR_INPUT,
                "a type has a name, a base, a cost, a colour, and opaque as true or false");
}

static hw_status read_terrain_types(map_additions *self, const json_event *event, hw_error *error)
{
    terrain_set *types = &self->types;
    if (event->depth > ITEM_DEPTH) {
        self->has_base |= strcmp(self->key, "base") == 0;
        return read_type_part(self->key, event, &types->list[types->count - 1], error);
    }
    TRY(require_kind(event, JSON_OBJECT, JSON_OBJECT_END, "an object", error));
    if (event->kind == JSON_OBJECT_END) {
        terrain_type *type = &types->list[types->count - 1];
        type->cost = type->cost == HW_DEFAULT_COST ? tile_types[type->base].cost : type->cost;
        return HW_OK;
    }
    if (types->count == HW_MAX_OWN_TERRAIN) {
        return FAIL(error, HW_ERROR_INPUT, "there are more than %d", HW_MAX_OWN_TERRAIN);
    }
    types->list[types->count++] = (terrain_type){.cost = HW_DEFAULT_COST};
    return HW_OK;
}

static bool is_name(const map_additions *self, size_t index, const json_event *event)
{
    return strlen(self->names[index]) == event->length &&
           memcmp(self->names[index], event->text, event->length) == 0;
}

static hw_status read_terrain(map_additions *self, const json_event *event, hw_error *error)
{
    byte_grid *cells = &self->terrain;
    if (event->depth == ITEM_DEPTH) {
        return grid_frame(cells, event, error);
    }
    if (event->kind != JSON_STRING) {
        return json_refuse(event, "a terrain type's name", error);
    }
    if (cells->count > 0 && is_name(self, cells->values[cells->count - 1], event)) {
        return grid_add(cells, cells->values[cells->count - 1], error);
    }

    size_t index = 0;
    while (index < self->name_count && !is_name(self, index, event)) {
        index++;
    }
    if (index == TERRAIN_MAX_TYPES) {
        return FAIL(error, HW_ERROR_INPUT, "it has more than %d names", TERRAIN_MAX_TYPES);
    }
    if (index == self->name_count) {
        TRY(read_word(event, self->names[index], sizeof self->names[index], error));
        self->name_count++;
    }
    return grid_add(cells, (int64_t)index, error);
}

static hw_status read_member_event(map_additions *self, const json_event *event, hw_error *error)
{
    static hw_status (*const readers[MEMBER_COUNT])(map_additions *, const json_event *, hw_error *) = {
        read_harbors, read_planes, read_terrain_types, read_terrain};
    const bool is_planes = self->current == MEMBER_PLANES;
    if (event->depth == MEMBER_DEPTH) {
        return is_planes ? require_kind(event, JSON_OBJECT, JSON_OBJECT_END, "an object", error)
                         : require_kind(event, JSON_LIST, JSON_LIST_END, "a list", error);
    }
    if (event->kind == JSON_KEY) {
        (void)json_text(event, self->key);
    }
    return event->kind == JSON_KEY && !is_planes ? HW_OK : readers[self->current](self, event, error);
}

static const char *const member_names[MEMBER_COUNT + 1] = {"harbors", "planes", "terrain_types",
                                                           "terrain", "places", "fog"};

/* Of two members with one name, the second is never ours. */
static hw_status start_member(map_additions **additions, const json_event *key, hw_error *error)
{
    char name[HW_VALUE_SIZE];
    (void)json_text(key, name);
    const int found = name_index(name, member_names);
    if (found >= 0 && *additions == NULL && (*additions = array_new(1, sizeof **additions)) == NULL) {
        return FAIL_MEMORY(error, "the map");
    }
    map_additions *self = *additions;
    if (self != NULL) {
        self->current = found >= 0 && !self->members[found].is_present ? found : -1;
    }
    return HW_OK;
}

hw_status map_additions_read(map_additions **additions, const json_event *event, json_copy *other_keys,
                             hw_error *error)
{
    const bool is_key = event->depth == MEMBER_DEPTH && event->kind == JSON_KEY;
    if (is_key) {
        TRY(start_member(additions, event, error));
    }
    map_additions *self = *additions;
    if (self == NULL || self->current < 0) {
        return json_copy_add(other_keys, event, error);
    }

    member *current = &self->members[self->current];
    current->is_present = true;
    TRY(json_copy_add(&current->text, event, error));
    if (self->current == MEMBER_PLACES) {
        return places_json_read(&self->places, event, error);
    }
    if (self->current == MEMBER_FOG) {
        return fog_json_read(&self->fog, event, error);
    }
    if (!is_key && current->problem.status == HW_OK &&
        read_member_event(self, event, &current->problem) == HW_ERROR_MEMORY) {
        return FAIL_MEMORY(error, "the map");
    }
    return HW_OK;
}

static bool is_well_formed(const member *read)
{
    return read->is_present && read->problem.status == HW_OK;
}

/* `texts` is one of the world's. */
static hw_status keep_among(const member *read, hw_world *world, char **texts, hw_error *error)
{
    world->has_unread_parts |= read->text.is_abandoned;
    if (read->text.text == NULL) {
        return HW_OK;
    }
    const size_t length = *texts != NULL ? strlen(*texts) : 0;
    char *joined = realloc(*texts, length + read->text.length + 1);
    if (joined == NULL) {
        return FAIL_MEMORY(error, "the map's other keys");
    }
    memcpy(joined + length, read->text.text, read->text.length + 1);
    *texts = joined;
    return HW_OK;
}

static hw_status keep_as_unknown(const member *read, hw_world *world, hw_error *error)
{
    return keep_among(read, world, &world->other_json, error);
}

static hw_status apply_harbors(const map_additions *self, hw_world *world, hw_error *error)
{
    bool are_ours = is_well_formed(&self->members[MEMBER_HARBORS]) && self->harbor_count > 0;
    for (size_t index = 0; index < self->harbor_count; index++) {
        const read_harbor *harbor = &self->harbors[index];
        are_ours &= harbor->cell_size == 2 && harbor->facing >= 0 && harbor->rate > 0 &&
                    harbor->resource[0] != '\0' &&
                    grid_contains(&world->grid, (int)harbor->cell[0], (int)harbor->cell[1]);
    }
    for (size_t index = 0; are_ours && index < self->harbor_count; index++) {
        const read_harbor *harbor = &self->harbors[index];
        const cell_id cell = grid_index(&world->grid, (int)harbor->cell[0], (int)harbor->cell[1]);
        const feature added = {
            .cells = &cell,
            .cell_count = 1,
            .subtype = harbor->resource,
            .attributes = {[HARBOR_FACING] = harbor->facing, [HARBOR_RATE] = harbor->rate}};
        TRY(world_add_feature(world, FEATURE_harbor, &added, error));
    }
    return are_ours ? HW_OK : keep_as_unknown(&self->members[MEMBER_HARBORS], world, error);
}

/* Leaves `has_plane` set only if the plane is ours. */
static hw_status accept_drainage(map_additions *self, plane_id id, hw_world *world, hw_error *error)
{
    const member *read = &self->drainage[id];
    if (read->problem.status == HW_OK && grid_fits(&self->grids[id], &world->grid)) {
        return world_add_plane(world, id, error);
    }
    if (world->generator_version >= FIRST_DRAINING_GENERATOR) {
        return FAIL(error, HW_ERROR_INPUT, "planes: %s: %s", plane_table[id].name,
                    read->problem.status != HW_OK ? read->problem.message : "it is not the size of the map");
    }
    self->has_plane[id] = false;
    return keep_among(read, world, &world->other_planes_json, error);
}

static hw_status apply_planes(map_additions *self, hw_world *world, hw_error *error)
{
    bool are_ours = is_well_formed(&self->members[MEMBER_PLANES]);
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        const bool is_read = self->has_plane[id] && plane_table[id].presence == PLANE_WITH_CLIMATE;
        are_ours &= !is_read || grid_fits(&self->grids[id], &world->grid);
    }
    if (!are_ours) {
        return keep_as_unknown(&self->members[MEMBER_PLANES], world, error);
    }

    world->has_unread_parts |= self->other_planes.is_abandoned;
    world->other_planes_json = self->other_planes.text;
    self->other_planes.text = NULL;
    if (self->has_plane[PLANE_explored] && !hw_world_has_fog(world)) {
        self->has_plane[PLANE_explored] = false;
        TRY(keep_among(&self->drainage[PLANE_explored], world, &world->other_planes_json, error));
    }
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        TRY(self->has_plane[id] && is_drainage(id) ? accept_drainage(self, id, world, error) : HW_OK);
        world->was_in_json[id] = self->has_plane[id];
        if (self->has_plane[id] && self->grids[id].count > 0) {
            memcpy(world->cells.planes[id], self->grids[id].values, self->grids[id].count);
        }
    }
    world->has_climate = self->has_plane[PLANE_temperature] && self->has_plane[PLANE_humidity];
    return self->has_plane[PLANE_course] ? world_add_courses(world, error) : HW_OK;
}

/* Where a name's base is not the cell's tile, the tile wins. */
static hw_status set_terrain(const map_additions *self, hw_world *world, hw_error *error)
{
    if (!grid_fits(&self->terrain, &world->grid)) {
        return FAIL(error, HW_ERROR_INPUT, "it has %zu rows of %zu cells, but rows is %d and cols is %d",
                    self->terrain.rows, self->terrain.cols, world->grid.rows, world->grid.cols);
    }
    int32_t codes[TERRAIN_MAX_TYPES];
    for (size_t index = 0; index < self->name_count; index++) {
        TRY(hw_world_find_terrain(world, self->names[index], &codes[index], error));
    }
    for (size_t cell = 0; cell < self->terrain.count; cell++) {
        const int32_t code = codes[self->terrain.values[cell]];
        const bool is_own =
            code >= HW_TILE_COUNT && world_terrain(world, code)->base == world->cells.tile[cell];
        world->cells.terrain[cell] = is_own ? (uint8_t)code : 0;
    }
    return HW_OK;
}

static hw_status apply_own_member(const map_additions *self, member_id id, hw_world *world, hw_error *error)
{
    const member *read = &self->members[id];
    if (read->problem.status != HW_OK) {
        return FAIL(error, HW_ERROR_INPUT, "%s", read->problem.message);
    }
    for (int index = 0; id == MEMBER_TERRAIN_TYPES && index < self->types.count; index++) {
        TRY(world_add_terrain_type(world, &self->types.list[index], error));
    }
    return id == MEMBER_TERRAIN && read->is_present ? set_terrain(self, world, error) : HW_OK;
}

hw_status map_additions_apply(map_additions *additions, hw_world *world, hw_error *error)
{
    if (additions == NULL) {
        return HW_OK;
    }
    TRY(apply_harbors(additions, world, error));
    bool has_places = false;
    TRY(stored_blame_input(places_json_apply(additions->places, world, &has_places, error), error));
    TRY(has_places ? HW_OK : keep_as_unknown(&additions->members[MEMBER_PLACES], world, error));
    TRY(additions->fog.is_marked ? stored_blame_input(fog_json_apply(&additions->fog, world, error), error)
                                 : keep_as_unknown(&additions->members[MEMBER_FOG], world, error));
    TRY(apply_planes(additions, world, error));
    for (member_id id = MEMBER_TERRAIN_TYPES; id <= MEMBER_TERRAIN; id++) {
        const hw_status status = additions->has_base ? apply_own_member(additions, id, world, error)
                                                     : keep_as_unknown(&additions->members[id], world, error);
        if (status != HW_OK) {
            error_prefix(error, "%s", member_names[id]);
            return stored_blame_input(status, error);
        }
    }
    return HW_OK;
}

void map_additions_free(map_additions *additions)
{
    if (additions == NULL) {
        return;
    }
    for (member_id id = 0; id < MEMBER_COUNT; id++) {
        free(additions->members[id].text.text);
    }
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        free(additions->grids[id].values);
        free(additions->drainage[id].text.text);
    }
    places_reader_free(additions->places);
    fog_reader_free(&additions->fog);
    free(additions->harbors);
    free(additions->other_planes.text);
    free(additions->terrain.values);
    free(additions);
}
