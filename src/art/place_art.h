/* The pictures of places: files called <name>_<number>_tile.png in a tile set's folder `places`. */
#pragma once

#include <limits.h>

#include "art/image.h"

#define PLACE_ART_FOLDER "places"

typedef struct place_picture {
    char file[NAME_MAX + 1];
    char name[NAME_MAX + 1]; /* In lower case, such as "town_capital" or "road". */
    int number;
    image picture;
} place_picture;

/* Starts as all zeros, and needs place_art_free after a failure too. */
typedef struct place_art {
    place_picture *list; /* By name, number and file. */
    size_t count, capacity;
} place_art;

/* Reads those of the tile set in `folder`, if it has any. Apart from the tiles, they too may be
 * HW_MAX_TILE_FILES files of HW_MAX_TILE_PX a side, and HW_MAX_ART_PIXELS in all. */
hw_status place_art_read(const char *folder, place_art *out, hw_error *error);
hw_status place_art_built_in(place_art *out, hw_error *error);
void place_art_free(place_art *art);

/* Fails unless each has the size of the tiles. */
hw_status place_art_check_size(const place_art *art, const char *folder, int width, int height,
                               hw_error *error);

/* The first picture of a name, which is matched as a parameter's is, and how many there are. */
const place_picture *place_art_find(const place_art *art, const char *name, size_t *count);
