/* Gives the site what the zoomable page reads. Each reply is JSON. */
#include "page/page.h"

#include <stdlib.h>

#include "calls.h"
#include "draw/sprites/painter.h"

static hw_status reply_json(hw_status status, const page_text *text)
{
    if (status == HW_OK) {
        reply_text(text->bytes);
    }
    free(text->bytes);
    return reply_end(status);
}

hw_status js_site_open(const hw_world *world, hw_view view)
{
    hw_error *error = reply_start();
    hw_painter *painter = NULL;
    page_maker *maker = NULL;
    hw_status status =
        painter_create_nameless(js_engine, world, js_art, &(hw_draw_options){.view = view}, &painter, error);
    status = status == HW_OK ? page_maker_create(painter, &maker, error) : status;
    reply_pointer(painter);
    reply_pointer(maker);
    status = reply_end(status);
    if (status != HW_OK) {
        page_maker_free(maker);
        hw_painter_free(painter);
    }
    return status;
}

hw_status js_site_describe(const page_maker *maker)
{
    page_text text = {0};
    return reply_json(page_describe(NULL, maker, 0, &text, reply_start()), &text);
}

hw_status js_site_block(const page_maker *maker, int side, int32_t row, int32_t col)
{
    page_text text = {0};
    return reply_json(page_block(maker, side, (hw_offset){row, col}, &text, reply_start()), &text);
}

hw_status js_site_names(const page_maker *maker, int side, int level, int x, int y)
{
    page_text text = {0};
    return reply_json(page_names(maker, side, level, x, y, &text, reply_start()), &text);
}
