/* Sets a config's geography from pixels in memory, and reads its sketch back. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/geography.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/geography/heights.h"
#include "generate/geography/sketch.h"

static const uint8_t class_colours[HW_SKETCH_CLASS_COUNT][sizeof(colour)] = {
    [HW_SKETCH_OCEAN] = {24, 56, 140, 255},
    [HW_SKETCH_SHALLOWS] = {120, 190, 235, 255},
    [HW_SKETCH_LOWLAND] = {80, 160, 70, 255},
    [HW_SKETCH_HILLS] = {150, 100, 50, 255},
    [HW_SKETCH_MOUNTAINS] = {200, 200, 200, 255}};

const uint8_t *hw_sketch_colour(hw_sketch_class which)
{
    return (unsigned)which < HW_SKETCH_CLASS_COUNT ? class_colours[which] : NULL;
}

/* Takes over `store`, even if the `status` of making it is a failure. */
static hw_status adopt(hw_config *config, geography_store *store, hw_status status)
{
    if (status != HW_OK) {
        geography_release(store);
        return status;
    }
    geography_seal(store);
    const parameter_id id = geography_parameter(store->kind);
    const parameter_id other = id == PARAMETER_sketch ? PARAMETER_elevation : PARAMETER_sketch;
    config->values[id] = FILE_IN_MEMORY;
    config->values[other] = FILE_NONE;
    *config_file_to_change(config, id) = (named_file){.hash = store->hash};
    *config_file_to_change(config, other) = (named_file){0};
    config_attach_geography(config, store);
    return HW_OK;
}

hw_status hw_config_set_elevation(hw_config *config, const uint16_t *heights, int32_t width, int32_t height,
                                  hw_error *error)
{
    if (heights == NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the heights are NULL; to have none, set elevation to none");
    }
    geography_store *store = NULL;
    TRY(geography_create(GEOGRAPHY_ELEVATION, width, height, false, &store, error));
    memcpy(store->values, heights, geography_count(store) * sizeof *heights);
    return adopt(config, store, heights_find_coast(store, false, error));
}

hw_status hw_config_set_heights(hw_config *config, const float *heights, int32_t width, int32_t height,
                                hw_error *error)
{
    if (heights == NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the heights are NULL; to have none, set elevation to none");
    }
    geography_store *store = NULL;
    TRY(geography_create(GEOGRAPHY_ELEVATION, width, height, false, &store, error));
    return adopt(config, store, heights_read_real(heights, store, error));
}

hw_status hw_config_set_sketch(hw_config *config, const uint8_t *pixels, int32_t width, int32_t height,
                               int channels, hw_error *error)
{
    if (pixels == NULL || (channels != 1 && channels != 3 && channels != 4)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a sketch needs pixels of 1, 3 or 4 channels");
    }
    TRY(geography_check_size(width, height, error));
    const size_t count = (size_t)width * (size_t)height;
    const image drawing = {width, height, array_new(count, sizeof(colour))};
    if (drawing.pixels == NULL) {
        return FAIL_MEMORY(error, "the sketch");
    }
    for (size_t at = 0; at < count; at++, pixels += channels) {
        drawing.pixels[at] =
            channels == 1 ? (colour){*pixels, *pixels, *pixels, UINT8_MAX}
                          : (colour){pixels[0], pixels[1], pixels[2], channels == 4 ? pixels[3] : UINT8_MAX};
    }

    geography_store *store = NULL;
    const hw_status status =
        sketch_read(&drawing, channels == 1 ? DRAWING_MASK : DRAWING_EXACT, &store, error);
    free(drawing.pixels);
    return adopt(config, store, status);
}

hw_status hw_config_get_sketch(const hw_config *config, uint8_t **pixels, int32_t *width, int32_t *height,
                               hw_error *error)
{
    *pixels = NULL;
    const geography_store *store = config_geography_store(config);
    if (store == NULL || store->kind != GEOGRAPHY_SKETCH) {
        return FAIL(error, HW_ERROR_NOT_FOUND,
                    "the settings hold no sketch; hw_config_load_geography reads one that they name");
    }
    *pixels = array_new(geography_count(store), sizeof(colour));
    if (*pixels == NULL) {
        return FAIL_MEMORY(error, "the sketch");
    }
    for (size_t at = 0; at < geography_count(store); at++) {
        const int nearest = (store->values[at] + SKETCH_UNIT / 2) / SKETCH_UNIT;
        memcpy(*pixels + at * sizeof(colour), class_colours[nearest], sizeof(colour));
    }
    *width = store->width;
    *height = store->height;
    return HW_OK;
}
