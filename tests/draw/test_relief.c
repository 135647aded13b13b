/* A painter's relief is the same however it is cut up, and lies where the painter says that the cells do. */
#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"

enum {
    SIDE_PX = 120,
    STRIDE = 4 * SIDE_PX,
    PART_PX = 40
};

static hw_painter *relief_painter(hw_engine *engine, const hw_world *world, hw_art **art)
{
    hw_painter *painter = NULL;
    assert_ok(hw_art_load(NULL, NULL, art, &test_error));
    assert_ok(hw_painter_create(engine, world, *art, &(hw_draw_options){.view = HW_VIEW_RELIEF}, &painter,
                                &test_error));
    return painter;
}

static void parts_join_without_seams_at_any_halving(void **state)
{
    static uint8_t whole[SIDE_PX * STRIDE];
    static uint8_t parts[SIDE_PX * STRIDE];
    hw_world *world = make_world(*state, "rows=301 cols=403");
    hw_art *art = NULL;
    hw_painter *painter = relief_painter(*state, world, &art);
    for (int shrink = 0; shrink <= 14; shrink += 2) {
        const hw_rect rect = {(4000 >> shrink) - PART_PX, (2500 >> shrink) - PART_PX, SIDE_PX, SIDE_PX};
        assert_ok(hw_painter_draw(painter, rect, shrink, whole, STRIDE, &test_error));
        for (int y = 0; y < SIDE_PX; y += PART_PX) {
            for (int x = 0; x < SIDE_PX; x += PART_PX) {
                assert_ok(hw_painter_draw(painter, (hw_rect){rect.x + x, rect.y + y, PART_PX, PART_PX},
                                          shrink, &parts[y * STRIDE + 4 * x], STRIDE, &test_error));
            }
        }
        int differences = 0;
        for (size_t at = 0; at < sizeof whole; at++) {
            differences += abs(whole[at] - parts[at]) > 2;
        }
        assert_int_equal(differences, 0);
        assert_int_equal(whole[PART_PX * STRIDE + 4 * PART_PX + 3], UINT8_MAX);
    }
    hw_painter_free(painter);
    hw_art_free(art);
    hw_world_free(world);
}

static hw_status draw_corner(void *painter)
{
    uint8_t pixels[PART_PX * STRIDE];
    return hw_painter_draw(painter, (hw_rect){0, 0, PART_PX, PART_PX}, 3, pixels, STRIDE, &test_error);
}

static void a_painted_lake_shows_at_the_centre_of_its_cell(void **state)
{
    hw_world *world = make_world(*state, "rows=20 cols=20 land_percent=100 border_strength=0 river_count=0");
    hw_art *art = NULL;
    hw_painter *painter = relief_painter(*state, world, &art);
    const hw_offset at = {9, 10};
    hw_rect pixel = {.width = 1, .height = 1};
    hw_offset picked;
    assert_true(hw_painter_cell_centre(painter, at, &pixel.x, &pixel.y));
    assert_true(hw_painter_cell_at(painter, pixel.x, pixel.y, &picked));
    assert_memory_equal(&picked, &at, sizeof at);

    for (int is_lake = 0; is_lake < 2; is_lake++) {
        uint8_t rgba[4];
        assert_ok(hw_world_edit(world, &(hw_tile_edit){at, is_lake ? HW_TILE_WATER : HW_TILE_GRASS}, 1,
                                &test_error));
        assert_ok(hw_painter_draw(painter, pixel, 0, rgba, sizeof rgba, &test_error));
        assert_int_equal(rgba[2] > rgba[0] + 50, is_lake);
    }
    fail_each_allocation(draw_corner, painter);
    hw_painter_free(painter);
    hw_art_free(art);
    hw_world_free(world);
}

static void draw_view(hw_engine *engine, const hw_world *world, hw_draw_options options, hw_rect rect,
                      int part_px, uint8_t *rgba)
{
    hw_art *art = NULL;
    hw_painter *painter = NULL;
    assert_ok(hw_art_load(NULL, NULL, &art, &test_error));
    assert_ok(hw_painter_create(engine, world, art, &options, &painter, &test_error));
    for (int y = 0; y < rect.height; y += part_px) {
        for (int x = 0; x < rect.width; x += part_px) {
            assert_ok(hw_painter_draw(painter, (hw_rect){rect.x + x, rect.y + y, part_px, part_px}, 3,
                                      &rgba[y * STRIDE + 4 * x], STRIDE, &test_error));
        }
    }
    hw_painter_free(painter);
    hw_art_free(art);
}

static int count_differences(const uint8_t *a, const uint8_t *b, int least)
{
    int count = 0;
    for (size_t at = 0; at < (size_t)SIDE_PX * STRIDE; at++) {
        count += abs(a[at] - b[at]) >= least;
    }
    return count;
}

static void realms_are_washed_and_outlined_without_seams_unless_hidden(void **state)
{
    static uint8_t relief[SIDE_PX * STRIDE];
    static uint8_t realms[SIDE_PX * STRIDE];
    static uint8_t other[SIDE_PX * STRIDE];
    hw_world *world = make_world(*state, "rows=60 cols=50 land_percent=90 towns=12 realms=4 wrap=true");
    const hw_rect rect = {10, 10, SIDE_PX, SIDE_PX};
    hw_draw_options options = {.view = HW_VIEW_RELIEF, .hidden = HW_HIDE_NAMES};
    draw_view(*state, world, options, rect, SIDE_PX, relief);
    options.view = HW_VIEW_REALMS;
    draw_view(*state, world, options, rect, SIDE_PX, realms);
    assert_true(count_differences(relief, realms, 3) > SIDE_PX * SIDE_PX);
    assert_true(count_differences(relief, realms, 80) > SIDE_PX);

    draw_view(*state, world, options, rect, PART_PX, other);
    assert_int_equal(count_differences(realms, other, 3), 0);
    options.hidden |= HW_HIDE_REALMS;
    draw_view(*state, world, options, rect, SIDE_PX, other);
    assert_int_equal(count_differences(relief, other, 1), 0);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_join_without_seams_at_any_halving),
        cmocka_unit_test(realms_are_washed_and_outlined_without_seams_unless_hidden),
        cmocka_unit_test(a_painted_lake_shows_at_the_centre_of_its_cell),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
