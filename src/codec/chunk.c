/* Codes the headers and payloads of a .hexw container. */
#include "codec/chunk.h"

#include <string.h>

#include "base/xxh3.h"
#include "codec/record.h"

/* Where fields are, in the file's header and in a chunk's. */
enum {
    VERSION_AT = 8,
    FILE_CHECKSUM_AT = 12,

    PART_AT = 4,
    START_AT = 8,
    SIZE_AT = 16,
    STORED_SIZE_AT = 20,
    PAYLOAD_CHECKSUM_AT = 24,
    HEADER_CHECKSUM_AT = 32
};

uint64_t chunk_checksum(const void *bytes, size_t size)
{
    return xxh3(bytes, size, 0);
}

void file_header_put(unsigned char bytes[FILE_HEADER_BYTES], uint32_t version)
{
    static const unsigned char magic[MAGIC_BYTES] = CONTAINER_MAGIC;
    memcpy(bytes, magic, sizeof magic);
    little_endian_put(bytes + VERSION_AT, version, 4);
    little_endian_put(bytes + FILE_CHECKSUM_AT, chunk_checksum(bytes, FILE_CHECKSUM_AT), 4);
}

bool file_header_get(const unsigned char bytes[FILE_HEADER_BYTES], uint32_t *version)
{
    *version = (uint32_t)little_endian_get(bytes + VERSION_AT, 4);
    return little_endian_get(bytes + FILE_CHECKSUM_AT, 4) ==
           (uint32_t)chunk_checksum(bytes, FILE_CHECKSUM_AT);
}

void chunk_header_put(unsigned char bytes[CHUNK_HEADER_BYTES], const chunk *header)
{
    memcpy(bytes, header->tag, TAG_BYTES);
    little_endian_put(bytes + PART_AT, header->part, 4);
    little_endian_put(bytes + START_AT, header->start, 8);
    little_endian_put(bytes + SIZE_AT, header->size, 4);
    little_endian_put(bytes + STORED_SIZE_AT, header->stored_size, 4);
    little_endian_put(bytes + PAYLOAD_CHECKSUM_AT, header->checksum, 8);
    little_endian_put(bytes + HEADER_CHECKSUM_AT, chunk_checksum(bytes, HEADER_CHECKSUM_AT), 8);
}

bool chunk_header_get(const unsigned char bytes[CHUNK_HEADER_BYTES], chunk *header)
{
    *header = (chunk){.part = (uint32_t)little_endian_get(bytes + PART_AT, 4),
                      .start = little_endian_get(bytes + START_AT, 8),
                      .size = (uint32_t)little_endian_get(bytes + SIZE_AT, 4),
                      .stored_size = (uint32_t)little_endian_get(bytes + STORED_SIZE_AT, 4),
                      .checksum = little_endian_get(bytes + PAYLOAD_CHECKSUM_AT, 8)};
    memcpy(header->tag, bytes, TAG_BYTES);
    return little_endian_get(bytes + HEADER_CHECKSUM_AT, 8) == chunk_checksum(bytes, HEADER_CHECKSUM_AT);
}

/* Inlined with a constant `size`, the loops below compile to plain loads and stores of that width. */
#define FOR_ONE_WIDTH static inline __attribute__((always_inline))

/* Where the low `size` bytes of a uint64_t are. */
FOR_ONE_WIDTH void *low_bytes(uint64_t *value, size_t size)
{
    return (char *)value + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof *value - size : 0);
}

/* A difference is stored with its sign in the lowest bit, so that small ones have high bytes of zero. */
FOR_ONE_WIDTH void encode(const char *restrict items, size_t count, size_t size, bool is_smooth,
                          unsigned char *restrict payload)
{
    uint64_t before = 0;
    for (size_t index = 0; index < count; index++) {
        uint64_t item = 0;
        memcpy(low_bytes(&item, size), items + index * size, size);
        const uint64_t difference = item - before;
        const uint64_t coded = is_smooth ? difference << 1 ^ -(difference >> (8 * size - 1) & 1) : item;
        before = item;
        for (size_t byte = 0; byte < size; byte++) {
            payload[byte * count + index] = (unsigned char)(coded >> (8 * byte));
        }
    }
}

FOR_ONE_WIDTH void decode(const unsigned char *restrict payload, size_t count, size_t size, bool is_smooth,
                          char *restrict items)
{
    uint64_t item = 0;
    for (size_t index = 0; index < count; index++) {
        uint64_t coded = 0;
        for (size_t byte = 0; byte < size; byte++) {
            coded |= (uint64_t)payload[byte * count + index] << (8 * byte);
        }
        item = is_smooth ? item + (coded >> 1 ^ -(coded & 1)) : coded;
        memcpy(items + index * size, low_bytes(&item, size), size);
    }
}

void payload_encode(array_kind kind, const void *items, size_t count, unsigned char *payload)
{
    if (kind.item_bytes == 1 && !kind.is_smooth) {
        memcpy(payload, items, count);
    } else if (kind.item_bytes == 1) {
        encode(items, count, 1, kind.is_smooth, payload);
    } else if (kind.item_bytes == 2) {
        encode(items, count, 2, kind.is_smooth, payload);
    } else if (kind.item_bytes == 4) {
        encode(items, count, 4, kind.is_smooth, payload);
    } else {
        encode(items, count, 8, kind.is_smooth, payload);
    }
}

void payload_decode(array_kind kind, const unsigned char *payload, size_t count, void *items)
{
    if (kind.item_bytes == 1 && !kind.is_smooth) {
        memcpy(items, payload, count);
    } else if (kind.item_bytes == 1) {
        decode(payload, count, 1, kind.is_smooth, items);
    } else if (kind.item_bytes == 2) {
        decode(payload, count, 2, kind.is_smooth, items);
    } else if (kind.item_bytes == 4) {
        decode(payload, count, 4, kind.is_smooth, items);
    } else {
        decode(payload, count, 8, kind.is_smooth, items);
    }
}
