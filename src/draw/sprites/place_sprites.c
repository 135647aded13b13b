/* Draws the sprites of a world's places, from the user's pictures where there are any, and else from ours. */
#include "draw/sprites/place_sprites.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/cover.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/realm_traits.h"

/* Where the middle of a cell's face is in the built-in pictures. */
enum {
    STOCK_CENTRE_X = 13,
    STOCK_CENTRE_Y = 18
};

typedef struct workshop {
    const hw_world *world;
    const shown_world *shown;
    hw_region region;
    bool with_lesser;
    const hw_art *art;
    layout spacing;
    place_layers *places;
    place_art built_in;
} workshop;

colour team_colour(size_t index)
{
    static const colour colours[TEAM_COLOUR_COUNT] = {
        {232, 56, 64, 255},  {72, 120, 255, 255}, {255, 224, 56, 255},  {192, 88, 240, 255},
        {255, 140, 32, 255}, {64, 236, 224, 255}, {255, 136, 196, 255}, {0, 168, 132, 255},
        {168, 24, 104, 255}, {176, 255, 96, 255}};
    return colours[index % TEAM_COLOUR_COUNT];
}

static hw_status add_sprite(workshop *shop, place_meaning meaning, canvas *target, hw_error *error)
{
    place_layers *places = shop->places;
    const size_t sprite_px = (size_t)shop->spacing.tile_w * (size_t)shop->spacing.tile_h;
    if (!array_reserve(&places->pixels, &places->capacity, places->sprite_count + 1,
                       sprite_px * sizeof(colour)) ||
        !array_reserve(&places->meanings, &places->meaning_capacity, places->sprite_count + 1,
                       sizeof meaning)) {
        return FAIL_MEMORY(error, "the sprites of places");
    }
    places->meanings[places->sprite_count] = meaning;
    *target = canvas_for(shop->art, shop->spacing, places->pixels + places->sprite_count++ * sprite_px);
    memset(target->pixels, 0, sprite_px * sizeof(colour));
    return HW_OK;
}

/* The pixel of a built-in picture that a pixel of the canvas shows, along one axis. */
static int stock_place(const canvas *target, int from_centre, int stock_centre)
{
    return stock_centre + floor_div((2 * from_centre + 1) * STOCK_STEP_PX, 2 * target->layout.step_x);
}

/* A user's picture lies as the tiles do, and a built-in one is fitted to them. Magenta takes the team's
 * colour. */
static void lay_picture(const canvas *target, const image *picture, bool is_built_in, size_t team)
{
    static const colour magenta = {UINT8_MAX, 0, UINT8_MAX, UINT8_MAX};
    for (int y = 0; y < target->layout.tile_h; y++) {
        for (int x = 0; x < target->layout.tile_w; x++) {
            const int from_x = is_built_in ? stock_place(target, x - target->centre_x, STOCK_CENTRE_X) : x;
            const int from_y = is_built_in ? stock_place(target, y - target->centre_y, STOCK_CENTRE_Y) : y;
            if (from_x >= 0 && from_x < picture->width && from_y >= 0 && from_y < picture->height) {
                const colour ink = picture->pixels[from_y * picture->width + from_x];
                pixel_cover((uint8_t *)&target->pixels[y * target->layout.tile_w + x],
                            memcmp(&ink, &magenta, sizeof ink) == 0 ? team_colour(team) : ink);
            }
        }
    }
}

/* A picture's number is its set of edges. Where a set has none, those of its single edges are laid together.
 * False if the user has no pictures of this name. */
static bool lay_edges(const workshop *shop, const canvas *target, const char *name, int edges, size_t team)
{
    size_t count = 0;
    const place_picture *pictures = place_art_find(&shop->art->places, name, &count);
    for (size_t index = 0; index < count; index++) {
        if (pictures[index].number == edges) {
            lay_picture(target, &pictures[index].picture, false, team);
            return true;
        }
    }
    for (size_t index = 0; index < count; index++) {
        if (__builtin_popcount((unsigned)pictures[index].number) == 1 && (pictures[index].number & edges)) {
            lay_picture(target, &pictures[index].picture, false, team);
        }
    }
    return count > 0;
}

static hw_status add_borders(workshop *shop, place_layer layer, hw_error *error)
{
    size_t teams = 0;
    for (size_t realm = 0; realm < hw_world_place_count(shop->world, HW_PLACE_REALM); realm++) {
        teams = max_size(teams, realm_colour(shop->world, realm) + 1);
    }
    for (size_t team = 0; team < teams; team++) {
        for (int shape = 1; shape <= HALF_BORDER_SHAPES; shape++) {
            const int edges = shape << first_border_direction(layer);
            canvas target;
            TRY(add_sprite(shop, (place_meaning){.type = "border", .edges = edges}, &target, error));
            if (!lay_edges(shop, &target, "border", edges, team)) {
                overlay_border(&target, (uint8_t)edges, team_colour(team));
            }
        }
    }
    return HW_OK;
}

static hw_status add_ways(workshop *shop, way_style first, way_style last, hw_error *error)
{
    static const char *const names[] = {"road", "main_road", "sea_route", "bridge"};
    for (way_style style = first; style <= last; style++) {
        for (int edges = 1; edges <= WAY_SHAPES; edges++) {
            canvas target;
            TRY(add_sprite(shop, (place_meaning){.type = names[style], .edges = edges}, &target, error));
            if (!lay_edges(shop, &target, names[style], edges, 0) &&
                !(style == WAY_MAIN_ROAD && lay_edges(shop, &target, names[WAY_ROAD], edges, 0))) {
                overlay_way(&target, (uint8_t)edges, style);
            }
        }
    }
    return HW_OK;
}

static place_look *find_look(const place_layers *places, hw_place_type type, const char *kind)
{
    for (place_look *look = places->looks; look < END_OF(places->looks, places->look_count); look++) {
        if (look->type == type && look->kind[0] == kind[0] &&
            strncmp(look->kind, kind, HW_MAX_NAME_BYTES) == 0) {
            return look;
        }
    }
    return NULL;
}

/* The most exact name wins, and then the user's picture. */
static void choose_pictures(const workshop *shop, place_look *look)
{
    const char *type = hw_place_type_name(look->type);
    char exact[NAME_MAX + 1];
    (void)snprintf(exact, sizeof exact, "%s_%s", type, look->kind);
    const struct {
        const char *name;
        bool is_built_in;
    } tries[] = {{exact, false}, {type, false}, {exact, true}, {type, true}, {"town_town", true}};

    for (size_t index = 0; index < COUNT_OF(tries) && look->count == 0; index++) {
        look->is_built_in = tries[index].is_built_in;
        look->pictures = place_art_find(look->is_built_in ? &shop->built_in : &shop->art->places,
                                        tries[index].name, &look->count);
    }
}

static hw_status obtain_look(workshop *shop, hw_place_type type, const char *kind, place_look **out,
                             hw_error *error)
{
    place_layers *places = shop->places;
    *out = find_look(places, type, kind);
    if (*out != NULL) {
        return HW_OK;
    }
    TRY(shop->built_in.count == 0 ? place_art_built_in(&shop->built_in, error) : HW_OK);
    if (!array_reserve(&places->looks, &places->look_capacity, places->look_count + 1, sizeof **out)) {
        return FAIL_MEMORY(error, "the sprites of places");
    }
    place_look *look = *out = &places->looks[places->look_count++];
    *look = (place_look){.type = type};
    (void)snprintf(look->kind, sizeof look->kind, "%s", kind);
    choose_pictures(shop, look);
    look->sprites = array_new(look->count, sizeof *look->sprites);
    return look->sprites != NULL ? HW_OK : FAIL_MEMORY(error, "the sprites of places");
}

/* Kinds that have the same picture share a sprite. */
static hw_status draw_look(workshop *shop, place_layer layer, place_look *look, size_t variant, size_t team,
                           hw_error *error)
{
    if (look->sprites[variant][team] != 0) {
        return HW_OK;
    }
    const place_meaning wanted = {
        .type = hw_place_type_name(look->type), .source = look->pictures + variant, .team = team};
    const place_layers *places = shop->places;
    size_t sprite = (size_t)places->layers[layer].first_sprite;
    while (sprite < places->sprite_count &&
           (places->meanings[sprite].source != wanted.source || places->meanings[sprite].team != team)) {
        sprite++;
    }
    if (sprite == places->sprite_count) {
        canvas target;
        TRY(add_sprite(shop, wanted, &target, error));
        lay_picture(&target, &wanted.source->picture, look->is_built_in, team);
    }
    look->sprites[variant][team] = (uint16_t)sprite;
    return HW_OK;
}

/* The seed and the cell choose. */
static size_t variant_at(const hw_world *world, const place_look *look, hw_offset at)
{
    return look->count == 1 ? 0
                            : hash_below(hash_at(hash_salt(world->config.seed, HASH_VARIANT),
                                                 world_whole_index(world, at.row, at.col)),
                                         (uint32_t)look->count);
}

static size_t team_of(const place_layers *places, const hw_world *world, const hw_place *place)
{
    return places->towns_have_teams && place->realm >= 0
               ? realm_colour(world, (size_t)place->realm) % TEAM_COLOUR_COUNT
               : 0;
}

uint16_t place_sprite_of(const place_layers *places, const hw_world *world, const hw_place *place)
{
    const place_look *look = find_look(places, place->type, place->kind);
    return look != NULL ? look->sprites[variant_at(world, look, place->cell)][team_of(places, world, place)]
                        : 0;
}

static hw_status add_spot(workshop *shop, place_layer which, const hw_place *place, size_t team,
                          hw_error *error)
{
    place_look *look = NULL;
    TRY(obtain_look(shop, place->type, place->kind, &look, error));
    const size_t variant = variant_at(shop->world, look, place->cell);
    TRY(draw_look(shop, which, look, variant, team, error));
    if (!region_has(shop->region, place->cell)) {
        return HW_OK;
    }
    struct place_layer_facts *layer = &shop->places->layers[which];
    if (!array_reserve(&layer->spots, &layer->spot_capacity, layer->spot_count + 1, sizeof *layer->spots)) {
        return FAIL_MEMORY(error, "the sprites of places");
    }
    layer->spots[layer->spot_count++] = (place_spot){
        grid_index(&shop->world->grid, place->cell.row, place->cell.col), look->sprites[variant][team]};
    return HW_OK;
}

static hw_status draw_every_kind(workshop *shop, place_layer layer, hw_place_type type, hw_error *error)
{
    const size_t teams = type == HW_PLACE_TOWN && shop->places->towns_have_teams ? TEAM_COLOUR_COUNT : 1;
    for (size_t kind = 0; hw_place_kind(type, kind) != NULL; kind++) {
        place_look *look = NULL;
        TRY(obtain_look(shop, type, hw_place_kind(type, kind), &look, error));
        for (size_t index = 0; index < look->count * teams; index++) {
            TRY(draw_look(shop, layer, look, index / teams, index % teams, error));
        }
    }
    return HW_OK;
}

/* Of two on one cell, that of the type added later comes last, and shows. */
static int compare_spots(const void *first, const void *second)
{
    const place_spot *a = first;
    const place_spot *b = second;
    return a->cell != b->cell ? (a->cell < b->cell ? -1 : 1) : a->sprite - b->sprite;
}

static hw_status add_points(workshop *shop, place_layer which, hw_place_type type, hw_error *error)
{
    struct place_layer_facts *layer = &shop->places->layers[which];
    hw_place place;
    for (size_t index = 0; shown_place(shop->shown, type, index, &place); index++) {
        const size_t team =
            type == HW_PLACE_START ? index % TEAM_COLOUR_COUNT : team_of(shop->places, shop->world, &place);
        TRY(add_spot(shop, which, &place, team, error));
    }
    if (shop->with_lesser && type != HW_PLACE_START && shown_has_type(shop->shown, type)) {
        TRY(draw_every_kind(shop, which, type, error));
    }
    if (layer->spot_count > 0) {
        qsort(layer->spots, layer->spot_count, sizeof *layer->spots, compare_spots);
    }
    return HW_OK;
}

static hw_status add_layer(workshop *shop, place_layer layer, hw_error *error)
{
    const bool has_roads =
        shown_has_roads(shop->shown) &&
        (hw_world_has_lesser_places(shop->world) ||
         hw_world_way_count(shop->world, HW_WAY_ROAD) + hw_world_way_count(shop->world, HW_WAY_SEA_ROUTE) >
             0);
    switch (layer) {
    case PLACES_ROADS:
        return has_roads ? add_ways(shop, WAY_ROAD, WAY_SEA_ROUTE, error) : HW_OK;
    case PLACES_BRIDGES:
        return has_roads ? add_ways(shop, WAY_BRIDGE, WAY_BRIDGE, error) : HW_OK;
    case PLACES_RESOURCES:
        return add_points(shop, layer, HW_PLACE_RESOURCE, error);
    case PLACES_BUILDINGS:
        TRY(add_points(shop, layer, HW_PLACE_SITE, error));
        return add_points(shop, layer, HW_PLACE_TOWN, error);
    case PLACES_STARTS:
        return add_points(shop, layer, HW_PLACE_START, error);
    default:
        return shown_has_realms(shop->shown) ? add_borders(shop, layer, error) : HW_OK;
    }
}

hw_status place_layers_create(const shown_world *shown, hw_region region, bool with_lesser, const hw_art *art,
                              layout spacing, place_layers *out, hw_error *error)
{
    /* Of the built-in pictures, only a start's has a team's colour. */
    *out = (place_layers){.towns_have_teams = art->places.count > 0};
    workshop shop = {shown->world, shown, region, with_lesser, art, spacing, .places = out};
    canvas clear;
    hw_status status = add_sprite(&shop, (place_meaning){0}, &clear, error);
    for (place_layer layer = 0; layer < PLACE_LAYER_COUNT && status == HW_OK; layer++) {
        struct place_layer_facts *facts = &out->layers[layer];
        facts->first_sprite = (int)out->sprite_count;
        status = add_layer(&shop, layer, error);
        facts->is_shown = (int)out->sprite_count > facts->first_sprite;
    }
    place_art_free(&shop.built_in);
    return status;
}

void place_layers_free(place_layers *places)
{
    free(places->pixels);
    free(places->meanings);
    for (size_t index = 0; index < places->look_count; index++) {
        free(places->looks[index].sprites);
    }
    free(places->looks);
    for (place_layer layer = 0; layer < PLACE_LAYER_COUNT; layer++) {
        free(places->layers[layer].spots);
    }
}
