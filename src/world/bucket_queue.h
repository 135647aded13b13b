/* A queue of cells by 16-bit key, lowest first, in constant time. Keys may be pushed below the last one
 * popped. Of equal keys, the newest comes first. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    QUEUE_KEYS = 1 << 16,
    QUEUE_WORDS = QUEUE_KEYS / 64,
    QUEUE_GROUPS = QUEUE_WORDS / 64,
    CHUNK_CELLS = 6
};

typedef struct queue_chunk {
    uint32_t next, count;
    uint32_t cells[CHUNK_CELLS];
} queue_chunk;

/* All zeros is an empty queue. Chunk 0 stands for none. */
typedef struct bucket_queue {
    uint32_t head[QUEUE_KEYS];
    uint64_t keys_in_use[QUEUE_WORDS];
    uint64_t words_in_use[QUEUE_GROUPS];
    uint32_t groups_in_use;
    uint32_t spare_chunk;
    queue_chunk *chunks;
    size_t last_chunk, capacity;
} bucket_queue;

static inline bucket_queue *queue_new(void)
{
    return array_new(1, sizeof(bucket_queue));
}

static inline void queue_free(bucket_queue *queue)
{
    if (queue != NULL) {
        free(queue->chunks);
        free(queue);
    }
}

static inline bool queue_is_empty(const bucket_queue *queue)
{
    return queue->groups_in_use == 0;
}

/* False if there is no memory. */
static inline bool queue_push(bucket_queue *queue, uint16_t key, uint32_t cell)
{
    uint32_t head = queue->head[key];
    if (head == 0 || queue->chunks[head].count == CHUNK_CELLS) {
        uint32_t fresh = queue->spare_chunk;
        if (fresh != 0) {
            queue->spare_chunk = queue->chunks[fresh].next;
        } else if (array_reserve(&queue->chunks, &queue->capacity, queue->last_chunk + 2,
                                 sizeof(queue_chunk))) {
            fresh = (uint32_t)++queue->last_chunk;
        } else {
            return false;
        }
        queue->chunks[fresh].next = head;
        queue->chunks[fresh].count = 0;
        queue->head[key] = head = fresh;
        queue->keys_in_use[key >> 6] |= UINT64_C(1) << (key & 63);
        queue->words_in_use[key >> 12] |= UINT64_C(1) << (key >> 6 & 63);
        queue->groups_in_use |= 1U << (key >> 12);
    }
    queue_chunk *chunk = &queue->chunks[head];
    chunk->cells[chunk->count++] = cell;
    return true;
}

/* The queue must not be empty, here and below. */
static inline uint16_t queue_lowest_key(const bucket_queue *queue)
{
    const int group = __builtin_ctz(queue->groups_in_use);
    const int word = group << 6 | __builtin_ctzll(queue->words_in_use[group]);
    return (uint16_t)(word << 6 | __builtin_ctzll(queue->keys_in_use[word]));
}

static inline uint32_t queue_pop(bucket_queue *queue, uint16_t key)
{
    const uint32_t head = queue->head[key];
    queue_chunk *chunk = &queue->chunks[head];
    const uint32_t cell = chunk->cells[--chunk->count];
    if (chunk->count > 0) {
        return cell;
    }

    queue->head[key] = chunk->next;
    chunk->next = queue->spare_chunk;
    queue->spare_chunk = head;
    if (queue->head[key] == 0 && (queue->keys_in_use[key >> 6] &= ~(UINT64_C(1) << (key & 63))) == 0 &&
        (queue->words_in_use[key >> 12] &= ~(UINT64_C(1) << (key >> 6 & 63))) == 0) {
        queue->groups_in_use &= ~(1U << (key >> 12));
    }
    return cell;
}
