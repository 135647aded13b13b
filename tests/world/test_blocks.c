/* A world in blocks gives what the same world gives as one block. Its source here copies from one. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/hash.h"
#include "os/thread.h"
#include "support/windows.h"
#include "support/worlds.h"
#include "world/components.h"
#include "world/source.h"
#include "world/sweep.h"

/* Cells repeat those of `pattern`, so that the world can be far larger than it. */
typedef struct copying_source {
    cell_source base;
    const hw_world *pattern;
    atomic_int fill_count;
    bool fails;
} copying_source;

static hw_status copy_cells(cell_source *base, hw_engine *engine, const cell_window *block, hw_error *error)
{
    (void)engine;
    copying_source *self = (copying_source *)base;
    if (self->fails) {
        return FAIL_MEMORY(error, "a test");
    }
    self->fill_count++;
    const grid *g = &self->pattern->grid;
    cell_window to = *block;
    to.region.row %= g->rows;
    to.region.col %= g->cols;
    window_copy(&to, &self->pattern->cells);
    return HW_OK;
}

static void free_source(cell_source *self)
{
    free(self);
}

static hw_world *sparse_with(const hw_world *pattern, const hw_config *config)
{
    copying_source *source = calloc(1, sizeof *source);
    *source = (copying_source){.base = {.fill = copy_cells, .destroy = free_source}, .pattern = pattern};
    source->base.further_planes = world_planes(pattern) & (PLANE_BIT(drain) | PLANE_BIT(flow));
    hw_world *world = NULL;
    assert_ok(world_create_from(config, &source->base, &world, &test_error));
    return world;
}

static copying_source *source_of(const hw_world *world)
{
    return (copying_source *)world_source(world);
}

static hw_engine *engine;
static hw_world *whole;

static int make_whole(void **state)
{
    (void)state;
    engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 2});
    whole = make_world(engine, "rows=530 cols=601 wrap=true");
    return 0;
}

static int free_whole(void **state)
{
    (void)state;
    hw_world_free(whole);
    hw_engine_free(engine);
    return 0;
}

static void assert_same_cell(const hw_world *a, hw_offset in_a, const hw_world *b, hw_offset in_b)
{
    const hw_cell x = hw_world_cell(a, in_a);
    const hw_cell y = hw_world_cell(b, in_b);
    assert_true(x.tile == y.tile && x.elevation == y.elevation && x.dy == y.dy && x.number == y.number &&
                x.temperature == y.temperature && x.humidity == y.humidity && x.river_edges == y.river_edges);
}

static hw_offset land_near(const hw_world *world, hw_offset at)
{
    while (!hw_tile_is_land(hw_world_cell(world, at).tile)) {
        at = at.col > 0 ? (hw_offset){at.row, at.col - 1} : (hw_offset){at.row - 1, world->grid.cols - 1};
    }
    return at;
}

static void cells_and_digest_are_the_wholes(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    for (hw_offset at = {0, 0}; at.row < 530; at.row += 7, at.col = (at.col + 89) % 601) {
        assert_same_cell(world, at, whole, at);
    }
    assert_int_equal(source_of(world)->fill_count, 8); /* The walk misses one block, and makes none twice. */
    assert_true(hw_world_digest(world) == hw_world_digest(whole));
    hw_world_free(world);
}

static void a_hold_wraps_round_and_outlives_the_cache(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    hw_world_set_cache_size(world, 1);
    const hw_region seam = {-5, -5, 10, 10};
    assert_ok(hw_world_fetch(engine, world, seam, &test_error));
    assert_int_equal(source_of(world)->fill_count, 2);

    for (int turn = 0; turn < 4; turn++) {
        const hw_region other = {turn % 2 * 300, 300, 1, 1};
        assert_ok(world_hold(world, NULL, other, &test_error));
        world_release(world, other);
    }
    assert_int_equal(source_of(world)->fill_count, 6);
    cell_window cells;
    assert_ok(world_view(world, NULL, seam, ALL_PLANES, &cells, &test_error));
    assert_int_equal(source_of(world)->fill_count, 6);
    assert_true(cells.region.row == 0 && cells.region.rows == 5 && cells.region.cols == 10);
    assert_window_is(&cells, whole, SOURCE_PLANES);
    window_free(&cells);
    hw_world_release(world, seam);
    assert_int_equal(hw_world_cache(world).bytes, 0);
    hw_world_free(world);
}

static void an_edit_outlives_its_block_and_undo_leaves_no_change(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    const hw_offset at = land_near(world, (hw_offset){255, 400});
    const hw_tile tile = hw_world_cell(world, at).tile == HW_TILE_CLAY ? HW_TILE_SNOW : HW_TILE_CLAY;
    assert_ok(hw_world_edit(world, &(hw_tile_edit){at, tile}, 1, &test_error));
    const uint64_t edited = hw_world_digest(world);
    assert_true(edited != hw_world_digest(whole));

    hw_world_set_cache_size(world, 1);
    assert_int_equal(hw_world_cache(world).bytes, 0);
    assert_int_equal(hw_world_cell(world, at).tile, tile);
    assert_true(hw_world_digest(world) == edited);

    assert_true(hw_world_undo(world));
    changed_value *values = NULL;
    size_t count = 1;
    assert_ok(world_list_changes(world, &values, &count, &test_error));
    assert_int_equal(count, 0);
    assert_true(hw_world_digest(world) == hw_world_digest(whole));
    free(values);
    hw_world_free(world);
}

static void any_view_is_the_wholes_with_any_cache(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    for (uint64_t round = 0; round < 30; round++) {
        const size_t most_bytes = 1 + hash_below(hash_at(round, 0), 3 << 20);
        const hw_region region = {
            (int)hash_below(hash_at(round, 1), 560) - 30, (int)hash_below(hash_at(round, 2), 1500) - 700,
            31 + (int)hash_below(hash_at(round, 3), 40), 1 + (int)hash_below(hash_at(round, 4), 700)};
        cell_window cells;
        hw_world_set_cache_size(world, most_bytes);
        assert_ok(world_view(world, round % 2 ? engine->rt : NULL, region, ALL_PLANES, &cells, &test_error));
        assert_true(cells.region.rows > 0 && cells.region.cols == min_int(region.cols, 601));
        assert_window_is(&cells, whole, SOURCE_PLANES);
        window_free(&cells);
        const size_t being_made =
            planes_cell_bytes(SOURCE_PLANES | source_of(world)->base.further_planes) * 2 * 256 * 256;
        assert_true(hw_world_cache(world).bytes <= most_bytes + being_made);
    }
    hw_world_free(world);
}

static void held_cells_are_read_and_cropped_without_being_made_again(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    const hw_region view = {200, 200, 128, 128};
    static uint8_t tiles[2][128][128];
    hw_world *crop = NULL;
    assert_ok(hw_world_fetch(engine, world, view, &test_error));
    source_of(world)->fails = true;
    assert_ok(hw_world_read_plane(world, "tile", view, tiles[0], sizeof *tiles, &test_error));
    assert_ok(hw_world_read_plane(whole, "tile", view, tiles[1], sizeof *tiles, &test_error));
    assert_memory_equal(tiles[0], tiles[1], sizeof *tiles);
    assert_ok(hw_world_crop(engine, world, view, &crop, &test_error));
    assert_memory_equal(crop->cells.tile, tiles[1], sizeof *tiles);
    hw_world_free(crop);
    hw_world_free(world);
}

static void await_fetching(const hw_world *world)
{
    while (hw_world_cache(world).is_fetching) {
        os_thread_yield();
    }
}

static void what_was_fetched_ahead_is_not_made_again(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    const hw_region seam = {100, 550, 200, 100};
    assert_ok(hw_world_fetch_ahead(world, seam, &test_error));
    await_fetching(world);
    assert_int_equal(source_of(world)->fill_count, 4);
    assert_ok(hw_world_fetch_ahead(world, seam, &test_error));
    assert_ok(hw_world_fetch(NULL, world, seam, &test_error));
    hw_world_release(world, seam);
    assert_int_equal(source_of(world)->fill_count, 4);

    assert_ok(hw_world_fetch_ahead(world, (hw_region){0}, &test_error));
    await_fetching(world);
    assert_int_equal(source_of(world)->fill_count, 9);

    /* With room for one block, it makes that in the middle. */
    hw_world_set_cache_size(world, 1);
    hw_world_set_cache_size(world, 600000);
    assert_ok(hw_world_fetch_ahead(world, (hw_region){100, 100, 400, 400}, &test_error));
    await_fetching(world);
    assert_same_cell(world, (hw_offset){300, 300}, whole, (hw_offset){300, 300});
    assert_int_equal(source_of(world)->fill_count, 10);
    hw_world_free(world);
}

/* The races that this would show are for ThreadSanitizer to see. */
static void a_world_may_be_edited_or_freed_while_it_fetches_ahead(void **state)
{
    (void)state;
    hw_config *config = make_config("rows=530 cols=601 plan_step=4 dice=false towns=60 realms=2");
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(engine, config, &world, &test_error));
    const uint64_t digest = hw_world_digest(world);
    for (int round = 0; round < 4; round++) {
        hw_world_set_cache_size(world, 1);
        hw_world_set_cache_size(world, 0);
        assert_ok(hw_world_fetch_ahead(world, (hw_region){0, 0, 530, 601}, &test_error));
        assert_ok(hw_world_remove_way(world, HW_WAY_ROAD, 0, &test_error));
        assert_false(hw_world_cache(world).is_fetching);
    }
    assert_ok(hw_world_fetch_ahead(world, (hw_region){0, 0, 530, 601}, &test_error));
    assert_true(hw_world_digest(world) == digest);
    hw_world_set_cache_size(world, 1);
    hw_world_set_cache_size(world, 0);
    assert_ok(hw_world_fetch_ahead(world, (hw_region){0, 0, 530, 601}, &test_error));
    hw_world_free(world);
    hw_config_free(config);
}

static void searches_fetch_and_report_a_failure_to(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    const hw_node from = hw_offset_to_node(land_near(whole, (hw_offset){256, 256}), 0);
    hw_search *search = NULL;
    hw_area area;
    assert_ok(hw_search_create(NULL, &search, &test_error));
    assert_ok(hw_search_reach(search, whole->hextille, from, 60, &area, &test_error));
    const size_t reached = area.count;

    source_of(world)->fails = true;
    assert_fails(hw_search_reach(search, world->hextille, from, 60, &area, &test_error), HW_ERROR_MEMORY,
                 "fetched");
    assert_fails(hw_world_fetch(NULL, world, (hw_region){1, 1, 1, 1}, &test_error), HW_ERROR_MEMORY,
                 "a test");
    assert_int_equal(hw_world_cell(world, (hw_offset){1, 1}).tile, HW_TILE_NONE);

    source_of(world)->fails = false;
    assert_ok(hw_search_reach(search, world->hextille, from, 60, &area, &test_error));
    assert_true(reached > 100 && area.count == reached);
    const hw_field_id elevation = hw_hextille_find_field(world->hextille, "elevation");
    assert_int_equal(hw_hextille_get_int(world->hextille, elevation, from),
                     hw_hextille_get_int(whole->hextille, elevation, from));
    hw_search_free(search);
    hw_world_free(world);
}

static void pictures_are_the_wholes_from_near_and_far(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    hw_art *art = NULL;
    hw_painter *painters[2];
    const hw_draw_options options = {.region = {3, 10, 520, 580}};
    assert_ok(hw_art_load(NULL, NULL, &art, &test_error));
    assert_ok(hw_painter_create(engine, whole, art, &options, &painters[0], &test_error));
    assert_ok(hw_painter_create(engine, world, art, &options, &painters[1], &test_error));

    static const struct {
        int shrink;
        hw_rect rect;
    } views[] = {
        {0, {5550, 4230, 200, 140}}, {2, {1300, 1000, 200, 140}}, {6, {0, 0, 209, 140}}, {9, {0, 0, 27, 18}}};
    for (size_t index = 0; index < COUNT_OF(views); index++) {
        static uint8_t pixels[2][140][209 * 4];
        memset(pixels, 0, sizeof pixels);
        for (int which = 0; which < 2; which++) {
            assert_ok(hw_painter_draw(painters[which], views[index].rect, views[index].shrink, *pixels[which],
                                      sizeof **pixels, &test_error));
        }
        assert_memory_equal(pixels[0], pixels[1], sizeof *pixels);
    }
    hw_painter_free(painters[0]);
    hw_painter_free(painters[1]);
    hw_art_free(art);
    hw_world_free(world);
}

static void the_last_cell_of_the_largest_world_is_a_cell(void **state)
{
    (void)state;
    hw_world *pattern = make_world(engine, "rows=256 cols=256 border_strength=0 land_percent=100");
    hw_config config = pattern->config;
    config.rows = config.cols = HW_MAX_SIDE;
    hw_world *world = sparse_with(pattern, &config);
    const hw_offset last = {HW_MAX_SIDE - 1, HW_MAX_SIDE - 1};
    assert_same_cell(world, last, pattern, (hw_offset){255, 255});
    assert_true(hw_hextille_index(world->hextille, hw_offset_to_node(last, 0)) == HW_MAX_CELLS - 1);
    assert_int_equal(grid_direction(&world->grid, HW_MAX_CELLS - 1 - HW_MAX_SIDE, HW_MAX_CELLS - 1),
                     HW_SOUTH_EAST);
    assert_int_equal(grid_direction(&world->grid, HW_MAX_CELLS - 1, HW_MAX_CELLS - 2), HW_WEST);

    hw_field_id gold = HW_NO_FIELD;
    assert_ok(hw_hextille_add_field(world->hextille, "gold", HW_TYPE_INT32, 1, &gold, &test_error));
    assert_ok(hw_hextille_set_int(world->hextille, gold, hw_offset_to_node(last, 0), 77, &test_error));
    assert_ok(hw_world_edit(world, &(hw_tile_edit){last, HW_TILE_SWAMP}, 1, &test_error));

    hw_world *crop = NULL;
    hw_offset origin;
    assert_ok(
        hw_world_crop(engine, world, (hw_region){last.row - 2, last.col - 3, 3, 4}, &crop, &test_error));
    assert_true(hw_world_origin(crop, &origin) && origin.row == last.row - 2 && origin.col == last.col - 3);
    assert_int_equal(hw_world_cell(crop, (hw_offset){0, 0}).tile, HW_TILE_NONE);
    assert_int_equal(hw_world_cell(crop, (hw_offset){3, 3}).tile, HW_TILE_SWAMP);
    assert_int_equal(hw_hextille_get_int(crop->hextille, gold, hw_offset_to_node((hw_offset){3, 3}, 0)), 77);
    hw_world_free(crop);
    hw_world_free(world);
    hw_world_free(pattern);
}

/* Dry land with no rivers, so that it can be repeated, and with arbitrary drainage. */
static hw_world *make_pattern(void)
{
    hw_world *pattern = make_world(engine, "rows=256 cols=256 border_strength=0 land_percent=100");
    assert_ok(world_add_plane(pattern, PLANE_drain, &test_error));
    assert_ok(world_add_plane(pattern, PLANE_flow, &test_error));
    for (size_t cell = 0; cell < grid_cell_count(&pattern->grid); cell++) {
        pattern->cells.tile[cell] =
            hw_tile_is_land(pattern->cells.tile[cell]) ? pattern->cells.tile[cell] : HW_TILE_SNOW;
        pattern->cells.course[cell] = pattern->cells.river[cell] = 0;
        pattern->cells.drain[cell] = (uint8_t)(1 + hash_mix(cell) % HW_DIRECTION_COUNT);
        pattern->cells.flow[cell] = (uint8_t)(hash_mix(cell) >> 8);
    }
    return pattern;
}

static hw_world *repeated(const hw_world *pattern, int rows, int cols)
{
    hw_config config = pattern->config;
    config.rows = rows;
    config.cols = cols;
    return sparse_with(pattern, &config);
}

static void assert_repeats(const cell_window *cells, const hw_world *pattern, hw_offset at)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        assert_true(cells->planes[id] == NULL ||
                    window_get(cells, id, window_index(cells, at.row, at.col)) ==
                        world_get(pattern, id, grid_index(&pattern->grid, at.row % 256, at.col % 256)));
    }
}

typedef struct band_check {
    const hw_world *pattern;
    int next_row;
} band_check;

static hw_status check_wide_band(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    band_check *check = context;
    assert_int_equal(band->region.row, check->next_row);
    assert_in_range(band->region.rows, 1, 16);
    check->next_row += band->region.rows;
    assert_repeats(band, check->pattern, (hw_offset){check->next_row - 1, HW_MAX_SIDE - 1});
    return HW_OK;
}

static void the_widest_rows_are_taken_few_at_a_time_and_not_cached(void **state)
{
    (void)state;
    hw_world *pattern = make_pattern();
    hw_world *world = repeated(pattern, HW_MAX_SIDE, HW_MAX_SIDE);
    hw_world *narrower = repeated(pattern, 65536, 65536);
    assert_int_equal(hw_world_cache(world).most_bytes, hw_world_cache(narrower).most_bytes);

    band_check check = {pattern, HW_MAX_SIDE - 19};
    const band_reader reader = {check_wide_band, &check, .ignored = ~PLANE_BIT(flow)};
    assert_ok(world_sweep(world, (cell_makers){0}, (hw_region){check.next_row, 0, 19, HW_MAX_SIDE}, &reader,
                          1, &test_error));
    assert_int_equal(check.next_row, HW_MAX_SIDE);

    cell_window row;
    assert_ok(world_view(world, NULL, (hw_region){HW_MAX_SIDE - 1, 0, 1, HW_MAX_SIDE}, ALL_PLANES, &row,
                         &test_error));
    assert_repeats(&row, pattern, (hw_offset){HW_MAX_SIDE - 1, HW_MAX_SIDE - 3});
    assert_int_equal(hw_world_cache(world).bytes, 0);
    window_free(&row);
    hw_world_free(narrower);
    hw_world_free(world);
    hw_world_free(pattern);
}

static void all_of_the_largest_world_is_refused_or_fetched_from_its_middle(void **state)
{
    (void)state;
    hw_world *pattern = make_pattern();
    hw_world *world = repeated(pattern, HW_MAX_SIDE, HW_MAX_SIDE);
    hw_world *crop = NULL;
    assert_true(hw_world_fetch(engine, world, (hw_region){0}, &test_error) != HW_OK);
    assert_true(hw_world_crop(engine, world, (hw_region){0}, &crop, &test_error) != HW_OK);
    assert_fails(hw_world_save(engine, world, scratch_path("all"), HW_FORMAT_JSON, &test_error),
                 HW_ERROR_LIMIT, "--crop");
    assert_fails(hw_world_save(engine, world, scratch_path("all"), HW_FORMAT_HEXW, &test_error),
                 HW_ERROR_LIMIT, "--sparse");
    assert_int_equal(source_of(world)->fill_count, 0);

    hw_world_set_cache_size(world, 9 * (size_t)256 * 256 * planes_cell_bytes(world_planes(world)));
    assert_ok(hw_world_fetch_ahead(world, (hw_region){0}, &test_error));
    while (hw_world_cache(world).is_fetching) {
        os_thread_yield();
    }
    assert_ok(hw_world_fetch(NULL, world, region_around((hw_offset){HW_MAX_SIDE / 2, HW_MAX_SIDE / 2}, 9),
                             &test_error));
    assert_int_equal(source_of(world)->fill_count, 9);
    hw_world_free(world);
    hw_world_free(pattern);
}

static void a_streamed_file_of_long_rows_is_read_in_pieces_with_its_drainage(void **state)
{
    (void)state;
    hw_world *pattern = make_pattern();
    hw_world *world = repeated(pattern, 130, 65536 + 300);
    hw_world *loaded = NULL;
    assert_ok(hw_world_save(engine, world, scratch_path("long"), HW_FORMAT_HEXW, &test_error));
    assert_ok(
        hw_world_load_region(engine, scratch_path("long"), (hw_region){0, 0, 1, 1}, &loaded, &test_error));
    assert_true(hw_world_is_sparse(loaded) && world_planes(loaded) == world_planes(world));

    cell_window cells;
    assert_ok(world_view(loaded, NULL, (hw_region){60, 65500, 70, 336}, ALL_PLANES, &cells, &test_error));
    for (int step = 0; step < 336; step++) {
        assert_repeats(&cells, pattern, (hw_offset){60 + step % 70, 65500 + step});
    }
    window_free(&cells);
    hw_world_free(loaded);
    hw_world_free(world);
    hw_world_free(pattern);
}

static void the_longest_row_has_all_its_components(void **state)
{
    (void)state;
    const grid g = {.rows = 1, .cols = HW_MAX_SIDE};
    uint8_t *values = malloc(HW_MAX_SIDE);
    assert_non_null(values);
    for (int col = 0; col < HW_MAX_SIDE; col++) {
        values[col] = col >= HW_MAX_SIDE / 4 || col % 2 == 0;
    }
    component_set found;
    assert_ok(components_find(NULL, &g, values, 1, 1, &found, &test_error));
    assert_int_equal(found.count, HW_MAX_SIDE / 8 + 1);
    assert_true(found.list[0].area == HW_MAX_SIDE / 4 * 3 && found.list[0].run_count == 1);
    components_free(&found);
    free(values);
}

static hw_status read_and_crop(void *context)
{
    hw_world *crop = NULL;
    cell_values cell;
    hw_world_set_cache_size(context, 1);
    TRY(hw_world_fetch(NULL, context, (hw_region){255, 599, 2, 3}, &test_error));
    hw_world_release(context, (hw_region){255, 599, 2, 3});
    TRY(world_read_cell(context, (hw_offset){529, 600}, &cell, &test_error));
    const hw_status status = hw_world_crop(engine, context, (hw_region){251, 250, 9, 9}, &crop, &test_error);
    hw_world_free(crop);
    return status;
}

static void reading_survives_failing_allocations(void **state)
{
    (void)state;
    hw_world *world = sparse_with(whole, &whole->config);
    fail_each_allocation(read_and_crop, world);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_digest_are_the_wholes),
        cmocka_unit_test(a_hold_wraps_round_and_outlives_the_cache),
        cmocka_unit_test(an_edit_outlives_its_block_and_undo_leaves_no_change),
        cmocka_unit_test(any_view_is_the_wholes_with_any_cache),
        cmocka_unit_test(held_cells_are_read_and_cropped_without_being_made_again),
        cmocka_unit_test(what_was_fetched_ahead_is_not_made_again),
        cmocka_unit_test(a_world_may_be_edited_or_freed_while_it_fetches_ahead),
        cmocka_unit_test(searches_fetch_and_report_a_failure_to),
        cmocka_unit_test(pictures_are_the_wholes_from_near_and_far),
        cmocka_unit_test(the_last_cell_of_the_largest_world_is_a_cell),
        cmocka_unit_test(the_widest_rows_are_taken_few_at_a_time_and_not_cached),
        cmocka_unit_test(all_of_the_largest_world_is_refused_or_fetched_from_its_middle),
        cmocka_unit_test(a_streamed_file_of_long_rows_is_read_in_pieces_with_its_drainage),
        cmocka_unit_test(the_longest_row_has_all_its_components),
        cmocka_unit_test(reading_survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, make_whole, free_whole);
}
