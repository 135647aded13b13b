/* A painter for the whole of a world that is too large to list. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/hexworld.h>

#include "draw/sprites/name_layout.h"
#include "draw/sprites/painter.h"
#include "places/lesser/districts.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    SIDE_PX = 200,
    WINDOW_PX = 1024
};

static hw_engine *engine;
static hw_art *art;
static hw_world *world;
static hw_place village;

static bool find_village(hw_offset near, size_t *index)
{
    size_t indexes[64];
    const hw_region region = {near.row - 40, near.col - 40, 80, 80};
    const size_t count = hw_world_places_in(world, HW_PLACE_TOWN, region, indexes, COUNT_OF(indexes));
    *index = count > 0 ? indexes[min_size(count, COUNT_OF(indexes)) - 1] : 0;
    return *index >= hw_world_place_count(world, HW_PLACE_TOWN) &&
           hw_world_place(world, HW_PLACE_TOWN, *index, &village);
}

static int start(void **state)
{
    (void)state;
    engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 2});
    assert_ok(hw_art_load(NULL, NULL, &art, &test_error));
    world = make_sparse(engine, "seed=3 rows=1048576 cols=1048576 towns=auto sites=auto landmarks=true");
    hw_place city;
    size_t index = 0;
    assert_true(hw_world_place(world, HW_PLACE_TOWN, 0, &city) && find_village(city.cell, &index));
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

static hw_rect around_village(const hw_painter *painter, int shrink, int side)
{
    int32_t x = 0;
    int32_t y = 0;
    assert_true(hw_painter_cell_centre(painter, village.cell, &x, &y));
    return (hw_rect){max_int((x >> shrink) - side / 2, 0), max_int((y >> shrink) - side / 2, 0), side, side};
}

static void draw(hw_painter *painter, colour *pixels)
{
    assert_ok(hw_painter_draw(painter, around_village(painter, 0, SIDE_PX), 0, (uint8_t *)pixels,
                              SIDE_PX * sizeof *pixels, &test_error));
}

static void every_zoom_has_names_and_none_is_crowded(void **state)
{
    (void)state;
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, art, NULL, &painter, &test_error));
    name_list list;
    assert_ok(name_list_create(painter, &list, &test_error));
    for (int shrink = 0; shrink <= 14; shrink++) {
        name_square square = {0};
        assert_ok(name_square_create(NULL, painter, &list, around_village(painter, shrink, WINDOW_PX), shrink,
                                     &square, &test_error));
        size_t names = 0;
        for (size_t index = 0; index < square.count; index++) {
            names += square.labels[index].box.width > square.labels[index].box.height; /* Not a dot. */
        }
        assert_in_range(names, 1, 150);
        name_square_free(&square);
    }
    free(list.places);
    hw_painter_free(painter);
}

static void a_village_shows_and_follows_edits(void **state)
{
    (void)state;
    static colour before[SIDE_PX * SIDE_PX];
    static colour after[SIDE_PX * SIDE_PX];
    const hw_region cell = {village.cell.row, village.cell.col, 1, 1};
    const uint32_t hidden[] = {0, HW_HIDE_NAMES | HW_HIDE_ROADS};
    for (size_t turn = 0; turn < COUNT_OF(hidden); turn++) {
        hw_painter *painter = NULL;
        assert_ok(hw_painter_create(engine, world, art, &(hw_draw_options){.hidden = hidden[turn]}, &painter,
                                    &test_error));
        draw(painter, before);
        size_t index = 0;
        assert_int_equal(hw_world_places_in(world, HW_PLACE_TOWN, cell, &index, 1), 1);
        const hw_place renamed = {.type = HW_PLACE_TOWN, .cell = village.cell, .name = "Long Acre"};
        assert_ok(turn == 0 ? hw_world_change_place(world, index, &renamed, &test_error)
                            : hw_world_remove_place(world, HW_PLACE_TOWN, index, &test_error));
        draw(painter, after);
        assert_memory_not_equal(before, after, sizeof before);
        assert_true(hw_world_undo(world));
        draw(painter, after);
        assert_memory_equal(before, after, sizeof before);
        hw_painter_free(painter);
    }
}

static void from_afar_no_district_of_the_lowest_level_is_made(void **state)
{
    (void)state;
    static colour pixels[SIDE_PX * SIDE_PX];
    hw_world *smaller =
        make_sparse(engine, "seed=3 rows=8192 cols=8192 towns=auto sites=auto landmarks=true");
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, smaller, art, &(hw_draw_options){.hidden = HW_HIDE_SITES}, &painter,
                                &test_error));
    for (int shrink = 5; shrink <= 7; shrink++) {
        assert_ok(hw_painter_draw(painter, (hw_rect){SIDE_PX, SIDE_PX, SIDE_PX, SIDE_PX}, shrink,
                                  (uint8_t *)pixels, SIDE_PX * sizeof *pixels, &test_error));
    }
    const districts *all = districts_of(smaller);
    for (size_t index = 0; index < MOST_KEPT_DISTRICTS; index++) {
        assert_true(all->kept[index] == NULL || all->keys[index].level > 0);
    }
    hw_painter_free(painter);
    hw_world_free(smaller);
}

static void an_endless_picture_is_that_of_the_held_world_across_the_seam(void **state)
{
    (void)state;
    static const char settings[] =
        "seed=3 rows=1100 cols=1100 wrap=true land_percent=90 towns=auto sites=auto resources=true";
    static colour pixels[2][WINDOW_PX * WINDOW_PX];
    hw_world *worlds[] = {make_sparse(engine, settings), make_world(engine, "%s", settings)};
    assert_true(hw_world_has_lesser_places(worlds[0]) && !hw_world_has_lesser_places(worlds[1]));
    const hw_draw_options options = {.endless = true, .hidden = HW_HIDE_SITES | HW_HIDE_NAMES};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        hw_painter *painter = NULL;
        assert_ok(hw_painter_create(engine, worlds[index], art, &options, &painter, &test_error));
        assert_ok(hw_painter_draw(painter, (hw_rect){-WINDOW_PX / 2, 4 * WINDOW_PX, WINDOW_PX, WINDOW_PX}, 1,
                                  (uint8_t *)pixels[index], WINDOW_PX * sizeof(colour), &test_error));
        hw_painter_free(painter);
        hw_world_free(worlds[index]);
    }
    assert_true(memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_zoom_has_names_and_none_is_crowded),
        cmocka_unit_test(a_village_shows_and_follows_edits),
        cmocka_unit_test(from_afar_no_district_of_the_lowest_level_is_made),
        cmocka_unit_test(an_endless_picture_is_that_of_the_held_world_across_the_seam),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
