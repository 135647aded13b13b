/* Lesser places' names are unique without a registry. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "hex/block_table.h"
#include "places/lesser/names.h"
#include "places/places.h"
#include "places/settlement.h"
#include "support/places.h"

static const char own_names[] = "[a]\nWellington, Ashford, Marlow, Bath, St Ives, Dorchester, Camberley\n"
                                "[b]\nwellington, Ashby, Marlborough\n[c]\nМосква, Тверь, Калуга, Самара\n"
                                "[d]\nR2\n[avoid]\nord\n";

typedef struct roll {
    block_table seen;
    size_t count, bytes, numbered;
} roll;

static void enrol(roll *names, const char *name)
{
    uint64_t key = 0;
    for (const char *at = name; *at != '\0'; at++) {
        key = hash_mix(key + HASH_STRIDE + (uint64_t)tolower((unsigned char)*at));
    }
    if (block_find(&names->seen, key) != NO_BLOCK) {
        fail_msg("%s is used twice", name);
    }
    assert_true(block_obtain(&names->seen, key) != NO_BLOCK);
    names->count++;
    names->bytes += strlen(name);
    names->numbered += strchr(name, '-') != NULL;
}

static lesser_namer *namer_of(const feature_set *stored, int side, int zoom, int wrap_cols)
{
    lesser_namer *n = NULL;
    assert_ok(lesser_namer_create(stored, 7, side, zoom, wrap_cols, &n, &test_error));
    return n;
}

/* Every square that a view touches, in each of some cultures. */
static void enrol_view(roll *names, const lesser_namer *n, hw_place_type type, size_t kind, int side,
                       size_t cultures)
{
    for (int level = 0; level <= 9; level += 3) {
        const int first = level == 0 ? -300 - 1 : -1;
        const int last = first + (level == 0 ? 1000 : 255);
        for (int row = floor_div(first, side); row <= floor_div(last, side); row++) {
            for (int col = floor_div(first, side); col <= floor_div(last, side); col++) {
                for (size_t culture = 0; culture < cultures; culture++) {
                    name_text name;
                    lesser_name(n, cultures > 1 ? culture : (size_t)(row & 3), type,
                                place_kind_at(type, kind), level, (hw_offset){row * side, col * side}, 0,
                                name);
                    enrol(names, name);
                }
            }
        }
    }
}

static void no_two_are_alike_in_any_culture_level_or_zoom(void **state)
{
    (void)state;
    for (int side = 8; side <= 16; side += 8) {
        roll names = {.seen.block_bytes = 1};
        for (int zoom = 0; zoom < 2; zoom++) {
            lesser_namer *n = namer_of(NULL, side, zoom, 0);
            enrol_view(&names, n, HW_PLACE_TOWN, TOWN_VILLAGE, side, side == 16 ? 12 : 1);
            lesser_namer_free(n);
        }
        assert_int_equal(names.numbered, 0);
        assert_true(names.bytes < 11 * names.count);
        block_table_free(&names.seen);
    }
}

static void attempts_and_the_seam_make_none_alike(void **state)
{
    (void)state;
    static const int widths[] = {1030, 2040, 2049, 5001};
    for (size_t index = 0; index < COUNT_OF(widths); index++) {
        roll names = {.seen.block_bytes = 1};
        lesser_namer *n = namer_of(NULL, 16, 0, widths[index]);
        for (int along = -500; along <= 500; along++) {
            const int col = floor_mod(along, widths[index]);
            for (int turn = 0; (along == -500 || col % 16 == 0) && turn < 8 * 12; turn++) {
                name_text name;
                lesser_name(n, 0, HW_PLACE_TOWN, place_kind_at(HW_PLACE_TOWN, 0), 0,
                            (hw_offset){turn % 8 * 16, col}, turn / 8, name);
                enrol(&names, name);
            }
        }
        lesser_namer_free(n);
        block_table_free(&names.seen);
    }
}

static void no_listed_place_has_one(void **state)
{
    write_bytes(scratch_path("names"), own_names, strlen(own_names));
    for (int is_own = 0; is_own < 2; is_own++) {
        hw_config *config =
            make_config("rows=1030 cols=1024 seed=3 dice=false towns=400 sites=100 landmarks=true");
        if (is_own) {
            assert_ok(hw_config_set(config, "names", scratch_path("names"), &test_error));
        }
        hw_world *world = NULL;
        assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
        world_clear_features(world, FEATURE_tongue);
        assert_ok(lesser_tongues_store(config, world, &test_error));
        const feature_set *stored = &world->features[FEATURE_tongue];
        for (size_t index = 0; index < stored->count; index++) {
            assert_false(stored->list[index].made_by_user);
        }

        roll names = {.seen.block_bytes = 1};
        lesser_namer *n = namer_of(stored, 16, 0, 0);
        for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_LANDMARK; type++) {
            for (size_t index = 0; index < world->features[feature_of_place(type)].count; index++) {
                enrol(&names, world->features[feature_of_place(type)].list[index].name);
            }
            for (size_t kind = 0;
                 place_kind_at(type, kind) != NULL && (kind == 0 || type == HW_PLACE_LANDMARK); kind++) {
                enrol_view(&names, n, type, kind, 16, 1);
            }
        }
        block_table_free(&names.seen);
        lesser_namer_free(n);
        hw_world_free(world);
        hw_config_free(config);
    }
}

static void damaged_lists_still_give_unique_names(void **state)
{
    (void)state;
    feature lists[] = {
        {.name = "a  aa A \xff\xfe %s b-1 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", .subtype = "heads"},
        {.name = "a ab ba b \x80 ", .subtype = "middles"},
        {.name = "a ba bo", .subtype = "tails"},
        {.name = "x", .subtype = "tails", .attributes = {-1}},
        {.name = "x", .subtype = "tails", .attributes = {2}},
        {.name = "", .subtype = "other"}};
    roll names = {.seen.block_bytes = 1};
    lesser_namer *n = namer_of(&(feature_set){lists, COUNT_OF(lists), 0}, 16, 0, 0);
    enrol_view(&names, n, HW_PLACE_TOWN, TOWN_VILLAGE, 16, 1);
    lesser_namer_free(n);
    block_table_free(&names.seen);
}

static hw_status create_one(void *context)
{
    (void)context;
    lesser_namer *n = NULL;
    const hw_status status = lesser_namer_create(NULL, 1, 16, 0, 0, &n, &test_error);
    lesser_namer_free(n);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(create_one, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_are_alike_in_any_culture_level_or_zoom),
        cmocka_unit_test(attempts_and_the_seam_make_none_alike),
        cmocka_unit_test(no_listed_place_has_one),
        cmocka_unit_test(damaged_lists_still_give_unique_names),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
