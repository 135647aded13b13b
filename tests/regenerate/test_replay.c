/* A user's work outlives regenerating, in every kind of file and more than once. */
#include <stdlib.h>
#include <string.h>

#include "support/places.h"
#include "world/edit/step.h"

#define SETTLED "seed=4 rows=72 cols=96 land_percent=60 towns=auto realms=4 sites=auto landmarks=true"

static hw_world *regenerate(hw_engine *engine, const hw_world *old, const char *name, const char *value,
                            char **listing)
{
    hw_config *settings = NULL;
    hw_world *world = NULL;
    assert_ok(hw_config_copy(hw_world_config(old), &settings, &test_error));
    assert_ok(hw_config_set(settings, name, value, &test_error));
    assert_ok(hw_world_regenerate(engine, old, settings, false, &world, listing, &test_error));
    hw_config_free(settings);
    return world;
}

/* Frees the world. */
static hw_world *through_file(hw_engine *engine, hw_world *world, hw_file_format format)
{
    assert_ok(hw_world_save(engine, world, scratch_path("world"), format, &test_error));
    hw_world_free(world);
    assert_ok(hw_world_load(engine, scratch_path("world"), &world, &test_error));
    return world;
}

static hw_place named(const hw_world *world, const char *name)
{
    hw_place place;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
            if (strcmp(place.name, name) == 0) {
                return place;
            }
        }
    }
    return (hw_place){.type = HW_PLACE_TYPE_COUNT};
}

static hw_cell cell_of_town(const hw_world *world, size_t index)
{
    return hw_world_cell(world, place_at(world, HW_PLACE_TOWN, index).cell);
}

static cell_values values_at(const hw_world *world, hw_offset at)
{
    cell_values values;
    assert_ok(world_read_cell(world, at, &values, &test_error));
    return values;
}

typedef struct work {
    hw_offset island, painted, given, founded;
    char removed[HW_MAX_NAME_BYTES + 1], dissolved[HW_MAX_NAME_BYTES + 1];
} work;

static void rename_place(hw_world *world, hw_place_type type, size_t index, const char *name)
{
    const hw_place changed = {type, place_at(world, type, index).cell, .name = name, .note = "A note"};
    assert_ok(hw_world_change_place(world, index, &changed, &test_error));
}

static void add_fog(hw_world *world, hw_offset site)
{
    const cell_id cell = grid_index(&world->grid, site.row, site.col);
    edit_step step = edit_begin(world, &test_error);
    edit_set(&step, PLANE_explored, cell, 1);
    edit_add_feature(&step, FEATURE_fog, &(feature){0});
    edit_add_feature(&step, FEATURE_revealed, &(feature){&cell, 1, .attributes = {HW_PLACE_SITE}});
    assert_ok(edit_end(&step));
}

static void add_road(hw_world *world)
{
    const hw_offset first = place_at(world, HW_PLACE_TOWN, 0).cell;
    hw_status status = HW_ERROR_NOT_FOUND;
    for (size_t index = 1; status != HW_OK; index++) {
        const hw_offset ends[] = {first, place_at(world, HW_PLACE_TOWN, index).cell};
        status = hw_world_add_way(world, HW_WAY_ROAD, ends, 2, NULL);
    }
    assert_ok(hw_world_change_way(world, HW_WAY_ROAD, hw_world_way_count(world, HW_WAY_ROAD) - 1,
                                  &(hw_way_info){.name = "Kingsway"}, NULL, 0, &test_error));
}

static work do_work(hw_world *world)
{
    const size_t last = hw_world_place_count(world, HW_PLACE_TOWN) - 1;
    work done = {.island = {1, 1},
                 .painted = place_at(world, HW_PLACE_TOWN, 1).cell,
                 .given = place_at(world, HW_PLACE_SITE, 1).cell,
                 .founded = place_at(world, HW_PLACE_TOWN, last - 1).cell};
    assert_true(hw_tile_is_water(hw_world_cell(world, done.island).tile));
    assert_int_not_equal(cell_of_town(world, 1).tile, HW_TILE_SWAMP_PADS);
    const hw_tile_edit edits[] = {{done.island, HW_TILE_HILLS}, {done.painted, HW_TILE_SWAMP_PADS}};
    assert_ok(hw_world_edit(world, edits, 2, &test_error));
    assert_ok(hw_world_add_place(
        world, &(hw_place){HW_PLACE_SITE, done.island, .kind = "lair", .name = "Den"}, &test_error));
    rename_place(world, HW_PLACE_TOWN, 0, "Eastwatch");
    rename_place(world, HW_PLACE_REALM, 0, "The March");
    strcpy(done.removed, place_at(world, HW_PLACE_TOWN, last).name);
    assert_ok(hw_world_remove_place(world, HW_PLACE_TOWN, last, &test_error));
    strcpy(done.dissolved, place_at(world, HW_PLACE_REALM, 3).name);
    assert_ok(hw_world_remove_place(world, HW_PLACE_REALM, 3, &test_error));
    assert_ok(
        hw_world_found_realm(world, &(hw_place){.cell = done.founded, .name = "Freehold"}, 2, &test_error));
    for (size_t index = 0; values_at(world, done.given).of[PLANE_realm] == 1; index++) {
        done.given = place_at(world, HW_PLACE_SITE, index).cell;
    }
    assert_ok(hw_world_give_cells(world, 0, &done.given, 1, 1, &test_error));
    add_road(world);
    return done;
}

static void expect_work(const hw_world *world, const work *done)
{
    assert_int_equal(hw_world_cell(world, done->island).tile, HW_TILE_HILLS);
    assert_int_equal(hw_world_cell(world, done->painted).tile, HW_TILE_SWAMP_PADS);
    const hw_place den = named(world, "Den");
    assert_memory_equal(&den.cell, &done->island, sizeof den.cell);
    assert_string_equal(named(world, "Eastwatch").note, "A note");
    assert_int_equal(named(world, done->removed).type, HW_PLACE_TYPE_COUNT);
    assert_int_equal(named(world, done->dissolved).type, HW_PLACE_TYPE_COUNT);
    assert_int_equal(hw_world_place_count(world, HW_PLACE_REALM), 4);

    const hw_place march = named(world, "The March");
    assert_true(march.is_users && march.has_own_borders);
    assert_int_equal(values_at(world, done->given).of[PLANE_realm], march.realm + 1);
    assert_int_equal(values_at(world, done->founded).of[PLANE_realm], named(world, "Freehold").realm + 1);
    hw_way_info way;
    assert_true(hw_world_way_info(world, HW_WAY_ROAD, 0, &way));
    assert_string_equal(way.name, "Kingsway");
    assert_places_are_whole(world);
    assert_edited_world_rules(world);
}

static void test_work_outlives_two_rounds_in_each_format(void **state)
{
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_SPARSE; format++) {
        hw_config *config = make_config(SETTLED);
        hw_world *world = NULL;
        assert_ok((format == HW_FORMAT_SPARSE ? hw_world_generate_sparse
                                              : hw_world_generate)(*state, config, &world, &test_error));
        hw_config_free(config);
        const work done = do_work(world);
        for (int round = 0; round < 2; round++) {
            hw_world *old = through_file(*state, world, format);
            world = regenerate(*state, old, round == 0 ? "land_percent" : "rainfall",
                               round == 0 ? "61" : "0.6", NULL);
            hw_world_free(old);
            assert_int_equal(hw_world_format(world), format);
            expect_work(world, &done);
        }
        hw_world_free(world);
    }
}

/* A lake lowers the land around it, and that must not be taken for paint. */
static void test_only_the_painted_cells_are_replayed(void **state)
{
    hw_world *old = make_world(*state, SETTLED);
    const hw_tile_edit lake = {place_at(old, HW_PLACE_SITE, 0).cell, HW_TILE_WATER};
    assert_ok(hw_world_edit(old, &lake, 1, &test_error));
    assert_ok(hw_world_edit(old, &(hw_tile_edit){{1, 1}, HW_TILE_SNOW}, 1, &test_error));
    assert_true(hw_world_undo(old));
    hw_world *wanted = make_world(*state, SETTLED " warmth=0.7");
    assert_ok(hw_world_edit(wanted, &lake, 1, &test_error));
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_JSON; format++) {
        old = through_file(*state, old, format);
        hw_world *world = regenerate(*state, old, "warmth", "0.7", NULL);
        assert_int_equal(hw_world_digest(world), hw_world_digest(wanted));
        hw_world_free(world);
    }
    hw_world_free(wanted);
    hw_world_free(old);
}

static void test_no_name_is_lost_to_the_sea_or_the_edge(void **state)
{
    static const char *const changes[][2] = {{"land_percent", "20"}, {"land_percent", "0"}, {"cols", "9"},
                                             {"seed", "9"},          {"shape", "hexagon"},  {"towns", "3"},
                                             {"realms", "0"},        {"wrap", "true"}};
    hw_world *old = make_world(*state, SETTLED);
    (void)do_work(old);
    add_fog(old, place_at(old, HW_PLACE_SITE, 2).cell);
    for (size_t index = 0; index < sizeof changes / sizeof *changes; index++) {
        char *listing = NULL;
        hw_world *world = through_file(
            *state, regenerate(*state, old, changes[index][0], changes[index][1], &listing), HW_FORMAT_HEXW);
        const hw_place town = named(world, "Eastwatch");
        const hw_offset was = named(old, "Eastwatch").cell;
        assert_string_equal(town.note, "A note");
        assert_int_equal(strstr(listing, "'Eastwatch'") != NULL,
                         town.type != HW_PLACE_TOWN || memcmp(&town.cell, &was, sizeof was) != 0);
        assert_string_equal(named(world, "The March").note, "A note");
        assert_int_not_equal(named(world, "Freehold").type, HW_PLACE_TYPE_COUNT);
        assert_int_not_equal(named(world, "Den").type, HW_PLACE_TYPE_COUNT);
        hw_way_info way;
        assert_true(named(world, "Kingsway").type == HW_PLACE_LANDMARK ||
                    (hw_world_way_info(world, HW_WAY_ROAD, 0, &way) && strcmp(way.name, "Kingsway") == 0));

        const hw_place site = named(world, place_at(old, HW_PLACE_SITE, 2).name);
        const feature_set *marks = &world->features[FEATURE_revealed];
        assert_int_equal(marks->count, site.type == HW_PLACE_SITE);
        assert_true(marks->count == 0 ||
                    marks->list->cells[0] == grid_index(&world->grid, site.cell.row, site.cell.col));
        assert_places_are_whole(world);
        free(listing);
        hw_world_free(world);
    }
    hw_world_free(old);
}

static void test_types_fields_layers_harbours_and_fog_outlive_a_larger_map(void **state)
{
    hw_terrain *types = NULL;
    assert_ok(hw_terrain_parse("[ash]\nbase = dirt\non = grass\nshare = 50%\n", &types, &test_error));
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_SPARSE; format += 2) {
        hw_config *config = make_config(SETTLED);
        hw_world *old = NULL;
        assert_ok((format == HW_FORMAT_SPARSE ? hw_world_generate_sparse
                                              : hw_world_generate)(*state, config, &old, &test_error));
        hw_config_free(config);
        assert_ok(hw_world_lay_terrain(*state, old, types, &test_error));
        const hw_node here = hw_offset_to_node((hw_offset){40, 50}, 0);
        const hw_node cellar = {.z = -1};
        hw_field_id gold = HW_NO_FIELD;
        assert_ok(hw_hextille_add(old->hextille, hw_hexagon(2), cellar, &test_error));
        assert_ok(hw_hextille_add_field(old->hextille, "gold", HW_TYPE_INT32, 1, &gold, &test_error));
        assert_ok(hw_hextille_set_int(old->hextille, gold, here, 7, &test_error));
        assert_ok(hw_hextille_set_int(old->hextille, gold, cellar, 9, &test_error));
        assert_ok(hw_hextille_set_wall(old->hextille, here, HW_EAST, true, &test_error));
        assert_ok(hw_hextille_set_stairs(old->hextille, here, cellar, 2, &test_error));
        assert_ok(hw_world_set_tile_cost(old, HW_TILE_COUNT, 5, &test_error));
        const cell_id middle = grid_index(&old->grid, 36, 12);
        assert_ok(world_add_feature(old, FEATURE_harbor,
                                    &(feature){&middle, 1, .subtype = "any", .attributes = {0, 3}},
                                    &test_error));
        const hw_offset seen = place_at(old, HW_PLACE_SITE, 0).cell;
        add_fog(old, seen);

        old = through_file(*state, old, format);
        hw_world *world = through_file(*state, regenerate(*state, old, "cols", "98", NULL), format);
        gold = hw_hextille_find_field(world->hextille, "gold");
        assert_int_equal(hw_hextille_get_int(world->hextille, gold, here), 7);
        assert_int_equal(hw_hextille_get_int(world->hextille, gold, cellar), 9);
        assert_true(hw_hextille_has_wall(world->hextille, here, HW_EAST));
        assert_int_equal(hw_hextille_links(world->hextille, cellar, NULL, 0), 1);
        assert_true(hw_world_tile_cost(world, HW_TILE_COUNT) == 5);
        assert_int_equal(world->features[FEATURE_harbor].count, 1);
        assert_int_equal(world->features[FEATURE_fog].count, 1);
        int ash = 0;
        int explored = 0;
        for (int cell = 0; cell < 72 * 98; cell++) {
            ash += hw_world_terrain_at(world, (hw_offset){cell / 98, cell % 98}) == HW_TILE_COUNT;
            explored += (int)values_at(world, (hw_offset){cell / 98, cell % 98}).of[PLANE_explored];
        }
        assert_in_range(ash, 100, 2000);
        assert_int_equal(explored, 1);
        assert_int_equal(values_at(world, seen).of[PLANE_explored], 1);
        hw_world_free(world);
        hw_world_free(old);
    }
    hw_terrain_free(types);
}

typedef struct attempt {
    hw_engine *engine;
    const hw_world *old;
} attempt;

static hw_status try_to_regenerate(void *context)
{
    const attempt *job = context;
    hw_world *world = NULL;
    char *listing = NULL;
    hw_config settings = job->old->config;
    settings.cols -= 8;
    const hw_status status =
        hw_world_regenerate(job->engine, job->old, &settings, false, &world, &listing, &test_error);
    assert_int_equal(world != NULL, status == HW_OK);
    hw_world_free(world);
    free(listing);
    return status;
}

static void test_any_allocation_may_fail(void **state)
{
    (void)state;
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 1});
    hw_world *old = make_world(engine, "seed=4 rows=24 cols=32 land_percent=70 towns=4 realms=2 sites=2");
    rename_place(old, HW_PLACE_TOWN, 0, "Eastwatch");
    rename_place(old, HW_PLACE_REALM, 0, "The March");
    assert_ok(hw_world_edit(old, &(hw_tile_edit){{1, 1}, HW_TILE_HILLS}, 1, &test_error));
    add_road(old);
    fail_each_allocation(try_to_regenerate, &(attempt){engine, old});
    hw_world_free(old);
    hw_engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_work_outlives_two_rounds_in_each_format),
        cmocka_unit_test(test_only_the_painted_cells_are_replayed),
        cmocka_unit_test(test_no_name_is_lost_to_the_sea_or_the_edge),
        cmocka_unit_test(test_types_fields_layers_harbours_and_fog_outlive_a_larger_map),
        cmocka_unit_test(test_any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
