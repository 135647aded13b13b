/* Finds the places that `hexworld edit` names, and changes them. */
#include "edit_places.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "edit_fog.h"
#include "place_search.h"

enum {
    MOST_SEARCHED_CELLS = 1 << 26, /* For a name. */
    SEARCHED_SIDE = 256,
    FOUNDED_RINGS = 3,
    TEXT_SIZE = 2 * HW_MAX_NAME_BYTES
};

static const char *const way_names[] = {[HW_WAY_ROAD] = "road", [HW_WAY_SEA_ROUTE] = "sea_route"};

/* A place, or a way. */
typedef struct target {
    bool is_way;
    hw_way_type way_type;
    size_t index;
    hw_place place; /* Of a way that was found by a cell, only that. */
} target;

typedef struct name_search {
    const char *name;
    target *found;
    size_t matches;
} name_search;

hw_status read_place_order(const option *self, const char *value, hw_error *error)
{
    if (strchr(self->value, '=') != NULL && strchr(value, '=') == NULL) {
        return option_refuse(self->value, value, error);
    }
    place_orders *orders = self->target;
    place_order *list = reallocarray(orders->list, orders->count + 1, sizeof *list);
    if (list == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
    }
    list[orders->count++] = (place_order){self->name, value};
    orders->list = list;
    return HW_OK;
}

static bool scan_cell(const hw_world *world, const char *text, hw_offset *cell)
{
    const char *rest = option_scan_cell(world, text, cell);
    return rest != NULL && *rest == '\0';
}

/* What follows `type` and a colon, or NULL if `text` does not start so. */
static const char *after_type(const char *text, const char *type)
{
    const size_t length = strlen(type);
    return strncasecmp(text, type, length) == 0 && text[length] == ':' ? text + length + 1 : NULL;
}

static hw_status find_way(const hw_world *world, const char *text, target *found, hw_error *error)
{
    if (scan_cell(world, text, &found->place.cell)) {
        return hw_world_way_at(world, found->way_type, found->place.cell, &found->index, error);
    }
    hw_way_info way;
    for (found->index = 0; hw_world_way_info(world, found->way_type, found->index, &way); found->index++) {
        if (text[0] != '\0' && hw_same_name(way.name, text)) {
            return HW_OK;
        }
    }
    return report_fail(error, HW_ERROR_NOT_FOUND, "no %s is called '%.200s'", way_names[found->way_type],
                       text);
}

/* What `text` asks of the places of a type: a name or a cell. */
static const char *key_for(const char *text, hw_place_type type)
{
    const char *rest = after_type(text, hw_place_type_name(type));
    return rest != NULL ? rest : text;
}

static hw_status match_name(void *context, size_t index, const hw_place *place, hw_error *error)
{
    (void)error;
    name_search *search = context;
    if (search->name[0] != '\0' && hw_same_name(place->name, search->name)) {
        *search->found = (target){.index = index, .place = *place};
        search->matches++;
    }
    return HW_OK;
}

/* All types of one square are asked for together, while the world still keeps them. */
static hw_status match_lesser(const hw_world *world, const char *text, name_search *search, hw_error *error)
{
    static const hw_place_type types[] = {HW_PLACE_LANDMARK, HW_PLACE_SITE, HW_PLACE_TOWN};
    const hw_world_info info = hw_world_describe(world);
    if ((int64_t)info.rows * info.cols > MOST_SEARCHED_CELLS) {
        return report_fail(error, HW_ERROR_NOT_FOUND,
                           "none of the greatest places is called '%.200s', and this world is too large to "
                           "search; give its cell, as R,C or site:R,C",
                           text);
    }
    for (int32_t row = 0; row < info.rows; row += SEARCHED_SIDE) {
        for (int32_t col = 0; col < info.cols; col += SEARCHED_SIDE) {
            const hw_region square = {row, col, SEARCHED_SIDE,
                                      info.cols - col < SEARCHED_SIDE ? info.cols - col : SEARCHED_SIDE};
            for (size_t index = 0; index < sizeof types / sizeof *types; index++) {
                search->name = key_for(text, types[index]);
                CHECK(visit_lesser_places(world, types[index], square, match_name, search, error));
            }
        }
    }
    return HW_OK;
}

/* `text` is a name or a cell, after its type and a colon if that is needed. Of several on a cell it is the
 * first by type. */
static hw_status find_target(const hw_world *world, const char *text, target *found, hw_error *error)
{
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        if (after_type(text, way_names[type]) != NULL) {
            *found = (target){.is_way = true, .way_type = type};
            return find_way(world, after_type(text, way_names[type]), found, error);
        }
    }
    *found = (target){0};
    name_search search = {.found = found};
    bool is_cell = false;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        search.name = key_for(text, type);
        hw_offset cell;
        is_cell |= scan_cell(world, search.name, &cell);
        if (scan_cell(world, search.name, &cell) &&
            place_on_cell(world, type, cell, &found->index, &found->place)) {
            return HW_OK;
        }
        hw_place place;
        for (size_t index = 0; !is_cell && hw_world_place(world, type, index, &place); index++) {
            CHECK(match_name(&search, index, &place, error));
        }
    }
    const char *bare = strchr(text, ':') != NULL ? strchr(text, ':') + 1 : text;
    if (search.matches == 0 && !is_cell && option_looks_like_cell(bare, '\0')) {
        CHECK(option_find_cell(world, bare, '\0', &found->place.cell, error));
    }
    if (search.matches == 0 && !is_cell && hw_world_has_lesser_places(world)) {
        CHECK(match_lesser(world, text, &search, error));
    }
    const size_t matches = search.matches;
    if (matches > 1) {
        return report_fail(error, HW_ERROR_ARGUMENT, "%zu places are called '%.200s'; give its cell", matches,
                           text);
    }
    return matches == 1
               ? HW_OK
               : report_fail(error, HW_ERROR_NOT_FOUND,
                             "there is no place '%.200s'; give a name, a label, R,C, or road:R,C for a road",
                             text);
}

bool names_site(const hw_world *world, const char *text, hw_place *site)
{
    target found = {0};
    const bool is_place = !scan_cell(world, text, &found.place.cell) &&
                          find_target(world, text, &found, &(hw_error){0}) == HW_OK;
    *site = found.place;
    return is_place && !found.is_way && site->type == HW_PLACE_SITE;
}

hw_status find_stops(const hw_world *world, const char *text, hw_offset stops[MOST_STOPS], size_t *count,
                     hw_error *error)
{
    for (*count = 0; text != NULL; ++*count) {
        const char *dots = strstr(text, "..");
        char stop[TEXT_SIZE];
        (void)snprintf(stop, sizeof stop, "%.*s", (int)(dots != NULL ? (size_t)(dots - text) : strlen(text)),
                       text);
        text = dots != NULL ? dots + 2 : NULL;
        if (*count == MOST_STOPS) {
            return report_fail(error, HW_ERROR_ARGUMENT, "a way can have at most %d stops", MOST_STOPS);
        }
        target found = {0};
        if (!scan_cell(world, stop, &stops[*count])) {
            CHECK(find_target(world, stop, &found, error));
            CHECK(found.is_way ? option_refuse("a place or a cell", stop, error) : HW_OK);
            stops[*count] = found.place.cell;
        }
    }
    return HW_OK;
}

static hw_status find_kind(const char *text, hw_place *place, hw_error *error)
{
    for (place->type = 0; place->type < HW_PLACE_REALM; place->type++) {
        place->kind = after_type(text, hw_place_type_name(place->type));
        for (size_t index = 0; place->kind == NULL && hw_place_kind(place->type, index) != NULL; index++) {
            place->kind = strcasecmp(text, hw_place_kind(place->type, index)) == 0
                              ? hw_place_kind(place->type, index)
                              : NULL;
        }
        if (place->kind != NULL && place->kind[0] != '\0') {
            return HW_OK;
        }
    }
    return option_refuse("a kind such as village, ruin, lake, iron or start, or your own as in site:lair",
                         text, error);
}

static void describe(const hw_world *world, const target *found, char text[TEXT_SIZE + HW_VALUE_SIZE])
{
    hw_place place;
    if (found->is_way && found->index >= hw_world_way_count(world, found->way_type)) {
        (void)snprintf(text, TEXT_SIZE, "%s at %d,%d", way_names[found->way_type], found->place.cell.row,
                       found->place.cell.col);
    } else if (found->is_way) {
        (void)snprintf(text, TEXT_SIZE, "%s %zu", way_names[found->way_type], found->index);
    } else if (hw_world_place(world, found->place.type, found->index, &place)) {
        (void)snprintf(text, TEXT_SIZE + HW_VALUE_SIZE, "%s%s%s at %d,%d", place.kind,
                       place.name[0] != '\0' ? " " : "", place.name, place.cell.row, place.cell.col);
    }
}

/* A lesser place has another index afterwards. */
static hw_status change_place(hw_world *world, target *found, const hw_place *changed, hw_error *error)
{
    const bool is_lesser = found->index >= hw_world_place_count(world, changed->type);
    CHECK(hw_world_change_place(world, found->index, changed, error));
    if (is_lesser) {
        (void)place_on_cell(world, changed->type, changed->cell, &found->index, &found->place);
    }
    return HW_OK;
}

static hw_status add(const place_order *order, const char *subject, const char *value, hw_world *world,
                     target *added, hw_error *error)
{
    if (strcmp(order->verb, "add") != 0) {
        hw_offset stops[MOST_STOPS];
        size_t count = 0;
        *added = (target){.is_way = true,
                          .way_type = strcmp(order->verb, "add-road") == 0 ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE};
        CHECK(find_stops(world, order->value, stops, &count, error));
        CHECK(hw_world_add_way(world, added->way_type, stops, count, error));
        added->index = hw_world_way_count(world, added->way_type) - 1;
        return HW_OK;
    }
    CHECK(option_find_cell(world, subject, '\0', &added->place.cell, error));
    CHECK(find_kind(value, &added->place, error));
    const hw_offset at = added->place.cell;
    if (added->place.type == HW_PLACE_TOWN && strcmp(added->place.kind, "capital") == 0 &&
        hw_world_places_in(world, HW_PLACE_TOWN, (hw_region){at.row, at.col, 1, 1}, &added->index, 1) > 0) {
        return change_place(world, added, &added->place, error);
    }
    CHECK(hw_world_add_place(world, &added->place, error));
    added->index = hw_world_place_count(world, added->place.type) - 1;
    return HW_OK;
}

static hw_status change(const char *verb, target *found, const char *value, hw_world *world, hw_error *error)
{
    const hw_way_info texts = {.name = strcmp(verb, "rename") == 0 ? value : NULL,
                               .note = strcmp(verb, "note") == 0 ? value : NULL};
    hw_offset stops[MOST_STOPS] = {found->place.cell};
    size_t count = 0;
    CHECK(strcmp(verb, "move") == 0 ? find_stops(world, value, stops, &count, error) : HW_OK);
    if (found->is_way) {
        return hw_world_change_way(world, found->way_type, found->index, &texts, stops, count, error);
    }
    CHECK(count > 1 ? option_refuse("one cell", value, error) : HW_OK);
    const hw_place changed = {
        .type = found->place.type, .cell = stops[0], .name = texts.name, .note = texts.note};
    return change_place(world, found, &changed, error);
}

/* Reads places or cells as find_stops does, and cuts off any `+N` after them. */
static hw_status find_area(const hw_world *world, char *text, hw_offset stops[MOST_STOPS], size_t *count,
                           int32_t *rings, hw_error *error)
{
    char *plus = strrchr(text, '+');
    int32_t number = 0;
    if (plus != NULL && option_scan_counts(plus + 1, ',', 1, '\0', &number) != NULL) {
        *rings = number;
        *plus = '\0';
    }
    return find_stops(world, text, stops, count, error);
}

/* `*realm` has the index -1 for nobody. */
static hw_status find_realm(const hw_world *world, const char *text, hw_place *realm, hw_error *error)
{
    *realm = (hw_place){.realm = -1, .name = "nobody"};
    if (strcasecmp(text, realm->name) == 0) {
        return HW_OK;
    }
    const char *name = after_type(text, "realm") != NULL ? after_type(text, "realm") : text;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, realm); index++) {
        if (hw_same_name(realm->name, name)) {
            return HW_OK;
        }
    }
    return report_fail(error, HW_ERROR_NOT_FOUND,
                       "no realm is called '%.200s'; give a realm's name, or nobody", name);
}

static hw_status give(char *subject, const char *value, hw_world *world, char text[TEXT_SIZE + HW_VALUE_SIZE],
                      hw_error *error)
{
    hw_offset stops[MOST_STOPS];
    size_t count = 0;
    int32_t rings = 0;
    hw_place realm;
    CHECK(find_realm(world, value, &realm, error));
    (void)snprintf(text, TEXT_SIZE + HW_VALUE_SIZE, "%.200s to %.200s", subject, realm.name);
    CHECK(find_area(world, subject, stops, &count, &rings, error));
    return hw_world_give_cells(world, realm.realm, stops, count, rings, error);
}

static hw_status found_realm(char *subject, const char *value, hw_world *world,
                             char text[TEXT_SIZE + HW_VALUE_SIZE], hw_error *error)
{
    hw_offset stops[MOST_STOPS];
    size_t count = 0;
    int32_t rings = FOUNDED_RINGS;
    CHECK(find_area(world, subject, stops, &count, &rings, error));
    CHECK(count > 1 ? option_refuse("one cell", subject, error) : HW_OK);
    const target added = {.index = hw_world_place_count(world, HW_PLACE_REALM),
                          .place = {HW_PLACE_REALM, stops[0], .name = value[0] != '\0' ? value : NULL}};
    CHECK(hw_world_found_realm(world, &added.place, rings, error));
    describe(world, &added, text);
    return HW_OK;
}

/* Writes what was done to `text`. */
static hw_status obey(const place_order *order, hw_world *world, const char **done,
                      char text[TEXT_SIZE + HW_VALUE_SIZE], hw_error *error)
{
    if (hw_parameter_find(order->verb) != NULL) {
        *done = "set";
        (void)snprintf(text, TEXT_SIZE, "%s to '%.300s'", order->verb, order->value);
        CHECK(hw_world_edit_caption(world, order->verb, order->value, error));
        return strcmp(order->verb, "words") == 0 ? hw_config_check_words(hw_world_config(world), error)
                                                 : HW_OK;
    }

    const bool is_removal = strcmp(order->verb, "remove") == 0;
    const size_t split = is_removal ? strlen(order->value) : strcspn(order->value, "=");
    const char *value = order->value + split + (order->value[split] == '=');
    char subject[TEXT_SIZE];
    (void)snprintf(subject, sizeof subject, "%.*s", (int)split, order->value);

    if (strcmp(order->verb, "give") == 0) {
        *done = "gave";
        CHECK(split < sizeof subject ? HW_OK : option_refuse("fewer cells at once", order->value, error));
        return give(subject, value, world, text, error);
    }
    if (strcmp(order->verb, "found") == 0) {
        *done = "founded";
        return found_realm(subject, value, world, text, error);
    }

    target found = {0};
    const bool is_addition = strncmp(order->verb, "add", strlen("add")) == 0;
    *done = is_addition ? "added" : is_removal ? "removed" : "changed";
    CHECK(is_addition ? add(order, subject, value, world, &found, error)
                      : find_target(world, subject, &found, error));
    CHECK(is_addition || is_removal ? HW_OK : change(order->verb, &found, value, world, error));
    describe(world, &found, text);
    if (!is_removal) {
        return HW_OK;
    }
    return found.is_way ? hw_world_remove_way(world, found.way_type, found.index, error)
                        : hw_world_remove_place(world, found.place.type, found.index, error);
}

hw_status place_orders_obey(const place_orders *orders, hw_world *world, FILE *listing, hw_error *error)
{
    for (const place_order *order = orders->list; order != NULL && order < orders->list + orders->count;
         order++) {
        char flag[HW_VALUE_SIZE];
        char text[TEXT_SIZE + HW_VALUE_SIZE] = "";
        const char *done = NULL;
        (void)snprintf(flag, sizeof flag, "--%s", order->verb);
        if (is_fog_order(order)) {
            CHECK(report_place(fog_order_obey(order, world, listing, error), flag, error));
            continue;
        }
        CHECK(report_place(obey(order, world, &done, text, error), flag, error));
        (void)fprintf(listing, "%s %s\n", done, text);
    }
    return HW_OK;
}
