/* The one picture that a field repeats: read or drawn, and measured. */
#pragma once

#include <hexworld/field.h>

#include "art/image.h"

typedef struct field_template {
    image picture;
    int third_height;
} field_template;

/* On success the caller frees the picture's pixels. */
hw_status template_prepare(const hw_field_picture_options *options, field_template *out, hw_error *error);
