/* Reads a TIFF or a GeoTIFF: greys and RGB sample by sample, and other colours as libtiff converts them. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "config/geography_store.h"
#include "store/geography/readers.h"
#include "store/geography/tiff_file.h"

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TRANSFORMATION = 34264,
    TAG_NO_DATA = 42113,
    NORTHWARD_TERM = 5, /* Of the transformation: how far north the next row is. */
    MOST_CHANNELS = 4,
    MOST_NUMBER_BYTES = 400, /* GDAL may write the lowest double in full. */
    CAUSE_BYTES = 1024       /* What TIFFRGBAImageBegin may write. */
};

typedef struct layout {
    uint32_t width, height;
    uint32_t block_width, block_height; /* Of a strip or a tile. */
    int bits, format, photometric;
    int samples;  /* To a pixel. */
    int colours;  /* The first 1 or 3 of them. */
    int channels; /* Those, and the alpha if there is one. */
    bool is_tiled, has_planes, is_premultiplied;
    uint64_t row_bytes, block_bytes;
    double no_data; /* NaN if it names none. */
} layout;

static int plane_count(const layout *form)
{
    return form->has_planes ? form->channels : 1;
}

/* Text in a file has a point, whatever the host's locale. */
static hw_status read_no_data(const tiff_file *from, double *out, hw_error *error)
{
    size_t length = 0;
    const char *letters = tiff_items(from, TAG_NO_DATA, TIFF_ASCII, &length);
    *out = NAN;
    if (letters == NULL) {
        return HW_OK;
    }
    char text[MOST_NUMBER_BYTES];
    (void)snprintf(text, sizeof text, "%.*s", (int)min_size(length, sizeof text), letters);
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (plain == (locale_t)0) {
        return FAIL_MEMORY(error, "a picture");
    }
    char *end = NULL;
    const double value = strtod_l(text, &end, plain);
    freelocale(plain);
    *out = end != text ? value : NAN;
    return HW_OK;
}

static void read_channels(const tiff_file *from, layout *form)
{
    form->bits = tiff_short(from, TIFFTAG_BITSPERSAMPLE, 1);
    form->format = tiff_short(from, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    form->format = form->format == SAMPLEFORMAT_VOID ? SAMPLEFORMAT_UINT : form->format;
    form->samples = tiff_short(from, TIFFTAG_SAMPLESPERPIXEL, 1);
    form->photometric =
        tiff_short(from, TIFFTAG_PHOTOMETRIC, form->samples < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    form->has_planes = tiff_short(from, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE;
    form->colours = form->photometric == PHOTOMETRIC_RGB && form->samples >= 3 ? 3 : 1;

    uint16_t extra_count = 0;
    const uint16_t *extras = NULL;
    (void)libtiff.TIFFGetField(from->tiff, TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
    const bool has_alpha =
        extra_count > 0 && form->samples > form->colours && extras[0] != EXTRASAMPLE_UNSPECIFIED;
    form->channels = form->colours + has_alpha;
    form->is_premultiplied = has_alpha && extras[0] == EXTRASAMPLE_ASSOCALPHA;
}

static hw_status read_layout(const tiff_file *from, layout *form, hw_error *error)
{
    *form = (layout){.is_tiled = libtiff.TIFFIsTiled(from->tiff)};
    (void)libtiff.TIFFGetField(from->tiff, TIFFTAG_IMAGEWIDTH, &form->width);
    (void)libtiff.TIFFGetField(from->tiff, TIFFTAG_IMAGELENGTH, &form->height);
    if (form->is_tiled) {
        (void)libtiff.TIFFGetField(from->tiff, TIFFTAG_TILEWIDTH, &form->block_width);
        (void)libtiff.TIFFGetField(from->tiff, TIFFTAG_TILELENGTH, &form->block_height);
    } else {
        (void)libtiff.TIFFGetFieldDefaulted(from->tiff, TIFFTAG_ROWSPERSTRIP, &form->block_height);
        form->block_width = form->width;
        form->block_height = (uint32_t)min_size(form->block_height, form->height);
    }
    read_channels(from, form);
    if (form->block_width == 0 || form->block_height == 0 || form->bits < 1 || form->bits > 64 ||
        form->samples < 1) {
        return FAIL(error, HW_ERROR_INPUT, "the TIFF is damaged (it has no pixels); save it again");
    }

    const uint64_t pixel_bits = (uint64_t)form->bits * (uint64_t)(form->has_planes ? 1 : form->samples);
    form->row_bytes = (form->block_width * pixel_bits + 7) / 8;
    if (form->row_bytes > TIFF_MOST_BLOCK_BYTES / form->block_height) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a strip or a tile of the TIFF is over the limit of 2 GiB; save it with smaller ones");
    }
    form->block_bytes = form->row_bytes * form->block_height;
    TRY(geography_check_size(form->width, form->height, error));
    const uint64_t blocks =
        (uint64_t)((form->width - 1) / form->block_width + 1) * ((form->height - 1) / form->block_height + 1);
    TRY(picture_check_claim(
        from->file, blocks * form->block_bytes / sizeof(colour) * (uint64_t)plane_count(form), error));
    return read_no_data(from, &form->no_data, error);
}

static double half_float(uint64_t bits)
{
    const int exponent = (int)(bits >> 10 & 31);
    const double size =
        exponent == 31 ? NAN
                       : ldexp((double)(bits & 1023) + (exponent > 0 ? 1024 : 0), max_int(exponent, 1) - 25);
    return bits >> 15 ? -size : size;
}

/* libtiff has put whole words in the machine's order. Other widths are packed from the high bit. */
static double sample_at(const layout *form, const uint8_t *row, size_t index)
{
    union {
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
        float f32;
        double f64;
    } word;
    const int bits = form->bits;
    uint64_t value = 0;
    if (bits == 8) {
        value = row[index];
    } else if (bits == 16) {
        memcpy(&word, row + index * sizeof word.u16, sizeof word.u16);
        value = word.u16;
    } else if (bits == 32 || bits == 64) {
        memcpy(&word, row + index * (size_t)(bits / 8), (size_t)(bits / 8));
        if (form->format == SAMPLEFORMAT_IEEEFP) {
            return bits == 32 ? word.f32 : word.f64;
        }
        value = bits == 32 ? word.u32 : word.u64;
    } else {
        for (size_t bit = index * (size_t)bits; bit < (index + 1) * (size_t)bits; bit++) {
            value = value << 1 | ((unsigned)row[bit / 8] >> (7 - bit % 8) & 1U);
        }
    }
    return form->format == SAMPLEFORMAT_IEEEFP ? half_float(value)
           : form->format == SAMPLEFORMAT_INT  ? (double)((int64_t)(value << (64 - bits)) >> (64 - bits))
                                               : (double)value;
}

/* A sample as a share of the most that it can be, in 16 bits. */
static uint16_t level_of(const layout *form, double sample)
{
    const int bits = form->bits - (form->format == SAMPLEFORMAT_INT);
    const double full =
        form->format == SAMPLEFORMAT_IEEEFP ? 1 : (double)(UINT64_MAX >> (64 - max_int(bits, 1)));
    return sample >= full ? UINT16_MAX : sample > 0 ? (uint16_t)lround(sample * UINT16_MAX / full) : 0;
}

static void put_pixel(const layout *form, const double samples[MOST_CHANNELS], picture *out, size_t at)
{
    const double *last = &samples[form->colours - 1];
    const bool is_void = (float)samples[0] == (float)form->no_data && *last == samples[0] &&
                         samples[form->colours / 2] == samples[0];
    const uint16_t alpha = is_void                          ? 0
                           : form->channels > form->colours ? level_of(form, last[1])
                                                            : UINT16_MAX;
    if (out->content == PICTURE_NUMBERS) {
        out->numbers[at] = alpha > UINT16_MAX / 2 ? (float)samples[0] : NAN;
        return;
    }

    uint32_t levels[3] = {0};
    for (int channel = 0; channel < 3; channel++) {
        uint32_t level = channel < form->colours ? level_of(form, samples[channel]) : 0;
        level = form->is_premultiplied && alpha > 0
                    ? (uint32_t)min_size(level * UINT16_MAX / alpha, UINT16_MAX)
                    : level;
        level = form->photometric == PHOTOMETRIC_MINISWHITE ? UINT16_MAX - level : level;
        levels[channel] = channel < form->colours ? level : levels[0];
    }
    if (out->content == PICTURE_GREYS && out->has_16_bits) {
        out->greys[at] = (grey_pixel){luminance_of(levels[0], levels[1], levels[2]), alpha};
    } else {
        picture_set(out, at,
                    (colour){(uint8_t)(levels[0] >> 8), (uint8_t)(levels[1] >> 8), (uint8_t)(levels[2] >> 8),
                             (uint8_t)(alpha >> 8)});
    }
}

/* GDAL leaves out a block that holds no data. */
static hw_status read_block(const tiff_file *from, const layout *form, uint32_t left, uint32_t top,
                            uint8_t *block, picture *out, hw_error *error)
{
    const size_t rows = min_size(form->block_height, form->height - top);
    for (int plane = 0; plane < plane_count(form); plane++) {
        const uint32_t index = form->is_tiled
                                   ? libtiff.TIFFComputeTile(from->tiff, left, top, 0, (uint16_t)plane)
                                   : libtiff.TIFFComputeStrip(from->tiff, top, (uint16_t)plane);
        if (libtiff.TIFFGetStrileByteCount(from->tiff, index) == 0 &&
            libtiff.TIFFGetStrileOffset(from->tiff, index) == 0) {
            return HW_OK;
        }
        const tmsize_t size = (form->is_tiled ? libtiff.TIFFReadEncodedTile : libtiff.TIFFReadEncodedStrip)(
            from->tiff, index, block + (size_t)plane * form->block_bytes, (tmsize_t)form->block_bytes);
        if (size < (tmsize_t)(rows * form->row_bytes)) {
            return tiff_fail(from, error);
        }
    }

    for (size_t y = 0; y < rows; y++) {
        const uint8_t *row = block + y * form->row_bytes;
        for (size_t x = 0; x < min_size(form->block_width, form->width - left); x++) {
            double samples[MOST_CHANNELS] = {0};
            for (size_t channel = 0; channel < (size_t)form->channels; channel++) {
                samples[channel] = form->has_planes
                                       ? sample_at(form, row + channel * form->block_bytes, x)
                                       : sample_at(form, row, x * (size_t)form->samples + channel);
            }
            put_pixel(form, samples, out, (top + y) * form->width + left + x);
        }
    }
    return HW_OK;
}

static hw_status check_samples(const layout *form, picture_content wanted, hw_error *error)
{
    const bool is_word = form->bits == 16 || form->bits == 32 || form->bits == 64;
    if (form->format > SAMPLEFORMAT_IEEEFP ||
        (!is_word && (form->format == SAMPLEFORMAT_IEEEFP || form->bits > 16))) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the TIFF has complex samples or a rare width (%d bits); save it with 16 or 32",
                    form->bits);
    }
    if (wanted == PICTURE_COLOURS && form->colours == 1 &&
        (form->format != SAMPLEFORMAT_UINT || form->bits > 16)) {
        return FAIL(error, HW_ERROR_INPUT, "the TIFF holds heights and not a drawing; give it as elevation");
    }
    return HW_OK;
}

static hw_status read_samples(const tiff_file *from, const layout *form, picture *out, hw_error *error)
{
    TRY(check_samples(form, out->content, error));
    if (out->content == PICTURE_GREYS && (form->format != SAMPLEFORMAT_UINT || form->bits > 16)) {
        out->content = PICTURE_NUMBERS;
    }
    out->has_16_bits = form->bits > 8;
    TRY(picture_make_room(out, from->file, form->width, form->height,
                          form->block_bytes * (uint64_t)plane_count(form), error));
    uint8_t *block = array_new((size_t)plane_count(form), form->block_bytes);
    hw_status status = block != NULL ? HW_OK : FAIL_MEMORY(error, "a picture");
    for (uint64_t top = 0; status == HW_OK && top < form->height; top += form->block_height) {
        for (uint64_t left = 0; status == HW_OK && left < form->width; left += form->block_width) {
            status = read_block(from, form, (uint32_t)left, (uint32_t)top, block, out, error);
        }
    }
    free(block);
    return status;
}

/* A palette, YCbCr, inks or Lab. libtiff would mirror them but not turn them, so it is asked for neither. */
static hw_status read_converted(const tiff_file *from, const layout *form, picture *out, hw_error *error)
{
    TRY(picture_make_room(out, from->file, form->width, form->height, form->block_bytes * MOST_CHANNELS,
                          error));
    TIFFRGBAImage converter;
    char cause[CAUSE_BYTES] = "";
    if (!libtiff.TIFFRGBAImageBegin(&converter, from->tiff, true, cause)) {
        return FAIL(error, HW_ERROR_INPUT, "the TIFF's colours cannot be read (%.300s); save it as RGB",
                    cause);
    }
    converter.req_orientation = converter.orientation;
    const bool is_read = libtiff.TIFFRGBAImageGet(&converter, out->pixels, form->width, form->height);
    libtiff.TIFFRGBAImageEnd(&converter);
    for (size_t at = 0; is_read && at < (size_t)form->width * form->height; at++) {
        uint32_t word = 0;
        memcpy(&word, &out->colours[at], sizeof word);
        picture_set(out, at,
                    (colour){(uint8_t)TIFFGetR(word), (uint8_t)TIFFGetG(word), (uint8_t)TIFFGetB(word),
                             (uint8_t)TIFFGetA(word)});
    }
    return is_read ? HW_OK : tiff_fail(from, error);
}

/* A GeoTIFF may start with its southern row. */
static int orientation_of(const tiff_file *from)
{
    size_t count = 0;
    const double *scale = tiff_items(from, TAG_PIXEL_SCALE, TIFF_DOUBLE, &count);
    bool runs_north = count > 1 && scale[1] < 0;
    const double *terms = tiff_items(from, TAG_TRANSFORMATION, TIFF_DOUBLE, &count);
    runs_north |= count > NORTHWARD_TERM && terms[NORTHWARD_TERM] > 0;
    const int given = tiff_short(from, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    return runs_north && given == ORIENTATION_TOPLEFT ? ORIENTATION_BOTLEFT : given;
}

hw_status tiff_decode(const file_bytes *file, picture *out, hw_error *error)
{
    tiff_file from;
    TRY(tiff_open(file, &from, error));
    const int compression = tiff_short(&from, TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    out->is_lossy = compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG;
    out->orientation = orientation_of(&from);

    layout form;
    hw_status status = read_layout(&from, &form, error);
    if (status == HW_OK) {
        status = form.photometric <= PHOTOMETRIC_RGB ? read_samples(&from, &form, out, error)
                                                     : read_converted(&from, &form, out, error);
    }
    libtiff.TIFFClose(from.tiff);
    return status;
}
