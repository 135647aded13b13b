/* Draws worlds, and finds cells in their pictures. */
#include "calls.h"

hw_status js_painter_create(const hw_world *world, hw_view view, int scale, bool numbers)
{
    const hw_draw_options options = {
        .view = view, .scale = scale, .numbers = numbers, .hidden = HW_HIDE_NAMES};
    hw_painter *painter = NULL;
    hw_status status = hw_painter_create(js_engine, world, js_art, &options, &painter, reply_start());
    if (status == HW_OK) {
        reply_pointer(painter);
        reply_integer(hw_painter_describe(painter).width);
        reply_integer(hw_painter_describe(painter).height);
    }
    status = reply_end(status);
    if (status != HW_OK) {
        hw_painter_free(painter);
    }
    return status;
}

hw_status js_painter_draw(hw_painter *painter, int32_t x, int32_t y, int32_t width, int32_t height,
                          int shrink, uint8_t *rgba)
{
    return reply_end(hw_painter_draw(painter, (hw_rect){x, y, width, height}, shrink, rgba, (size_t)width * 4,
                                     reply_start()));
}

hw_status js_painter_cell_at(const hw_painter *painter, int32_t x, int32_t y)
{
    reply_start();
    hw_offset cell;
    if (hw_painter_cell_at(painter, x, y, &cell)) {
        reply_integer(cell.row);
        reply_integer(cell.col);
    }
    return reply_end(HW_OK);
}

hw_status js_painter_centre(const hw_painter *painter, int32_t row, int32_t col)
{
    reply_start();
    int32_t x = 0;
    int32_t y = 0;
    if (hw_painter_cell_centre(painter, (hw_offset){row, col}, &x, &y)) {
        reply_integer(x);
        reply_integer(y);
    }
    return reply_end(HW_OK);
}
