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

/* The sprites of a kind of place. */
typedef struct place_look {
    hw_place_type type;
    char kind[HW_MAX_NAME_BYTES + 1];
    const place_picture *pictures; /* Its variants; only while the sprites are made. */
    size_t count;
    bool is_built_in;
    uint16_t (*sprites)[TEAM_COLOUR_COUNT]; /* By variant; 0 for one that was not needed. */
} place_look;

typedef struct place_layers {
    colour *pixels; /* Sprite after sprite, each of the layout's tile size. Sprite 0 is clear. */
    place_meaning *meanings;
    size_t sprite_count, capacity, meaning_capacity;
    place_look *looks;
    size_t look_count, look_capacity;
    bool towns_have_teams;

    struct place_layer_facts {
        bool is_shown;
        int first_sprite;
        place_spot *spots; /* Of a layer of points, by cell. */
        size_t spot_count, spot_capacity;
    } layers[PLACE_LAYER_COUNT];
} place_layers;

/* What the lesser places add to the cells of a region, row by row. */
typedef struct lesser_marks {
    hw_region region;       /* It starts on the map, and may run past the seam. */
    int lap;                /* The map's columns. */
    uint16_t (*sprites)[2]; /* Of resources and of buildings; or NULL. */
    uint8_t *tracks;        /* The bits of the road plane to leave out; or NULL. */
} lesser_marks;

/* False if the cell is not among them. */
static inline bool lesser_marks_find(const lesser_marks *marks, hw_offset at, size_t *index)
{
    at.col += at.col < marks->region.col ? marks->lap : 0;
    *index = (size_t)(at.row - marks->region.row) * (size_t)marks->region.cols +
             (size_t)(at.col - marks->region.col);
    return region_has(marks->region, at);
}

/* Draws what the places that show need now, and `with_lesser` all that lesser ones may need. Only those in
 * `region` get spots. For a world with none it does nothing. On failure `out` still needs place_layers_free.
 */
hw_status place_layers_create(const shown_world *shown, hw_region region, bool with_lesser, const hw_art *art,
                              layout spacing, place_layers *out, hw_error *error);
void place_layers_free(place_layers *places);

/* The sprites of some cells of a row, which are held; for a border, so are their neighbours. `marks` may be
 * NULL. */
void place_layers_row(const place_layers *places, const shown_world *shown, const cell_window *cells,
                      const lesser_marks *marks, place_layer layer, int row, span cols, uint16_t *sprites);

/* That of a realm or a player. */
colour team_colour(size_t index);
