/* Reads a picture's orientation with libexif. */
#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "store/geography/readers.h"

enum {
    MOST_BLOCK_BYTES = UINT16_MAX, /* libexif reads no further. */
    UPRIGHT = 1
};

#define EACH_FUNCTION(X)                                                                                     \
    X(exif_content_get_entry)                                                                                \
    X(exif_data_get_byte_order) X(exif_data_new_from_data) X(exif_data_unref) X(exif_get_short)

static struct {
#define AS_POINTER(name) __typeof__(name) *(name);
    EACH_FUNCTION(AS_POINTER)
} lib;

static hw_status load(hw_error *error)
{
    static reader_library library = {"libexif.so.12", "how this picture is turned", "libexif12", false};
#define AS_ROW(name) {#name, &lib.name},
    const library_function functions[] = {EACH_FUNCTION(AS_ROW)};
    return reader_load(&library, functions, COUNT_OF(functions), error);
}

hw_status exif_read_orientation(const unsigned char *bytes, size_t size, int *orientation, hw_error *error)
{
    TRY(load(error));
    const bool has_name = size >= sizeof EXIF_NAME && memcmp(bytes, EXIF_NAME, sizeof EXIF_NAME) == 0;
    const size_t skipped = has_name ? sizeof EXIF_NAME : 0;
    const size_t taken = min_size(size - skipped, MOST_BLOCK_BYTES);
    unsigned char *block = array_new(sizeof EXIF_NAME + taken, 1);
    ExifData *data = NULL;
    if (block != NULL) {
        memcpy(block, EXIF_NAME, sizeof EXIF_NAME);
        memcpy(block + sizeof EXIF_NAME, bytes + skipped, taken);
        data = lib.exif_data_new_from_data(block, (unsigned)(sizeof EXIF_NAME + taken));
    }
    free(block);
    if (data == NULL) {
        return FAIL_MEMORY(error, "a picture's Exif");
    }

    const ExifEntry *entry = lib.exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const bool is_given =
        entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort);
    *orientation = is_given
                       ? max_int(lib.exif_get_short(entry->data, lib.exif_data_get_byte_order(data)), UPRIGHT)
                       : UPRIGHT;
    lib.exif_data_unref(data);
    return HW_OK;
}
