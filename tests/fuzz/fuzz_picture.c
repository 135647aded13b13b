/* A JPEG, a TIFF or a PNG's Exif, decoded as colours and as heights. */
#include <stdlib.h>

#include "fuzzing.h"
#include "generate/geography/heights.h"
#include "store/geography/picture.h"

enum {
    MOST_UNDERSTOOD_PIXELS = 1 << 16
};

static void read_numbers(const picture *read)
{
    geography_store *store = NULL;
    REQUIRE(geography_create(GEOGRAPHY_ELEVATION, read->width, read->height, false, &store, &fuzz_error) ==
            HW_OK);
    if (is_accepted(heights_read_real(read->numbers, store, &fuzz_error))) {
        geography_seal(store);
        REQUIRE(store->own_sea_below >= 1 && store->own_sea_below <= UINT16_MAX);
    }
    geography_release(store);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const file_bytes file = {.bytes = (unsigned char *)bytes, .size = size};
    for (picture_content wanted = PICTURE_COLOURS; wanted <= PICTURE_GREYS; wanted++) {
        picture read;
        if (is_accepted(picture_decode(&file, wanted, &read, &fuzz_error))) {
            REQUIRE(read.pixels != NULL && read.width > 0 && read.height > 0);
            if (read.content == PICTURE_NUMBERS &&
                (int64_t)read.width * read.height <= MOST_UNDERSTOOD_PIXELS) {
                read_numbers(&read);
            }
        }
        free(read.pixels);
    }
    return 0;
}
