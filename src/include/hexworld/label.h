/* The one number by which a hex is known on every map: its column and then its row, from 0101. Each has as
 * many digits as the longer side of the world needs, and a crop keeps the labels of the whole world. */
#ifndef HEXWORLD_LABEL_H
#define HEXWORLD_LABEL_H

#include <hexworld/world.h>

#define HW_LABEL_SIZE 24

/* Writes "" for a cell outside the world's rows and columns. */
HW_API void hw_world_label(const hw_world *world, hw_offset at, char label[HW_LABEL_SIZE]);

/* Fails with HW_ERROR_ARGUMENT, and names the label, unless the world has such a hex. */
HW_API hw_status hw_world_find_label(const hw_world *world, const char *label, hw_offset *out,
                                     hw_error *error);

/* The same in a world that is yet to be generated. */
HW_API hw_status hw_config_find_label(const hw_config *config, const char *label, hw_offset *out,
                                      hw_error *error);

#endif
