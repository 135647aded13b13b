/* A sparse world is drawn from afar by zooming out: in the right place, with its edits, and without its
 * cells. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "support/worlds.h"

enum {
    SIDE_PX = 160,
    STRIDE = 4 * SIDE_PX,
    PATCH_CELLS = 48
};

static const hw_view views[] = {HW_VIEW_TILES, HW_VIEW_RELIEF};
static hw_art *art;

static hw_painter *painter_of(hw_engine *engine, const hw_world *world, hw_draw_options options)
{
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, art, &options, &painter, &test_error));
    return painter;
}

static long difference(hw_painter *painter, hw_rect rect, int shrink, const uint8_t *other)
{
    static uint8_t pixels[SIDE_PX * STRIDE];
    assert_ok(hw_painter_draw(painter, rect, shrink, pixels, STRIDE, &test_error));
    long sum = 0;
    for (size_t at = 0; at < sizeof pixels; at++) {
        sum += abs(pixels[at] - other[at]);
    }
    return sum;
}

/* The picture from afar is more like the true one than like that moved by a pixel. */
static void assert_lines_up(hw_painter *far, hw_painter *near, int x, int shrink)
{
    static uint8_t pixels[SIDE_PX * STRIDE];
    static const hw_offset moves[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const hw_rect rect = {x, 20, SIDE_PX, SIDE_PX};
    assert_ok(hw_painter_draw(far, rect, shrink, pixels, STRIDE, &test_error));
    const long in_place = difference(near, rect, shrink, pixels);
    assert_true(in_place > 0);
    for (size_t index = 0; index < COUNT_OF(moves); index++) {
        const hw_rect moved = {rect.x + moves[index].col, rect.y + moves[index].row, SIDE_PX, SIDE_PX};
        assert_true(in_place < difference(near, moved, shrink, pixels));
    }
}

static void the_far_picture_lines_up_in_a_region_and_in_any_lap(void **state)
{
    static const char settings[] = "rows=1700 cols=2501 wrap=true dice=false height_px=0";
    hw_world *sparse = make_sparse(*state, settings);
    hw_world *held = make_world(*state, "%s", settings);
    for (size_t index = 0; index < 2 * COUNT_OF(views); index++) {
        const bool endless = index % 2;
        const hw_draw_options options = {.view = views[index / 2],
                                         .endless = endless,
                                         .region =
                                             endless ? (hw_region){0} : (hw_region){301, 503, 1300, 1900}};
        hw_painter *far = painter_of(*state, sparse, options);
        hw_painter *near = painter_of(*state, held, options);
        const int lap_px = endless ? hw_painter_describe(far).period_x : 0;
        for (int shrink = 6; shrink <= 7; shrink++) {
            assert_lines_up(far, near, (-9 * lap_px >> shrink) + (endless ? -SIDE_PX / 2 : 50), shrink);
        }
        hw_painter_free(far);
        hw_painter_free(near);
    }
    hw_world_free(sparse);
    hw_world_free(held);
}

static void paint_patch(hw_world *world, hw_offset middle, hw_tile tile)
{
    static hw_tile_edit edits[PATCH_CELLS * PATCH_CELLS];
    for (int index = 0; index < PATCH_CELLS * PATCH_CELLS; index++) {
        edits[index] = (hw_tile_edit){{middle.row - PATCH_CELLS / 2 + index / PATCH_CELLS,
                                       middle.col - PATCH_CELLS / 2 + index % PATCH_CELLS},
                                      tile};
    }
    assert_ok(hw_world_edit(world, edits, COUNT_OF(edits), &test_error));
}

static bool is_blue_at(hw_painter *painter, hw_offset cell, int shrink)
{
    int32_t x = 0;
    int32_t y = 0;
    uint8_t rgba[4];
    assert_true(hw_painter_cell_centre(painter, cell, &x, &y));
    assert_ok(hw_painter_draw(painter, (hw_rect){x >> shrink, y >> shrink, 1, 1}, shrink, rgba, sizeof rgba,
                              &test_error));
    return rgba[2] > rgba[0] + 50;
}

static void an_edit_and_its_undoing_show_in_the_next_drawing_from_afar(void **state)
{
    hw_world *world = make_sparse(*state, "rows=16384 cols=16384 dice=false");
    const hw_offset middle = {8200, 8200};
    for (size_t index = 0; index < COUNT_OF(views); index++) {
        hw_painter *painter = painter_of(*state, world, (hw_draw_options){.view = views[index]});
        paint_patch(world, middle, HW_TILE_SAND);
        assert_false(is_blue_at(painter, middle, 7));
        paint_patch(world, middle, HW_TILE_WATER);
        assert_true(is_blue_at(painter, middle, 7));
        assert_true(hw_world_undo(world));
        assert_false(is_blue_at(painter, middle, 7));
        hw_painter_free(painter);
    }
    hw_world_free(world);
}

static void the_largest_world_is_drawn_at_every_far_halving_without_a_block_of_its_cells(void **state)
{
    hw_world *world = make_sparse(*state, "rows=1048576 cols=1048576 dice=false");
    const size_t bytes = hw_world_cache(world).bytes;
    for (size_t index = 0; index < COUNT_OF(views); index++) {
        hw_painter *painter = painter_of(*state, world, (hw_draw_options){.view = views[index]});
        const hw_picture_info picture = hw_painter_describe(painter);
        for (int shrink = 6; shrink <= HW_MAX_SHRINK; shrink += 2) {
            uint8_t rgba[4];
            const hw_rect pixel = {picture.width / 2 >> shrink, picture.height / 2 >> shrink, 1, 1};
            assert_ok(hw_painter_draw(painter, pixel, shrink, rgba, sizeof rgba, &test_error));
            assert_int_not_equal(rgba[3], 0);
        }
        hw_painter_free(painter);
    }
    assert_int_equal(hw_world_cache(world).bytes, bytes);
    hw_world_free(world);
}

typedef struct subject {
    hw_engine *engine;
    const hw_world *world;
} subject;

static hw_status draw_a_far_pixel(void *context)
{
    const subject *given = context;
    const hw_offset route[] = {{2, 2}, {2, 3}};
    hw_painter *painter = NULL;
    uint8_t rgba[4];
    hw_status status = hw_painter_create(given->engine, given->world, art,
                                         &(hw_draw_options){.route = route, .route_length = COUNT_OF(route)},
                                         &painter, &test_error);
    if (status == HW_OK) {
        status = hw_painter_draw(painter, (hw_rect){0, 0, 1, 1}, 6, rgba, sizeof rgba, &test_error);
    }
    hw_painter_free(painter);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    hw_world *world = make_sparse(*state, "rows=32 cols=40000 plan_step=16 dice=false");
    fail_each_allocation(draw_a_far_pixel, &(subject){*state, world});
    hw_world_free(world);
}

static void a_picture_whose_pixels_cannot_be_counted_is_refused(void **state)
{
    hw_world *world = make_sparse(*state, "rows=64 cols=1048576 step_x=64 dice=false");
    hw_painter *painter = NULL;
    assert_fails(
        hw_painter_create(*state, world, art, &(hw_draw_options){.scale = 32}, &painter, &test_error),
        HW_ERROR_LIMIT, "lower the scale");
    hw_world_free(world);
}

static int start(void **state)
{
    return hw_art_load(NULL, NULL, &art, &test_error) == HW_OK ? open_cpu_engine(state) : -1;
}

static int finish(void **state)
{
    hw_art_free(art);
    return close_engine(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_far_picture_lines_up_in_a_region_and_in_any_lap),
        cmocka_unit_test(an_edit_and_its_undoing_show_in_the_next_drawing_from_afar),
        cmocka_unit_test(the_largest_world_is_drawn_at_every_far_halving_without_a_block_of_its_cells),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_picture_whose_pixels_cannot_be_counted_is_refused),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
