/* A folder of pictures, made from a fuzzer's input.
 *
 * An input is files, separated by a line `--`: each is a line with its name, then its content. The name `*`
 * stands for one tile of every type. A PNG has its CRCs repaired. Content that starts with `#` is a width, a
 * height and RGBA pixels, repeated as needed and made into a PNG, so that pixels can change past zlib's
 * checksum. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    MOST_TILE_FILES = 48,
    TILE_PATH_BYTES = 96
};

/* Starts as all zeros but for `path`, which exists. */
typedef struct tile_folder {
    const char *path;
    char paths[MOST_TILE_FILES][TILE_PATH_BYTES];
    int count;
} tile_folder;

void tile_folder_fill(tile_folder *made, const uint8_t *bytes, size_t size);
void tile_folder_empty(tile_folder *made);
