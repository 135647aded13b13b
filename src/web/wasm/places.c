/* Lists a world's places and ways: all that it lists, or those of a region with the lesser ones. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "calls.h"

typedef struct asking {
    const hw_world *world;
    int type;
    hw_region region;
    size_t listed;
    size_t (*find)(const struct asking *ask, size_t *indexes, size_t capacity);
    hw_status (*reply)(const struct asking *ask, size_t index, hw_error *error);
} asking;

static hw_status reply_each(const asking *ask, hw_error *error)
{
    const hw_region region = ask->region;
    const bool is_whole = (region.row | region.col | region.rows | region.cols) == 0;
    if ((int64_t)region.rows * region.cols > HW_MOST_HELD_CELLS && hw_world_has_lesser_places(ask->world)) {
        return FAIL(error, HW_ERROR_LIMIT, "a region with lesser places may have 2^26 cells, not %d x %d",
                    region.rows, region.cols);
    }
    const size_t count = is_whole ? ask->listed : ask->find(ask, NULL, 0);
    size_t *indexes = array_new(count + 1, sizeof *indexes);
    if (indexes == NULL || (!is_whole && ask->find(ask, indexes, count) != count)) {
        free(indexes);
        return FAIL_MEMORY(error, "the places");
    }
    hw_status status = HW_OK;
    for (size_t at = 0; status == HW_OK && at < count; at++) {
        status = ask->reply(ask, is_whole ? at : indexes[at], error);
    }
    free(indexes);
    return status;
}

static size_t find_places(const asking *ask, size_t *indexes, size_t capacity)
{
    return hw_world_places_in(ask->world, (hw_place_type)ask->type, ask->region, indexes, capacity);
}

static hw_status reply_place(const asking *ask, size_t index, hw_error *error)
{
    hw_place place;
    if (!hw_world_place(ask->world, (hw_place_type)ask->type, index, &place)) {
        return FAIL_MEMORY(error, "a place");
    }
    reply_text(place.kind);
    reply_text(place.name);
    reply_integer(place.cell.row);
    reply_integer(place.cell.col);
    reply_integer(place.rank);
    reply_integer(place.realm);
    return HW_OK;
}

hw_status js_world_places(const hw_world *world, hw_place_type type, REGION)
{
    const asking ask = {world,       (int)type,  {row, col, rows, cols}, hw_world_place_count(world, type),
                        find_places, reply_place};
    return reply_end(reply_each(&ask, reply_start()));
}

static size_t find_ways(const asking *ask, size_t *indexes, size_t capacity)
{
    return hw_world_ways_in(ask->world, (hw_way_type)ask->type, ask->region, indexes, capacity);
}

static hw_status reply_way(const asking *ask, size_t index, hw_error *error)
{
    hw_offset *cells = NULL;
    size_t length = 0;
    TRY(hw_world_way(ask->world, (hw_way_type)ask->type, index, &cells, &length, error));
    reply_integer((int64_t)length);
    for (size_t step = 0; step < length; step++) {
        reply_integer(cells[step].row);
        reply_integer(cells[step].col);
    }
    free(cells);
    return HW_OK;
}

hw_status js_world_ways(const hw_world *world, hw_way_type type, REGION)
{
    const asking ask = {world,     (int)type, {row, col, rows, cols}, hw_world_way_count(world, type),
                        find_ways, reply_way};
    return reply_end(reply_each(&ask, reply_start()));
}
