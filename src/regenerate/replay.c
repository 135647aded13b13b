/* What the stages of a replay share. */
#include "regenerate/replay.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/source.h"
#include "world/sweep.h"

#define COMPARED_PLANES                                                                                      \
    (PLANE_BIT(tile) | PLANE_BIT(terrain) | PLANE_BIT(elevation) | PLANE_BIT(realm) | PLANE_BIT(explored))

hw_status replay_list(replay *r, const char *format, ...)
{
    char text[HW_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    hw_error line; /* It keeps any name to one line. */
    error_format(&line, HW_OK, "%s", text);
    const size_t length = strlen(line.message);
    if (!array_reserve(&r->listing, &r->listing_capacity, r->listing_length + length + sizeof "\n", 1)) {
        return FAIL_MEMORY(r->error, "the listing");
    }
    strcpy(stpcpy(r->listing + r->listing_length, line.message), "\n");
    r->listing_length += length + 1;
    return HW_OK;
}

hw_status replay_list_place(replay *r, const hw_place *place, const char *format, ...)
{
    char text[HW_VALUE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const bool has_name = place->name[0] != '\0';
    return replay_list(r, "%.200s%s%.200s%s at %d,%d: %s", place->kind, has_name ? " '" : "", place->name,
                       has_name ? "'" : "", place->cell.row, place->cell.col, text);
}

uint64_t replay_name_key(const char *name)
{
    uint64_t key = 0;
    for (; *name != '\0'; name++) {
        key = hash_mix(key + (unsigned char)*name);
    }
    return key;
}

hw_offset replay_nearest_cell(const replay *r, hw_offset at)
{
    const int row = min_int(at.row, r->world->grid.rows - 1);
    const span cols = grid_span(&r->world->grid, row);
    return (hw_offset){row, clamp_int(at.col, cols.first, cols.end - 1)};
}

typedef struct comparison {
    const replay *r;
    const hw_world *other;
    cell_visitor *visit;
    void *context;
} comparison;

static bool is_in_both(const comparison *job, hw_offset at)
{
    return grid_contains(&job->r->old->grid, at.row, at.col) &&
           grid_contains(&job->other->grid, at.row, at.col);
}

static cell_values values_at(const cell_window *window, hw_offset at)
{
    const size_t index = window_index(window, at.row, at.col);
    cell_values values = {{0}};
    for (plane_set rest = COMPARED_PLANES; rest != 0; rest &= rest - 1) {
        const plane_id id = (plane_id)__builtin_ctz(rest);
        values.of[id] = window_get(window, id, index);
    }
    return values;
}

static hw_status compare_band(void *context, const cell_window *band, hw_error *error)
{
    const comparison *job = context;
    const hw_region part = band->region;
    cell_window other;
    hw_status status = world_view_once(job->other, job->r->engine->rt, part, COMPARED_PLANES, &other, error);
    for (hw_offset at = {part.row, 0}; status == HW_OK && at.row < part.row + part.rows; at.row++) {
        for (at.col = part.col; status == HW_OK && at.col < part.col + part.cols; at.col++) {
            if (is_in_both(job, at)) {
                const cell_values values[2] = {values_at(band, at), values_at(&other, at)};
                status = job->visit(job->context, at, &values[0], &values[1]);
            }
        }
    }
    window_free(&other);
    return status;
}

static hw_status compare_cell(const comparison *job, hw_offset at)
{
    cell_values values[2];
    TRY(world_read_cell(job->r->old, at, &values[0], job->r->error));
    TRY(world_read_cell(job->other, at, &values[1], job->r->error));
    return job->visit(job->context, at, &values[0], &values[1]);
}

hw_status replay_compare(const replay *r, const hw_world *other, plane_id plane, cell_visitor *visit,
                         void *context)
{
    comparison job = {r, other, visit, context};
    if (r->old->format != HW_FORMAT_SPARSE) {
        const hw_region both = region_overlap(grid_region(&r->old->grid), grid_region(&other->grid));
        const band_reader reader = {compare_band, &job, ~(plane_set)COMPARED_PLANES};
        return world_sweep(r->old, (cell_makers){r->engine, r->engine->rt}, both, &reader, 1, r->error);
    }
    changed_value *changes = NULL;
    size_t count = 0;
    hw_status status = world_list_changes(r->old, &changes, &count, r->error);
    for (size_t index = 0; status == HW_OK && index < count; index++) {
        const hw_offset at = grid_offset(&r->old->grid, changes[index].cell);
        status = changes[index].plane == plane && is_in_both(&job, at) ? compare_cell(&job, at) : HW_OK;
    }
    free(changes);
    return status;
}
