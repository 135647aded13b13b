/* The shapes and names of a map for the wall, and how any style shows what is unknown. */
#include <hexworld/hexworld.h>
#include <stdlib.h>
#include <string.h>

#include "draw/vector/wall/parts.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    ROWS = 14,
    COLS = 16,
    HEX_PX = 40,
    WIDTH = (COLS + 1) * HEX_PX,
    HEIGHT = ROWS * HEX_PX
};

static hw_engine *engine;
static colour pixels[HEIGHT][WIDTH];

static int start(void **state)
{
    (void)state;
    return hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, &test_error) != HW_OK;
}

static int finish(void **state)
{
    (void)state;
    hw_engine_free(engine);
    return 0;
}

static hw_status fit(const shown_world *shown, hw_style style, double hex_pt, chart **out, hw_error *error)
{
    const chart_options options = {.region = grid_region(&shown->world->grid),
                                   .style = style,
                                   .in_ink = style == HW_STYLE_INK,
                                   .is_for_wall = style > HW_STYLE_INK,
                                   .hides_grid = true,
                                   .engine = engine,
                                   .backdrop = WHITE};
    sheet *ruler = NULL;
    hw_status status = chart_create(shown, &options, out, error);
    status = status == HW_OK ? sheet_open_pixels(1, 1, &ruler, error) : status;
    return status == HW_OK ? sheet_close(ruler, chart_fit(*out, ruler, hex_pt, error), error) : status;
}

static void draw(const hw_world *world, hw_style style)
{
    const shown_world shown = {.world = world, .hidden = HW_HIDE_TOWNS | HW_HIDE_ROADS | HW_HIDE_NAMES};
    chart *map = NULL;
    sheet *page = NULL;
    assert_ok(fit(&shown, style, HEX_PX / 2.0, &map, &test_error));
    assert_ok(sheet_open_pixels(WIDTH, HEIGHT, &page, &test_error));
    trace_area(page, (area){0, 0, WIDTH, HEIGHT});
    sheet_paint(page, (paint){.fill = WHITE});
    sheet_enter(page, (hw_point){0, 0}, HEX_PX);
    chart_draw(map, page, false);
    sheet_read_pixels(page, (uint8_t *)pixels, sizeof pixels[0]);
    assert_ok(sheet_close(page, HW_OK, &test_error));
    chart_free(map);
}

static int lightness_at(hw_point at)
{
    return colour_to_grey(pixels[(int)(at.y * HEX_PX)][(int)(at.x * HEX_PX)]).r;
}

/* On the way from the middle of a cell to that of the next. */
static int darkest_between(hw_offset from, hw_offset to)
{
    int darkest = UINT8_MAX;
    for (int step = 3 * HEX_PX / 8; step <= HEX_PX; step++) {
        darkest = min_int(
            darkest, lightness_at(point_between(hex_centre(from), hex_centre(to), (double)step / HEX_PX)));
    }
    return darkest;
}

static void the_unknown_is_blank_and_has_no_coast_or_border(void **state)
{
    (void)state;
    hw_world *world = make_world(engine, "rows=14 cols=16 land_percent=100 towns=2 realms=1 river_count=0");
    const hw_offset known = {7, 7};
    const hw_offset other = {7, 8};
    const cell_id cell = grid_index(&world->grid, other.row, other.col);
    memset(world->cells.tile, HW_TILE_SNOW, (size_t)ROWS * COLS);
    for (int index = 0; index < ROWS * COLS; index++) {
        world->cells.realm[index] = 1;
        world->cells.elevation[index] = (uint16_t)world->sea_elevation;
    }
    for (hw_style style = HW_STYLE_ATLAS; style <= HW_STYLE_RELIEF; style++) {
        world->cells.tile[cell] = HW_TILE_WATER;
        draw(world, style);
        assert_in_range(darkest_between(known, other), 0, 150);

        world->cells.tile[cell] = HW_TILE_NONE;
        draw(world, style);
        assert_in_range(darkest_between(known, other), 180, UINT8_MAX);
        assert_in_range(lightness_at(hex_centre(other)), style == HW_STYLE_PARCHMENT ? 230 : UINT8_MAX,
                        UINT8_MAX);
    }
    hw_world_free(world);
}

static void any_pattern_of_the_unknown_stays_blank(void **state)
{
    (void)state;
    hw_world *world = make_world(engine, "rows=14 cols=16 seed=0 land_percent=70 towns=4 realms=3");
    for (int every = 5; every > 0; every--) {
        for (int cell = 0; cell < ROWS * COLS; cell += every) {
            world->cells.tile[cell] = HW_TILE_NONE;
        }
        for (hw_style style = HW_STYLE_POLITICAL; style <= HW_STYLE_RELIEF; style += 2) {
            draw(world, style);
            for (int cell = 0; cell < ROWS * COLS; cell++) {
                const int lightness = lightness_at(hex_centre((hw_offset){cell / COLS, cell % COLS}));
                assert_true(world->cells.tile[cell] != HW_TILE_NONE || lightness == UINT8_MAX);
            }
        }
    }
    hw_world_free(world);
}

static hw_point point_on(const curved_name *name, int percent)
{
    return arc_point(&name->arc, name->arc.length * (percent / 100.0 - 0.5), 0);
}

static void assert_clear_of_others(const wall *w, const curved_name *name, hw_point at)
{
    for (const curved_name *other = w->names; other < name; other++) {
        for (int percent = 0; percent <= 100; percent += 2) {
            assert_true(point_distance(at, point_on(other, percent)) >
                        0.35 * (name->style.size + other->style.size));
        }
    }
    for (size_t index = 0; index < w->map->mark_count; index++) {
        const chart_mark *mark = &w->map->marks[index];
        assert_false(mark->name_style.size > 0 &&
                     areas_meet(mark->name_box, area_around(at, name->style.size / 4)));
    }
}

static void names_keep_apart_and_realms_have_theirs_on_their_land(void **state)
{
    (void)state;
    hw_world *world = make_world(engine, "rows=90 cols=130 seed=4 towns=90 sites=60 realms=5 landmarks=true");
    const shown_world shown = {.world = world};
    chart *map = NULL;
    assert_ok(fit(&shown, HW_STYLE_PARCHMENT, 6, &map, &test_error));
    const wall *w = map->wall;
    int realms = 0;
    int curved = 0;
    for (const curved_name *name = w->names; name < w->names + w->name_count; name++) {
        int at_home = 0;
        for (int percent = 0; percent <= 100; percent += 2) {
            assert_clear_of_others(w, name, point_on(name, percent));
            hw_place realm;
            const size_t owner = wall_cell_at(w, point_on(name, percent))->realm;
            assert_false(strstr(name->text, "Sea") != NULL &&
                         wall_cell_at(w, point_on(name, percent))->level == LEVEL_LAND);
            at_home += owner > 0 && hw_world_place(world, HW_PLACE_REALM, owner - 1, &realm) &&
                       realm.name == name->text;
        }
        realms += at_home > 30;
        curved += name->arc.bend != 0;
    }
    assert_int_equal(realms, hw_world_place_count(world, HW_PLACE_REALM));
    assert_in_range(curved, 10, w->name_count);

    const strands *rivers = &w->layers[LAYER_RIVERS];
    assert_true(rivers->count > 5);
    for (const strand *line = rivers->list; line < rivers->list + rivers->count; line++) {
        assert_true(rivers->knots[line->first].width <=
                    rivers->knots[line->first + (size_t)line->count - 1].width);
    }
    chart_free(map);
    hw_world_free(world);
}

static hw_status fit_two_styles(void *world)
{
    const shown_world shown = {.world = world};
    hw_status status = HW_OK;
    for (hw_style style = HW_STYLE_PARCHMENT; status == HW_OK && style <= HW_STYLE_RELIEF; style++) {
        chart *map = NULL;
        status = fit(&shown, style, 4, &map, &test_error);
        chart_free(map);
    }
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    hw_world *world = make_world(engine, "rows=4 cols=5 land_percent=70 towns=1 realms=1");
    fail_each_allocation(fit_two_styles, world);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_unknown_is_blank_and_has_no_coast_or_border),
        cmocka_unit_test(any_pattern_of_the_unknown_stays_blank),
        cmocka_unit_test(names_keep_apart_and_realms_have_theirs_on_their_land),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
