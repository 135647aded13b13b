/* Makes and reads the labels of hexes. */
#include "world/label.h"

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"

int label_digits(const grid *whole)
{
    int digits = 2;
    for (int rest = max_int(whole->rows, whole->cols) / 100; rest > 0; rest /= 10) {
        digits++;
    }
    return digits;
}

void label_write(const grid *whole, hw_offset at, char label[HW_LABEL_SIZE])
{
    const int digits = label_digits(whole);
    char *end = label + digits + digits;
    *end = '\0';
    for (int place = 0, col = at.col + 1, row = at.row + 1; place < digits; place++, col /= 10, row /= 10) {
        end[-1 - place] = (char)('0' + row % 10);
        end[-1 - place - digits] = (char)('0' + col % 10);
    }
}

void hw_world_label(const hw_world *world, hw_offset at, char label[HW_LABEL_SIZE])
{
    label[0] = '\0';
    if (region_has(grid_region(&world->grid), at)) {
        label_write(world_whole_grid(world), world_whole_offset(world, at), label);
    }
}

static int number_of(const char *text, int digits)
{
    int64_t number = 0;
    for (int place = 0; place < digits; place++) {
        number = number * 10 + (text[place] - '0');
    }
    return (int)clamp_int64(number, 0, INT32_MAX);
}

/* `part` and `*out` count in `whole`. */
static hw_status label_read(const grid *whole, hw_region part, const char *label, hw_offset *out,
                            hw_error *error)
{
    const int digits = label_digits(whole);
    const size_t length = strlen(label);
    if (length == 2 * (size_t)digits && strspn(label, "0123456789") == length) {
        *out = (hw_offset){number_of(label + digits, digits) - 1, number_of(label, digits) - 1};
        if (region_has(part, *out)) {
            return HW_OK;
        }
    }
    char first[HW_LABEL_SIZE];
    char last[HW_LABEL_SIZE];
    label_write(whole, (hw_offset){part.row, part.col}, first);
    label_write(whole, (hw_offset){part.row + part.rows - 1, part.col + part.cols - 1}, last);
    *out = (hw_offset){0};
    return FAIL(error, HW_ERROR_ARGUMENT,
                "there is no hex '%.80s'; this map's labels are a column and then a row, from %s to %s",
                label, first, last);
}

hw_status hw_world_find_label(const hw_world *world, const char *label, hw_offset *out, hw_error *error)
{
    const hw_offset corner = world_whole_offset(world, (hw_offset){0, 0});
    const int empty_rows = world->origin.first.row - corner.row;
    const hw_region part = {corner.row + empty_rows, corner.col, world->grid.rows - empty_rows,
                            world->grid.cols};
    TRY(label_read(world_whole_grid(world), part, label, out, error));
    *out = (hw_offset){out->row - corner.row, out->col - corner.col};
    return HW_OK;
}

hw_status hw_config_find_label(const hw_config *config, const char *label, hw_offset *out, hw_error *error)
{
    int32_t rows = 0;
    int32_t cols = 0;
    TRY(hw_config_size(config, &rows, &cols, error));
    const grid whole = {.rows = rows, .cols = cols};
    return label_read(&whole, grid_region(&whole), label, out, error);
}
