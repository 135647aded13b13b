/* The core's reader of the built-in art, against libpng. */
#include <stdlib.h>

#include <hexworld/art.h>

#include "art/image.h"
#include "base/embedded.h"
#include "base/numbers.h"
#include "support/testing.h"

/* In the library only one of the two is linked. */
#define image_decode plain_decode
#include "../../src/core/plain_png.c" /* NOLINT(bugprone-suspicious-include) */
#undef image_decode

extern const embedded_file built_in_tiles[], extra_tiles[], built_in_places[];

static void every_built_in_picture_has_the_pixels_that_libpng_finds(void **state)
{
    (void)state;
    const embedded_file *const lists[] = {built_in_tiles, extra_tiles, built_in_places};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        assert_non_null(lists[list]->name);
        for (const embedded_file *file = lists[list]; file->name != NULL; file++) {
            image plain;
            image wanted;
            assert_ok(plain_decode(file->bytes, file->size, HW_MAX_TILE_PX, &plain, &test_error));
            assert_ok(image_decode(file->bytes, file->size, HW_MAX_TILE_PX, &wanted, &test_error));
            assert_int_equal(plain.width, wanted.width);
            assert_int_equal(plain.height, wanted.height);
            assert_memory_equal(plain.pixels, wanted.pixels,
                                (size_t)plain.width * (size_t)plain.height * sizeof(colour));
            free(plain.pixels);
            free(wanted.pixels);
        }
    }
}

static void a_cut_large_or_compressed_picture_is_refused(void **state)
{
    (void)state;
    const embedded_file *file = built_in_tiles;
    image picture;
    for (size_t size = 0; size < file->size - CHUNK_FRAME_BYTES; size++) {
        assert_int_equal(plain_decode(file->bytes, size, HW_MAX_TILE_PX, &picture, NULL), HW_ERROR_INPUT);
    }
    assert_int_equal(plain_decode(file->bytes, file->size, 8, &picture, NULL), HW_ERROR_INPUT);

    uint8_t *bytes = malloc(file->size);
    assert_non_null(bytes);
    memcpy(bytes, file->bytes, file->size);
    bytes[find_chunk(bytes, file->size, "IDAT").data - bytes + BLOCK_KIND] |= 4;
    assert_fails(plain_decode(bytes, file->size, HW_MAX_TILE_PX, &picture, &test_error), HW_ERROR_INPUT,
                 "no compression");
    free(bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_picture_has_the_pixels_that_libpng_finds),
        cmocka_unit_test(a_cut_large_or_compressed_picture_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
