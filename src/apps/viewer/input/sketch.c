/* While a stroke lasts the sketch is a field of heights, in units of hw_sketch_class. A brush pulls it
 * towards its own, fully in the middle and less towards the rim, so mountains get hills and ocean gets
 * shallows. */
#include "input/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "input/saving.h"
#include "input/settings.h"

enum {
    LONGEST_NEW_SIDE = 384,
    MOST_PIXELS = 1 << 22, /* Of a file's sketch, to paint on it. */
    RGBA_BYTES = 4
};

/* Radii, as shares of the map's longer side, for each size of brush. */
static const double radius_shares[BRUSH_SIZE_COUNT] = {0.012, 0.02, 0.03, 0.045, 0.065, 0.09, 0.13};
static const double solid_share = 0.35; /* Of the radius, within which a brush has its full strength. */

/* The part of the picture that the sketch is stretched over. */
static rect sketched_part(const app *self)
{
    const hw_picture_info picture = self->view.picture;
    const double height = (double)self->world.rows * picture.step_y;
    return (rect){0, picture.height - height - (picture.face_h - picture.step_y),
                  (double)self->world.cols * picture.step_x, height};
}

double sketch_brush_radius(const app *self)
{
    const rect part = sketched_part(self);
    return radius_shares[self->tools.sketch_size] * fmax(part.width, part.height);
}

static float class_of(const uint8_t *pixel)
{
    hw_sketch_class found = 0;
    while (found + 1 < HW_SKETCH_CLASS_COUNT && memcmp(pixel, hw_sketch_colour(found), RGBA_BYTES) != 0) {
        found++;
    }
    return (float)found;
}

static bool start_field(app *self)
{
    sketch_state *sketch = &self->sketch;
    uint8_t *pixels = NULL;
    if (hw_config_get_sketch(self->config, &pixels, &sketch->width, &sketch->height, NULL) != HW_OK ||
        (int64_t)sketch->width * sketch->height > MOST_PIXELS) {
        free(pixels);
        pixels = NULL;
        const double shrink = fmin(LONGEST_NEW_SIDE / fmax(self->world.rows, self->world.cols), 1);
        sketch->width = (int32_t)ceil(self->world.cols * shrink);
        sketch->height = (int32_t)ceil(self->world.rows * shrink);
    }

    const size_t count = (size_t)sketch->width * (size_t)sketch->height;
    free(sketch->heights);
    sketch->heights = calloc(count, sizeof *sketch->heights);
    if (sketch->heights == NULL) {
        (void)report_fail(&self->notice, HW_ERROR_MEMORY, "out of memory for the sketch");
    } else if (pixels == NULL) {
        sight_sample_sketch(worker_document(self->worker), sketch->width, sketch->height, sketch->heights);
    }
    for (size_t index = 0; sketch->heights != NULL && pixels != NULL && index < count; index++) {
        sketch->heights[index] = class_of(pixels + index * RGBA_BYTES);
    }
    free(pixels);
    return sketch->heights != NULL;
}

static double distance_to_line(point at, point from, point to)
{
    const point run = {to.x - from.x, to.y - from.y};
    const double length_squared = run.x * run.x + run.y * run.y;
    const double share =
        length_squared > 0 ? clamp(((at.x - from.x) * run.x + (at.y - from.y) * run.y) / length_squared, 0, 1)
                           : 0;
    return hypot(at.x - from.x - share * run.x, at.y - from.y - share * run.y);
}

/* A pixel is moved only as far as this distance warrants, so a slow stroke is no harder than a quick one. */
static float brushed(float height, int wanted, double share_of_radius)
{
    const double fade = clamp((share_of_radius - solid_share) / (1 - solid_share), 0, 1);
    const double lowest = wanted - fade * (wanted - HW_SKETCH_OCEAN);
    const double highest = wanted + fade * (HW_SKETCH_MOUNTAINS - wanted);
    return (float)clamp(height, lowest, highest);
}

void sketch_paint(app *self, point from, point to, bool starts_stroke)
{
    sketch_state *sketch = &self->sketch;
    if (!self->has_world ||
        (starts_stroke && !sketch->is_ahead ? !start_field(self) : sketch->heights == NULL)) {
        return;
    }

    const rect part = sketched_part(self);
    const double radius = sketch_brush_radius(self);
    const point pixel = {part.width / sketch->width, part.height / sketch->height};
    const int64_t first_x = (int64_t)floor((fmin(from.x, to.x) - radius - part.x) / pixel.x);
    const int64_t end_x = (int64_t)ceil((fmax(from.x, to.x) + radius - part.x) / pixel.x);
    const int64_t first_y = (int64_t)fmax((fmin(from.y, to.y) - radius - part.y) / pixel.y, 0);
    const int64_t end_y =
        (int64_t)fmin(ceil((fmax(from.y, to.y) + radius - part.y) / pixel.y), sketch->height);
    for (int64_t y = first_y; y < end_y; y++) {
        for (int64_t x = first_x; x < end_x; x++) {
            if (self->world.wrap || (x >= 0 && x < sketch->width)) {
                const point at = {part.x + ((double)x + 0.5) * pixel.x, part.y + ((double)y + 0.5) * pixel.y};
                float *height =
                    &sketch->heights[y * sketch->width + (x % sketch->width + sketch->width) % sketch->width];
                const float painted =
                    brushed(*height, (int)self->tools.sketch_class, distance_to_line(at, from, to) / radius);
                sketch->is_ahead |= lroundf(painted) != lroundf(*height);
                *height = painted;
            }
        }
    }
    sketch->gesture = self->drag.gesture;
    sketch_regrow(self);
}

static hw_status put_in_config(const sketch_state *sketch, hw_config *config, hw_error *error)
{
    const size_t count = (size_t)sketch->width * (size_t)sketch->height;
    uint8_t *pixels = calloc(count, RGBA_BYTES);
    if (pixels == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the sketch");
    }
    for (size_t index = 0; index < count; index++) {
        memcpy(pixels + index * RGBA_BYTES,
               hw_sketch_colour((hw_sketch_class)lroundf(sketch->heights[index])), RGBA_BYTES);
    }
    const hw_status status =
        hw_config_set_sketch(config, pixels, sketch->width, sketch->height, RGBA_BYTES, error);
    free(pixels);
    CHECK(status);
    /* These would move the painted coast. */
    CHECK(hw_config_set(config, "land_percent", "auto", error));
    CHECK(hw_config_set(config, "sea_level",
                        hw_parameter_at((size_t)settings_find("sea_level"))->default_value, error));
    return hw_config_check(config, error);
}

void sketch_regrow(app *self)
{
    sketch_state *sketch = &self->sketch;
    if (!sketch->is_ahead || self->pending[ORDER_GENERATE] > 0 || self->dialog != DIALOG_NONE) {
        return;
    }
    sketch->is_ahead = false;
    order task = {
        .kind = ORDER_GENERATE, .gesture = sketch->gesture, .sketch_revision = ++sketch->last_revision};
    if (hw_config_copy(self->config, &task.config, &self->notice) == HW_OK &&
        put_in_config(sketch, task.config, &self->notice) == HW_OK) {
        saving_request_world(self, &task);
    } else {
        hw_config_free(task.config);
    }
}

void clear_sketch(app *self, int unused)
{
    (void)unused;
    self->sketch.is_ahead = false;
    (void)settings_set(self, settings_find("sketch"), "none");
}
