/* What a painter shows of a world whose sites are hidden. */
#include <hexworld/hexworld.h>

#include "draw/shown.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    ROWS = 12,
    COLS = 14,
    SIDE_PX = 340
};

static hw_engine *engine;
static hw_art *art;

static int start(void **state)
{
    (void)state;
    return hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, &test_error) != HW_OK ||
           hw_art_load(NULL, NULL, &art, &test_error) != HW_OK;
}

static int finish(void **state)
{
    (void)state;
    hw_art_free(art);
    hw_engine_free(engine);
    return 0;
}

static hw_world *make_country(void)
{
    return make_world(engine, "rows=12 cols=14 land_percent=100 towns=2 river_count=3");
}

/* Adds a site on the last free cell of land, and a road to it from a town. Returns its cell. */
static uint32_t add_lair(hw_world *world)
{
    uint32_t cell = ROWS * COLS - 1;
    while (world->cells.road[cell] != 0 || !hw_tile_is_land(world->cells.tile[cell])) {
        cell--;
    }
    hw_place town;
    assert_true(hw_world_place(world, HW_PLACE_TOWN, 0, &town));
    const hw_offset ends[] = {town.cell, grid_offset(&world->grid, cell)};
    assert_ok(hw_world_add_place(world, &(hw_place){.type = HW_PLACE_SITE, .cell = ends[1]}, &test_error));
    assert_ok(hw_world_add_way(world, HW_WAY_ROAD, ends, 2, &test_error));
    return cell;
}

static void draw(hw_painter *painter, uint32_t *pixels)
{
    assert_ok(hw_painter_draw(painter, (hw_rect){0, 0, SIDE_PX, SIDE_PX}, 0, (uint8_t *)pixels,
                              SIDE_PX * sizeof *pixels, &test_error));
}

static void a_site_and_its_road_that_are_added_under_a_painter_change_no_pixel(void **state)
{
    (void)state;
    static uint32_t before[SIDE_PX * SIDE_PX];
    static uint32_t after[SIDE_PX * SIDE_PX];
    hw_world *world = make_country();
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, art, &(hw_draw_options){.hidden = HW_HIDE_SITES}, &painter,
                                &test_error));
    draw(painter, before);
    const uint32_t lair = add_lair(world);
    draw(painter, after);
    assert_memory_equal(before, after, sizeof before);

    assert_ok(hw_world_remove_place(world, HW_PLACE_SITE, 0, &test_error));
    assert_int_not_equal(world->cells.road[lair], 0);
    draw(painter, after);
    assert_memory_not_equal(before, after, sizeof before);
    hw_painter_free(painter);
    hw_world_free(world);
}

static hw_status crop_and_hide(void *world)
{
    const hw_region region = {0, 0, ROWS, COLS - 1};
    hw_world *crop = NULL;
    shown_world shown = {0};
    hw_status status = hw_world_crop(engine, world, region, &crop, &test_error);
    if (status == HW_OK) {
        status = shown_create(NULL, crop, HW_HIDE_SITES, (lesser_query){region, 0, LESSER_KINDS}, &shown,
                              &test_error);
    }
    assert_true(status != HW_OK || shown.tracks.count > 0);
    shown_free(&shown);
    hw_world_free(crop);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    hw_world *world = make_country();
    (void)add_lair(world);
    fail_each_allocation(crop_and_hide, world);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_site_and_its_road_that_are_added_under_a_painter_change_no_pixel),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
