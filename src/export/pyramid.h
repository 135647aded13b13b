/* A pyramid, and the page that shows it: index.html, and all else that it needs, in map_page/. */
#pragma once

#include "export/export.h"

enum {
    PYRAMID_TILE_PX = 512
};

/* Items `first` to `end - 1` are a shard's share of some list. */
typedef struct share {
    size_t first, end;
} share;

static inline size_t share_size(share part)
{
    return part.end - part.first;
}

/* Neighbours in the list stay together, so that a shard needs few of the world's blocks. */
static inline share share_of(const hw_output_options *options, size_t count)
{
    const size_t shards = (size_t)options->shards;
    const size_t shard = (size_t)options->shard;
    return (share){(count * (shard - 1) + shards - 1) / shards, (count * shard + shards - 1) / shards};
}

/* Writes the shard's share of the cells and names that the page reads, and for the first shard the page
 * itself. */
hw_status page_write(const export_job *job, hw_error *error);
