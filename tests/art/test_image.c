/* Reading PNGs as editors save them, and refusing those that are not whole. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/numbers.h"
#include "write_png.h"

enum {
    SIDE = 9, /* Enough for every pass of an interlaced file. */
    MOST_PX = 64
};

static void add_palette(png_structp png, png_infop info)
{
    const png_color palette[] = {{10, 20, 30}, {200, 100, 50}};
    const png_byte alpha[] = {0, 77};
    png_set_PLTE(png, info, palette, 2);
    png_set_tRNS(png, info, alpha, 2, NULL);
}

static void make_black_transparent(png_structp png, png_infop info)
{
    png_set_tRNS(png, info, NULL, 0, &(png_color_16){0});
}

static void add_gamma_and_background(png_structp png, png_infop info)
{
    png_set_gAMA(png, info, 1.0);
    png_set_bKGD(png, info, &(png_color_16){.red = 255});
}

typedef struct kind {
    int colour_type, depth, pixel_bytes;
    void (*add_chunks)(png_structp png, png_infop info);
    uint8_t marked[8]; /* The samples of every third pixel; the others are zeros. */
    colour wanted_marked, wanted_other;
} kind;

static void expect_kind(const kind *form, bool interlaced)
{
    uint8_t samples[SIDE * SIDE * 8] = {0};
    for (size_t pixel = 0; pixel < (size_t)SIDE * SIDE; pixel += 3) {
        memcpy(samples + pixel * form->pixel_bytes, form->marked, form->pixel_bytes);
    }
    const char *path = scratch_path("kind.png");
    write_png(path, (png_form){SIDE, SIDE, form->colour_type, form->depth, interlaced, form->add_chunks},
              samples);

    image picture;
    assert_ok(image_read(path, MOST_PX, &picture, &test_error));
    assert_true(picture.width == SIDE && picture.height == SIDE);
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
        assert_memory_equal(&picture.pixels[pixel], pixel % 3 ? &form->wanted_other : &form->wanted_marked,
                            sizeof(colour));
    }
    free(picture.pixels);
}

static void every_colour_type_and_depth_gives_its_pixels(void **state)
{
    (void)state;
    const colour black = {0, 0, 0, 255};
    const kind kinds[] = {
        {PNG_COLOR_TYPE_GRAY, 1, 1, NULL, {1}, {255, 255, 255, 255}, black},
        {PNG_COLOR_TYPE_GRAY, 2, 1, NULL, {1}, {85, 85, 85, 255}, black},
        {PNG_COLOR_TYPE_GRAY, 4, 1, make_black_transparent, {2}, {34, 34, 34, 255}},
        {PNG_COLOR_TYPE_GRAY, 8, 1, NULL, {99}, {99, 99, 99, 255}, black},
        {PNG_COLOR_TYPE_GRAY, 16, 2, make_black_transparent, {99, 99}, {99, 99, 99, 255}},
        {PNG_COLOR_TYPE_GA, 8, 2, NULL, {99, 128}, {99, 99, 99, 128}},
        {PNG_COLOR_TYPE_GA, 16, 4, NULL, {99, 99, 128, 128}, {99, 99, 99, 128}},
        {PNG_COLOR_TYPE_PALETTE, 1, 1, add_palette, {1}, {200, 100, 50, 77}},
        {PNG_COLOR_TYPE_PALETTE, 2, 1, add_palette, {1}, {200, 100, 50, 77}},
        {PNG_COLOR_TYPE_PALETTE, 4, 1, add_palette, {1}, {200, 100, 50, 77}},
        {PNG_COLOR_TYPE_PALETTE, 8, 1, add_palette, {1}, {200, 100, 50, 77}},
        {PNG_COLOR_TYPE_RGB, 8, 3, add_gamma_and_background, {1, 2, 3}, {1, 2, 3, 255}, black},
        {PNG_COLOR_TYPE_RGB, 16, 6, make_black_transparent, {1, 1, 2, 2, 3, 3}, {1, 2, 3, 255}},
        {PNG_COLOR_TYPE_RGBA, 8, 4, add_gamma_and_background, {9, 8, 7, 6}, {9, 8, 7, 6}},
        {PNG_COLOR_TYPE_RGBA, 8, 4, NULL, {9, 8, 7, 0}},
        {PNG_COLOR_TYPE_RGBA, 16, 8, NULL, {9, 9, 8, 8, 7, 7, 6, 250}, {9, 8, 7, 7}},
    };
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        expect_kind(&kinds[index], false);
        expect_kind(&kinds[index], true);
    }
}

#define SAMPLE SOURCE_DIR "/tiles/grass_0_tile.png"

static void a_file_cut_or_changed_anywhere_is_refused_or_read_right(void **state)
{
    (void)state;
    size_t size = 0;
    unsigned char *bytes = (unsigned char *)read_bytes(SAMPLE, &size);
    image whole;
    image picture;
    assert_ok(image_decode(bytes, size, MOST_PX, &whole, &test_error));
    for (size_t at = 0; at < size; at++) {
        assert_fails(image_decode(bytes, at, MOST_PX, &picture, &test_error), HW_ERROR_INPUT, "PNG");
        assert_null(picture.pixels);

        bytes[at] ^= 1;
        if (image_decode(bytes, size, MOST_PX, &picture, NULL) == HW_OK) {
            assert_memory_equal(picture.pixels, whole.pixels, sizeof(colour) * whole.width * whole.height);
            free(picture.pixels);
        }
        bytes[at] ^= 1;
    }
    free(whole.pixels);
    free(bytes);
}

static void a_small_file_that_claims_a_huge_size_is_refused(void **state)
{
    (void)state;
    enum {
        HEADER_AT = 12,
        HEADER_BYTES = 17,
        WIDTH_AT = 16,
        HEIGHT_AT = 20,
        CLAIMED_PX = 1000000
    };
    size_t size = 0;
    unsigned char *bytes = (unsigned char *)read_bytes(SAMPLE, &size);
    png_save_uint_32(bytes + WIDTH_AT, CLAIMED_PX);
    png_save_uint_32(bytes + HEIGHT_AT, CLAIMED_PX);
    png_save_uint_32(bytes + HEADER_AT + HEADER_BYTES, crc32(0, bytes + HEADER_AT, HEADER_BYTES));

    image picture;
    assert_fails(image_decode(bytes, size, MOST_PX, &picture, &test_error), HW_ERROR_LIMIT,
                 "1000000 x 1000000");
    assert_fails(image_decode(bytes, size, CLAIMED_PX, &picture, &test_error), HW_ERROR_INPUT, "too short");
    free(bytes);
}

static void an_error_names_the_file(void **state)
{
    (void)state;
    image picture;
    assert_fails(image_read(scratch_path("absent.png"), MOST_PX, &picture, &test_error), HW_ERROR_INPUT,
                 "absent.png");
    assert_fails(image_read(SAMPLE, 31, &picture, &test_error), HW_ERROR_LIMIT, "grass_0_tile.png: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_type_and_depth_gives_its_pixels),
        cmocka_unit_test(a_file_cut_or_changed_anywhere_is_refused_or_read_right),
        cmocka_unit_test(a_small_file_that_claims_a_huge_size_is_refused),
        cmocka_unit_test(an_error_names_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
