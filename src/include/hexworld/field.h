/* The field picture: one template laid out as a big hexagon.
 *
 * None of it is in the core. */
#ifndef HEXWORLD_FIELD_H
#define HEXWORLD_FIELD_H

#include <hexworld/output.h>

#define HW_MAX_FIELD_SIZE 2000
#define HW_MAX_TEMPLATE_PX 4096

/* The most that size + 1 templates may measure, side by side or one above another. */
#define HW_MAX_FIELD_PX 100000

/* For `third_height`: work it out from the template's outline. */
#define HW_FIELD_MEASURE (-1)

/* Zero is a real value of some fields, so start from hw_field_picture_defaults. */
typedef struct hw_field_picture_options {
    const char *template_path; /* A PNG; NULL draws a template from the fields below. */
    int size;                  /* Even. The middle row has one cell more than this. */
    int third_height;          /* The pixels by which rows overlap, or HW_FIELD_MEASURE. */
    hw_compression compression;

    /* The drawn template. Those of these three that are 0 follow from the rest. */
    int width, height;
    double angle; /* At the top corner, in degrees; 120 is regular. */

    uint32_t fill, stroke; /* 0xRRGGBBAA. */
    double stroke_width;   /* In pixels, inside the outline. */
} hw_field_picture_options;

typedef struct hw_field_picture_info {
    int32_t width, height;
    int32_t template_w, template_h, third_height;
    int32_t cell_count;
} hw_field_picture_info;

/* A field of size 14, from a drawn regular hexagon. Safe on any thread. */
HW_API hw_field_picture_options hw_field_picture_defaults(void);

/* Writes the picture to `path` as a PNG, whole or not at all, and describes it in `info` unless that is
 * NULL. Missing folders are created. Memory does not grow with the picture. */
HW_API hw_status hw_field_picture_write(hw_engine *engine, const hw_field_picture_options *options,
                                        const char *path, hw_field_picture_info *info, hw_error *error);

#endif
