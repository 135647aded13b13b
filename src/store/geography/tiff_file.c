/* Loads libtiff, and gives it a file in memory. */
#include "store/geography/tiff_file.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "store/geography/readers.h"

enum {
    MOST_OVERVIEWS = 32,
    HANDLED = 1 /* Keeps a message from the process's own handlers, which print. */
};

tiff_functions libtiff;

static hw_status load(hw_error *error)
{
    static reader_library library = {"libtiff.so.6", "a TIFF", "libtiff6", false};
#define AS_ROW(name) {#name, &libtiff.name},
    const library_function functions[] = {EACH_TIFF_FUNCTION(AS_ROW)};
    return reader_load(&library, functions, COUNT_OF(functions), error);
}

static tmsize_t take_bytes(thandle_t handle, void *to, tmsize_t size)
{
    tiff_file *from = handle;
    if (size <= 0 || from->position >= from->file->size) {
        return 0;
    }
    const size_t taken = min_size((size_t)size, from->file->size - from->position);
    memcpy(to, from->file->bytes + from->position, taken);
    from->position += taken;
    return (tmsize_t)taken;
}

static tmsize_t refuse_bytes(thandle_t handle, void *bytes, tmsize_t size)
{
    (void)handle;
    (void)bytes;
    (void)size;
    return -1;
}

static toff_t size_of(thandle_t handle)
{
    return ((tiff_file *)handle)->file->size;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence)
{
    tiff_file *from = handle;
    from->position = offset + (whence == SEEK_CUR   ? from->position
                               : whence == SEEK_END ? size_of(handle)
                                                    : 0);
    return from->position;
}

static int close_nothing(thandle_t handle)
{
    (void)handle;
    return 0;
}

/* `context` is NULL for a warning. */
__attribute__((format(printf, 4, 0))) static int hear(TIFF *tiff, void *context, const char *module,
                                                      const char *format, va_list arguments)
{
    (void)tiff;
    (void)module;
    tiff_file *from = context;
    if (from != NULL) {
        (void)vsnprintf(from->cause, sizeof from->cause, format, arguments);
    }
    return HANDLED;
}

hw_status tiff_fail(const tiff_file *from, hw_error *error)
{
    return FAIL(error, HW_ERROR_INPUT, "the TIFF is damaged or of a rare kind (%.300s); save it again",
                from->cause[0] != '\0' ? from->cause : "it ends early");
}

/* A camera or a scanner may put a thumbnail first. */
static bool find_full_size(TIFF *tiff)
{
    for (int tries = 0; tries < MOST_OVERVIEWS; tries++) {
        uint32_t type = 0;
        (void)libtiff.TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &type);
        if ((type & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) {
            return true;
        }
        if (!libtiff.TIFFReadDirectory(tiff)) {
            break;
        }
    }
    return libtiff.TIFFSetDirectory(tiff, 0);
}

hw_status tiff_open(const file_bytes *file, tiff_file *out, hw_error *error)
{
    *out = (tiff_file){.file = file};
    TRY(load(error));
    TIFFOpenOptions *options = libtiff.TIFFOpenOptionsAlloc();
    if (options == NULL) {
        return FAIL_MEMORY(error, "a picture");
    }
    libtiff.TIFFOpenOptionsSetErrorHandlerExtR(options, hear, out);
    libtiff.TIFFOpenOptionsSetWarningHandlerExtR(options, hear, NULL);
    libtiff.TIFFOpenOptionsSetMaxSingleMemAlloc(
        options, (tmsize_t)clamp_int64((int64_t)(picture_most_pixels(file) * sizeof(colour)), 1,
                                       TIFF_MOST_BLOCK_BYTES - 1));
    out->tiff = libtiff.TIFFClientOpenExt("TIFF", "rm", out, take_bytes, refuse_bytes, seek, close_nothing,
                                          size_of, NULL, NULL, options);
    libtiff.TIFFOpenOptionsFree(options);
    if (out->tiff != NULL && !find_full_size(out->tiff)) {
        libtiff.TIFFClose(out->tiff);
        out->tiff = NULL;
    }
    return out->tiff != NULL ? HW_OK : tiff_fail(out, error);
}

int tiff_short(const tiff_file *from, uint32_t tag, int otherwise)
{
    uint16_t value = 0;
    return libtiff.TIFFGetFieldDefaulted(from->tiff, tag, &value) ? value : otherwise;
}

const void *tiff_items(const tiff_file *from, uint32_t tag, TIFFDataType type, size_t *count)
{
    const TIFFField *field = libtiff.TIFFFindField(from->tiff, tag, TIFF_ANY);
    const void *items = NULL;
    *count = 0;
    if (field == NULL || libtiff.TIFFFieldDataType(field) != type) {
        return NULL;
    }
    if (!libtiff.TIFFFieldPassCount(field)) {
        if (type == TIFF_ASCII && libtiff.TIFFGetField(from->tiff, tag, &items) && items != NULL) {
            *count = strlen(items);
        }
    } else if (libtiff.TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        uint32_t wide = 0;
        *count = libtiff.TIFFGetField(from->tiff, tag, &wide, &items) ? wide : 0;
    } else {
        uint16_t narrow = 0;
        *count = libtiff.TIFFGetField(from->tiff, tag, &narrow, &items) ? narrow : 0;
    }
    return *count > 0 ? items : NULL;
}
