/* How a world with a source keeps its cells: in one bounded cache of blocks. Any block that nothing holds can
 * be dropped and made again, since what edits changed is kept apart. */
#pragma once

#include "hex/hextille.h"
#include "os/thread.h"
#include "world/rules.h"
#include "world/source.h"

enum {
    BLOCK_CELLS = SOURCE_BLOCK_SIDE * SOURCE_BLOCK_SIDE,
    CACHE_BUCKETS = 4096
};

/* A block's row and column among blocks, with 8 bits above them left for a level of detail. */
typedef uint64_t block_key;

enum {
    KEY_PLACE_BITS = 28
};

static inline block_key block_key_at(int row, int col)
{
    return (block_key)(row / SOURCE_BLOCK_SIDE) << KEY_PLACE_BITS | (block_key)(col / SOURCE_BLOCK_SIDE);
}

typedef struct cached_block {
    block_key key;
    cell_window cells; /* Each plane is an allocation, so that a held block can gain one. */
    size_t bytes;
    uint32_t holds;
    bool is_made, is_being_made;
    struct cached_block *next_in_bucket, *older, *newer;
} cached_block;

/* The blocks that a thread of the cache's own is to make. */
typedef struct fetch_queue {
    block_key *keys; /* The next is the last. */
    size_t count;
    os_thread thread;
    bool has_thread, is_running;
} fetch_queue;

typedef struct block_cache {
    cell_source *source;
    plane_set planes;
    const plane_rule *rules[PLANE_COUNT];
    plane_set muted; /* Rules that undo has stopped, so that the source's own planes show. */
    lazy_ground ground;

    os_lock lock; /* Guards all below. */
    os_condition changed;
    cached_block *buckets[CACHE_BUCKETS];
    cached_block *oldest, *newest; /* By when they were last used. */
    size_t bytes, chosen_bytes;    /* 0 is chosen for the default. */
    block_table changes;           /* By block_key, a block_table of changed cells. */
    fetch_queue ahead;
    cell_window spare; /* For a block and its margin, unless a thread has taken it. */
} block_cache;

/* Both take NULL. */
void cache_stop_fetching(block_cache *cache);
void cache_free(block_cache *cache);

/* world_add_plane, for a world with a cache. */
hw_status cache_add_plane(hw_world *world, plane_id id, hw_error *error);

/* Has the cache keep a rule, for the blocks that it makes from now on. */
hw_status cache_keep_rule(hw_world *world, const plane_rule *rule, hw_error *error);

/* Makes the blocks anew, held ones too, after a change to what the rules read. Edits to `planes` are
 * forgotten. A block that fails is tried again by its next reader, who can report why. */
void cache_remake(hw_world *world, plane_set planes, plane_set muted);

/* For a world of one block: makes `next` a copy that shares all but the rule's planes, and runs the rule
 * there. It always needs rule_free_planes. */
hw_status rule_run(const hw_world *world, cell_makers makers, const plane_rule *rule, hw_world *next,
                   hw_error *error);
void rule_free_planes(const plane_rule *rule, hw_world *next);

/* The most that blocks which nothing holds may bring the cache to. */
size_t cache_most_bytes(const hw_world *world);

/* Takes the lock, and gives a block that is made. It stays so until cache_leave, which gives the lock back.
 * After a failure there is nothing to leave. */
hw_status cache_enter(const hw_world *world, block_key key, cached_block **out, hw_error *error);
void cache_leave(const hw_world *world);

/* These need the lock. The first gives NULL if the cache lacks the block, and the second if there is no
 * memory; what they give may not be made yet. */
cached_block *cache_find(const block_cache *cache, block_key key);
cached_block *cache_obtain(const hw_world *world, block_key key);

/* Drops blocks that nothing holds, the oldest first, until the cache is within `most_bytes`. Needs the lock.
 */
void cache_trim(block_cache *cache, size_t most_bytes);

/* The planes that a window must have for `wanted` to be made in it. */
plane_set cache_needed_planes(const hw_world *world, plane_set wanted);

/* The rule for one of `planes` that wants the block which a region starts in, or NULL. */
const plane_rule *cache_rule_wanting(const hw_world *world, plane_set planes, hw_region region);

/* The first makes such a window that lies within one block, but for edits. The second is all of that which
 * follows the source. */
hw_status cache_make_window(const hw_world *world, hw_engine *engine, const cell_window *window,
                            hw_error *error);
hw_status cache_run_rules(const hw_world *world, const cell_window *window, hw_error *error);

hw_region region_of_block(const grid *g, block_key key);

/* Cuts a region to the map, or on one that wraps moves it to start inside. It may be left with no cells. */
hw_region region_on_map(const grid *g, hw_region region);

/* The blocks that such a region touches, and its part in each, in the map's own columns. */
size_t region_block_count(const grid *g, hw_region on_map);
hw_region region_block_part(const grid *g, hw_region on_map, size_t index);

/* These need the lock. The first puts the changed cells into a window that was just made. The second does so
 * for a block of the cache, and notes what they replace. */
void changes_apply(const hw_world *world, const cell_window *window);
void changes_apply_to_block(const hw_world *world, const cached_block *block);
void changes_forget(block_cache *cache, plane_set planes);
void changes_free(block_cache *cache);
