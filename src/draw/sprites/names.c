/* Keeps the squares of names that have been laid out, and copies their labels into a picture. */
#include "draw/sprites/names.h"

#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/name_layout.h"
#include "draw/sprites/painter.h"
#include "hex/block_table.h"
#include "os/thread.h"

enum {
    MOST_KEPT_BYTES = 64 << 20,
    KEY_FIELD_BITS = 20 /* Holds the number of any square along a side. */
};

struct names {
    name_list list;
    colour colours[NAME_COLOUR_COUNT];
    uint8_t indexes[NAME_COLOUR_COUNT];

    os_lock lock;
    block_table squares; /* Of name_square. */
    size_t kept_bytes;
};

/* A part of the halved picture to write on. */
typedef struct surface {
    hw_rect rect;
    int shrink;
    bool is_indexed;
    uint8_t *pixels; /* NULL only to lay the names out. */
    size_t stride;
    runtime *rt; /* May be NULL. */
} surface;

static void find_colours(names *all, const atlas *sprites)
{
    for (int shade = 0; shade < NAME_COLOUR_COUNT; shade++) {
        all->colours[shade] = name_colour(shade);
        for (int index = 0; index < sprites->palette_size; index++) {
            if (memcmp(&sprites->palette[index], &all->colours[shade], sizeof(colour)) == 0) {
                all->indexes[shade] = (uint8_t)index;
            }
        }
    }
}

hw_status names_create(const hw_painter *painter, names **out, hw_error *error)
{
    *out = NULL;
    name_list list;
    hw_status status = name_list_create(painter, &list, error);
    const bool has_any =
        list.has_names || (painter->scene.lesser != NULL && shown_has_names(&painter->scene.shown));
    hw_error missing;
    if (status == HW_OK && has_any && sheet_check_libraries(&missing) != HW_OK) {
        runtime_warn(painter->engine->rt, "names are not drawn: %s", missing.message);
    } else if (status == HW_OK && has_any) {
        *out = array_new(1, sizeof **out);
        status = *out != NULL ? HW_OK : FAIL_MEMORY(error, "the names");
    }

    if (*out == NULL) {
        free(list.places);
        return status;
    }
    **out = (names){.list = list, .lock = OS_LOCK_INIT, .squares.block_bytes = sizeof(name_square)};
    find_colours(*out, &painter->scene.sprites);
    return HW_OK;
}

static void forget_squares(names *all)
{
    for (size_t number = 0; number < all->squares.count; number++) {
        name_square_free(block_at(&all->squares, number));
    }
    block_table_clear(&all->squares);
    all->kept_bytes = 0;
}

void names_free(names *all)
{
    if (all != NULL) {
        forget_squares(all);
        block_table_free(&all->squares);
        free(all->list.places);
        free(all);
    }
}

static hw_status obtain_square(runtime *rt, const hw_painter *painter, hw_rect bounds, int shrink,
                               const name_square **out, hw_error *error)
{
    names *all = painter->names;
    const uint64_t size = (uint64_t)shrink * (HW_MAX_SCALE + 1) + (uint64_t)painter->scale;
    const uint64_t key = (size << KEY_FIELD_BITS | (uint64_t)(bounds.y / NAME_SQUARE_PX)) << KEY_FIELD_BITS |
                         (uint64_t)(bounds.x / NAME_SQUARE_PX);
    uint32_t number = block_find(&all->squares, key);
    if (number == NO_BLOCK) {
        if (all->kept_bytes > MOST_KEPT_BYTES) {
            forget_squares(all);
        }
        name_square square = {0};
        const hw_status status = name_square_create(rt, painter, &all->list, bounds, shrink, &square, error);
        number = status == HW_OK ? block_obtain(&all->squares, key) : NO_BLOCK;
        if (number == NO_BLOCK) {
            name_square_free(&square);
            return status != HW_OK ? status : FAIL_MEMORY(error, "the names");
        }
        memcpy(block_at(&all->squares, number), &square, sizeof square);
        all->kept_bytes += square.bytes + sizeof square;
    }
    *out = block_at(&all->squares, number);
    return HW_OK;
}

static void copy_label(const names *all, const name_label *from, const surface *to)
{
    const hw_rect box = from->box;
    const int right = min_int(box.x + box.width, to->rect.x + to->rect.width);
    const int bottom = min_int(box.y + box.height, to->rect.y + to->rect.height);
    for (int y = max_int(box.y, to->rect.y); y < bottom; y++) {
        uint8_t *row = to->pixels + (size_t)(y - to->rect.y) * to->stride;
        for (int x = max_int(box.x, to->rect.x); x < right; x++) {
            const int shade = from->pixels[(y - box.y) * box.width + x - box.x] - 1;
            if (shade >= 0 && to->is_indexed) {
                row[x - to->rect.x] = all->indexes[shade];
            } else if (shade >= 0) {
                memcpy(row + (size_t)(x - to->rect.x) * sizeof(colour), &all->colours[shade], sizeof(colour));
            }
        }
    }
}

static hw_status draw_squares(const hw_painter *painter, int width, int height, const surface *to,
                              hw_error *error)
{
    const hw_rect rect = to->rect;
    for (int y = max_int(rect.y, 0) / NAME_SQUARE_PX * NAME_SQUARE_PX;
         y < min_int(rect.y + rect.height, height); y += NAME_SQUARE_PX) {
        for (int x = max_int(rect.x, 0) / NAME_SQUARE_PX * NAME_SQUARE_PX;
             x < min_int(rect.x + rect.width, width); x += NAME_SQUARE_PX) {
            const hw_rect bounds = {x, y, min_int(NAME_SQUARE_PX, width - x),
                                    min_int(NAME_SQUARE_PX, height - y)};
            const name_square *square = NULL;
            TRY(obtain_square(to->rt, painter, bounds, to->shrink, &square, error));
            for (size_t index = 0; to->pixels != NULL && index < square->count; index++) {
                copy_label(painter->names, &square->labels[index], to);
            }
        }
    }
    return HW_OK;
}

static hw_status draw_laps(const hw_painter *painter, surface whole, hw_error *error)
{
    const hw_rect rect = whole.rect;
    const int shrink = whole.shrink;
    if (painter->names == NULL || painter->omits_names) {
        return HW_OK;
    }
    const hw_picture_info picture = hw_painter_describe(painter);
    const bool endless = painter->scene.endless;
    const int width = (endless ? picture.period_x : picture.width) >> shrink;
    const int first_lap = endless ? floor_div(rect.x * (1 << shrink), picture.period_x) : 0;
    const int last_lap = endless ? floor_div((rect.x + rect.width) * (1 << shrink), picture.period_x) : 0;

    hw_status status = HW_OK;
    os_lock_take(&painter->names->lock);
    for (int lap = first_lap; lap <= last_lap && width > 0 && status == HW_OK; lap++) {
        surface to = whole;
        to.rect.x -= floor_div(lap * picture.period_x, 1 << shrink);
        status = draw_squares(painter, width, picture.height >> shrink, &to, error);
    }
    os_lock_give(&painter->names->lock);
    return status;
}

hw_status names_draw(const hw_painter *painter, hw_rect rect, int shrink, bool is_indexed, uint8_t *pixels,
                     size_t stride, hw_error *error)
{
    return draw_laps(painter, (surface){rect, shrink, is_indexed, pixels, stride, NULL}, error);
}

hw_status names_prepare(const hw_painter *painter, hw_rect rect, int shrink, hw_error *error)
{
    const surface none = {.rect = rect, .shrink = shrink, .rt = painter->engine->rt};
    return painter->scene.lesser != NULL ? draw_laps(painter, none, error) : HW_OK;
}
