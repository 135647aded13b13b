/* Lists the realms that have land in a block, and no others. */
#include "page/areas.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

void put_runs(json_text *text, const uint32_t *values, size_t count)
{
    text_open(text, "runs", '[');
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && values[end] == values[first]) {
            end++;
        }
        text_number(text, NULL, (int64_t)(end - first));
        text_number(text, NULL, values[first]);
    }
    text_print(text, "]");
}

static void put_realm(json_text *text, const hw_place *realm)
{
    const colour ink = team_colour((size_t)realm->colour);
    text_open(text, NULL, '{');
    text_string(text, "name", realm->name);
    text_string(text, "kind", realm->kind);
    text_print(text, ",\"colour\":\"#%02x%02x%02x\"}", ink.r, ink.g, ink.b);
}

hw_status put_realms(json_text *text, const page_maker *maker, const cell_window *cells, hw_region block,
                     hw_error *error)
{
    const shown_world *shown = &maker->view->shown;
    const size_t realms = shown_has_realms(shown) ? shown_place_count(shown, HW_PLACE_REALM) : 0;
    const size_t count = (size_t)block.rows * (size_t)block.cols;
    uint32_t *values = array_new(count + realms + 1, sizeof *values);
    if (values == NULL) {
        return FAIL_MEMORY(error, "the realms of a block");
    }

    uint32_t *value_of = values + count; /* By the plane's value. */
    uint32_t listed = 0;
    text_open(text, "realms", '{');
    text_open(text, "list", '[');
    for (int index = 0; realms > 0 && index < (int)count; index++) {
        const size_t owner =
            cells->realm[window_index(cells, block.row + index / block.cols, block.col + index % block.cols)];
        hw_place realm;
        if (owner == 0 || owner > realms) {
            continue;
        }
        if (value_of[owner] == 0 && shown_place(shown, HW_PLACE_REALM, owner - 1, &realm)) {
            value_of[owner] = ++listed;
            put_realm(text, &realm);
        }
        values[index] = value_of[owner];
    }
    text_print(text, "]");
    put_runs(text, values, count);
    text_print(text, "}");
    free(values);
    return HW_OK;
}
