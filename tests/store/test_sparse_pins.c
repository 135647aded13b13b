/* A sparse file leaves its cells and lesser places to the generator, so what these files give may never
 * change. They were made by
 *     hexworld --rows 1040 --cols 1024 --plan-step 64 --preset realms --resources --sparse
 *     hexworld --rows 16384 --cols 16383 --wrap --plan-step 512 --preset realms --resources --sparse */
#include <inttypes.h>

#include "base/numbers.h"
#include "support/places.h"

typedef struct pin {
    const char *path;
    hw_region region;
    uint64_t cells, places;
} pin;

#define FLAT SOURCE_DIR "/tests/fixtures/districts-generator-3.hexw"
#define WRAPPED SOURCE_DIR "/tests/fixtures/districts-wrap-generator-3.hexw"

static const pin pins[] = {
    {FLAT, {0, 0, 1040, 1024}, UINT64_C(0x36ca2aa452f92e48), UINT64_C(0x856170fad6f3ef67)},
    {WRAPPED, {7900, 12383, 400, 4000}, UINT64_C(0xd3332e9a9289b0ca), UINT64_C(0xabab5e35902c9388)},
};

static void sparse_files_give_what_they_gave(void **state)
{
    for (const pin *wanted = pins; wanted < END_OF(pins, COUNT_OF(pins)); wanted++) {
        hw_world *world = NULL;
        hw_world *part = NULL;
        assert_ok(hw_world_load(*state, wanted->path, &world, &test_error));
        assert_true(hw_world_has_lesser_places(world));
        assert_ok(hw_world_crop(*state, world, wanted->region, &part, &test_error));
        assert_true(hw_world_place_count(part, HW_PLACE_TOWN) > hw_world_place_count(world, HW_PLACE_TOWN));
        if (hw_world_digest(part) != wanted->cells || places_digest(part) != wanted->places) {
            fail_msg("%s gives cells 0x%016" PRIx64 " and places 0x%016" PRIx64, wanted->path,
                     hw_world_digest(part), places_digest(part));
        }
        hw_world_free(part);
        hw_world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(sparse_files_give_what_they_gave)};
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
