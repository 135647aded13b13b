/* key.md: each hex that has a place, in the order of the labels on the printed map. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "export/markdown.h"
#include "export/road_walk.h"
#include "export/table.h"
#include "world/cells.h"
#include "world/label.h"
#include "world/terrain.h"

typedef struct key_entry {
    hw_place place;
    size_t index;
} key_entry;

typedef struct key_writer {
    const export_job *job;
    const hw_world *world;
    out_file *file;
    key_entry *entries; /* By column, row and type; buildings outside the region too, for roads. */
    size_t count, capacity;
    road_walk walk;
} key_writer;

static int64_t label_order(hw_offset at)
{
    return (int64_t)at.col << 32 | at.row;
}

static int compare_entries(const void *first, const void *second)
{
    const key_entry *one = first;
    const key_entry *other = second;
    const int64_t ahead = label_order(one->place.cell) - label_order(other->place.cell);
    if (ahead != 0) {
        return ahead < 0 ? -1 : 1;
    }
    if (one->place.type != other->place.type) {
        return one->place.type < other->place.type ? -1 : 1;
    }
    return one->index < other->index ? -1 : 1;
}

static hw_status list_entries(key_writer *key, hw_error *error)
{
    const hw_world *listing = shown_listing(&key->job->shown);
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        key_entry entry = {0};
        for (; type != HW_PLACE_REALM && hw_world_place(listing, type, entry.index, &entry.place);
             entry.index++) {
            if (type > HW_PLACE_SITE && !region_has(key->job->region, entry.place.cell)) {
                continue;
            }
            if (!array_reserve(&key->entries, &key->capacity, key->count + 1, sizeof entry)) {
                return FAIL_MEMORY(error, "the key");
            }
            key->entries[key->count++] = entry;
        }
    }
    if (key->count > 0) {
        qsort(key->entries, key->count, sizeof *key->entries, compare_entries);
    }
    return HW_OK;
}

/* Beyond the region, lesser places are not among the entries. */
static bool find_lesser_building(const key_writer *key, hw_offset at, hw_place *out)
{
    if (key->job->shown.listing == NULL || region_has(key->job->region, at)) {
        return false;
    }
    for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_SITE; type++) {
        size_t index = 0;
        if (hw_world_places_in(key->world, type, (hw_region){at.row, at.col, 1, 1}, &index, 1) > 0) {
            return hw_world_place(key->world, type, index, out);
        }
    }
    return false;
}

/* The town or the site on a cell. They sort before the cell's other places. */
static bool find_building(const key_writer *key, cell_id cell, hw_place *out)
{
    const hw_offset at = grid_offset(&key->world->grid, cell);
    const int64_t wanted = label_order(at);
    size_t first = 0;
    for (size_t end = key->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (label_order(key->entries[middle].place.cell) < wanted) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    const hw_place *place = first < key->count ? &key->entries[first].place : NULL;
    if (place == NULL || label_order(place->cell) != wanted || place->type > HW_PLACE_SITE) {
        return find_lesser_building(key, at, out);
    }
    *out = *place;
    return true;
}

static bool has_building(const void *key, cell_id cell)
{
    hw_place place;
    return find_building(key, cell, &place);
}

static void write_label(const key_writer *key, hw_offset at)
{
    char label[HW_LABEL_SIZE];
    hw_world_label(key->world, at, label);
    out_text(key->file, label);
}

static void write_name(const key_writer *key, const hw_place *place)
{
    markdown_text(key->file, place->name[0] != '\0' ? place->name : place->kind);
}

static void write_realms(const key_writer *key)
{
    hw_place realm;
    bool has_any = false;
    for (size_t index = 0; hw_world_place(key->world, HW_PLACE_REALM, index, &realm); index++) {
        hw_place capital;
        const bool has_capital =
            realm.capital >= 0 && hw_world_place(key->world, HW_PLACE_TOWN, (size_t)realm.capital, &capital);
        if (!has_capital && realm.note[0] == '\0') {
            continue;
        }
        out_text(key->file, has_any ? "- " : "## Realms\n\n- ");
        has_any = true;
        write_name(key, &realm);
        if (has_capital) {
            out_text(key->file, ", ruled from ");
            write_name(key, &capital);
            out_text(key->file, " (");
            write_label(key, capital.cell);
            out_text(key->file, ")");
        }
        out_text(key->file, realm.note[0] != '\0' ? ". " : ".");
        markdown_text(key->file, realm.note);
        out_text(key->file, "\n");
    }
    out_text(key->file, has_any ? "\n" : "");
}

static hw_status write_ground(const key_writer *key, hw_offset at, hw_error *error)
{
    const hw_world *world = key->world;
    cell_values cell;
    TRY(world_read_cell(world, at, &cell, error));
    const char *terrain =
        world_terrain(world, world_terrain_of(world, cell.of[PLANE_tile], cell.of[PLANE_terrain]))->name;
    const bool has_river = cell.of[PLANE_river] != 0 && hw_tile_is_land(cell.of[PLANE_tile]);
    const size_t owner = cell.of[PLANE_realm];

    /* An underscore inside a word is not markup, and a type's name has no other signs. */
    out_printf(key->file, "- Terrain: %s%s\n", terrain, has_river ? ", with a river" : "");
    hw_place realm;
    if (owner != 0 && hw_world_place(world, HW_PLACE_REALM, owner - 1, &realm)) {
        out_text(key->file, "- Realm: ");
        write_name(key, &realm);
        out_text(key->file, "\n");
    }
    return HW_OK;
}

static void write_place(const key_writer *key, const key_entry *entry)
{
    static const char *const headings[] = {[HW_PLACE_TOWN] = "Town",
                                           [HW_PLACE_SITE] = "Site",
                                           [HW_PLACE_LANDMARK] = "Landmark",
                                           [HW_PLACE_RESOURCE] = "Resource",
                                           [HW_PLACE_START] = "Start"};
    const hw_place *place = &entry->place;
    const bool is_named = place->name[0] != '\0';
    out_printf(key->file, "- %s: ", headings[place->type]);
    markdown_text(key->file, place->name);
    out_text(key->file, is_named ? " (" : "");
    if (place->type == HW_PLACE_START) {
        out_printf(key->file, "player %zu", entry->index + 1);
    } else {
        markdown_text(key->file, place->kind);
    }
    out_text(key->file, is_named ? ")\n" : "\n");
}

static hw_status write_ways(key_writer *key, hw_offset at, bool by_sea, hw_error *error)
{
    const grid *g = &key->world->grid;
    TRY(road_walk_from(&key->walk, grid_index(g, at.row, at.col), by_sea, error));
    for (size_t index = 0; index < key->walk.end_count; index++) {
        const walk_step end = key->walk.ends[index];
        hw_place place;
        out_text(key->file, index > 0 ? "; " : by_sea ? "- By sea: " : "- By road: ");
        if (end.distance > 0 && find_building(key, end.cell, &place)) {
            write_name(key, &place);
        } else {
            out_text(key->file, "off the map");
        }
        out_text(key->file, " (");
        write_label(key, grid_offset(g, end.cell));
        out_printf(key->file, "), %u %s", end.distance, end.distance == 1 ? "hex" : "hexes");
    }
    out_text(key->file, key->walk.end_count > 0 ? "\n" : "");
    return HW_OK;
}

static hw_status write_hex(key_writer *key, const key_entry *first, const key_entry *end, hw_error *error)
{
    const hw_offset at = first->place.cell;
    out_text(key->file, "### ");
    write_label(key, at);
    out_text(key->file, " ");
    write_name(key, &first->place);
    out_text(key->file, "\n\n");
    for (const key_entry *entry = first; entry < end; entry++) {
        write_place(key, entry);
    }
    TRY(write_ground(key, at, error));
    if (first->place.type <= HW_PLACE_SITE) {
        TRY(write_ways(key, at, false, error));
        TRY(write_ways(key, at, true, error));
    }
    out_text(key->file, "\n");
    for (const key_entry *entry = first; entry < end; entry++) {
        if (entry->place.note[0] != '\0') {
            markdown_quote(key->file, entry->place.note);
        }
    }
    return out_status(key->file, error);
}

static hw_status write_key(key_writer *key, hw_error *error)
{
    const hw_region region = key->job->region;
    table_heading heading;
    table_heading_write(key->job, true, &heading);
    TRY(list_entries(key, error));
    TRY(file_batch_add(key->job->files, "key.md", &key->file, error));
    out_text(key->file, "# ");
    markdown_text(key->file, heading.title);
    out_printf(key->file, "\n\nKey to %s.\n\n", heading.subtitle);
    write_realms(key);
    out_text(key->file, "## Hexes\n\n");

    bool has_any = false;
    for (size_t first = 0, end = 0; first < key->count; first = end) {
        const hw_offset at = key->entries[first].place.cell;
        while (end < key->count && label_order(key->entries[end].place.cell) == label_order(at)) {
            end++;
        }
        if (at.row >= region.row && at.row - region.row < region.rows && at.col >= region.col &&
            at.col - region.col < region.cols) {
            TRY(runtime_check_cancel(key->job->rt, error));
            TRY(write_hex(key, &key->entries[first], &key->entries[end], error));
            has_any = true;
        }
    }
    if (!has_any) {
        out_text(key->file, "No hex has a place.\n");
        runtime_warn(key->job->rt, "key.md is empty, since this map has no places; generate it with --towns "
                                   "auto --sites auto, or give those to `hexworld settle`");
    }
    return HW_OK;
}

hw_status export_key(const export_job *job, hw_error *error)
{
    key_writer key = {.job = job, .world = job->world};
    key.walk = (road_walk){.world = job->world, .rt = job->rt, .is_stop = has_building, .context = &key};
    const hw_status status = write_key(&key, error);
    free(key.entries);
    free(key.walk.steps);
    return status;
}
