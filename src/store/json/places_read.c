/* Reads the places of a map.json. They are gathered first, since the map's size may come after them. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "config/names.h"
#include "places/kinds.h"
#include "places/places.h"
#include "places/realm_traits.h"
#include "store/json/places.h"
#include "store/sparse_1_1/sparse_1_1.h"

/* The depths of events: the member's value, its lists, their items, and so on. */
enum {
    MEMBER_DEPTH = 1,
    LIST_DEPTH = 2,
    ITEM_DEPTH = 3,
    PART_DEPTH = 4,
    COORDINATE_DEPTH = 5
};

typedef struct numbers {
    int32_t *items;
    size_t count, capacity;
} numbers;

/* Rows of numbers: a row is a way's rows and columns by turns, or a row of the map's realms. */
typedef struct ragged {
    numbers values, ends;
} ragged;

struct places_reader {
    bool is_marked, has_list, has_unknown_key, is_inherited, is_resettled;
    hw_error problem;
    char list[HW_VALUE_SIZE], part[HW_VALUE_SIZE]; /* The last keys. */
    int coordinates;                               /* Of the cell being read. */

    /* They own their strings, and `type` is an index of `place_list_keys`. A way's texts have its index as
     * `capital`. */
    hw_place *places;
    size_t place_count, place_capacity;
    ragged ways[2][KEY_REMOVED_WAYS + 1];
    numbers flagged[2][WAY_KEY_COUNT];
    ragged realm_of;
};

static hw_status add_number(numbers *list, int64_t value, hw_error *error)
{
    if (list->count == HW_MAX_CELLS) {
        return FAIL(error, HW_ERROR_INPUT, "it has more cells than a map can");
    }
    if (!array_reserve(&list->items, &list->capacity, list->count + 1, sizeof *list->items)) {
        return FAIL_MEMORY(error, "the places");
    }
    list->items[list->count++] = (int32_t)value;
    return HW_OK;
}

static hw_status read_number(const json_event *event, int64_t low, int32_t *out, hw_error *error)
{
    int64_t value = 0;
    TRY(json_integer(event, low, INT32_MAX, &value, error));
    *out = (int32_t)value;
    return HW_OK;
}

static hw_status require_list(const json_event *event, hw_error *error)
{
    return event->kind == JSON_LIST || event->kind == JSON_LIST_END ? HW_OK
                                                                    : json_refuse(event, "a list", error);
}

/* Takes the start or the end of a [row, col]. */
static hw_status frame_cell(places_reader *self, const json_event *event, hw_error *error)
{
    TRY(require_list(event, error));
    const bool is_whole = event->kind == JSON_LIST || self->coordinates == 2;
    self->coordinates = 0;
    return is_whole ? HW_OK : FAIL(error, HW_ERROR_INPUT, "a cell must be [row, col]");
}

static hw_status read_text(const json_event *event, size_t most_bytes, const char **text, hw_error *error)
{
    if (event->kind != JSON_STRING || event->length > most_bytes ||
        memchr(event->text, 0, event->length) != NULL) {
        return FAIL(error, HW_ERROR_INPUT, "it must be text of at most %zu bytes", most_bytes);
    }
    char *copy = array_new(event->length + 1, 1);
    if (copy == NULL) {
        return FAIL_MEMORY(error, "the places");
    }
    free((char *)*text);
    *text = memcpy(copy, event->text, event->length);
    return text_check(copy, event->length, error);
}

static hw_status read_yield(const json_event *event, double *yield, hw_error *error)
{
    const double most = 1e15;
    char text[HW_VALUE_SIZE];
    /* Only its whole part is kept, which no locale reads differently. */
    *yield = event->kind == JSON_NUMBER && json_text(event, text) ? strtod(text, NULL) : -1;
    return *yield >= 0 && *yield <= most ? HW_OK : json_refuse(event, "a yield", error);
}

static hw_status read_part(places_reader *self, const json_event *event, hw_place *place, hw_error *error)
{
    static const char *const keys[] = {"cell",      "name", "kind",        "note",     "realm",  "capital",
                                       "index",     "rank", "width",       "fair_gap", "colour", "nearby",
                                       "territory", "own",  "own_borders", NULL};
    const char **const texts[] = {&place->name, &place->kind, &place->note};
    int32_t *const integers[] = {&place->realm, &place->capital, &place->capital, &place->rank,
                                 &place->width, &place->width,   &place->colour};
    double *const yields[] = {&place->nearby, &place->territory};
    int key = name_index(self->part, keys);
    if (key < 0) {
        self->has_unknown_key = true;
        return HW_OK;
    }
    if (key-- == 0) {
        return event->depth == PART_DEPTH
                   ? frame_cell(self, event, error)
                   : read_number(event, 0, self->coordinates++ == 0 ? &place->cell.row : &place->cell.col,
                                 error);
    }
    if (key < (int)COUNT_OF(texts)) {
        return read_text(event, texts[key] == &place->note ? HW_MAX_NOTE_BYTES : HW_MAX_NAME_BYTES,
                         texts[key], error);
    }
    key -= (int)COUNT_OF(texts);
    if (key < (int)COUNT_OF(integers)) {
        return read_number(event, -1, integers[key], error);
    }
    key -= (int)COUNT_OF(integers);
    if (key < (int)COUNT_OF(yields)) {
        return read_yield(event, yields[key], error);
    }
    *(key == (int)COUNT_OF(yields) ? &place->is_users : &place->has_own_borders) =
        event->kind == JSON_BOOLEAN && event->text[0] == 't';
    return event->kind == JSON_BOOLEAN ? HW_OK : json_refuse(event, "true or false", error);
}

static hw_status read_places(places_reader *self, hw_place_type type, const json_event *event,
                             hw_error *error)
{
    if (event->depth == PART_DEPTH && event->kind == JSON_KEY) {
        (void)json_text(event, self->part);
        return HW_OK;
    }
    if (event->depth > ITEM_DEPTH) {
        const hw_status status = read_part(self, event, &self->places[self->place_count - 1], error);
        if (status != HW_OK) {
            error_prefix(error, "%s", self->part);
        }
        return status;
    }
    if (event->kind != JSON_OBJECT) {
        return event->kind == JSON_OBJECT_END ? HW_OK : json_refuse(event, "an object", error);
    }
    if (self->place_count == FEATURE_MAX_COUNT) {
        return FAIL(error, HW_ERROR_INPUT, "there are too many");
    }
    if (!array_reserve(&self->places, &self->place_capacity, self->place_count + 1, sizeof *self->places)) {
        return FAIL_MEMORY(error, "the places");
    }
    self->places[self->place_count++] = (hw_place){
        .type = type, .cell = {-1, -1}, .rank = LOWEST_RANK, .realm = -1, .capital = -1, .colour = -1};
    return HW_OK;
}

static hw_status read_rows(places_reader *self, ragged *rows, const json_event *event, hw_error *error)
{
    const bool has_cells = rows != &self->realm_of;
    if (event->depth == ITEM_DEPTH) {
        TRY(require_list(event, error));
        return event->kind == JSON_LIST_END ? add_number(&rows->ends, (int64_t)rows->values.count, error)
                                            : HW_OK;
    }
    if (has_cells && event->depth < COORDINATE_DEPTH) {
        return frame_cell(self, event, error);
    }
    int32_t value = 0;
    self->coordinates += has_cells;
    TRY(read_number(event, has_cells ? 0 : -1, &value, error));
    return add_number(&rows->values, value, error);
}

static hw_status read_event(places_reader *self, const json_event *event, hw_error *error)
{
    const int type = name_index(self->list, place_list_keys);
    const hw_way_type way_type =
        name_index(self->list, way_keys[HW_WAY_ROAD]) >= 0 ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE;
    const int key = name_index(self->list, way_keys[way_type]);
    if (type < 0 && key < 0) {
        self->has_unknown_key = true;
        return HW_OK;
    }
    self->has_list = true;
    if (event->depth == LIST_DEPTH) {
        return require_list(event, error);
    }
    if (type >= 0) {
        return read_places(self, (hw_place_type)type, event, error);
    }
    if (key <= KEY_REMOVED_WAYS) {
        return read_rows(self, &self->ways[way_type][key], event, error);
    }
    int32_t index = 0;
    TRY(read_number(event, 0, &index, error));
    return add_number(&self->flagged[way_type][key], index, error);
}

hw_status places_json_read(places_reader **reader, const json_event *event, hw_error *error)
{
    if (*reader == NULL && (*reader = array_new(1, sizeof **reader)) == NULL) {
        return FAIL_MEMORY(error, "the places");
    }
    places_reader *self = *reader;
    if (event->depth == LIST_DEPTH && event->kind == JSON_KEY) {
        (void)json_text(event, self->list);
        return HW_OK;
    }
    int64_t format = 0;
    if (event->depth == LIST_DEPTH && strcmp(self->list, "format") == 0) {
        self->is_marked = json_integer(event, PLACES_JSON_FORMAT, PLACES_JSON_FORMAT, &format, NULL) == HW_OK;
        self->has_unknown_key |= !self->is_marked;
        return HW_OK;
    }
    bool *flag = event->depth != LIST_DEPTH             ? NULL
                 : strcmp(self->list, "inherited") == 0 ? &self->is_inherited
                 : strcmp(self->list, "resettled") == 0 ? &self->is_resettled
                                                        : NULL;
    if (flag != NULL) {
        *flag = event->kind == JSON_BOOLEAN && event->text[0] == 't';
        self->has_unknown_key |= event->kind != JSON_BOOLEAN;
        return HW_OK;
    }
    if (event->depth == MEMBER_DEPTH || self->problem.status != HW_OK) {
        return HW_OK;
    }

    const hw_status status = strcmp(self->list, "realm_of") != 0 ? read_event(self, event, &self->problem)
                             : event->depth == LIST_DEPTH
                                 ? require_list(event, &self->problem)
                                 : read_rows(self, &self->realm_of, event, &self->problem);
    if (status != HW_OK) {
        error_prefix(&self->problem, "%s", self->list);
    }
    return status == HW_ERROR_MEMORY ? FAIL_MEMORY(error, "the places") : HW_OK;
}

static hw_status require_on_map(const hw_world *world, const char *list, hw_offset cell, hw_error *error)
{
    if (cell.row < 0) {
        return FAIL(error, HW_ERROR_INPUT, "%s: each needs a cell", list);
    }
    return grid_contains(&world->grid, cell.row, cell.col)
               ? HW_OK
               : FAIL(error, HW_ERROR_INPUT, "%s: cell %d,%d is not on the map", list, cell.row, cell.col);
}

static hw_status add_way_texts(const hw_place *texts, hw_world *world, hw_error *error)
{
    const feature_kind kind = feature_of_way((hw_way_type)((int)texts->type - FIRST_TEXT_LIST));
    if ((size_t)texts->capital >= world_feature_count(world, kind)) {
        return FAIL(error, HW_ERROR_INPUT, "%s: there is no way %d", place_list_keys[texts->type],
                    texts->capital);
    }
    feature changed = world_feature(world, kind, (size_t)texts->capital);
    changed.name = texts->name;
    changed.note = texts->note;
    return world_replace_feature(world, kind, (size_t)texts->capital, &changed, error);
}

static hw_status add_removed_place(const hw_place *place, hw_world *world, hw_error *error)
{
    TRY(require_on_map(world, place_list_keys[place->type], place->cell, error));
    const cell_id cell = grid_index(&world->grid, place->cell.row, place->cell.col);
    const feature removed = {.cells = &cell,
                             .cell_count = 1,
                             .name = place->name,
                             .subtype = place->kind,
                             .attributes[REMOVED_TYPE] = (int)place->type - FIRST_REMOVED_LIST,
                             .made_by_user = true};
    return world_add_feature(world, FEATURE_removed_place, &removed, error);
}

/* Of the realm that was added last. */
static hw_status add_traits(const hw_place *realm, hw_world *world, hw_error *error)
{
    const size_t index = hw_world_place_count(world, HW_PLACE_REALM) - 1;
    const size_t colour = (realm->colour >= 0 ? (size_t)realm->colour : index) % HW_REALM_COLOURS;
    return realm_traits_add(world, index, (realm_traits){(uint8_t)colour, realm->has_own_borders}, error);
}

static hw_status add_places(const places_reader *self, hw_world *world, hw_error *error)
{
    for (size_t index = 0; index < self->place_count; index++) {
        hw_place place = self->places[index];
        if (place.type >= HW_PLACE_TYPE_COUNT) {
            TRY((int)place.type < FIRST_REMOVED_LIST ? add_way_texts(&place, world, error)
                                                     : add_removed_place(&place, world, error));
            continue;
        }
        if (place.type != HW_PLACE_REALM) {
            TRY(require_on_map(world, place_list_keys[place.type], place.cell, error));
        }
        place.kind = place.kind != NULL ? place.kind : usual_kind(place.type);
        place.rank = place.type == HW_PLACE_TOWN ? town_rank(place.kind) : place.rank;
        cell_id cell = 0;
        const feature added = place_to_feature(world, &place, &cell);
        TRY(world_add_feature(world, feature_of_place(place.type), &added, error));
        TRY(place.type == HW_PLACE_REALM ? add_traits(&place, world, error) : HW_OK);
    }
    return world_check_features(world, error);
}

/* Turns the rows and columns into cells in place. */
static hw_status add_courses(const places_reader *self, hw_way_type type, way_key key, hw_world *world,
                             hw_error *error)
{
    const ragged *ways = &self->ways[type][key];
    const bool is_removed = key == KEY_REMOVED_WAYS;
    cell_id *cells = (cell_id *)(void *)ways->values.items;
    for (size_t index = 0; index < ways->values.count / 2; index++) {
        const hw_offset at = {ways->values.items[2 * index], ways->values.items[2 * index + 1]};
        TRY(require_on_map(world, way_keys[type][key], at, error));
        const cell_id cell = grid_index(&world->grid, at.row, at.col);
        memcpy(&cells[index], &cell, sizeof cell);
    }
    for (size_t index = 0; index < ways->ends.count; index++) {
        const int32_t first = index > 0 ? ways->ends.items[index - 1] / 2 : 0;
        const feature added = {.cells = cells != NULL ? cells + first : NULL,
                               .cell_count = (size_t)(ways->ends.items[index] / 2 - first),
                               .attributes[REMOVED_TYPE] = is_removed ? type : 0,
                               .made_by_user = is_removed};
        TRY(world_add_feature(world, is_removed ? FEATURE_removed_way : feature_of_way(type), &added, error));
    }
    return HW_OK;
}

static hw_status add_ways(const places_reader *self, hw_way_type type, hw_world *world, hw_error *error)
{
    TRY(add_courses(self, type, KEY_WAYS, world, error));
    TRY(add_courses(self, type, KEY_REMOVED_WAYS, world, error));

    feature_set *set = &world->features[feature_of_way(type)];
    for (way_key key = KEY_OWN_WAYS; key < WAY_KEY_COUNT; key++) {
        const numbers *indexes = &self->flagged[type][key];
        for (size_t place = 0; place < indexes->count; place++) {
            if ((size_t)indexes->items[place] >= set->count) {
                return FAIL(error, HW_ERROR_INPUT, "%s: there is no way %d", way_keys[type][key],
                            indexes->items[place]);
            }
            set->list[indexes->items[place]].made_by_user |= key == KEY_OWN_WAYS;
            set->list[indexes->items[place]].attributes[WAY_WIDTH] |= key == KEY_MAIN_WAYS;
        }
    }
    return HW_OK;
}

static hw_status add_realm_plane(const ragged *rows, hw_world *world, hw_error *error)
{
    bool fits = rows->ends.count == (size_t)world->grid.rows;
    for (size_t row = 0; fits && row < rows->ends.count; row++) {
        fits = (size_t)rows->ends.items[row] == (row + 1) * (size_t)world->grid.cols;
    }
    if (!fits) {
        return FAIL(error, HW_ERROR_INPUT, "realm_of must have %d rows of %d cells", world->grid.rows,
                    world->grid.cols);
    }
    TRY(world_add_plane(world, PLANE_realm, error));
    const size_t realm_count = min_size(hw_world_place_count(world, HW_PLACE_REALM), UINT16_MAX);
    for (size_t cell = 0; cell < rows->values.count; cell++) {
        if (rows->values.items[cell] >= (int32_t)realm_count) {
            return FAIL(error, HW_ERROR_INPUT, "realm_of: there is no realm %d", rows->values.items[cell]);
        }
        world->cells.realm[cell] = (uint16_t)(rows->values.items[cell] + 1);
    }
    return HW_OK;
}

static hw_status add_all(const places_reader *self, hw_world *world, hw_error *error)
{
    if (self->problem.status != HW_OK) {
        return FAIL(error, HW_ERROR_INPUT, "%s", self->problem.message);
    }
    TRY(add_ways(self, HW_WAY_ROAD, world, error));
    TRY(add_ways(self, HW_WAY_SEA_ROUTE, world, error));
    TRY(add_places(self, world, error));
    TRY(self->is_marked && self->is_inherited
            ? world_add_feature(world, FEATURE_inherited, &(feature){0}, error)
            : HW_OK);
    TRY(self->is_marked && self->is_resettled
            ? world_add_feature(world, FEATURE_resettled, &(feature){0}, error)
            : HW_OK);
    TRY(self->realm_of.ends.count > 0 ? add_realm_plane(&self->realm_of, world, error) : HW_OK);
    world->recipes = world->generator_version <= SPARSE_1_1_GENERATOR ? &sparse_1_1_recipes : NULL;
    const hw_status painted = places_paint(NULL, world, world_planes(world) | PLANE_BIT(realm), error);
    world->recipes = NULL; /* Its ways are whole now. */
    return painted;
}

hw_status places_json_apply(places_reader *reader, hw_world *world, bool *is_ours, hw_error *error)
{
    *is_ours = reader != NULL && (reader->is_marked || (reader->has_list && !reader->has_unknown_key));
    if (!*is_ours) {
        return HW_OK;
    }
    const hw_status status = add_all(reader, world, error);
    if (!reader->is_marked && status != HW_ERROR_MEMORY && (status != HW_OK || !world_has_places(world))) {
        *is_ours = false;
        places_clear(world);
        return HW_OK;
    }
    world->has_unread_parts |= reader->has_unknown_key;
    if (status != HW_OK) {
        error_prefix(error, "places");
    }
    return status;
}

static void ragged_free(ragged *rows)
{
    free(rows->values.items);
    free(rows->ends.items);
}

void places_reader_free(places_reader *reader)
{
    if (reader == NULL) {
        return;
    }
    for (size_t index = 0; index < reader->place_count; index++) {
        free((char *)reader->places[index].name);
        free((char *)reader->places[index].kind);
        free((char *)reader->places[index].note);
    }
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        ragged_free(&reader->ways[type][KEY_WAYS]);
        ragged_free(&reader->ways[type][KEY_REMOVED_WAYS]);
        for (way_key key = 0; key < WAY_KEY_COUNT; key++) {
            free(reader->flagged[type][key].items);
        }
    }
    ragged_free(&reader->realm_of);
    free(reader->places);
    free(reader);
}
