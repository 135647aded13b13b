/* Every threaded stage and writer gives the same files on one thread and on many. ThreadSanitizer runs this.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "support/places.h"

/* A pyramid's tile stands for the rest. */
static const char *const files[] = {
    "map.png",       "map.json", "topography.png", "overview.png",        "map.hexw",   "heightmap.png",
    "heightmap.r16", "map.tmj",  "tileset.png",    "map_files/9/0_0.png", "vtt/map.png"};

static const char *path_of(int threads, const char *name)
{
    char relative[64];
    (void)snprintf(relative, sizeof relative, "%d/%s", threads, name);
    return scratch_path(relative);
}

static void do_the_job(int threads, const hw_art *art)
{
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = threads});
    hw_world *world = make_world(engine, "rows=600 cols=500 wrap=true sea_level=0.2");
    hw_output_options options = {.folder = path_of(threads, ""), .draw.region = {250, 200, 70, 110}};
    for (size_t index = 0; hw_output_at(index) != NULL; index++) {
        options.outputs |= hw_output_at(index)->output;
    }
    assert_ok(hw_world_write(engine, world, art, &options, &test_error));

    hw_world *loaded = NULL;
    assert_ok(hw_world_load(engine, path_of(threads, "map.hexw"), &loaded, &test_error));
    assert_int_equal(hw_world_digest(loaded), hw_world_digest(world));
    hw_world_free(loaded);
    hw_world_free(world);
    hw_engine_free(engine);
}

static void files_do_not_depend_on_the_number_of_threads(void **state)
{
    (void)state;
    hw_art *art = NULL;
    assert_ok(hw_art_load(NULL, NULL, &art, &test_error));
    do_the_job(1, art);
    do_the_job(6, art);
    hw_art_free(art);

    for (size_t index = 0; index < COUNT_OF(files); index++) {
        size_t sizes[2];
        char *alone = read_bytes(path_of(1, files[index]), &sizes[0]);
        char *together = read_bytes(path_of(6, files[index]), &sizes[1]);
        if (sizes[0] != sizes[1] || memcmp(alone, together, sizes[0]) != 0) {
            fail_msg("%s differs", files[index]);
        }
        free(alone);
        free(together);
    }
}

static uint64_t digest_lesser_places(int threads)
{
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = threads});
    hw_world *world =
        make_world(engine, "rows=1025 cols=1024 plan_step=16 dice=false preset=realms resources=true");
    const uint64_t digest = places_digest(world);
    hw_world_free(world);
    hw_engine_free(engine);
    return digest;
}

static void districts_do_not_either(void **state)
{
    (void)state;
    assert_int_equal(digest_lesser_places(1), digest_lesser_places(6));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(files_do_not_depend_on_the_number_of_threads),
                                       cmocka_unit_test(districts_do_not_either)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
