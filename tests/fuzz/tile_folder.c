/* Makes files of a fuzzer's input. */
#include "tile_folder.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <png.h>
#include <zlib.h>

#include "base/numbers.h"
#include "fuzzing.h"

#define FILE_BREAK "\n--\n"

enum {
    NAME_BYTES = 64,
    MOST_SIDE_PX = 72,
    MOST_PNG_BYTES = 1 << 15,
    SIGNATURE_BYTES = 8,
    FIELD_BYTES = 4, /* A chunk's length, its type and its CRC. */
    RAW_HEADER_BYTES = 3
};

static void repair_crcs(uint8_t *png, size_t size)
{
    for (size_t at = SIGNATURE_BYTES; at + FIELD_BYTES <= size;) {
        uint32_t field = 0;
        memcpy(&field, png + at, sizeof field);
        const size_t covered = (size_t)ntohl(field) + FIELD_BYTES;
        const size_t crc_at = at + FIELD_BYTES + covered;
        if (crc_at + FIELD_BYTES <= size) {
            field = htonl((uint32_t)crc32_z(0, png + at + FIELD_BYTES, covered));
            memcpy(png + crc_at, &field, sizeof field);
        }
        at = crc_at + FIELD_BYTES;
    }
}

static size_t make_png(const uint8_t *content, size_t size, uint8_t png[MOST_PNG_BYTES])
{
    if (size <= RAW_HEADER_BYTES || content[0] != '#') {
        size = min_size(size, MOST_PNG_BYTES);
        memcpy(png, content, size);
        repair_crcs(png, size);
        return size;
    }

    static uint8_t pixels[MOST_SIDE_PX * MOST_SIDE_PX * 4];
    png_image picture = {.version = PNG_IMAGE_VERSION,
                         .width = 1U + content[1] % MOST_SIDE_PX,
                         .height = 1U + content[2] % MOST_SIDE_PX,
                         .format = PNG_FORMAT_RGBA};
    for (size_t index = 0; index < (size_t)picture.width * picture.height * 4; index++) {
        pixels[index] = content[RAW_HEADER_BYTES + index % (size - RAW_HEADER_BYTES)];
    }
    png_alloc_size_t written = MOST_PNG_BYTES;
    REQUIRE(png_image_write_to_memory(&picture, png, &written, 0, pixels, 0, NULL));
    return written;
}

/* Whatever the name, the file stays in the folder. */
static void add_file(tile_folder *made, const char *name, const uint8_t *png, size_t size)
{
    if (made->count < MOST_TILE_FILES && strchr(name, '/') == NULL && name[strspn(name, ".")] != '\0') {
        char *path = made->paths[made->count++];
        (void)snprintf(path, sizeof made->paths[0], "%s/%s", made->path, name);
        write_input(path, png, size);
    }
}

static void add_entry(tile_folder *made, const uint8_t *entry, size_t size)
{
    const uint8_t *line_end = memchr(entry, '\n', min_size(size, NAME_BYTES));
    if (line_end == NULL) {
        return;
    }
    static uint8_t png[MOST_PNG_BYTES];
    char name[NAME_BYTES] = "";
    const size_t length = (size_t)(line_end - entry);
    const size_t png_size = make_png(line_end + 1, size - length - 1, png);
    memcpy(name, entry, length);

    if (strcmp(name, "*") != 0) {
        add_file(made, name, png, png_size);
        return;
    }
    for (hw_tile tile = HW_TILE_NONE + 1; tile < HW_TILE_COUNT; tile++) {
        (void)snprintf(name, sizeof name, "%s_0_tile.png", hw_tile_name(tile));
        add_file(made, name, png, png_size);
    }
}

void tile_folder_fill(tile_folder *made, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        const uint8_t *found = memmem(bytes + at, size - at, FILE_BREAK, strlen(FILE_BREAK));
        const size_t end = found != NULL ? (size_t)(found - bytes) : size;
        add_entry(made, bytes + at, end - at);
        at = end + strlen(FILE_BREAK);
    }
}

void tile_folder_empty(tile_folder *made)
{
    while (made->count > 0) {
        (void)unlink(made->paths[--made->count]); /* A name may have come twice. */
    }
}
