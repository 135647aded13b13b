/* Every system makes the same worlds. This needs only the public API and printf, so it runs wherever the core
 * does. When worlds are meant to change, renew the pins on x86-64 Linux:
 *
 *     build/tests/core_digests --pins >tests/core/digests.def */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hexworld/hexworld.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define WITH_PLACES "towns=auto realms=auto sites=auto landmarks=true resources=true "

enum {
    THREADS = 3,
    SIDE_PX = 256,
    MOST_LISTED = 4096
};

typedef struct digests {
    uint64_t cells, places;
    uint64_t views; /* Of paths and pictures; 0 if the case has none. */
} digests;

static hw_error error;
static hw_engine *engine;
static hw_art *art;

static void require(bool holds, const char *otherwise)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static void must(hw_status status)
{
    require(status == HW_OK, error.message);
}

static void add(uint64_t *digest, int64_t value)
{
    *digest = (*digest + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    *digest ^= *digest >> 29;
}

static void add_real(uint64_t *digest, double value)
{
    int64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    add(digest, bits);
}

static void add_bytes(uint64_t *digest, const void *bytes, size_t count)
{
    for (size_t at = 0; at < count; at++) {
        add(digest, ((const uint8_t *)bytes)[at]);
    }
}

static void add_place(uint64_t *digest, const hw_world *world, hw_place_type type, size_t index)
{
    hw_place place;
    require(hw_world_place(world, type, index, &place), "a listed place is missing");
    const int32_t numbers[] = {place.cell.row, place.cell.col, place.rank,  place.realm,
                               place.capital,  place.width,    place.colour};
    for (size_t at = 0; at < COUNT_OF(numbers); at++) {
        add(digest, numbers[at]);
    }
    add_bytes(digest, place.kind, strlen(place.kind) + 1);
    add_bytes(digest, place.name, strlen(place.name) + 1);
    add_real(digest, place.nearby);
    add_real(digest, place.territory);
}

static void add_way(uint64_t *digest, const hw_world *world, hw_way_type type, size_t index)
{
    hw_offset *cells = NULL;
    size_t length = 0;
    must(hw_world_way(world, type, index, &cells, &length, &error));
    add_bytes(digest, cells, length * sizeof *cells);
    free(cells);
}

static void add_borders(uint64_t *digest, const hw_world *world)
{
    const hw_world_info info = hw_world_describe(world);
    const size_t size = (size_t)info.rows * (size_t)info.cols * sizeof(int32_t);
    void *realms = malloc(size);
    require(realms != NULL, "out of memory");
    must(hw_world_read_plane(world, "realm", (hw_region){0}, realms, size, &error));
    add_bytes(digest, realms, size);
    free(realms);
}

/* Adds the cells and the places of an ordinary world, and frees it. */
static void take(digests *out, hw_world *world)
{
    add(&out->cells, (int64_t)hw_world_digest(world));
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        for (size_t index = 0; index < hw_world_place_count(world, type); index++) {
            add_place(&out->places, world, type, index);
        }
    }
    for (hw_way_type type = 0; type <= HW_WAY_SEA_ROUTE; type++) {
        for (size_t index = 0; index < hw_world_way_count(world, type); index++) {
            add_way(&out->places, world, type, index);
        }
    }
    if (hw_world_place_count(world, HW_PLACE_REALM) > 0) {
        add_borders(&out->places, world);
    }
    hw_world_free(world);
}

/* `settings` is like "preset=arid seed=3". */
static hw_world *generate(const char *settings)
{
    hw_config *config = NULL;
    must(hw_config_create(&config, &error));
    char name[32];
    char value[32];
    for (int read = 0; sscanf(settings, " %31[^=]=%31s%n", name, value, &read) == 2; settings += read) {
        must(strcmp(name, "preset") == 0 ? hw_config_apply_preset(config, value, &error)
                                         : hw_config_set(config, name, value, &error));
    }
    hw_world *world = NULL;
    must(hw_world_generate(engine, config, &world, &error));
    hw_config_free(config);
    return world;
}

static hw_offset town_cell(const hw_world *world, size_t index)
{
    hw_place town;
    require(hw_world_place(world, HW_PLACE_TOWN, index, &town), "the world has too few towns");
    return town.cell;
}

static hw_region around(hw_offset middle, int32_t side)
{
    return (hw_region){middle.row > side / 2 ? middle.row - side / 2 : 0,
                       middle.col > side / 2 ? middle.col - side / 2 : 0, side, side};
}

/* The picture about the first town. The core has no fonts. */
static void paint(digests *out, const hw_world *world, hw_view view, int shrink)
{
    static uint8_t rgba[SIDE_PX * SIDE_PX * 4];
    const hw_draw_options options = {.view = view, .numbers = true, .hidden = HW_HIDE_NAMES};
    hw_painter *painter = NULL;
    must(hw_painter_create(engine, world, art, &options, &painter, &error));
    int32_t x = 0;
    int32_t y = 0;
    require(hw_painter_cell_centre(painter, town_cell(world, 0), &x, &y), "the town is not in the picture");
    const hw_rect rect = {(x >> shrink) - SIDE_PX / 2, (y >> shrink) - SIDE_PX / 2, SIDE_PX, SIDE_PX};
    must(hw_painter_draw(painter, rect, shrink, rgba, (size_t)SIDE_PX * 4, &error));
    add_bytes(&out->views, rgba, sizeof rgba);
    hw_painter_free(painter);
}

static void lay_terrain(digests *out, hw_world *world)
{
    (void)out;
    hw_terrain *terrain = NULL;
    must(hw_terrain_load("extra", &terrain, &error));
    must(hw_world_lay_terrain(engine, world, terrain, &error));
    hw_terrain_free(terrain);
}

static void visit_a_capital(digests *out, hw_world *world)
{
    static size_t indexes[MOST_LISTED];
    const hw_region region = around(town_cell(world, 0), 200);
    const size_t count = hw_world_places_in(world, HW_PLACE_TOWN, region, indexes, MOST_LISTED);
    require(count > 1 && count <= MOST_LISTED &&
                indexes[count - 1] >= hw_world_place_count(world, HW_PLACE_TOWN),
            "the region has no lesser towns");
    for (size_t at = 0; at < count; at++) {
        add_place(&out->places, world, HW_PLACE_TOWN, indexes[at]);
    }

    hw_world *crop = NULL;
    must(hw_world_crop(engine, world, region, &crop, &error));
    take(out, crop);
    paint(out, world, HW_VIEW_TILES, 1);
    paint(out, world, HW_VIEW_RELIEF, 12);
}

static void zoom(digests *out, const hw_world *world, double times, hw_region region)
{
    hw_world *zoomed = NULL;
    must(hw_world_zoom(engine, world, times, region, &zoomed, &error));
    paint(out, zoomed, HW_VIEW_RELIEF, 3);
    take(out, zoomed);
}

static void zoom_in(digests *out, hw_world *world)
{
    zoom(out, world, 8, around(town_cell(world, 0), 12));
}

static void zoom_out(digests *out, hw_world *world)
{
    zoom(out, world, 0.25, (hw_region){0});
}

static void edit(digests *out, hw_world *world)
{
    (void)out;
    const hw_offset town = town_cell(world, 1);
    const hw_tile_edit edits[] = {{{town.row + 1, town.col}, HW_TILE_WATER},
                                  {{town.row - 1, town.col}, HW_TILE_MOUNTAINS},
                                  {{2, 2}, HW_TILE_WHEAT}};
    must(hw_world_edit(world, edits, COUNT_OF(edits), &error));
    must(hw_world_add_place(world, &(hw_place){.type = HW_PLACE_TOWN, .cell = edits[2].at}, &error));
    must(hw_world_remove_place(world, HW_PLACE_TOWN, 0, &error));
}

static void find_paths(digests *out, hw_world *world)
{
    hw_search *search = NULL;
    must(hw_search_create(NULL, &search, &error));
    for (hw_tile tile = HW_TILE_DEEP_WATER; tile <= HW_TILE_SHALLOW_WATER; tile++) {
        must(hw_world_set_tile_cost(world, tile, 3.3, &error));
    }
    for (int is_fast = 0; is_fast <= 1; is_fast++) {
        hw_path path;
        must((is_fast ? hw_world_route_fast : hw_world_route)(search, world, town_cell(world, 0),
                                                              town_cell(world, 1), &path, &error));
        add_real(&out->views, path.cost);
        add_bytes(&out->views, path.cells, path.length * sizeof *path.cells);
    }
    hw_search_free(search);
}

static void paint_tiles(digests *out, hw_world *world)
{
    for (int shrink = 0; shrink <= 6; shrink += 2) {
        paint(out, world, HW_VIEW_TILES, shrink);
    }
}

static void paint_relief(digests *out, hw_world *world)
{
    for (int shrink = 0; shrink <= 6; shrink += 2) {
        paint(out, world, HW_VIEW_RELIEF, shrink);
    }
}

static const struct trial {
    const char *name, *settings;
    void (*act)(digests *out, hw_world *world);
} trials[] = {
    {"realms", "preset=realms seed=1", NULL},
    {"islands", "preset=archipelago " WITH_PLACES "seed=-2 rows=90 cols=130", NULL},
    {"hexcrawl", "preset=hexcrawl seed=9007199254740991", NULL},
    {"starts", "preset=strategy seed=4", NULL},
    {"wrapped", "preset=planet " WITH_PLACES "seed=5 rows=150 cols=256", NULL},
    {"terrain", "preset=highlands " WITH_PLACES "seed=6 rows=80 cols=100", lay_terrain},
    {"largest", WITH_PLACES "seed=7 rows=1048576 cols=1048576", visit_a_capital},
    {"zoom_in", WITH_PLACES "seed=8 rows=60 cols=80", zoom_in},
    {"zoom_out", WITH_PLACES "seed=9 rows=160 cols=200", zoom_out},
    {"edit", WITH_PLACES "seed=10 rows=60 cols=80", edit},
    {"paths", WITH_PLACES "seed=11 rows=400 cols=700", find_paths},
    {"tiles", WITH_PLACES "seed=12 rows=60 cols=80", paint_tiles},
    {"relief", WITH_PLACES "seed=13 rows=120 cols=160", paint_relief},
};

static digests run(const struct trial *trial)
{
    digests found = {0};
    hw_world *world = generate(trial->settings);
    if (trial->act != NULL) {
        trial->act(&found, world);
    }
    if (hw_world_is_sparse(world)) {
        hw_world_free(world);
    } else {
        take(&found, world);
    }
    return found;
}

static digests pinned(const char *name)
{
    digests found = {0};
#define PIN(trial, cells, places, views)                                                                     \
    found = strcmp(name, #trial) == 0 ? (digests){cells, places, views} : found;
#include "digests.def"
#undef PIN
    return found;
}

static bool check(const char *name, digests found)
{
    const digests wanted = pinned(name);
    const bool is_same = memcmp(&found, &wanted, sizeof found) == 0;
    printf("%s: %s%s%s%s\n", name, is_same ? "same" : "DIFFERENT",
           found.cells != wanted.cells ? " cells" : "", found.places != wanted.places ? " places" : "",
           found.views != wanted.views ? " views" : "");
    return is_same;
}

int main(int count, char **arguments)
{
    const bool prints_pins = count > 1 && strcmp(arguments[1], "--pins") == 0;
    must(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU, .threads = THREADS}, &engine,
                          &error));
    must(hw_art_load(NULL, NULL, &art, &error));
    if (prints_pins) {
        printf("/* PIN(trial, cells, places, views), as digests.c prints them. */\n");
    }

    bool all_same = true;
    for (const struct trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        const digests found = run(trial);
        if (prints_pins) {
            printf("PIN(%s, 0x%016" PRIx64 ", 0x%016" PRIx64 ", 0x%016" PRIx64 ")\n", trial->name,
                   found.cells, found.places, found.views);
        } else {
            all_same &= check(trial->name, found);
        }
    }
    hw_art_free(art);
    hw_engine_free(engine);
    return all_same ? EXIT_SUCCESS : EXIT_FAILURE;
}
