/* Drawing parts of the picture, drawing it from afar, and finding cells in it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art/image.h"
#include "support/worlds.h"

typedef struct easel {
    hw_world *world;
    hw_art *art;
    hw_painter *painter;
    hw_picture_info picture;
} easel;

static easel set_up(hw_engine *engine, const char *settings, hw_draw_options options)
{
    easel e = {.world = make_world(engine, "%s", settings)};
    assert_ok(hw_art_load(NULL, NULL, &e.art, &test_error));
    assert_ok(hw_painter_create(engine, e.world, e.art, &options, &e.painter, &test_error));
    e.picture = hw_painter_describe(e.painter);
    return e;
}

static void put_away(easel *e)
{
    hw_painter_free(e->painter);
    hw_art_free(e->art);
    hw_world_free(e->world);
}

static colour *draw(const easel *e, hw_rect rect, int shrink)
{
    colour *pixels = malloc((size_t)rect.width * (size_t)rect.height * sizeof *pixels);
    assert_ok(hw_painter_draw(e->painter, rect, shrink, (uint8_t *)pixels,
                              (size_t)rect.width * sizeof *pixels, &test_error));
    return pixels;
}

static void a_part_equals_that_part_of_the_whole_at_every_level(void **state)
{
    easel e = set_up(*state, "rows=60 cols=80", (hw_draw_options){.numbers = true, .scale = 3});
    for (int shrink = 1; shrink <= 9; shrink++) {
        const hw_rect all = {-2, -2, (e.picture.width >> shrink) + 5, (e.picture.height >> shrink) + 5};
        const hw_rect part = {all.width / 3, all.height / 3, all.width / 2, all.height / 2};
        colour *whole = draw(&e, all, shrink);
        colour *piece = draw(&e, part, shrink);
        for (ptrdiff_t y = 0; y < part.height; y++) {
            assert_true(memcmp(piece + y * part.width, whole + (part.y + y + 2) * all.width + part.x + 2,
                               (size_t)part.width * sizeof *piece) == 0);
        }
        assert_int_equal(whole[0].a, 0);
        free(whole);
        free(piece);
    }
    put_away(&e);
}

static void from_afar_the_picture_is_close_to_its_true_average(void **state)
{
    easel e = set_up(*state, "rows=80 cols=100", (hw_draw_options){0});
    const hw_rect inner = {128, 128, 2048, 1152};
    colour *full = draw(&e, inner, 0);
    for (int shrink = 1; shrink <= 7; shrink++) {
        const int side = 1 << shrink;
        const hw_rect small = {inner.x / side, inner.y / side, inner.width / side, inner.height / side};
        colour *found = draw(&e, small, shrink);
        double miss = 0;
        for (int index = 0; index < small.width * small.height; index++) {
            const int x = index % small.width * side;
            const int y = index / small.width * side;
            int green = 0;
            for (int part = 0; part < side * side; part++) {
                green += full[(y + part / side) * inner.width + x + part % side].g;
            }
            miss += fabs(found[index].g - (double)green / (side * side));
            assert_int_equal(found[index].a, UINT8_MAX);
        }
        /* Beyond a quarter the texture within a cell is dropped, which matters less and less. */
        assert_true(miss / (small.width * small.height) < (shrink <= 2 ? 0.5 : 30.0 / shrink));
        free(found);
    }
    free(full);
    put_away(&e);
}

static void an_endless_world_repeats_without_a_gap(void **state)
{
    easel e = set_up(*state, "rows=20 cols=32 wrap=true", (hw_draw_options){.endless = true});
    for (int shrink = 0; shrink <= 4; shrink += 2) {
        hw_rect seam = {-10, 160 >> shrink, 20, 160 >> shrink};
        colour *here = draw(&e, seam, shrink);
        seam.x -= 3 * e.picture.period_x >> shrink;
        colour *there = draw(&e, seam, shrink);
        assert_memory_equal(here, there, (size_t)seam.width * (size_t)seam.height * sizeof *here);
        for (int index = 0; index < seam.width * seam.height; index++) {
            assert_int_equal(here[index].a, UINT8_MAX);
        }
        free(here);
        free(there);
    }
    put_away(&e);
}

static void each_cell_is_found_at_its_lifted_centre(void **state)
{
    easel e = set_up(*state, "rows=50 cols=60 sea_level=0.2",
                     (hw_draw_options){.region = {1, 3, 49, 50}, .scale = 2});
    int highest = 0;
    for (int index = 0; index < 49 * 50; index++) {
        const hw_offset at = {1 + index / 50, 3 + index % 50};
        hw_offset found = {0};
        int32_t x = 0;
        int32_t y = 0;
        assert_true(hw_painter_cell_centre(e.painter, at, &x, &y));
        assert_int_equal(y, 2 * (88 + (at.row - 1) * 17 + 18 + hw_world_cell(e.world, at).dy));
        assert_true(hw_painter_cell_at(e.painter, x, y, &found));
        assert_memory_equal(&found, &at, sizeof at);
        highest = hw_world_cell(e.world, at).dy < highest ? hw_world_cell(e.world, at).dy : highest;
    }
    assert_true(highest < -8);
    assert_false(hw_painter_cell_at(e.painter, 100, 0, &(hw_offset){0}));
    put_away(&e);
}

static void a_painter_draws_a_river_whose_source_an_edit_has_changed(void **state)
{
    easel e = set_up(*state, "rows=40 cols=60", (hw_draw_options){0});
    for (size_t index = 0; index < 6 * hw_world_describe(e.world).river_count; index++) {
        hw_offset source;
        hw_tile_edit edit = {.tile = HW_TILE_WATER};
        hw_rect around = {.width = 80, .height = 80};
        hw_world_river(e.world, index / 6, &source, 1);
        assert_true(cell_beside(e.world, source, (int)(index % 6), &edit.at));
        assert_true(hw_painter_cell_centre(e.painter, source, &around.x, &around.y));
        around.x -= 40;
        around.y -= 40;
        assert_ok(hw_world_edit(e.world, &edit, 1, &test_error));

        easel fresh = e;
        assert_ok(hw_painter_create(*state, e.world, e.art, NULL, &fresh.painter, &test_error));
        colour *found = draw(&e, around, 0);
        colour *wanted = draw(&fresh, around, 0);
        assert_true(memcmp(found, wanted, (size_t)80 * 80 * sizeof *found) == 0);
        free(found);
        free(wanted);
        hw_painter_free(fresh.painter);
        hw_world_undo(e.world);
    }
    put_away(&e);
}

static void each_view_differs_from_the_others(void **state)
{
    const hw_rect rect = {200, 150, 200, 150};
    colour *views[HW_VIEW_RIVERS + 1];
    for (hw_view view = HW_VIEW_TILES; view <= HW_VIEW_RIVERS; view++) {
        easel e = set_up(*state, "rows=20 cols=30", (hw_draw_options){.view = view});
        views[view] = draw(&e, rect, 0);
        for (hw_view other = HW_VIEW_TILES; other < view; other++) {
            assert_memory_not_equal(views[view], views[other], (size_t)200 * 150 * sizeof(colour));
        }
        put_away(&e);
    }
    for (hw_view view = HW_VIEW_TILES; view <= HW_VIEW_RIVERS; view++) {
        free(views[view]);
    }
}

static void senseless_requests_are_refused(void **state)
{
    easel e = set_up(*state, "rows=4 cols=4", (hw_draw_options){0});
    uint8_t rgba[16];
    hw_painter *other = NULL;
    assert_fails(hw_painter_draw(e.painter, (hw_rect){0, 0, 2, 2}, 0, rgba, 4, &test_error),
                 HW_ERROR_ARGUMENT, "cannot draw");
    assert_fails(hw_painter_draw(e.painter, (hw_rect){INT32_MAX, 0, 2, 2}, 3, rgba, 8, &test_error),
                 HW_ERROR_ARGUMENT, "cannot draw");
    assert_fails(hw_painter_create(*state, e.world, e.art, &(hw_draw_options){.region = {3, 0, 2, 1}}, &other,
                                   &test_error),
                 HW_ERROR_ARGUMENT, "inside the map");
    put_away(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_equals_that_part_of_the_whole_at_every_level),
        cmocka_unit_test(from_afar_the_picture_is_close_to_its_true_average),
        cmocka_unit_test(an_endless_world_repeats_without_a_gap),
        cmocka_unit_test(each_cell_is_found_at_its_lifted_centre),
        cmocka_unit_test(a_painter_draws_a_river_whose_source_an_edit_has_changed),
        cmocka_unit_test(each_view_differs_from_the_others),
        cmocka_unit_test(senseless_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
