/* Places as they are generated. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "places/namer.h"
#include "support/places.h"

#define ALL "towns=auto realms=auto sites=auto players=3 resources=true landmarks=true"

static void every_shape_and_size_gets_whole_places(void **state)
{
    static const char *const shapes[] = {"rows=1 cols=1",
                                         "rows=1 cols=40 land_percent=80",
                                         "rows=30 cols=2 land_percent=90",
                                         "rows=9 cols=8 wrap=true land_percent=100",
                                         "rows=40 cols=60 wrap=true border_strength=0",
                                         "shape=hexagon radius=20",
                                         "rows=30 cols=30 land_percent=0",
                                         "rows=50 cols=70 preset=frozen",
                                         "rows=50 cols=70 preset=archipelago"};
    for (size_t index = 0; index < 2 * sizeof shapes / sizeof *shapes; index++) {
        const char *shape = shapes[index / 2];
        hw_world *plain = make_world(*state, "%s seed=%zu", shape, index);
        hw_world *world = make_world(*state, "%s seed=%zu " ALL, shape, index);
        assert_places_are_whole(world);
        assert_int_equal(hw_world_digest(world), hw_world_digest(plain));

        assert_ok(hw_world_settle(*state, plain, hw_world_config(world), &test_error));
        assert_int_equal(places_digest(plain), places_digest(world));
        hw_world_free(plain);
        hw_world_free(world);
    }
}

static void threads_change_nothing(void **state)
{
    hw_engine *lone = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 1});
    hw_world *one = make_world(lone, "rows=90 cols=120 " ALL);
    hw_world *many = make_world(*state, "rows=90 cols=120 " ALL);
    assert_int_equal(places_digest(one), places_digest(many));
    hw_world_free(one);
    hw_world_free(many);
    hw_engine_free(lone);
}

static void both_formats_keep_every_place(void **state)
{
    hw_world *world = make_world(*state, "rows=50 cols=70 " ALL);
    hw_place town = place_at(world, HW_PLACE_TOWN, 1);
    town.name = "\"Łódź\" <b>";
    town.note = "One\nTwo\t\\";
    assert_ok(hw_world_change_place(world, 1, &town, &test_error));
    assert_ok(hw_world_change_way(
        world, HW_WAY_ROAD, 0, &(hw_way_info){.name = "King's Way", .note = "Tolls"}, NULL, 0, &test_error));
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_JSON; format++) {
        hw_world *loaded = NULL;
        assert_ok(hw_world_save(*state, world, scratch_path("saved"), format, &test_error));
        assert_ok(hw_world_load(*state, scratch_path("saved"), &loaded, &test_error));
        assert_int_equal(places_digest(loaded), places_digest(world));
        hw_world_free(loaded);
    }
    hw_world_free(world);
}

static void a_large_world_has_the_same_places_whole_or_sparse(void **state)
{
    hw_config *config = make_config("rows=900 cols=1180 wrap=true plan_step=4 dice=false "
                                    "towns=40 realms=5 sites=9 players=3 resources=true landmarks=true");
    hw_world *whole = NULL;
    hw_world *sparse = NULL;
    hw_world *loaded = NULL;
    assert_ok(hw_world_generate(*state, config, &whole, &test_error));
    assert_ok(hw_world_generate_sparse(*state, config, &sparse, &test_error));
    assert_places_are_whole(whole);
    const uint64_t digest = places_digest(whole);
    assert_int_equal(places_digest(sparse), digest);

    const hw_offset capital = place_at(whole, HW_PLACE_TOWN, 0).cell;
    hw_offset *road = NULL;
    size_t length = 0;
    assert_ok(hw_world_way(whole, HW_WAY_ROAD, 0, &road, &length, &test_error));
    const hw_offset middle = road[length / 2];
    free(road);
    const hw_region region = {clamp_int(middle.row - 20, 0, 900 - 41),
                              clamp_int(middle.col - 20, 0, 1180 - 41), 41, 41};
    hw_world *crops[2] = {NULL};
    assert_ok(hw_world_crop(*state, whole, region, &crops[0], &test_error));
    assert_ok(hw_world_crop(*state, sparse, region, &crops[1], &test_error));
    assert_true(hw_world_way_count(crops[0], HW_WAY_ROAD) > 0);
    assert_int_equal(places_digest(crops[0]), places_digest(crops[1]));

    assert_ok(hw_world_edit(sparse, &(hw_tile_edit){capital, HW_TILE_WATER}, 1, &test_error));
    assert_ok(hw_world_remove_way(sparse, HW_WAY_ROAD, 3, &test_error));
    assert_ok(hw_world_save(*state, sparse, scratch_path("sparse"), HW_FORMAT_SPARSE, &test_error));
    assert_ok(hw_world_load(*state, scratch_path("sparse"), &loaded, &test_error));
    assert_places_are_whole(loaded);
    assert_true(hw_world_undo(loaded) && hw_world_undo(loaded));
    assert_int_equal(places_digest(loaded), digest);

    assert_ok(hw_world_settle(*state, sparse, config, &test_error));
    assert_places_are_whole(sparse);

    hw_world *const worlds[] = {whole, sparse, loaded, crops[0], crops[1]};
    for (size_t index = 0; index < sizeof worlds / sizeof(hw_world *); index++) {
        hw_world_free(worlds[index]);
    }
    hw_config_free(config);
}

static int compare_names(const void *left, const void *right)
{
    return strcasecmp(left, right);
}

static void expect_distinct_names(const char *own_text, size_t count, const char *avoided)
{
    namer n;
    name_text *names = calloc(count, sizeof *names);
    assert_non_null(names);
    hw_config *config = make_config("seed=1");
    if (own_text != NULL) {
        write_bytes(scratch_path("names"), own_text, strlen(own_text));
        assert_ok(hw_config_set(config, "names", scratch_path("names"), &test_error));
    }
    assert_ok(namer_begin(1, config, &n, &test_error));
    hw_config_free(config);
    assert_ok(wording_parse(NULL, &n.words, &test_error));
    for (size_t index = 0; index < count; index++) {
        assert_true(namer_make(&n, 0, HW_PLACE_TOWN, place_kind_at(HW_PLACE_TOWN, 0), names[index]));
        assert_null(strcasestr(names[index], avoided));
    }
    qsort(names, count, sizeof *names, compare_names);
    for (size_t index = 1; index < count; index++) {
        assert_int_not_equal(compare_names(names[index - 1], names[index]), 0);
    }
    namer_free(&n);
    free(names);
}

static void names_never_repeat_or_offend(void **state)
{
    (void)state;
    expect_distinct_names(NULL, 8000, "tard");
    expect_distinct_names("[avoid]\nFORD", 500, "ford");
    expect_distinct_names("Bassett\nbassett", 1, "?");
    expect_distinct_names("Solo\nsolo", 200, "?");
    expect_distinct_names("Bashir, Amrit, Kasha, Marit", 200, "shit");
}

static void a_road_is_cheap_to_follow(void **state)
{
    hw_world *world = make_world(*state, "rows=50 cols=70 towns=10");
    hw_offset *cells = NULL;
    size_t length = 0;
    hw_search *search = NULL;
    hw_path route;
    assert_ok(hw_world_way(world, HW_WAY_ROAD, 0, &cells, &length, &test_error));
    assert_ok(hw_search_create(NULL, &search, &test_error));
    assert_ok(hw_world_route(search, world, cells[0], cells[length - 1], &route, &test_error));
    assert_true(route.cost <= 0.5 * (double)(length - 1));

    assert_ok(hw_world_set_road_cost(world, HW_IMPASSABLE, &test_error));
    assert_ok(hw_world_route(search, world, cells[0], cells[length - 1], &route, &test_error));
    assert_true(route.cost >= (double)(route.length - 1));
    free(cells);
    hw_search_free(search);
    hw_world_free(world);
}

static void *failing_engine;

static hw_status settle_again(void *world)
{
    const long left = spare_allocations(-1);
    const uint64_t before = places_digest(world);
    (void)spare_allocations(left);
    const hw_status status = hw_world_settle(failing_engine, world, hw_world_config(world), &test_error);
    const long still_left = spare_allocations(-1);
    assert_int_equal(places_digest(world), before);
    (void)spare_allocations(still_left);
    return status;
}

static void running_out_of_memory_leaves_the_places_as_they_were(void **state)
{
    (void)state;
    failing_engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 1});
    hw_world *world = make_world(
        failing_engine, "rows=16 cols=20 towns=4 realms=2 sites=2 players=1 resources=true landmarks=true");
    fail_each_allocation(settle_again, world);
    hw_world_free(world);
    hw_engine_free(failing_engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_and_size_gets_whole_places),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(both_formats_keep_every_place),
        cmocka_unit_test(a_large_world_has_the_same_places_whole_or_sparse),
        cmocka_unit_test(names_never_repeat_or_offend),
        cmocka_unit_test(a_road_is_cheap_to_follow),
        cmocka_unit_test(running_out_of_memory_leaves_the_places_as_they_were),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
