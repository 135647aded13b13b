/* Reads a .hexw container: lists its chunks, then unpacks in parallel those that are asked for. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <zstd.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "codec/chunk.h"
#include "os/disk_file.h"
#include "os/pages.h"

/* zstd's smallest block takes 4 bytes and unpacks to at most 128 KiB. */
#define MAX_COMPRESSION_RATIO UINT64_C(32768)

struct container {
    runtime *rt;
    disk_file disk;
    chunk *chunks; /* By tag, part and start, without the end chunk. */
    size_t count, capacity;
};

void container_blame_damage(hw_error *error)
{
    if (error != NULL) {
        const hw_error cause = *error;
        error_format(error, HW_ERROR_INPUT,
                     "the file is corrupted (%s); restore it from a copy or make it again", cause.message);
    }
}

bool container_has_magic(const unsigned char *bytes, size_t size)
{
    return size > 0 && memcmp(bytes, CONTAINER_MAGIC, min_size(size, MAGIC_BYTES)) == 0;
}

static hw_status read_at(const container *file, uint64_t offset, void *bytes, size_t size, hw_error *error)
{
    const int64_t got = disk_file_read(&file->disk, offset, bytes, size);
    if (got < 0) {
        return FAIL(error, HW_ERROR_INPUT, "cannot read it: %s", strerror(errno));
    }
    if ((size_t)got < size) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the file is truncated: it ends early, after %" PRIu64 " bytes; copy it again",
                    file->disk.size);
    }
    return HW_OK;
}

static hw_status check_file_header(const container *file, hw_error *error)
{
    unsigned char bytes[FILE_HEADER_BYTES];
    const size_t present = file->disk.size < MAGIC_BYTES ? (size_t)file->disk.size : MAGIC_BYTES;
    TRY(read_at(file, 0, bytes, present, error));
    if (present > 0 && !container_has_magic(bytes, present)) {
        return FAIL(error, HW_ERROR_INPUT, "this is not a .hexw file, or its first bytes are corrupted");
    }

    uint32_t version = 0;
    TRY(read_at(file, 0, bytes, sizeof bytes, error));
    if (!file_header_get(bytes, &version) || version == 0) {
        return FAIL_CORRUPTED(error, "its header is wrong");
    }
    if (version > CONTAINER_VERSION) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the file has the newer format version %" PRIu32 ", and this hexworld reads up to %d; "
                    "upgrade hexworld",
                    version, CONTAINER_VERSION);
    }
    return HW_OK;
}

static hw_status list_chunks(container *file, hw_error *error)
{
    for (uint64_t offset = FILE_HEADER_BYTES;;) {
        unsigned char bytes[CHUNK_HEADER_BYTES];
        chunk header;
        TRY(runtime_check_cancel(file->rt, error));
        TRY(read_at(file, offset, bytes, sizeof bytes, error));
        if (!chunk_header_get(bytes, &header)) {
            return FAIL_CORRUPTED(error, "the chunk header at byte %" PRIu64 " fails its checksum", offset);
        }
        header.file_offset = offset + CHUNK_HEADER_BYTES;
        offset = header.file_offset + header.stored_size;

        if (memcmp(header.tag, END_TAG, TAG_BYTES) == 0) {
            if (header.start != file->count || offset != file->disk.size) {
                return FAIL_CORRUPTED(error, "chunks were lost, or bytes were added");
            }
            return HW_OK;
        }
        if (!array_reserve(&file->chunks, &file->capacity, file->count + 1, sizeof header)) {
            return FAIL_MEMORY(error, "the list of chunks");
        }
        file->chunks[file->count++] = header;
    }
}

static int compare_name(const chunk *found, const char *tag, uint32_t part)
{
    const int by_tag = memcmp(found->tag, tag, TAG_BYTES);
    return by_tag != 0 ? by_tag : (found->part > part) - (found->part < part);
}

static int compare_chunks(const void *left, const void *right)
{
    const chunk *a = left;
    const chunk *b = right;
    const int by_name = compare_name(a, b->tag, b->part);
    return by_name != 0 ? by_name : (a->start > b->start) - (a->start < b->start);
}

/* Sorts the chunks, and checks that those of each array follow one another with no gap or overlap. */
static hw_status arrange_chunks(container *file, hw_error *error)
{
    if (file->count > 0) {
        qsort(file->chunks, file->count, sizeof *file->chunks, compare_chunks);
    }
    for (size_t index = 0; index < file->count; index++) {
        const chunk *found = &file->chunks[index];
        const bool continues = index > 0 && compare_name(found - 1, found->tag, found->part) == 0;
        const uint64_t start = continues ? found[-1].start + found[-1].size : 0;
        if (found->start != start || found->size == 0 || found->size > MAX_CHUNK_BYTES ||
            found->stored_size > MAX_CHUNK_BYTES ||
            found->size > found->stored_size * MAX_COMPRESSION_RATIO) {
            return FAIL_CORRUPTED(error, "the chunk at byte %" PRIu64 " has an impossible place or size",
                                  found->file_offset - CHUNK_HEADER_BYTES);
        }
    }
    return HW_OK;
}

/* With a NULL `path`, the file is a copy of `bytes`. */
static hw_status index_file(container *file, const char *path, const void *bytes, size_t size,
                            hw_error *error)
{
    if (!(path != NULL ? disk_file_open(path, &file->disk) : disk_file_of_bytes(bytes, size, &file->disk))) {
        return FAIL(error, HW_ERROR_INPUT, "cannot read it: %s", strerror(errno));
    }
    if (!file->disk.is_regular) {
        return FAIL(error, HW_ERROR_INPUT, "a .hexw must be a file on a disk, not a pipe or a folder");
    }

    TRY(check_file_header(file, error));
    TRY(list_chunks(file, error));
    return arrange_chunks(file, error);
}

static hw_status open_either(runtime *rt, const char *path, const void *bytes, size_t size, container **out,
                             hw_error *error)
{
    container *file = array_new(1, sizeof *file);
    *out = NULL;
    if (file == NULL) {
        return FAIL_MEMORY(error, "the list of chunks");
    }

    file->rt = rt;
    const hw_status status = index_file(file, path, bytes, size, error);
    if (status != HW_OK) {
        container_close(file);
        return status;
    }
    *out = file;
    return HW_OK;
}

hw_status container_open(runtime *rt, const char *path, container **out, hw_error *error)
{
    return open_either(rt, path, NULL, 0, out, error);
}

hw_status container_open_memory(runtime *rt, const void *bytes, size_t size, container **out, hw_error *error)
{
    return open_either(rt, NULL, bytes, size, out, error);
}

hw_status container_duplicate(const container *file, container **out, hw_error *error)
{
    container *copy = array_new(1, sizeof *copy);
    *out = NULL;
    if (copy == NULL) {
        return FAIL_MEMORY(error, "the list of chunks");
    }

    copy->count = file->count;
    hw_status status = HW_OK;
    if (!disk_file_duplicate(&file->disk, &copy->disk)) {
        status = FAIL(error, HW_ERROR_INPUT, "cannot keep it open: %s", strerror(errno));
    } else if (!array_reserve(&copy->chunks, &copy->capacity, file->count, sizeof *copy->chunks)) {
        status = FAIL_MEMORY(error, "the list of chunks");
    }
    if (status != HW_OK) {
        container_close(copy);
        return status;
    }
    memcpy(copy->chunks, file->chunks, file->count * sizeof *copy->chunks);
    *out = copy;
    return HW_OK;
}

void container_close(container *file)
{
    if (file == NULL) {
        return;
    }
    disk_file_close(&file->disk);
    free(file->chunks);
    free(file);
}

/* How many chunks sort before byte `start` of an array, or start at it. */
static size_t chunks_up_to(const container *file, array_kind kind, uint64_t start)
{
    chunk wanted = {.part = kind.part, .start = start};
    memcpy(wanted.tag, kind.tag, TAG_BYTES);

    size_t low = 0;
    for (size_t high = file->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_chunks(&file->chunks[middle], &wanted) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static uint64_t array_bytes(const container *file, array_kind kind)
{
    const size_t end = chunks_up_to(file, kind, UINT64_MAX);
    const chunk *last = end > 0 ? &file->chunks[end - 1] : NULL;
    return last != NULL && compare_name(last, kind.tag, kind.part) == 0 ? last->start + last->size : 0;
}

uint64_t container_count(const container *file, array_kind kind)
{
    return array_bytes(file, kind) / (uint64_t)kind.item_bytes;
}

typedef struct unpacker {
    ZSTD_DCtx *zstd;
    unsigned char *stored; /* Then, for a chunk that is wanted in part, its items. */
    unsigned char *payload;
    size_t stored_capacity, payload_capacity;
} unpacker;

typedef struct unpacking {
    const container *file;
    chunk *chunks;
    array_kind kind;
    char *items;
    size_t first_byte, end_byte;
    unpacker unpackers[MAX_CHUNK_WORKERS];
} unpacking;

static hw_status unpack_chunk(void *context, task work)
{
    unpacking *job = context;
    chunk *found = &job->chunks[work.index];
    found->was_read = true;
    unpacker *own = &job->unpackers[work.worker];
    if (own->zstd == NULL) {
        own->zstd = ZSTD_createDCtx();
    }
    if (own->zstd == NULL || !array_reserve(&own->payload, &own->payload_capacity, found->size, 1) ||
        !array_reserve(&own->stored, &own->stored_capacity, max_size(found->stored_size, found->size), 1)) {
        return FAIL_MEMORY(work.error, "decompressing");
    }

    const size_t item_bytes = (size_t)job->kind.item_bytes;
    TRY(read_at(job->file, found->file_offset, own->stored, found->stored_size, work.error));
    if (chunk_checksum(own->stored, found->stored_size) != found->checksum || found->size % item_bytes != 0 ||
        ZSTD_decompressDCtx(own->zstd, own->payload, found->size, own->stored, found->stored_size) !=
            found->size) {
        return FAIL_CORRUPTED(work.error, "the %s chunk at byte %" PRIu64 " is not as it was written",
                              job->kind.tag, found->file_offset - CHUNK_HEADER_BYTES);
    }

    const size_t start = (size_t)found->start;
    const size_t first = max_size(start, job->first_byte);
    const size_t size = min_size(start + found->size, job->end_byte) - first;
    if (size == found->size) {
        payload_decode(job->kind, own->payload, size / item_bytes, job->items + (first - job->first_byte));
    } else {
        payload_decode(job->kind, own->payload, found->size / item_bytes, own->stored);
        memcpy(job->items + (first - job->first_byte), own->stored + (first - start), size);
    }
    return HW_OK;
}

hw_status container_read_range(const container *file, array_kind kind, void *items, size_t count,
                               size_t first, size_t end, hw_error *error)
{
    const size_t item_bytes = (size_t)kind.item_bytes;
    if (array_bytes(file, kind) != (uint64_t)count * item_bytes) {
        return FAIL_CORRUPTED(error, "%s has %" PRIu64 " items, not %zu", kind.tag,
                              container_count(file, kind), count);
    }
    if (first >= end) {
        return HW_OK;
    }

    const size_t first_chunk = chunks_up_to(file, kind, first * item_bytes) - 1;
    const size_t end_chunk = chunks_up_to(file, kind, end * item_bytes - 1);
    unpacking job = {.file = file,
                     .chunks = file->chunks + first_chunk,
                     .kind = kind,
                     .items = items,
                     .first_byte = first * item_bytes,
                     .end_byte = end * item_bytes};
    const hw_status status =
        runtime_parallel_on(file->rt, MAX_CHUNK_WORKERS, end_chunk - first_chunk, unpack_chunk, &job, error);

    for (size_t index = 0; index < COUNT_OF(job.unpackers); index++) {
        ZSTD_freeDCtx(job.unpackers[index].zstd);
        free(job.unpackers[index].stored);
        free(job.unpackers[index].payload);
    }
    return status;
}

hw_status container_read(const container *file, array_kind kind, void *items, size_t count, hw_error *error)
{
    return container_read_range(file, kind, items, count, 0, count, error);
}

hw_status container_read_new(const container *file, array_kind kind, size_t most, void *items, size_t *count,
                             hw_error *error)
{
    void *fresh = NULL;
    memcpy(items, &fresh, sizeof fresh);
    *count = 0;

    const uint64_t found = container_count(file, kind);
    if (found > most) {
        return FAIL_CORRUPTED(error, "%s has %" PRIu64 " items, and the most is %zu", kind.tag, found, most);
    }
    TRY(memory_require(found * (uint64_t)kind.item_bytes, "reading it", error));
    fresh = array_new((size_t)found, (size_t)kind.item_bytes);
    if (fresh == NULL) {
        return FAIL_MEMORY(error, "reading it");
    }

    const hw_status status = container_read(file, kind, fresh, (size_t)found, error);
    if (status != HW_OK) {
        free(fresh);
        return status;
    }
    memcpy(items, &fresh, sizeof fresh);
    *count = (size_t)found;
    return HW_OK;
}

void container_claim(const container *file, array_kind kind)
{
    for (size_t index = 0; index < file->count; index++) {
        file->chunks[index].was_read |= compare_name(&file->chunks[index], kind.tag, kind.part) == 0;
    }
}

bool container_has_unread(const container *file)
{
    for (size_t index = 0; index < file->count; index++) {
        if (!file->chunks[index].was_read) {
            return true;
        }
    }
    return false;
}
