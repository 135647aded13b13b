/* Keeps a world's features, and reads them for the public API. */
#include "world/features.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "world/world.h"

static const hw_feature_kind kinds[FEATURE_KIND_COUNT] = {
#define NUMBER(name) #name
#define INDEX_OF(name, kind) #name
#define FEATURE_KIND(name, shape, ...) {#name, shape, {__VA_ARGS__}},
#include "world/features.def"
#undef FEATURE_KIND
#undef INDEX_OF
#undef NUMBER
};

/* 1 plus the kind that each attribute is an index of, or 0. */
static const int targets[FEATURE_KIND_COUNT][HW_FEATURE_ATTRIBUTES] = {
#define NUMBER(name) 0
#define INDEX_OF(name, kind) (1 + FEATURE_##kind)
#define FEATURE_KIND(name, shape, ...) {__VA_ARGS__},
#include "world/features.def"
#undef FEATURE_KIND
#undef INDEX_OF
#undef NUMBER
};

feature_kind feature_attribute_target(feature_kind kind, int attribute)
{
    return targets[kind][attribute] > 0 ? (feature_kind)(targets[kind][attribute] - 1) : FEATURE_KIND_COUNT;
}

size_t world_feature_count(const hw_world *world, feature_kind kind)
{
    return kind == FEATURE_river ? world->rivers.count : world->features[kind].count;
}

feature world_feature(const hw_world *world, feature_kind kind, size_t index)
{
    if (kind != FEATURE_river) {
        return world->features[kind].list[index];
    }
    const river *found = &world->rivers.list[index];
    return (feature){
        .cells = world->rivers.cells + found->first,
        .cell_count = found->length,
        .name = "",
        .subtype = "",
        .note = "",
        .attributes = {[RIVER_MEDIUM_FROM] = found->medium_from, [RIVER_WIDE_FROM] = found->wide_from}};
}

static hw_status check_cells(const grid *g, feature_kind kind, const feature *given, hw_error *error)
{
    static const size_t fewest[] = {[HW_FEATURE_POINT] = 1, [HW_FEATURE_LINE] = 2, [HW_FEATURE_AREA] = 0};
    const hw_feature_shape shape = kinds[kind].shape;
    if (given->cell_count < fewest[shape] ||
        given->cell_count > (shape == HW_FEATURE_LINE ? FEATURE_MAX_CELLS : fewest[shape])) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a %s cannot have %zu cells", kinds[kind].name,
                    given->cell_count);
    }
    for (size_t step = 0; step < given->cell_count; step++) {
        const hw_offset at = grid_offset(g, given->cells[step]);
        if (!grid_contains(g, at.row, at.col)) {
            return FAIL(error, HW_ERROR_ARGUMENT, "a %s at row %d, column %d is outside the map",
                        kinds[kind].name, at.row, at.col);
        }
    }
    return HW_OK;
}

static hw_status check_text(feature_kind kind, const char *text, hw_error *error)
{
    const size_t length = strlen(text);
    if (length > FEATURE_MAX_TEXT_BYTES) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a text of a %s has %zu bytes, and the limit is %d",
                    kinds[kind].name, length, FEATURE_MAX_TEXT_BYTES);
    }
    uint32_t letter = 0;
    for (size_t bytes = 0; *text != '\0'; text += bytes) {
        bytes = utf8_read(text, &letter);
        if (bytes == 0) {
            return FAIL(error, HW_ERROR_ARGUMENT, "a text of a %s is not UTF-8", kinds[kind].name);
        }
    }
    return HW_OK;
}

/* Such texts are never generated, so a file that was changed by hand need not say whose they are. */
static bool has_users_text(feature_kind kind, const feature *given)
{
    const bool is_nameless = kind == FEATURE_road || kind == FEATURE_sea_route || kind == FEATURE_resource ||
                             kind == FEATURE_start;
    return given->note[0] != '\0' || (is_nameless && given->name[0] != '\0');
}

static bool copy_unchecked(const feature *given, feature *out)
{
    feature copy = *given;
    const char **const texts[] = {&copy.name, &copy.subtype, &copy.note};
    size_t bytes = given->cell_count * sizeof *given->cells;
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        *texts[index] = *texts[index] != NULL ? *texts[index] : "";
        bytes += strlen(*texts[index]) + 1;
    }

    cell_id *cells = malloc(bytes);
    if (cells == NULL) {
        return false;
    }
    for (size_t step = 0; step < given->cell_count; step++) {
        cells[step] = given->cells[step];
    }
    char *next = (char *)(cells + given->cell_count);
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        const char *text = *texts[index];
        *texts[index] = next;
        next = stpcpy(next, text) + 1;
    }
    copy.cells = cells;
    *out = copy;
    return true;
}

hw_status feature_copy(const grid *g, feature_kind kind, const feature *given, feature *out, hw_error *error)
{
    TRY(check_cells(g, kind, given, error));
    if (kind == FEATURE_harbor && (uint64_t)given->attributes[HARBOR_FACING] >= HW_DIRECTION_COUNT) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a harbour must face in one of the six directions");
    }
    const char *const texts[] = {given->name, given->subtype, given->note};
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        TRY(texts[index] != NULL ? check_text(kind, texts[index], error) : HW_OK);
    }
    if (!copy_unchecked(given, out)) {
        return FAIL_MEMORY(error, "the world's features");
    }
    out->made_by_user |= has_users_text(kind, out);
    return HW_OK;
}

bool feature_set_add(feature_set *set, const feature *added)
{
    const bool is_added = array_reserve(&set->list, &set->capacity, set->count + 1, sizeof *set->list) &&
                          copy_unchecked(added, &set->list[set->count]);
    set->count += is_added;
    return is_added;
}

void feature_set_free(feature_set *set)
{
    for (size_t index = 0; index < set->count; index++) {
        free((void *)set->list[index].cells);
    }
    free(set->list);
    *set = (feature_set){0};
}

hw_status world_check_feature_room(const hw_world *world, feature_kind kind, hw_error *error)
{
    if (world->features[kind].count >= FEATURE_MAX_COUNT) {
        return FAIL(error, HW_ERROR_LIMIT, "no room for another %s: a world holds at most %d",
                    kinds[kind].name, FEATURE_MAX_COUNT);
    }
    return HW_OK;
}

hw_status world_add_feature(hw_world *world, feature_kind kind, const feature *added, hw_error *error)
{
    feature_set *set = &world->features[kind];
    TRY(world_check_feature_room(world, kind, error));
    const feature given = *added; /* It may be in the list, which is about to move. */
    if (!array_reserve(&set->list, &set->capacity, set->count + 1, sizeof *set->list)) {
        return FAIL_MEMORY(error, "the world's features");
    }
    TRY(feature_copy(&world->grid, kind, &given, &set->list[set->count], error));
    set->count++;
    return HW_OK;
}

hw_status world_replace_feature(hw_world *world, feature_kind kind, size_t index, const feature *changed,
                                hw_error *error)
{
    feature *slot = &world->features[kind].list[index];
    void *old = (void *)slot->cells;
    TRY(feature_copy(&world->grid, kind, changed, slot, error));
    free(old);
    return HW_OK;
}

static void renumber(feature_set *set, int attribute, int64_t first, int64_t end)
{
    for (size_t index = 0; index < set->count; index++) {
        int64_t *value = &set->list[index].attributes[attribute];
        *value = *value >= end ? *value - (end - first) : *value >= first ? -1 : *value;
    }
}

static void remove_range(hw_world *world, feature_kind kind, size_t first, size_t end)
{
    feature_set *set = &world->features[kind];
    if (first == end) {
        return;
    }
    for (size_t index = first; index < end; index++) {
        free((void *)set->list[index].cells);
    }
    memmove(set->list + first, set->list + end, (set->count - end) * sizeof *set->list);
    set->count -= end - first;

    for (feature_kind other = 0; other < FEATURE_KIND_COUNT; other++) {
        for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
            if (feature_attribute_target(other, attribute) == kind) {
                renumber(&world->features[other], attribute, (int64_t)first, (int64_t)end);
            }
        }
    }
}

void world_remove_feature(hw_world *world, feature_kind kind, size_t index)
{
    remove_range(world, kind, index, index + 1);
}

void world_clear_features(hw_world *world, feature_kind kind)
{
    remove_range(world, kind, 0, world->features[kind].count);
    feature_set_free(&world->features[kind]);
}

hw_status world_check_features(const hw_world *world, hw_error *error)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const feature_set *set = &world->features[kind];
        for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
            const feature_kind target = feature_attribute_target(kind, attribute);
            for (size_t index = 0; target != FEATURE_KIND_COUNT && index < set->count; index++) {
                const int64_t value = set->list[index].attributes[attribute];
                if (value < -1 || value >= (int64_t)world_feature_count(world, target)) {
                    return FAIL(error, HW_ERROR_INPUT, "the %s of %s %zu is %lld, and there is no such %s",
                                kinds[kind].attributes[attribute], kinds[kind].name, index, (long long)value,
                                kinds[target].name);
                }
            }
        }
    }
    return HW_OK;
}

const hw_feature_kind *hw_feature_kind_at(size_t index)
{
    return index < FEATURE_KIND_COUNT ? &kinds[index] : NULL;
}

/* FEATURE_KIND_COUNT if there is none. */
static feature_kind kind_called(const char *name)
{
    feature_kind kind = 0;
    while (kind < FEATURE_KIND_COUNT && (name == NULL || strcmp(name, kinds[kind].name) != 0)) {
        kind++;
    }
    return kind;
}

size_t hw_world_feature_count(const hw_world *world, const char *kind)
{
    const feature_kind found = kind_called(kind);
    return found < FEATURE_KIND_COUNT ? world_feature_count(world, found) : 0;
}

bool hw_world_feature(const hw_world *world, const char *kind, size_t index, hw_feature *out)
{
    if (index >= hw_world_feature_count(world, kind)) {
        return false;
    }
    const feature found = world_feature(world, kind_called(kind), index);
    *out = (hw_feature){.name = found.name,
                        .subtype = found.subtype,
                        .note = found.note,
                        .cell_count = found.cell_count,
                        .made_by_user = found.made_by_user};
    memcpy(out->attributes, found.attributes, sizeof out->attributes);
    return true;
}

size_t hw_world_feature_cells(const hw_world *world, const char *kind, size_t index, hw_offset *cells,
                              size_t capacity)
{
    if (index >= hw_world_feature_count(world, kind)) {
        return 0;
    }
    const feature found = world_feature(world, kind_called(kind), index);
    for (size_t step = 0; step < min_size(found.cell_count, capacity); step++) {
        cells[step] = grid_offset(&world->grid, found.cells[step]);
    }
    return found.cell_count;
}

size_t hw_world_river(const hw_world *world, size_t index, hw_offset *cells, size_t capacity)
{
    return hw_world_feature_cells(world, kinds[FEATURE_river].name, index, cells, capacity);
}
