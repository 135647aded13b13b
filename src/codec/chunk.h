/* The bytes of a .hexw container, for its writer and its reader. */
#pragma once

#include "codec/container.h"

#define CONTAINER_MAGIC "\x89HEXW\r\n\x1a"
#define END_TAG "END."

enum {
    CONTAINER_VERSION = 3, /* The newest. */
    MAGIC_BYTES = 8,
    TAG_BYTES = 4,
    FILE_HEADER_BYTES = 16,
    CHUNK_HEADER_BYTES = 40,
    MAX_CHUNK_BYTES = 4 << 20, /* Before compression, and after. */
    MAX_CHUNK_WORKERS = 16     /* Each holds a few chunks' worth of memory. */
};

typedef struct chunk {
    char tag[TAG_BYTES];
    uint32_t part;
    uint64_t start;       /* The bytes of its array that come before it; in the end chunk, the chunks. */
    uint32_t size;        /* Of its payload, unpacked. */
    uint32_t stored_size; /* Of its payload in the file. */
    uint64_t checksum;    /* Of those stored bytes. */

    /* Not stored. */
    uint64_t file_offset; /* Of the stored bytes. */
    bool was_read;
} chunk;

uint64_t chunk_checksum(const void *bytes, size_t size);

/* The readers return false if the checksum is wrong. */
void file_header_put(unsigned char bytes[FILE_HEADER_BYTES], uint32_t version);
bool file_header_get(const unsigned char bytes[FILE_HEADER_BYTES], uint32_t *version);
void chunk_header_put(unsigned char bytes[CHUNK_HEADER_BYTES], const chunk *header);
bool chunk_header_get(const unsigned char bytes[CHUNK_HEADER_BYTES], chunk *header);

/* A payload is the lowest byte of every item, then the next of every item, and so on: like bytes compress
 * better together. */
void payload_encode(array_kind kind, const void *items, size_t count, unsigned char *payload);
void payload_decode(array_kind kind, const unsigned char *payload, size_t count, void *items);
