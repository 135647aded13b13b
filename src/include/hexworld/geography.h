/* Your own geography: a heightmap whose coast and heights are kept, or a sketch that is made
 * natural. The parameters `elevation` and `sketch` name files; these calls give the same from memory.
 *
 * Pixels run row after row from the north-west, and are stretched over the whole map. There may be up to
 * 65,536 a side and 2^28 in all. They are copied, and the copy is shared by every config and world made from
 * this one. */
#ifndef HEXWORLD_GEOGRAPHY_H
#define HEXWORLD_GEOGRAPHY_H

#include <hexworld/config.h>
#include <hexworld/engine.h>

typedef enum hw_sketch_class {
    HW_SKETCH_OCEAN,
    HW_SKETCH_SHALLOWS,
    HW_SKETCH_LOWLAND,
    HW_SKETCH_HILLS,
    HW_SKETCH_MOUNTAINS,
    HW_SKETCH_CLASS_COUNT
} hw_sketch_class;

/* The four bytes of RGBA to paint a class with, which are static; NULL past the last class. */
HW_API const uint8_t *hw_sketch_colour(hw_sketch_class which);

/* Sets `elevation`, which then reads as "(memory)", and sets `sketch` to none. */
HW_API hw_status hw_config_set_elevation(hw_config *config, const uint16_t *heights, int32_t width,
                                         int32_t height, hw_error *error);

/* The same from real heights in any unit, which `elevation_sea` is then in. The sea is at 0, and NaN is sea.
 */
HW_API hw_status hw_config_set_heights(hw_config *config, const float *heights, int32_t width, int32_t height,
                                       hw_error *error);

/* Sets `sketch` likewise, and `elevation` to none. `channels` is 1 for grey, 3 for RGB or 4 for RGBA.
 * HW_ERROR_INPUT if it is a drawing on paper that does not show where its land is. */
HW_API hw_status hw_config_set_sketch(hw_config *config, const uint8_t *pixels, int32_t width, int32_t height,
                                      int channels, hw_error *error);

/* The sketch as it was understood, as RGBA in the colours of hw_sketch_colour. The caller frees `*pixels`
 * with free(). HW_ERROR_NOT_FOUND if there is none, or its file has not been read yet. */
HW_API hw_status hw_config_get_sketch(const hw_config *config, uint8_t **pixels, int32_t *width,
                                      int32_t *height, hw_error *error);

/* Reads the file that `elevation` or `sketch` names, unless the config holds it already, and records its
 * hash. A saved world also gives its size, shape and wrap, where those were left alone. hw_world_generate
 * does this to its own copy; call it first to read the file once for many worlds, or to save settings with
 * the hash. `engine` may be NULL. */
HW_API hw_status hw_config_load_geography(hw_engine *engine, hw_config *config, hw_error *error);

#endif
