/* The .hexw container: named arrays of numbers, each cut into checksummed zstd chunks. docs/formats.md has
 * the byte layout.
 *
 * Everything stored is an array. A record is an array of bytes, made and read with codec/record.h. An empty
 * array takes no room, and so cannot be told from a missing one. */
#pragma once

#include "base/error.h"
#include "os/out_file.h"
#include "os/runtime.h"

#define ROW_PIECE_ITEMS 65536

/* How an array is named and coded. Its writer and its reader must give the same, in every release. */
typedef struct array_kind {
    char tag[5];    /* Four letters. */
    bool is_smooth; /* Stores each item's difference from the one before. */
    uint32_t part;  /* Tells apart arrays with one tag. */
    int item_bytes; /* 1, 2, 4 or 8: an integer or a float, in the machine's own byte order. */
} array_kind;

/* Starts as all zeros but for `file`, and perhaps `rt` and `version`. Holds nothing to free. */
typedef struct container_writer {
    runtime *rt;
    out_file *file;
    int version; /* The oldest whose reader would not misread the file; 0 stands for 1. */
    uint64_t chunk_count;
} container_writer;

void container_begin(container_writer *writer);

/* Compresses an array in parallel. A file holds each tag and part at most once. */
hw_status container_write(container_writer *writer, array_kind kind, const void *items, size_t count,
                          hw_error *error);

/* Writes `items` as items `first` to `end - 1` of an array, whose other parts may follow. They are rows of
 * `row_items` each. A chunk is a band of whole rows, or a piece of a row that is longer than ROW_PIECE_ITEMS.
 */
hw_status container_write_rows(container_writer *writer, array_kind kind, const void *items, size_t first,
                               size_t end, size_t row_items, hw_error *error);

/* Writes the chunk without which a reader takes the file to be cut short. */
hw_status container_end(container_writer *writer, hw_error *error);

/* The messages of the calls below do not name the file: their caller adds that with error_prefix. */
typedef struct container container;

/* Whether a file that starts with these bytes is a .hexw, even if it ends within them. */
bool container_has_magic(const unsigned char *bytes, size_t size);

/* Checks the version and every chunk's header, and reads no payload. `rt` may be NULL. container_close takes
 * NULL. */
hw_status container_open(runtime *rt, const char *path, container **out, hw_error *error);
hw_status container_open_memory(runtime *rt, const void *bytes, size_t size, container **out,
                                hw_error *error);
void container_close(container *file);

/* The same file, for reading on the calling thread alone, whatever happens to `file` or to its name. */
hw_status container_duplicate(const container *file, container **out, hw_error *error);

/* The items in an array, or 0 if there is none. Check it before allocating what a record claims. */
uint64_t container_count(const container *file, array_kind kind);

/* Fills `items`, in parallel, from an array that must have exactly `count`. */
hw_status container_read(const container *file, array_kind kind, void *items, size_t count, hw_error *error);

/* The same, but fills it with items `first` to `end - 1`, and reads only the chunks that hold them. */
hw_status container_read_range(const container *file, array_kind kind, void *items, size_t count,
                               size_t first, size_t end, hw_error *error);

/* Reads an array of any length up to `most` into new memory. The caller frees `*items`, where `items` is the
 * address of its pointer. */
hw_status container_read_new(const container *file, array_kind kind, size_t most, void *items, size_t *count,
                             hw_error *error);

/* Counts an array as read, though it is left for later. */
void container_claim(const container *file, array_kind kind);

/* Whether a chunk has been passed over so far. */
bool container_has_unread(const container *file);

/* The failure for a file whose content is impossible. The rest is as for printf, and says what. */
#define FAIL_CORRUPTED(error, ...)                                                                           \
    (error_format((error), HW_ERROR_INPUT, __VA_ARGS__), container_blame_damage(error), HW_ERROR_INPUT)
void container_blame_damage(hw_error *error);
