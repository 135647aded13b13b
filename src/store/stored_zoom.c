/* Checks and stores a world's zoom. */
#include "store/stored_zoom.h"

#include <stdlib.h>

#include "config/number.h"

enum {
    MOST_DOUBLINGS = 40, /* Either way: a zoomed world can be zoomed again. */
    FRACTION_DECIMALS = 18
};

#define FRACTION_ONE INT64_C(1000000000000000000)

hw_status zoom_write_chunk(container_writer *writer, int zoom, hw_error *error)
{
    const int32_t stored = zoom;
    return container_write(writer, HEXW_ZOOM, &stored, zoom != 0, error);
}

hw_status zoom_read_chunk(const container *file, int *zoom, hw_error *error)
{
    int32_t stored = 0;
    TRY(container_read(file, HEXW_ZOOM, &stored, container_count(file, HEXW_ZOOM) != 0, error));
    if (stored < -MOST_DOUBLINGS || stored > MOST_DOUBLINGS) {
        return FAIL_CORRUPTED(error, "its zoom is impossible");
    }
    *zoom = stored;
    return HW_OK;
}

void zoom_put_json(json_out *json, int zoom)
{
    const int64_t factor = INT64_C(1) << abs(zoom);
    if (zoom > 0) {
        json_put_integer(json, ZOOM_KEY, factor);
    } else if (zoom < 0) {
        json_put_real(json, ZOOM_KEY, 1 / (double)factor);
    }
}

int zoom_of_json(const json_event *value)
{
    char text[HW_VALUE_SIZE];
    if (value->kind != JSON_NUMBER || !json_text(value, text)) {
        return 0;
    }
    int64_t whole = 0;
    int64_t fraction = 0;
    const bool is_whole = number_parse(text, 0, &whole) == NUMBER_EXACT;
    const bool is_fraction = !is_whole && number_parse(text, FRACTION_DECIMALS, &fraction) != NUMBER_INVALID;
    for (int doublings = 1; doublings <= MOST_DOUBLINGS; doublings++) {
        const int64_t rounded_down = FRACTION_ONE >> doublings;
        if (is_whole && whole == INT64_C(1) << doublings) {
            return doublings;
        }
        if (is_fraction && fraction >= rounded_down && fraction <= rounded_down + 1) {
            return -doublings;
        }
    }
    return 0;
}
