/* What a map is called, and how large its hexes are: the parameters `title` and `hex_size`. They change no
 * cell, so hw_world_set_layout sets them on a world that is already made. */
#ifndef HEXWORLD_SCALE_H
#define HEXWORLD_SCALE_H

#include <hexworld/config.h>

typedef struct hw_distance {
    double amount;    /* 0 if there is none. */
    const char *unit; /* "mi", "km", "m", "ft", "yd" or "leagues"; "" if there is none. Static. */
    double metres;    /* The same distance. */
} hw_distance;

/* UTF-8 on one line, or "" if there is no title. The config owns it. */
HW_API const char *hw_config_title(const hw_config *config);

/* From the centre of a hex to that of the next. */
HW_API hw_distance hw_config_hex_size(const hw_config *config);

/* Writes the length of so many hexes, such as "4.5 mi", to three figures or to a whole number; or "" if
 * there is no `hex_size`. */
HW_API void hw_config_distance_text(const hw_config *config, double hexes, char text[HW_VALUE_SIZE]);

#endif
