/* Makes, cuts and copies windows. */
#include "world/window.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/pages.h"

static char *address_of(const cell_window *window, plane_id id, int row, int col)
{
    char *values = window->planes[id];
    return values != NULL ? values + window_index(window, row, col) * plane_item_bytes(id) : NULL;
}

void window_set(const cell_window *window, plane_id id, size_t index, uint32_t value)
{
    void *values = window->planes[id];
    const size_t bytes = values != NULL ? plane_item_bytes(id) : 0;
    if (bytes == sizeof(uint8_t)) {
        ((uint8_t *)values)[index] = (uint8_t)value;
    } else if (bytes == sizeof(uint16_t)) {
        ((uint16_t *)values)[index] = (uint16_t)value;
    } else if (bytes == sizeof(uint32_t)) {
        ((uint32_t *)values)[index] = value;
    }
}

plane_set window_planes(const cell_window *window)
{
    plane_set planes = 0;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        planes |= (plane_set)(window->planes[id] != NULL) << id;
    }
    return planes;
}

size_t planes_cell_bytes(plane_set planes)
{
    size_t bytes = 0;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        bytes += planes >> id & 1 ? plane_item_bytes(id) : 0;
    }
    return bytes;
}

hw_status window_create(hw_region region, plane_set planes, cell_window *out, hw_error *error)
{
    *out = (cell_window){.region = region, .stride = (size_t)region.cols};
    const size_t cells = (size_t)region.rows * out->stride;
    char *next = out->memory = large_array_new(cells + 1, max_size(planes_cell_bytes(planes), 1));
    if (next == NULL) {
        return FAIL_MEMORY(error, "a part of the world");
    }

    /* The widest first, so that each is aligned. */
    for (size_t item_bytes = sizeof(uint32_t); item_bytes > 0; item_bytes /= 2) {
        for (plane_id id = 0; id < PLANE_COUNT; id++) {
            if ((planes >> id & 1) && plane_item_bytes(id) == item_bytes) {
                out->planes[id] = next;
                next += cells * item_bytes;
            }
        }
    }
    return HW_OK;
}

void window_free(cell_window *window)
{
    free(window->memory);
    *window = (cell_window){0};
}

cell_window window_part(const cell_window *whole, hw_region region)
{
    cell_window part = {.region = region, .stride = whole->stride};
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        part.planes[id] = address_of(whole, id, region.row, region.col);
    }
    return part;
}

void window_copy_plane(const cell_window *to, plane_id id, const cell_window *from)
{
    const hw_region region = to->region;
    const size_t row_bytes = (size_t)region.cols * plane_item_bytes(id);
    for (int row = region.row; to->planes[id] != NULL && row < region.row + region.rows; row++) {
        char *values = address_of(to, id, row, region.col);
        if (from != NULL && from->planes[id] != NULL) {
            memcpy(values, address_of(from, id, row, region.col), row_bytes);
        } else {
            memset(values, 0, row_bytes);
        }
    }
}

void window_copy(const cell_window *to, const cell_window *from)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        window_copy_plane(to, id, from);
    }
}
