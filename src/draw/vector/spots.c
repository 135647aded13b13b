/* A record of which spots of a drawing have something on them. */
#include "draw/vector/spots.h"

#include <hexworld/world.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

bool spots_create(hw_point size, double fineness, spots *out)
{
    *out = (spots){fineness, (int)ceil(size.y * fineness), (int)ceil(size.x * fineness), NULL};
    out->taken = array_new((size_t)out->rows * (size_t)out->cols, sizeof *out->taken);
    return out->taken != NULL;
}

static hw_region spots_of(const spots *record, area box)
{
    const double fineness = record->fineness;
    const int row = clamp_int((int)(box.top * fineness + 0.5), 0, record->rows);
    const int col = clamp_int((int)(box.left * fineness + 0.5), 0, record->cols);
    return (hw_region){row, col, clamp_int((int)(box.bottom * fineness + 0.5), row, record->rows) - row,
                       clamp_int((int)(box.right * fineness + 0.5), col, record->cols) - col};
}

int spots_count_taken(const spots *record, area box)
{
    const hw_region part = spots_of(record, box);
    int count = 0;
    for (int row = part.row; row < part.row + part.rows; row++) {
        for (int col = part.col; col < part.col + part.cols; col++) {
            count += record->taken[row * record->cols + col];
        }
    }
    return count;
}

void spots_take(const spots *record, area box)
{
    const hw_region part = spots_of(record, box);
    for (int row = part.row; row < part.row + part.rows; row++) {
        memset(&record->taken[row * record->cols + part.col], true, (size_t)part.cols);
    }
}
