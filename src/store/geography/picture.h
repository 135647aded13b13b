/* Decodes a PNG, a JPEG or a TIFF, the way up that a viewer shows it. */
#pragma once

#include "art/image.h"
#include "os/in_file.h"

typedef enum picture_content {
    PICTURE_COLOURS,
    PICTURE_GREYS,
    PICTURE_NUMBERS /* Real heights, with NaN for "no data". */
} picture_content;

typedef struct picture {
    int width, height;
    picture_content content;
    union { /* Row after row; freed with free(). */
        void *pixels;
        colour *colours;
        grey_pixel *greys;
        float *numbers;
    };
    bool has_16_bits; /* Otherwise its greys were stretched to 16. */
    bool is_lossy;
    int orientation;   /* As in Exif, until it has been turned. */
    int sea_elevation; /* Where a heightmap.png of ours says that its land starts; otherwise 0. */
} picture;

/* Whether a file starts as a picture that picture_decode reads. */
bool picture_is_known(const file_bytes *start);

/* A TIFF of signed, floating or wide samples gives numbers where greys are `wanted`. The caller frees the
 * pixels, even after a failure. The error does not name the file. */
hw_status picture_decode(const file_bytes *file, picture_content wanted, picture *out, hw_error *error);
