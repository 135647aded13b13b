/* libpng writes the file's header. Each strip is drawn and deflated by a task, and becomes one IDAT chunk
 * when its turn comes, so only a strip for each thread is ever held. */
#include "codec/png_stream.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/deflate.h"
#include "os/machine.h"

enum {
    CACHED_STRIP_BYTES = 400 << 10,
    /* A wide picture's strips grow toward this many rows, since each strip revisits the cells near it. */
    GOOD_STRIP_ROWS = 48,
    MOST_STRIP_BYTES = 6 << 20,
    MOST_ROW_BYTES = 64 << 20,
    /* For all threads: each has a strip, its deflated form, and what the source needs to draw it. */
    MEMORY_BUDGET = 160 << 20,
    BUFFERS_PER_THREAD = 3
};

static const struct {
    int colour_type, bit_depth;
    size_t pixel_bytes;
    bool is_smooth;
} formats[] = {[PIXELS_INDEXED] = {PNG_COLOR_TYPE_PALETTE, 8, 1, .is_smooth = false},
               [PIXELS_GREY8] = {PNG_COLOR_TYPE_GRAY, 8, 1, .is_smooth = false},
               [PIXELS_GREY16] = {PNG_COLOR_TYPE_GRAY, 16, 2, .is_smooth = true},
               [PIXELS_RGBA] = {PNG_COLOR_TYPE_RGBA, 8, 4, .is_smooth = false},
               [PIXELS_SMOOTH_RGB] = {PNG_COLOR_TYPE_RGB, 8, 3, .is_smooth = true},
               [PIXELS_SMOOTH_RGBA] = {PNG_COLOR_TYPE_RGBA, 8, 4, .is_smooth = true}};

typedef struct buffers {
    uint8_t *rows, *deflated, *twin;
    void *scratch;
} buffers;

typedef struct stream {
    runtime *rt;
    const png_source *source;
    hw_compression compression;
    out_file *file;
    size_t stride; /* A filter byte, then the row. */
    int strip_rows;
    bool has_tiles; /* That tile_deflate suits. */
    buffers *workers;

    png_structp png;
    png_infop info;
    uint32_t adler; /* Used by the task whose turn it is. */
} stream;

static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void on_write(png_structp png, png_bytep bytes, size_t size)
{
    out_write(png_get_io_ptr(png), bytes, size);
}

static void on_flush(png_structp png)
{
    (void)png;
}

/* Only the first colour of a palette may be transparent. */
static void describe(const stream *s)
{
    const png_source *source = s->source;
    png_set_write_fn(s->png, s->file, on_write, on_flush);
    png_set_user_limits(s->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(s->png, s->info, (png_uint_32)source->width, (png_uint_32)source->height,
                 formats[source->format].bit_depth, formats[source->format].colour_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);

    if (source->format == PIXELS_INDEXED) {
        png_color colours[PNG_MAX_PALETTE_LENGTH];
        for (int index = 0; index < source->palette_size; index++) {
            colours[index] =
                (png_color){source->palette[index].r, source->palette[index].g, source->palette[index].b};
        }
        png_set_PLTE(s->png, s->info, colours, source->palette_size);
        if (source->palette[0].a < UINT8_MAX) {
            png_set_tRNS(s->png, s->info, &source->palette[0].a, 1, NULL);
        }
    }
    if (source->pixels_per_inch > 0) {
        const png_uint_32 per_metre = (png_uint_32)(source->pixels_per_inch / 0.0254 + 0.5);
        png_set_pHYs(s->png, s->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    }
}

/* With sizes that were checked, libpng fails only for want of memory. */
static hw_status write_header(stream *s, hw_error *error)
{
    if (setjmp(png_jmpbuf(s->png))) {
        return FAIL_MEMORY(error, "a PNG's header");
    }
    describe(s);
    png_write_info(s->png, s->info);
    return HW_OK;
}

/* What stands around a chunk's data. libpng would work the checksum out in the task's turn, and slowly. */
typedef struct chunk_ends {
    uint8_t size[4], name[4], crc[4];
} chunk_ends;

static chunk_ends ends_of(const char *name, const uint8_t *bytes, size_t size)
{
    chunk_ends ends;
    png_save_uint_32(ends.size, (png_uint_32)size);
    memcpy(ends.name, name, sizeof ends.name);
    png_save_uint_32(ends.crc, deflate_crc(deflate_crc(0, ends.name, sizeof ends.name), bytes, size));
    return ends;
}

static hw_status write_chunk(const stream *s, const chunk_ends *ends, const uint8_t *bytes, hw_error *error)
{
    out_write(s->file, ends->size, sizeof ends->size);
    out_write(s->file, ends->name, sizeof ends->name);
    out_write(s->file, bytes, png_get_uint_32(ends->size));
    out_write(s->file, ends->crc, sizeof ends->crc);
    return out_status(s->file, error);
}

static hw_status write_small_chunk(const stream *s, const char *name, const uint8_t *bytes, size_t size,
                                   hw_error *error)
{
    const chunk_ends ends = ends_of(name, bytes, size);
    return write_chunk(s, &ends, bytes, error);
}

/* Smooth pictures deflate better as differences from the row above; pixel art does not. */
static void filter_rows(const stream *s, uint8_t *rows, int count)
{
    const bool smooth = formats[s->source->format].is_smooth;
    for (size_t row = (size_t)count; row-- > 0;) {
        uint8_t *restrict line = rows + row * s->stride;
        line[0] = smooth && row > 0 ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        if (line[0] == PNG_FILTER_VALUE_UP) {
            const uint8_t *restrict above = line - s->stride;
            for (size_t at = 1, end = s->stride; at < end; at++) {
                line[at] = (uint8_t)(line[at] - above[at]);
            }
        }
    }
}

static hw_status deflate_strip(const stream *s, buffers *own, int rows, deflated *piece, hw_error *error)
{
    if (s->has_tiles) {
        return tile_deflate(s->source->rhythm, &own->scratch, (png_rows){own->rows, s->stride, rows},
                            own->deflated, piece, error);
    }
    filter_rows(s, own->rows, rows);
    return deflate_piece(s->compression, &own->scratch, own->rows, (size_t)rows * s->stride, own->deflated,
                         piece, error);
}

static hw_status write_strip(void *context, task work)
{
    stream *s = context;
    buffers *own = &s->workers[work.worker];
    if (own->rows == NULL) {
        const size_t most = (size_t)s->strip_rows * s->stride;
        own->rows = malloc(most);
        own->deflated = malloc(s->has_tiles ? tile_deflate_room(most) : deflate_room(most));
        own->twin = s->source->twin != NULL ? malloc(most) : NULL;
    }
    if (own->rows == NULL || own->deflated == NULL || (own->twin == NULL && s->source->twin != NULL)) {
        return FAIL_MEMORY(work.error, "a strip of the picture");
    }

    const int y = (int)work.index * s->strip_rows;
    const strip rows = {y, min_int(s->strip_rows, s->source->height - y), own->rows + 1, s->stride,
                        own->twin};
    TRY(s->source->fill(s->source->context, rows, work.error));

    const double start = machine_seconds();
    const size_t size = (size_t)rows.rows * s->stride;
    deflated piece;
    TRY(deflate_strip(s, own, rows.rows, &piece, work.error));
    const chunk_ends ends = ends_of("IDAT", own->deflated, piece.size);
    runtime_add_detail(s->rt, "deflate", machine_seconds() - start);

    if (!runtime_await_turn(s->rt, work)) {
        return HW_OK;
    }
    if (own->twin != NULL) {
        out_write(s->source->twin, own->twin, size - (size_t)rows.rows);
        TRY(out_status(s->source->twin, work.error));
    }
    s->adler = (uint32_t)adler32_combine(s->adler, piece.adler, (z_off_t)size);
    return write_chunk(s, &ends, own->deflated, work.error);
}

static hw_status write_all(stream *s, int workers, hw_error *error)
{
    static const uint8_t zlib_header[] = {0x78, 0x01};
    TRY(write_header(s, error));
    if (s->source->text_size > 0) {
        TRY(write_small_chunk(s, "tEXt", s->source->text, s->source->text_size, error));
    }
    TRY(write_small_chunk(s, "IDAT", zlib_header, sizeof zlib_header, error));
    TRY(runtime_parallel_on(s->rt, workers, (size_t)ceil_div(s->source->height, s->strip_rows), write_strip,
                            s, error));

    uint8_t last_block_and_checksum[] = {0x03, 0x00, 0, 0, 0, 0};
    png_save_uint_32(last_block_and_checksum + 2, s->adler);
    TRY(write_small_chunk(s, "IDAT", last_block_and_checksum, sizeof last_block_and_checksum, error));
    return write_small_chunk(s, "IEND", zlib_header, 0, error);
}

static size_t stride_of(const png_source *source)
{
    return 1 + (size_t)source->width * formats[source->format].pixel_bytes;
}

int png_stream_strip_rows(const png_source *source)
{
    const size_t stride = stride_of(source);
    const size_t wanted =
        max_size(max_size(source->strip_bytes, CACHED_STRIP_BYTES), GOOD_STRIP_ROWS * stride);
    return clamp_int((int)(min_size(wanted, MOST_STRIP_BYTES) / stride), 1, source->height);
}

hw_status png_stream_write(runtime *rt, const png_source *source, hw_compression compression,
                           file_batch *files, const char *name, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(files, name, &file, error));
    return png_stream_write_to(rt, source, compression, file, error);
}

hw_status png_stream_write_to(runtime *rt, const png_source *source, hw_compression compression,
                              out_file *file, hw_error *error)
{
    stream s = {.rt = rt, .source = source, .compression = compression, .file = file, .adler = 1};
    s.has_tiles = compression == HW_COMPRESSION_FAST && source->format == PIXELS_INDEXED &&
                  tile_deflate_suits(source->rhythm);
    s.stride = stride_of(source);
    if (source->width < 1 || source->height < 1 || s.stride > MOST_ROW_BYTES) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a picture of %d by %d pixels is past the limit of %d bytes a row; lower the scale",
                    source->width, source->height, MOST_ROW_BYTES);
    }

    s.strip_rows = png_stream_strip_rows(source);
    const size_t worker_bytes = BUFFERS_PER_THREAD * (size_t)s.strip_rows * s.stride;
    const int workers = (int)min_size(max_size(MEMORY_BUDGET / worker_bytes, 1), (size_t)runtime_threads(rt));

    s.workers = array_new((size_t)workers, sizeof *s.workers);
    s.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    s.info = png_create_info_struct(s.png);
    const hw_status status = s.workers != NULL && s.info != NULL ? write_all(&s, workers, error)
                                                                 : FAIL_MEMORY(error, "writing a PNG");

    for (int worker = 0; s.workers != NULL && worker < workers; worker++) {
        free(s.workers[worker].rows);
        free(s.workers[worker].deflated);
        free(s.workers[worker].twin);
        free(s.workers[worker].scratch);
    }
    free(s.workers);
    png_destroy_write_struct(&s.png, &s.info);
    return status;
}
