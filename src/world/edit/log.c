/* Keeps the log of changes, and exchanges them with the world. */
#include "world/edit/log.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "world/blocks/cache.h"

const parameter_id logged_parameters[LOGGED_PARAMETER_COUNT] = {
    PARAMETER_towns,         PARAMETER_realms,    PARAMETER_players, PARAMETER_sites,
    PARAMETER_resources,     PARAMETER_landmarks, PARAMETER_names,   PARAMETER_yields,
    PARAMETER_place_density, PARAMETER_words,     PARAMETER_title,   PARAMETER_hex_size};

void logged_item_free(const logged_item *item)
{
    free((void *)item->feature.cells);
    free(item->setting);
}

bool logged_item_take_setting(logged_item *item, const hw_config *config, parameter_id id)
{
    item->setting = array_new(1, sizeof *item->setting);
    if (item->setting != NULL) {
        item->setting->value = config->values[id];
        memcpy(item->setting->title, config->title_text, sizeof config->title_text);
        item->setting->file =
            hw_parameter_at(id)->type == HW_PARAMETER_FILE ? *config_file_of(config, id) : (named_file){0};
    }
    return item->setting != NULL;
}

size_t edit_log_count_of(const edit_log *log, change_kind kind, unsigned table)
{
    size_t count = 0;
    for (size_t index = 0; index < log->count; index++) {
        count += log->changes[index].kind == kind && log->changes[index].table == table;
    }
    return count;
}

bool edit_log_append(edit_log *log, edit_change added)
{
    if (!array_reserve(&log->changes, &log->capacity, log->count + 1, sizeof added)) {
        return false;
    }
    log->changes[log->count++] = added;
    return true;
}

bool edit_log_append_item(edit_log *log, edit_change added, const logged_item *item)
{
    added.value = (uint32_t)log->item_count;
    if (!array_reserve(&log->items, &log->item_capacity, log->item_count + 1, sizeof *item) ||
        !edit_log_append(log, added)) {
        return false;
    }
    log->items[log->item_count++] = *item;
    return true;
}

static void exchange_bytes(void *first, void *second, size_t size)
{
    unsigned char kept[sizeof(logged_setting)];
    memcpy(kept, first, size);
    memcpy(first, second, size);
    memcpy(second, kept, size);
}

static void exchange_cells(hw_world *world, edit_change *c)
{
    const uint32_t old = world_get(world, c->table, c->place);
    const uint32_t value = change_cell_value(c);
    for (uint32_t along = 0; along < change_cell_count(c); along++) {
        world_set(world, c->table, c->place + along, value);
    }
    c->value = c->value - value + old;
}

static void exchange_setting(hw_config *config, parameter_id id, logged_setting *other)
{
    exchange_bytes(&config->values[id], &other->value, sizeof other->value);
    if (hw_parameter_at(id)->type == HW_PARAMETER_FILE) {
        exchange_bytes(config_file_to_change(config, id), &other->file, sizeof other->file);
    } else if (id == PARAMETER_title) {
        exchange_bytes(config->title_text, other->title, sizeof other->title);
    }
}

static void exchange_item(hw_world *world, const edit_change *c, bool is_undo)
{
    logged_item *item = &world->edits.items[c->value];
    const bool is_river = c->table == FEATURE_river;
    feature_set *set = &world->features[c->table];
    const size_t size = is_river ? sizeof(river) : sizeof(feature);
    void *held = is_river ? (void *)&item->river : &item->feature;
    char *slot = (is_river ? (char *)world->rivers.list : (char *)set->list) + c->place * size;
    size_t *count = is_river ? &world->rivers.count : &set->count;

    if (c->kind == CHANGE_REPLACED) {
        exchange_bytes(slot, held, size);
    } else if ((c->kind == CHANGE_REMOVED) == is_undo) {
        memmove(slot + size, slot, ((*count)++ - (size_t)c->place) * size);
        memcpy(slot, held, size);
        *item = (logged_item){0};
    } else {
        memcpy(held, slot, size);
        memmove(slot, slot + size, (--*count - (size_t)c->place) * size);
    }
}

void edit_log_exchange(hw_world *world, edit_change *c, bool is_undo)
{
    if (c->kind == CHANGE_CELL || c->kind == CHANGE_RUN) {
        exchange_cells(world, c);
    } else if (change_is_of_list(c)) {
        exchange_item(world, c, is_undo);
    } else if (c->kind == CHANGE_SETTING) {
        exchange_setting(&world->config, logged_parameters[c->table], world->edits.items[c->value].setting);
    } else if (c->kind == CHANGE_SHARE) {
        exchange_bytes(&world->own_terrain.list[c->place].rule.share, &c->value, sizeof c->value);
    } else if (c->kind == CHANGE_REFILL && c->table == is_undo) {
        cache_remake(world, (plane_set)c->place, c->value);
    }
}

bool edit_log_reserve_features(hw_world *world, feature_kind kind, size_t more)
{
    river_set *rivers = &world->rivers;
    feature_set *set = &world->features[kind];
    return kind == FEATURE_river
               ? array_reserve(&rivers->list, &rivers->capacity, rivers->count + more, sizeof(river))
               : array_reserve(&set->list, &set->capacity, set->count + more, sizeof(feature));
}

void edit_log_drop(edit_log *log, size_t first, size_t count)
{
    for (size_t index = first + count; index-- > first;) {
        if (change_has_item(&log->changes[index])) {
            logged_item_free(&log->items[--log->item_count]);
        }
    }
    log->count = first;
    log->undone = 0;
}

void edit_log_free(edit_log *log)
{
    edit_log_drop(log, 0, log->count + log->undone);
    free(log->changes);
    free(log->items);
    *log = (edit_log){0};
}
