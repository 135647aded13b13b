/* A game, to link with each library. It prints what it makes, or with an argument what comes of asking for
 * more than the core has. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <hexworld/hexworld.h>

enum {
    SIDE_PX = 640,
    SKETCH_SIDE = 16
};

static hw_error error;
static hw_engine *engine;
static hw_art *art;

static void must(hw_status status)
{
    if (status != HW_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static hw_config *settings(const char *rows, const char *cols)
{
    hw_config *config = NULL;
    must(hw_config_create(&config, &error));
    must(hw_config_set(config, "seed", "7", &error));
    must(hw_config_set(config, "rows", rows, &error));
    must(hw_config_set(config, "cols", cols, &error));
    return config;
}

static uint64_t paint(const hw_world *world, hw_draw_options options, int shrink)
{
    static uint8_t rgba[SIDE_PX * SIDE_PX * 4];
    hw_painter *painter = NULL;
    must(hw_painter_create(engine, world, art, &options, &painter, &error));
    must(hw_painter_draw(painter, (hw_rect){0, 0, SIDE_PX, SIDE_PX}, shrink, rgba, (size_t)SIDE_PX * 4,
                         &error));
    hw_painter_free(painter);

    uint64_t hash = 0;
    for (size_t at = 0; at < sizeof rgba; at++) {
        hash = hash * 1000003 + rgba[at];
    }
    return hash;
}

static void show(const char *name, const hw_world *world)
{
    const hw_draw_options tiles = {.numbers = true, .hidden = HW_HIDE_NAMES};
    const hw_draw_options relief = {.view = HW_VIEW_RELIEF, .hidden = HW_HIDE_NAMES};
    printf("%s %" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIx64 "\n", name, hw_world_digest(world),
           paint(world, tiles, 0), paint(world, tiles, 1), paint(world, relief, 0));
}

static void walk_a_road(const hw_world *world)
{
    hw_offset *road = NULL;
    size_t length = 0;
    hw_search *search = NULL;
    hw_path path;
    must(hw_world_way(world, HW_WAY_ROAD, 0, &road, &length, &error));
    must(hw_search_create(NULL, &search, &error));
    must(hw_world_route(search, world, road[0], road[length - 1], &path, &error));
    printf("path %zu %g\n", path.length, path.cost);
    hw_search_free(search);
    free(road);
}

static void play_a_whole_world(void)
{
    hw_config *config = settings("50", "50");
    hw_world *world = NULL;
    must(hw_world_generate(engine, config, &world, &error));
    show("whole", world);

    hw_terrain *terrain = NULL;
    must(hw_terrain_load("extra", &terrain, &error));
    must(hw_world_lay_terrain(engine, world, terrain, &error));
    show("terrain", world);

    must(hw_config_apply_preset(config, "realms", &error));
    must(hw_world_settle(engine, world, config, &error));
    show("settled", world);
    hw_place town;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_TOWN, index, &town); index++) {
        printf("town %s %d %d\n", town.name, town.cell.row, town.cell.col);
    }
    walk_a_road(world);

    must(hw_world_edit(world, &(hw_tile_edit){.at = {3, 4}, .tile = HW_TILE_WHEAT}, 1, &error));
    show("edited", world);
    hw_terrain_free(terrain);
    hw_world_free(world);
    hw_config_free(config);
}

static void crop_a_sparse_world(void)
{
    hw_config *config = settings("200", "300");
    const hw_region region = {80, 130, 40, 40};
    hw_world *world = NULL;
    hw_world *crop = NULL;
    must(hw_world_generate_sparse(engine, config, &world, &error));
    must(hw_world_crop(engine, world, region, &crop, &error));
    show("sparse", crop);
    hw_world_free(crop);
    must(hw_world_generate_crop(engine, config, region, &crop, &error));
    show("crop", crop);
    hw_world_free(crop);
    hw_world_free(world);
    hw_config_free(config);
}

static void follow_own_geography(bool is_sketch)
{
    uint8_t greys[SKETCH_SIDE * SKETCH_SIDE];
    uint16_t heights[SKETCH_SIDE * SKETCH_SIDE];
    for (int at = 0; at < SKETCH_SIDE * SKETCH_SIDE; at++) {
        greys[at] = (uint8_t)(at / SKETCH_SIDE * (at % SKETCH_SIDE));
        heights[at] = (uint16_t)(greys[at] << 8);
    }
    hw_config *config = settings("30", "30");
    hw_world *world = NULL;
    must(is_sketch ? hw_config_set_sketch(config, greys, SKETCH_SIDE, SKETCH_SIDE, 1, &error)
                   : hw_config_set_elevation(config, heights, SKETCH_SIDE, SKETCH_SIDE, &error));
    must(hw_world_generate(engine, config, &world, &error));
    show(is_sketch ? "sketch" : "heights", world);
    hw_world_free(world);
    hw_config_free(config);
}

static void tell(const char *name, hw_status status)
{
    printf("%s: %s\n", name, status == HW_OK ? "done" : error.message);
}

static void ask_for_the_rest(void)
{
    static const char *const parameters[] = {"sketch", "elevation", "names", NULL};
    for (const char *const *name = parameters; *name != NULL; name++) {
        hw_config *config = settings("30", "30");
        hw_world *world = NULL;
        must(hw_config_apply_preset(config, "realms", &error));
        must(hw_world_generate(engine, config, &world, &error));
        (void)paint(world, (hw_draw_options){0}, 0);
        hw_world_free(world);

        must(hw_config_set(config, *name, "mine", &error));
        tell(*name, hw_world_generate(engine, config, &world, &error));
        hw_config_free(config);
    }
    hw_art *own_art = NULL;
    hw_terrain *terrain = NULL;
    hw_engine *gpu = NULL;
    tell("art", hw_art_load("mine", NULL, &own_art, &error));
    tell("terrain", hw_terrain_load("mine", &terrain, &error));
    tell("gpu", hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_GPU}, &gpu, &error));
}

static void warn(void *user, const char *message)
{
    (void)user;
    printf("warning: %s\n", message);
}

int main(int count, char **arguments)
{
    (void)arguments;
    must(
        hw_engine_create(&(hw_engine_options){.observer.warning = count > 1 ? warn : NULL}, &engine, &error));
    must(hw_art_load(NULL, NULL, &art, &error));
    if (count > 1) {
        ask_for_the_rest();
    } else {
        play_a_whole_world();
        crop_a_sparse_world();
        follow_own_geography(true);
        follow_own_geography(false);
    }
    hw_art_free(art);
    hw_engine_free(engine);
    return 0;
}
