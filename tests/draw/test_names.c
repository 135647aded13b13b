/* Names keep apart, thin out from afar, are the same however the picture is cut, and follow changes. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "draw/sprites/name_layout.h"
#include "draw/sprites/painter.h"
#include "support/worlds.h"

enum {
    SIDE_PX = 300
};

static hw_engine *engine;
static hw_art *art;
static hw_world *world;

static int start(void **state)
{
    (void)state;
    engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 2});
    assert_ok(hw_art_load(NULL, NULL, &art, &test_error));
    world = make_world(engine, "rows=50 cols=200 towns=60 realms=4 sites=30 landmarks=true");
    return 0;
}

static int finish(void **state)
{
    (void)state;
    hw_world_free(world);
    hw_art_free(art);
    hw_engine_free(engine);
    return 0;
}

static bool overlap(hw_rect a, hw_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void labels_keep_apart_inside_their_square_and_thin_out_from_afar(void **state)
{
    (void)state;
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, art, NULL, &painter, &test_error));
    name_list list;
    assert_ok(name_list_create(painter, &list, &test_error));
    const hw_picture_info picture = hw_painter_describe(painter);

    size_t counts[4];
    for (int shrink = 0; shrink < (int)COUNT_OF(counts); shrink++) {
        const hw_rect bounds = {0, 0, min_int(picture.width >> shrink, NAME_SQUARE_PX),
                                picture.height >> shrink};
        name_square square = {0};
        assert_ok(name_square_create(NULL, painter, &list, bounds, shrink, &square, &test_error));
        for (size_t index = 0; index < square.count; index++) {
            const hw_rect box = square.labels[index].box;
            assert_true(box.x >= 0 && box.y >= 0 && box.x + box.width <= bounds.width &&
                        box.y + box.height <= bounds.height);
            for (size_t other = 0; other < index; other++) {
                assert_false(overlap(box, square.labels[other].box));
            }
        }
        counts[shrink] = square.count;
        name_square_free(&square);
    }
    assert_true(counts[0] > 70 && counts[1] > 10 && counts[1] < counts[0] && counts[3] < counts[1]);
    free(list.places);
    hw_painter_free(painter);
}

static void draw_around(hw_painter *painter, hw_offset cell, int slice_px, colour *pixels)
{
    hw_rect rect = {.width = slice_px, .height = SIDE_PX};
    assert_true(hw_painter_cell_centre(painter, cell, &rect.x, &rect.y));
    rect.x -= SIDE_PX / 2;
    rect.y -= SIDE_PX / 2;
    for (int x = 0; x < SIDE_PX; x += slice_px, rect.x += slice_px) {
        assert_ok(hw_painter_draw(painter, rect, 0, (uint8_t *)(pixels + x), SIDE_PX * sizeof *pixels,
                                  &test_error));
    }
}

static void a_new_name_in_any_script_shows_at_once_and_no_seam_cuts_it(void **state)
{
    (void)state;
    static colour before[SIDE_PX * SIDE_PX];
    static colour whole[SIDE_PX * SIDE_PX];
    static colour sliced[SIDE_PX * SIDE_PX];
    static const char *const texts[] = {"Αθήνα", "القاهرة", "<b>Київ"};
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, art, NULL, &painter, &test_error));
    const hw_offset cell = grid_offset(&world->grid, world_feature(world, FEATURE_town, 0).cells[0]);
    draw_around(painter, cell, SIDE_PX, whole);

    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        const hw_place town = {.type = HW_PLACE_TOWN, .cell = cell, .name = texts[index]};
        assert_ok(hw_world_change_place(world, 0, &town, &test_error));
        memcpy(before, whole, sizeof whole);
        draw_around(painter, cell, SIDE_PX / 20, sliced);
        draw_around(painter, cell, SIDE_PX, whole);
        assert_memory_not_equal(whole, before, sizeof whole);
        assert_memory_equal(whole, sliced, sizeof whole);
    }
    hw_painter_free(painter);
}

static hw_status draw_few_places(void *small_world)
{
    static colour pixels[SIDE_PX * SIDE_PX];
    hw_painter *painter = NULL;
    const hw_draw_options options = {.hidden = HW_HIDE_ROADS};
    hw_status status = hw_painter_create(engine, small_world, art, &options, &painter, &test_error);
    if (status == HW_OK) {
        status = hw_painter_draw(painter, (hw_rect){0, 0, SIDE_PX, SIDE_PX / 10}, 0, (uint8_t *)pixels,
                                 SIDE_PX * sizeof *pixels, &test_error);
    }
    hw_painter_free(painter);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    hw_world *small_world = make_world(engine, "rows=10 cols=10 land_percent=80 towns=1 river_count=0");
    assert_int_equal(hw_world_place_count(small_world, HW_PLACE_TOWN), 1);
    fail_each_allocation(draw_few_places, small_world);
    hw_world_free(small_world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_keep_apart_inside_their_square_and_thin_out_from_afar),
        cmocka_unit_test(a_new_name_in_any_script_shows_at_once_and_no_seam_cuts_it),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
