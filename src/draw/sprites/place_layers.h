/* Places as layers of sprites, for the painter and for a Tiled map. */
#pragma once

#include "draw/shown.h"
#include "draw/sprites/overlay.h"

/* In the order of drawing. A cell's border is in two halves, which takes 14 sprites a colour and not 63. */
typedef enum place_layer {
    PLACES_LOWER_BORDERS,
    PLACES_UPPER_BORDERS,
    PLACES_ROADS,
    PLACES_BRIDGES,
    PLACES_RESOURCES,
    PLACES_BUILDINGS,
    PLACES_STARTS,
    PLACE_LAYER_COUNT
} place_layer;

enum {
    TEAM_COLOUR_COUNT = HW_REALM_COLOURS
};

typedef struct place_spot {
    cell_id cell;
    uint16_t sprite;
} place_spot;

/* What a sprite shows. */
typedef struct place_meaning {
    const char *type; /* Static: that of a place, or "border", "road" and the like. */
    int edges;
    const place_picture *source; /* Only while the sprites are made. */
    size_t team;
} place_meaning;

typedef struct place_layers {
    colour *pixels; /* Sprite after sprite, each of the layout's tile size. Sprite 0 is clear. */
    place_meaning *meanings;
    size_t sprite_count, capacity, meaning_capacity;

    struct place_layer_facts {
        bool is_shown;
        int first_sprite;
        place_spot *spots; /* Of a layer of points, by cell. */
        size_t spot_count, spot_capacity;
    } layers[PLACE_LAYER_COUNT];
} place_layers;

/* Draws what the places that show need now. For a world with none it does nothing. On failure `out` still
 * needs place_layers_free. */
hw_status place_layers_create(const shown_world *shown, const hw_art *art, layout spacing, place_layers *out,
                              hw_error *error);
void place_layers_free(place_layers *places);

/* The sprites of some cells of a row, which are held; for a border, so are their neighbours. */
void place_layers_row(const place_layers *places, const shown_world *shown, const cell_window *cells,
                      place_layer layer, int row, span cols, uint16_t *sprites);

/* That of a realm or a player. */
colour team_colour(size_t index);
