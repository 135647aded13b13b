/* Rivers of a region, and landmasses, are the same for a world in blocks as for that world held whole. */
#include <stdlib.h>

#include "base/hash.h"
#include "support/worlds.h"
#include "world/cells.h"

static hw_offset any_cell(const hw_world *world, uint64_t salt, uint64_t draw)
{
    return grid_offset(&world->grid,
                       hash_below(hash_at(salt, draw), (uint32_t)grid_cell_count(&world->grid)));
}

/* Asks `asked` about pairs of cells, and counts in `answers` those on land that are apart, and together. */
static void compare_with_plane(const hw_world *asked, const hw_world *whole, int pairs, int answers[2])
{
    const size_t bytes = grid_cell_count(&whole->grid) * sizeof(int32_t);
    int32_t *landmasses = malloc(bytes);
    assert_ok(hw_world_read_plane(whole, "landmass", (hw_region){0}, landmasses, bytes, &test_error));
    for (int pair = 0; pair < pairs; pair++) {
        const hw_offset a = any_cell(whole, 1, (uint64_t)pair);
        const hw_offset b = any_cell(whole, 2, (uint64_t)pair);
        const int32_t of_a = landmasses[grid_index(&whole->grid, a.row, a.col)];
        const int32_t of_b = landmasses[grid_index(&whole->grid, b.row, b.col)];
        bool is_same = true;
        assert_ok(hw_world_same_landmass(asked, a, b, &is_same, &test_error));
        assert_int_equal(is_same, of_a >= 0 && of_a == of_b);
        answers[is_same] += of_a >= 0 && of_b >= 0;
    }
    free(landmasses);
}

/* Near a half of land, noise is a maze of lakes in islands in lakes. */
static void landmasses_are_right_in_mazes_of_every_shape(void **state)
{
    static const char *const shapes[] = {"rows=31 cols=37", "rows=24 cols=29 wrap=true",
                                         "rows=40 cols=4 wrap=true", "shape=hexagon radius=14"};
    int answers[2] = {0};
    for (uint64_t round = 0; round < 80; round++) {
        hw_world *world = make_world(*state, "%s", shapes[round % COUNT_OF(shapes)]);
        for (cell_id cell = 0; cell < grid_cell_count(&world->grid); cell++) {
            const bool is_land = hash_below(hash_at(round, cell), 100) < 42 + round / 3;
            uint8_t *tile = &world->cells.tile[cell];
            *tile = *tile == HW_TILE_NONE ? HW_TILE_NONE : is_land ? HW_TILE_GRASS : HW_TILE_WATER;
        }
        compare_with_plane(world, world, 500, answers);
        hw_world_free(world);
    }
    assert_true(answers[0] > 2000 && answers[1] > 2000);
}

static void assert_same_rivers(const hw_world *a, const hw_world *b, hw_region region, size_t least)
{
    hw_river *lists[2];
    size_t counts[2];
    assert_ok(hw_world_rivers_in(a, region, &lists[0], &counts[0], &test_error));
    assert_ok(hw_world_rivers_in(b, region, &lists[1], &counts[1], &test_error));
    assert_true(counts[0] == counts[1] && counts[0] >= least);
    for (size_t index = 0; index < counts[0]; index++) {
        const hw_river x = lists[0][index];
        const hw_river y = lists[1][index];
        assert_true(x.length == y.length && x.medium_from == y.medium_from && x.wide_from == y.wide_from);
        assert_memory_equal(x.cells, y.cells, x.length * sizeof *x.cells);
        for (size_t step = 0; step + 1 < x.length; step++) {
            const int way =
                grid_direction(&a->grid, grid_index(&a->grid, x.cells[step].row, x.cells[step].col),
                               grid_index(&a->grid, x.cells[step + 1].row, x.cells[step + 1].col));
            assert_true(way >= 0 && (hw_world_cell(a, x.cells[step]).river_edges >> way & 1));
            assert_true(region.rows == 0 || region_has(region, x.cells[step + 1]));
        }
    }
    free(lists[0]);
    free(lists[1]);
}

static void a_world_in_blocks_answers_as_the_whole_does(void **state)
{
    hw_config *config = make_config("rows=520 cols=700 wrap=true plan_step=4");
    hw_world *whole = NULL;
    hw_world *sparse = NULL;
    assert_ok(hw_world_generate(*state, config, &whole, &test_error));
    assert_ok(hw_world_generate_sparse(*state, config, &sparse, &test_error));
    assert_same_rivers(whole, sparse, (hw_region){0}, hw_world_describe(whole).river_count);
    assert_same_rivers(whole, sparse, (hw_region){141, 203, 250, 300}, 10);

    int answers[2] = {0};
    compare_with_plane(sparse, whole, 400, answers);
    compare_with_plane(whole, sparse, 400, answers);
    assert_true(answers[0] > 10 && answers[1] > 10);

    hw_river *rivers = NULL;
    size_t count = 0;
    assert_fails(hw_world_rivers_in(sparse, (hw_region){500, 0, 21, 1}, &rivers, &count, &test_error),
                 HW_ERROR_ARGUMENT, "inside");
    hw_world_free(whole);
    hw_world_free(sparse);
    hw_config_free(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landmasses_are_right_in_mazes_of_every_shape),
        cmocka_unit_test(a_world_in_blocks_answers_as_the_whole_does),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
