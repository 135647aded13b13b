/* Lists a world's planes and the user's fields, and copies blocks of them. */
#include "world/plane_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "config/names.h"
#include "hex/hextille.h"
#include "world/components.h"
#include "world/sweep.h"
#include "world/terrain.h"

enum {
    MOST_CACHED_CELLS = 1 << 20
};

plane_id plane_called(const char *name)
{
    plane_id id = 0;
    while (id < PLANE_COUNT && strcmp(name, plane_table[id].name) != 0) {
        id++;
    }
    return id;
}

size_t type_bytes(hw_type type)
{
    static const size_t bytes[] = {[HW_TYPE_UINT8] = 1, [HW_TYPE_INT8] = 1,   [HW_TYPE_UINT16] = 2,
                                   [HW_TYPE_INT16] = 2, [HW_TYPE_UINT32] = 4, [HW_TYPE_INT32] = 4,
                                   [HW_TYPE_INT64] = 8, [HW_TYPE_FLOAT] = 4,  [HW_TYPE_DOUBLE] = 8};
    return (size_t)type < COUNT_OF(bytes) ? bytes[type] : 0;
}

bool plane_is_listed(const hw_world *world, plane_id id)
{
    if (plane_table[id].presence == PLANE_DERIVED) {
        return world_is_searchable(world);
    }
    return world_has_plane(world, id) || (world->was_in_json[id] && (world_planes(world) >> id & 1));
}

plane_reader plane_reader_of(const hw_world *world, plane_id id)
{
    const plane_facts *plane = &plane_table[id];
    const hw_type type = plane->view == VIEW_NEGATED    ? HW_TYPE_INT16
                         : plane->view == VIEW_LESS_ONE ? HW_TYPE_INT32
                                                        : plane->type;
    plane_reader reader = {.world = world,
                           .info = {.meaning = plane->meaning, .type = type, .count = 1},
                           .cell_bytes = type_bytes(type),
                           .id = id,
                           .field = HW_NO_FIELD};
    (void)snprintf(reader.info.name, sizeof reader.info.name, "%s", plane->name);
    return reader;
}

static plane_reader reader_of_field(const hw_world *world, hw_field_id id)
{
    const hw_field_info *field = &world->hextille->fields[id].info;
    plane_reader reader = {
        .world = world,
        .info = {.meaning = "A field of the user's.", .type = field->type, .count = field->count},
        .cell_bytes = type_bytes(field->type) * (size_t)field->count,
        .id = PLANE_COUNT,
        .field = id};
    (void)snprintf(reader.info.name, sizeof reader.info.name, "%s%s",
                   plane_called(field->name) != PLANE_COUNT ? "field_" : "", field->name);
    return reader;
}

static bool reader_at(const hw_world *world, size_t index, plane_reader *out)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (plane_is_listed(world, id) && index-- == 0) {
            *out = plane_reader_of(world, id);
            return true;
        }
    }
    for (size_t id = 0; id < world->hextille->field_count; id++) {
        if (!world->hextille->fields[id].info.read_only && index-- == 0) {
            *out = reader_of_field(world, (hw_field_id)id);
            return true;
        }
    }
    return false;
}

static hw_status reader_called(const hw_world *world, const char *name, plane_reader *out, hw_error *error)
{
    const hw_field_id field = plane_yields_its_name(plane_called(name))
                                  ? hw_hextille_find_field(world->hextille, name)
                                  : HW_NO_FIELD;
    if (field != HW_NO_FIELD) {
        *out = reader_of_field(world, field);
        return HW_OK;
    }

    char all[HW_MESSAGE_SIZE] = "";
    for (size_t index = 0; reader_at(world, index, out); index++) {
        if (strcmp(name, out->info.name) == 0) {
            return HW_OK;
        }
        (void)snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", index > 0 ? ", " : "",
                       out->info.name);
    }
    return FAIL(error, HW_ERROR_ARGUMENT, "this world has no plane called '%s'; it has %s", name, all);
}

static int earlier_first(const void *left, const void *right)
{
    const landmass_run *a = left;
    const landmass_run *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

static hw_status list_runs(const component_set *lands, plane_reader *reader, hw_error *error)
{
    size_t count = 0;
    for (size_t index = 0; index < lands->count; index++) {
        count += lands->list[index].run_count;
    }
    reader->runs = array_new(count + 1, sizeof *reader->runs);
    if (reader->runs == NULL) {
        return FAIL_MEMORY(error, "the landmasses");
    }
    for (size_t index = 0; index < lands->count; index++) {
        const component *land = &lands->list[index];
        for (const cell_run *run = land->runs; run < END_OF(land->runs, land->run_count); run++) {
            reader->runs[reader->run_count++] = (landmass_run){run->first, run->end, (int32_t)index};
        }
    }
    qsort(reader->runs, count, sizeof *reader->runs, earlier_first);
    return HW_OK;
}

/* Works out what a derived plane needs. The caller frees `runs`. */
static hw_status reader_prepare(runtime *rt, plane_reader *reader, hw_error *error)
{
    if (reader->id != PLANE_landmass) {
        return HW_OK;
    }
    component_set lands;
    hw_status status =
        world_find_components(rt, reader->world, HW_TILE_SAND, HW_TILE_COUNT - 1, &lands, error);
    if (status == HW_OK) {
        status = list_runs(&lands, reader, error);
    }
    components_free(&lands);
    return status;
}

static void read_landmasses(const plane_reader *reader, cell_id first, cell_id end, int32_t *values)
{
    memset(values, -1, (size_t)(end - first) * sizeof *values);
    size_t low = 0;
    for (size_t high = reader->run_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (reader->runs[middle].end <= first) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < reader->run_count && reader->runs[low].first < end; low++) {
        const landmass_run run = reader->runs[low];
        for (cell_id cell = run.first > first ? run.first : first; cell < min_uint64(run.end, end); cell++) {
            values[cell - first] = run.landmass;
        }
    }
}

static void read_field(const plane_reader *reader, hw_offset at, int count, unsigned char *values)
{
    for (int col = at.col; col < END_OF(at.col, count); col++, values += reader->cell_bytes) {
        const hw_node node = hw_offset_to_node((hw_offset){at.row, col}, 0);
        if (hw_hextille_read(reader->world->hextille, reader->field, node, values, reader->cell_bytes,
                             NULL) != HW_OK) {
            memset(values, 0, reader->cell_bytes); /* Outside a hexagon. */
        }
    }
}

static const void *read_row(const plane_reader *reader, const cell_window *band, hw_offset at, int count,
                            void *room)
{
    const cell_id cell = grid_index(&reader->world->grid, at.row, at.col);
    if (reader->field != HW_NO_FIELD) {
        read_field(reader, at, count, room);
        return room;
    }
    if (reader->id == PLANE_landmass) {
        read_landmasses(reader, cell, cell + (cell_id)count, room);
        return room;
    }

    const plane_facts *plane = &plane_table[reader->id];
    const size_t first = window_index(band, at.row, at.col);
    const void *stored = (const char *)band->planes[reader->id] + first * plane_item_bytes(reader->id);
    const hw_type type = plane->type;
    switch (plane->view) {
    case VIEW_AS_STORED:
        return stored;
    case VIEW_NEGATED:
        for (size_t step = 0; step < (size_t)count; step++) {
            ((int16_t *)room)[step] = (int16_t) - ((const uint8_t *)stored)[step];
        }
        break;
    case VIEW_LESS_ONE:
        for (size_t step = 0; step < (size_t)count; step++) {
            ((int32_t *)room)[step] = (int32_t)(integer_item(stored, type, step) - 1);
        }
        break;
    case VIEW_TERRAIN:
        for (size_t step = 0; step < (size_t)count; step++) {
            ((uint8_t *)room)[step] = (uint8_t)window_terrain(reader->world, band, first + step);
        }
        break;
    }
    return room;
}

const void *plane_read_row(const plane_reader *reader, const cell_window *band, hw_offset at, int count,
                           void *room)
{
    const void *values = read_row(reader, band, at, count, room);
    if (reader->filter == NULL) {
        return values;
    }
    memmove(room, values, (size_t)count * reader->cell_bytes);
    reader->filter(reader, grid_index(&reader->world->grid, at.row, at.col), (size_t)count, room);
    return room;
}

hw_status plane_list_add(runtime *rt, plane_list *list, const plane_reader *reader, hw_error *error)
{
    for (size_t index = 0; index < list->count; index++) {
        if (strcmp(list->readers[index].info.name, reader->info.name) == 0) {
            return HW_OK;
        }
    }
    if (!array_reserve(&list->readers, &list->capacity, list->count + 1, sizeof *list->readers)) {
        return FAIL_MEMORY(error, "the list of planes");
    }
    list->readers[list->count++] = *reader;
    return reader_prepare(rt, &list->readers[list->count - 1], error);
}

hw_status plane_list_open(runtime *rt, const hw_world *world, const char *names, plane_list *out,
                          hw_error *error)
{
    *out = (plane_list){0};
    plane_reader reader;
    if (name_equals(names, "all")) {
        for (size_t index = 0; reader_at(world, index, &reader); index++) {
            TRY(plane_list_add(rt, out, &reader, error));
        }
        return HW_OK;
    }
    do {
        char name[HW_PLANE_NAME_SIZE + 1];
        const size_t length = strcspn(names, ",");
        (void)snprintf(name, sizeof name, "%.*s", (int)length, names);
        TRY(reader_called(world, name, &reader, error));
        TRY(plane_list_add(rt, out, &reader, error));
        names += length + strspn(names + length, ", ");
    } while (*names != '\0');
    return HW_OK;
}

void plane_list_free(plane_list *list)
{
    for (size_t index = 0; index < list->count; index++) {
        free(list->readers[index].runs);
    }
    free(list->readers);
    *list = (plane_list){0};
}

bool hw_world_plane_at(const hw_world *world, size_t index, hw_plane_info *out)
{
    plane_reader reader;
    if (!reader_at(world, index, &reader)) {
        return false;
    }
    *out = reader.info;
    return true;
}

hw_status hw_world_find_plane(const hw_world *world, const char *name, hw_plane_info *out, hw_error *error)
{
    plane_reader reader;
    TRY(reader_called(world, name, &reader, error));
    *out = reader.info;
    return HW_OK;
}

typedef struct block_copy {
    plane_reader reader;
    unsigned char *next;
} block_copy;

static hw_status copy_band(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    const hw_region cells = band->region;
    block_copy *copy = context;
    const size_t row_bytes = (size_t)cells.cols * copy->reader.cell_bytes;
    for (int row = cells.row; row < cells.row + cells.rows; row++, copy->next += row_bytes) {
        const void *values =
            plane_read_row(&copy->reader, band, (hw_offset){row, cells.col}, cells.cols, copy->next);
        if (values != copy->next) {
            memcpy(copy->next, values, row_bytes);
        }
    }
    return HW_OK;
}

/* A small block is likely to be asked for again, so it goes through the cache. */
static hw_status copy_block(block_copy *copy, hw_region block, hw_error *error)
{
    const plane_reader *reader = &copy->reader;
    if ((int64_t)block.rows * block.cols > MOST_CACHED_CELLS) {
        return world_sweep(reader->world, (cell_makers){0}, block,
                           &(band_reader){copy_band, copy, .ignored = ~plane_reader_needs(reader)}, 1, error);
    }
    cell_window cells;
    hw_status status = world_view(reader->world, NULL, block, plane_reader_needs(reader), &cells, error);
    if (status == HW_OK) {
        const cell_window part = window_part(&cells, block);
        status = copy_band(copy, &part, error);
    }
    window_free(&cells);
    return status;
}

hw_status hw_world_read_plane(const hw_world *world, const char *name, hw_region block, void *values,
                              size_t size, hw_error *error)
{
    block_copy copy = {.next = values};
    TRY(reader_called(world, name, &copy.reader, error));
    TRY(world_resolve_region(&world->grid, block, &block, error));
    const size_t bytes = (size_t)block.rows * (size_t)block.cols * copy.reader.cell_bytes;
    if (size != bytes) {
        return FAIL(error, HW_ERROR_ARGUMENT, "%d rows of %d cells of '%s' take %zu bytes, not %zu",
                    block.rows, block.cols, name, bytes, size);
    }

    hw_status status = reader_prepare(NULL, &copy.reader, error);
    status = status == HW_OK ? copy_block(&copy, block, error) : status;
    free(copy.reader.runs);
    return status;
}
