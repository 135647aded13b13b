/* Chooses a picture's reader by its first bytes, and turns what that gives. */
#include <inttypes.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/png_stream.h"
#include "config/geography_store.h"
#include "os/pages.h"
#include "os/thread.h"
#include "store/geography/readers.h"

enum {
    PIXEL_BYTES = sizeof(colour),
    PNG_SIGNATURE_BYTES = 8,
    CHUNK_HEAD_BYTES = 8,
    CHUNK_FRAME_BYTES = 12,
    /* A picture may have this many pixels, and so many more for each byte of its file. */
    FREE_PIXELS = 1 << 24,
    PIXELS_PER_BYTE = 4096
};

_Static_assert(sizeof(grey_pixel) == PIXEL_BYTES && sizeof(float) == PIXEL_BYTES, "all are turned alike");

hw_status reader_load(reader_library *library, const library_function *functions, size_t count,
                      hw_error *error)
{
    static os_lock lock = OS_LOCK_INIT;
    char reason[HW_MESSAGE_SIZE] = "";
    os_lock_take(&lock);
    library->is_loaded = library->is_loaded || library_load(library->file, functions, count, reason);
    const bool is_ready = library->is_loaded;
    os_lock_give(&lock);
    return is_ready ? HW_OK
                    : FAIL(error, HW_ERROR_LIMIT, "reading %s needs %s; install Debian's %s (%s)",
                           library->purpose, library->file, library->package, reason);
}

uint64_t picture_most_pixels(const file_bytes *file)
{
    return FREE_PIXELS + (uint64_t)file->size * PIXELS_PER_BYTE;
}

hw_status picture_check_claim(const file_bytes *file, uint64_t pixel_count, hw_error *error)
{
    if (pixel_count > picture_most_pixels(file)) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "the file claims %" PRIu64
                    " pixels, which is over the limit of %d for each of its bytes; make the picture smaller",
                    pixel_count, PIXELS_PER_BYTE);
    }
    return HW_OK;
}

hw_status picture_make_room(picture *out, const file_bytes *file, int64_t width, int64_t height,
                            uint64_t working_bytes, hw_error *error)
{
    TRY(geography_check_size(width, height, error));
    const size_t count = (size_t)(width * height);
    TRY(picture_check_claim(file, count, error));
    TRY(memory_require(count * PIXEL_BYTES + working_bytes, "this picture", error));
    out->width = (int)width;
    out->height = (int)height;
    out->pixels = array_new(count, PIXEL_BYTES);
    return out->pixels != NULL ? HW_OK : FAIL_MEMORY(error, "a picture");
}

static int sea_elevation_in(const unsigned char *text, size_t size)
{
    char digits[sizeof "65535"] = "";
    const size_t key_size = sizeof PNG_SEA_ELEVATION_KEY;
    if (size < key_size || size - key_size >= sizeof digits ||
        memcmp(text, PNG_SEA_ELEVATION_KEY, key_size) != 0) {
        return 0;
    }
    memcpy(digits, text + key_size, size - key_size);
    return clamp_int((int)strtol(digits, NULL, 10), 0, UINT16_MAX);
}

/* The decoder passes over these. */
static hw_status read_png_notes(const file_bytes *file, picture *out, hw_error *error)
{
    for (size_t at = PNG_SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= file->size;) {
        const unsigned char *chunk = file->bytes + at;
        const size_t size = png_get_uint_32(chunk);
        if (size > file->size - at - CHUNK_FRAME_BYTES) {
            break;
        }
        if (memcmp(chunk + 4, "eXIf", 4) == 0 && out->orientation == 0) {
            TRY(exif_read_orientation(chunk + CHUNK_HEAD_BYTES, size, &out->orientation, error));
        } else if (memcmp(chunk + 4, "tEXt", 4) == 0 && out->sea_elevation == 0) {
            out->sea_elevation = sea_elevation_in(chunk + CHUNK_HEAD_BYTES, size);
        }
        at += size + CHUNK_FRAME_BYTES;
    }
    return HW_OK;
}

static hw_status png_decode(const file_bytes *file, picture *out, hw_error *error)
{
    if (out->content == PICTURE_COLOURS) {
        image read;
        TRY(image_decode(file->bytes, file->size, GEOGRAPHY_MAX_SIDE, &read, error));
        *out = (picture){read.width, read.height, PICTURE_COLOURS, .colours = read.pixels};
    } else {
        grey_image read;
        TRY(image_decode_grey(file->bytes, file->size, GEOGRAPHY_MAX_SIDE, &read, error));
        *out = (picture){read.width, read.height, PICTURE_GREYS, .greys = read.pixels,
                         .has_16_bits = read.has_16_bits};
    }
    return read_png_notes(file, out, error);
}

typedef hw_status picture_reader(const file_bytes *file, picture *out, hw_error *error);

static picture_reader *reader_of(const file_bytes *start)
{
    static const struct {
        const char *magic;
        size_t size;
        picture_reader *read;
    } formats[] = {{"\x89PNG", 4, png_decode}, {"\xff\xd8\xff", 3, jpeg_decode}, {"II*\0", 4, tiff_decode},
                   {"MM\0*", 4, tiff_decode},  {"II+\0", 4, tiff_decode},        {"MM\0+", 4, tiff_decode}};
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        if (start->size >= formats[index].size &&
            memcmp(start->bytes, formats[index].magic, formats[index].size) == 0) {
            return formats[index].read;
        }
    }
    return NULL;
}

bool picture_is_known(const file_bytes *start)
{
    return reader_of(start) != NULL;
}

static hw_status turn(picture *stored, hw_error *error)
{
    static const struct {
        bool swaps, mirrors_x, mirrors_y; /* The mirrors are of the stored axes. */
    } ways[] = {[2] = {false, true, false}, {false, true, true}, {false, false, true}, {true, false, false},
                {true, false, true},        {true, true, true},  {true, true, false}};
    const int way = stored->orientation;
    if (way < 2 || way >= (int)COUNT_OF(ways)) {
        return HW_OK;
    }

    const size_t width = (size_t)stored->width;
    const size_t height = (size_t)stored->height;
    TRY(memory_require(width * height * PIXEL_BYTES, "turning this picture", error));
    colour *turned = array_new(width * height, PIXEL_BYTES);
    if (turned == NULL) {
        return FAIL_MEMORY(error, "a picture");
    }
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            const size_t along = ways[way].mirrors_x ? width - 1 - x : x;
            const size_t across = ways[way].mirrors_y ? height - 1 - y : y;
            memcpy(&turned[ways[way].swaps ? along * height + across : across * width + along],
                   &stored->colours[y * width + x], PIXEL_BYTES);
        }
    }
    free(stored->pixels);
    stored->pixels = turned;
    stored->width = (int)(ways[way].swaps ? height : width);
    stored->height = (int)(ways[way].swaps ? width : height);
    return HW_OK;
}

hw_status picture_decode(const file_bytes *file, picture_content wanted, picture *out, hw_error *error)
{
    *out = (picture){.content = wanted};
    picture_reader *read = reader_of(file);
    if (read == NULL) {
        return FAIL(error, HW_ERROR_INPUT, "this is not a PNG, a JPEG or a TIFF");
    }
    TRY(read(file, out, error));
    return turn(out, error);
}
