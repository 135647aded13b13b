/* Writes a .hexw container, compressing its chunks in parallel. */
#include <stdlib.h>
#include <string.h>

#include <zstd.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "codec/chunk.h"

enum {
    CHUNK_ITEMS = 1 << 17,
    COMPRESSION_LEVEL = 1
};

typedef struct packer {
    ZSTD_CCtx *zstd;
    unsigned char *payload, *stored;
} packer;

typedef struct packing {
    container_writer *writer;
    array_kind kind;
    const char *items;
    size_t first, end, chunk_items;
    size_t band_items, band_chunks; /* A band is whole rows: one chunk, or the pieces of one row. */
    packer packers[MAX_CHUNK_WORKERS];
} packing;

static void write_chunk(container_writer *writer, const chunk *header, const void *stored)
{
    unsigned char bytes[CHUNK_HEADER_BYTES];
    chunk_header_put(bytes, header);
    out_write(writer->file, bytes, sizeof bytes);
    out_write(writer->file, stored, header->stored_size);
    writer->chunk_count++;
}

static hw_status pack_chunk(void *context, task work)
{
    packing *job = context;
    const size_t item_bytes = (size_t)job->kind.item_bytes;
    const size_t most_bytes = min_size(job->chunk_items, job->end - job->first) * item_bytes;
    const size_t room = ZSTD_compressBound(most_bytes);

    packer *own = &job->packers[work.worker];
    if (own->zstd == NULL) {
        *own = (packer){
            .zstd = ZSTD_createCCtx(), .payload = array_new(most_bytes, 1), .stored = array_new(room, 1)};
    }
    if (own->zstd == NULL || own->payload == NULL || own->stored == NULL) {
        return FAIL_MEMORY(work.error, "compressing");
    }

    const size_t band = job->first + work.index / job->band_chunks * job->band_items;
    const size_t first = band + work.index % job->band_chunks * job->chunk_items;
    const size_t count = min_size(job->chunk_items, min_size(band + job->band_items, job->end) - first);
    payload_encode(job->kind, job->items + (first - job->first) * item_bytes, count, own->payload);
    const size_t stored_size =
        ZSTD_compressCCtx(own->zstd, own->stored, room, own->payload, count * item_bytes, COMPRESSION_LEVEL);
    if (ZSTD_isError(stored_size)) {
        return FAIL_MEMORY(work.error, "compressing");
    }

    chunk header = {.part = job->kind.part,
                    .start = first * item_bytes,
                    .size = (uint32_t)(count * item_bytes),
                    .stored_size = (uint32_t)stored_size,
                    .checksum = chunk_checksum(own->stored, stored_size)};
    memcpy(header.tag, job->kind.tag, TAG_BYTES);
    if (!runtime_await_turn(job->writer->rt, work)) {
        return HW_OK;
    }
    write_chunk(job->writer, &header, own->stored);
    return out_status(job->writer->file, work.error);
}

void container_begin(container_writer *writer)
{
    unsigned char bytes[FILE_HEADER_BYTES];
    file_header_put(bytes, (uint32_t)max_int(writer->version, 1));
    out_write(writer->file, bytes, sizeof bytes);
}

hw_status container_write_rows(container_writer *writer, array_kind kind, const void *items, size_t first,
                               size_t end, size_t row_items, hw_error *error)
{
    const bool is_cut = row_items > ROW_PIECE_ITEMS;
    packing job = {.writer = writer,
                   .kind = kind,
                   .items = items,
                   .first = first,
                   .end = end,
                   .band_items = is_cut ? row_items : CHUNK_ITEMS / row_items * row_items};
    job.chunk_items = is_cut ? ROW_PIECE_ITEMS : job.band_items;
    job.band_chunks = (job.band_items + job.chunk_items - 1) / job.chunk_items;
    const size_t chunks = (end - first + job.band_items - 1) / job.band_items * job.band_chunks;
    const hw_status status =
        runtime_parallel_on(writer->rt, MAX_CHUNK_WORKERS, chunks, pack_chunk, &job, error);

    for (size_t index = 0; index < COUNT_OF(job.packers); index++) {
        ZSTD_freeCCtx(job.packers[index].zstd);
        free(job.packers[index].payload);
        free(job.packers[index].stored);
    }
    return status;
}

hw_status container_write(container_writer *writer, array_kind kind, const void *items, size_t count,
                          hw_error *error)
{
    return container_write_rows(writer, kind, items, 0, count, 1, error);
}

hw_status container_end(container_writer *writer, hw_error *error)
{
    const chunk end = {.tag = END_TAG, .start = writer->chunk_count, .checksum = chunk_checksum("", 0)};
    write_chunk(writer, &end, "");
    return out_status(writer->file, error);
}
