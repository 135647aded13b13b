/* Reads a JPEG with libjpeg-turbo. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>
/* Needs the one above. */
#include <jerror.h>

#include "base/error.h"
#include "base/numbers.h"
#include "store/geography/readers.h"

#if JPEG_LIB_VERSION >= 90
#define JPEG_FILE "libjpeg.so.9"
#elif JPEG_LIB_VERSION >= 80
#define JPEG_FILE "libjpeg.so.8"
#else
#define JPEG_FILE "libjpeg.so.62"
#endif

enum {
    MOST_SCANS = 100, /* Ten are usual, and each of thousands could cost a pass over the picture. */
    EXIF_MARKER = JPEG_APP0 + 1
};

/* clang-format off */
#define EACH_FUNCTION(X)                                                                                     \
    X(jpeg_CreateDecompress) X(jpeg_destroy_decompress) X(jpeg_has_multiple_scans) X(jpeg_mem_src)           \
    X(jpeg_read_header) X(jpeg_read_scanlines) X(jpeg_save_markers) X(jpeg_start_decompress) X(jpeg_std_error)
/* clang-format on */

static struct {
#define AS_POINTER(name) __typeof__(name) *(name);
    EACH_FUNCTION(AS_POINTER)
} lib;

typedef struct decoding {
    struct jpeg_decompress_struct jpeg; /* First, since the handlers are given it. */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf way_out;
    hw_status status;
    hw_error *error;
} decoding;

static hw_status load(hw_error *error)
{
    static reader_library library = {JPEG_FILE, "a JPEG", "libjpeg62-turbo", false};
#define AS_ROW(name) {#name, &lib.name},
    const library_function functions[] = {EACH_FUNCTION(AS_ROW)};
    return reader_load(&library, functions, COUNT_OF(functions), error);
}

static void give_up(j_common_ptr jpeg)
{
    decoding *state = (decoding *)jpeg;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    state->status = jpeg->err->msg_code == JERR_OUT_OF_MEMORY
                        ? FAIL_MEMORY(state->error, "a picture")
                        : FAIL(state->error, HW_ERROR_INPUT,
                               "the JPEG is damaged or of a rare kind (%s); save it again", cause);
    longjmp(state->way_out, 1);
}

/* After these warnings the library would go on, and fill in the rest with grey. */
static void hear_warning(j_common_ptr jpeg, int level)
{
    const struct jpeg_decompress_struct *reading = &((decoding *)jpeg)->jpeg;
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
                      (code == JWRN_JPEG_EOF && reading->arith_code))) {
        give_up(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg)
{
    decoding *state = (decoding *)jpeg;
    if (state->jpeg.input_scan_number > MOST_SCANS) {
        state->status = FAIL(state->error, HW_ERROR_LIMIT,
                             "the JPEG is over the limit of %d scans; save it again", MOST_SCANS);
        longjmp(state->way_out, 1);
    }
}

static hw_status read_orientation(const decoding *state, picture *out)
{
    for (jpeg_saved_marker_ptr marker = state->jpeg.marker_list; marker != NULL; marker = marker->next) {
        if (marker->data_length >= sizeof EXIF_NAME &&
            memcmp(marker->data, EXIF_NAME, sizeof EXIF_NAME) == 0) {
            return exif_read_orientation(marker->data, marker->data_length, &out->orientation, state->error);
        }
    }
    return HW_OK;
}

/* Adobe's programs store inks inverted, and all others follow them. */
static colour colour_of(const JSAMPLE *sample, int channels)
{
    if (channels == 1) {
        return (colour){*sample, *sample, *sample, UINT8_MAX};
    }
    const int light = channels == 4 ? sample[3] : UINT8_MAX;
    return (colour){(uint8_t)(sample[0] * light / UINT8_MAX), (uint8_t)(sample[1] * light / UINT8_MAX),
                    (uint8_t)(sample[2] * light / UINT8_MAX), UINT8_MAX};
}

static void read_rows(struct jpeg_decompress_struct *jpeg, picture *out)
{
    const int channels = jpeg->output_components;
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             jpeg->output_width * (JDIMENSION)channels, 1);
    for (size_t at = 0; jpeg->output_scanline < jpeg->output_height;) {
        (void)lib.jpeg_read_scanlines(jpeg, row, 1);
        for (size_t x = 0; x < jpeg->output_width; x++) {
            picture_set(out, at++, colour_of(*row + x * (size_t)channels, channels));
        }
    }
}

static hw_status read_picture(decoding *state, const file_bytes *file, picture *out)
{
    struct jpeg_decompress_struct *jpeg = &state->jpeg;
    lib.jpeg_CreateDecompress(jpeg, JPEG_LIB_VERSION, sizeof *jpeg);
    jpeg->progress = &state->progress;
    lib.jpeg_mem_src(jpeg, file->bytes, file->size);
    lib.jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    (void)lib.jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space == JCS_UNKNOWN) {
        return FAIL(state->error, HW_ERROR_INPUT,
                    "the JPEG has %d channels, which are no colours; save it as RGB", jpeg->num_components);
    }
    TRY(read_orientation(state, out));

    const uint64_t samples =
        (uint64_t)jpeg->image_width * jpeg->image_height * (uint64_t)jpeg->num_components;
    TRY(picture_make_room(out, file, jpeg->image_width, jpeg->image_height,
                          lib.jpeg_has_multiple_scans(jpeg) ? samples * sizeof(JCOEF) : 0, state->error));
    (void)lib.jpeg_start_decompress(jpeg);
    read_rows(jpeg, out);
    out->is_lossy = true;
    return HW_OK;
}

/* The library's errors jump back to here. */
static hw_status read_guarded(decoding *state, const file_bytes *file, picture *out)
{
    if (setjmp(state->way_out)) {
        return state->status;
    }
    return read_picture(state, file, out);
}

hw_status jpeg_decode(const file_bytes *file, picture *out, hw_error *error)
{
    TRY(load(error));
    decoding state = {.progress.progress_monitor = count_scans, .error = error};
    state.jpeg.err = lib.jpeg_std_error(&state.errors);
    state.errors.error_exit = give_up;
    state.errors.emit_message = hear_warning;
    const hw_status status = read_guarded(&state, file, out);
    lib.jpeg_destroy_decompress(&state.jpeg);
    return status;
}
