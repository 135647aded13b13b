/* A hash of a world's features. */
#include "world/feature_hash.h"

#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "base/xxh3.h"

uint64_t world_feature_hash(const hw_world *world)
{
    uint64_t hash = edit_log_is_used(&world->edits); /* From then on, rivers may be anywhere. */
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        hash = hash_mix(hash + world->features[kind].count);
        for (size_t index = 0; index < world->features[kind].count; index++) {
            const feature *each = &world->features[kind].list[index];
            const char *const texts[] = {each->name, each->subtype, each->note};
            hash = hash_mix(hash) ^ xxh3(each->cells, each->cell_count * sizeof *each->cells, 0);
            for (size_t text = 0; text < COUNT_OF(texts); text++) {
                hash = hash_mix(hash) ^ xxh3(texts[text], strlen(texts[text]), 0);
            }
        }
    }
    return hash;
}
