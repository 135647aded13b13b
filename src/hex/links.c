/* Stairs and other steps between nodes that need not be neighbours. */
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "hex/hextille.h"

bool links_reserve(link_set *links, size_t count, uint64_t index)
{
    return links->count + count < UINT32_MAX &&
           array_reserve(&links->list, &links->capacity, links->count + count, sizeof *links->list) &&
           block_obtain(&links->heads, index) != NO_BLOCK;
}

/* The entry to write a link into: its own, or else a removed one, or NULL. */
static chained_link *find_entry(const link_set *links, const site *from, const site *to, size_t *chain_length)
{
    chained_link *spare = NULL;
    *chain_length = 0;
    for (chained_link *entry = first_link(links, from->index); entry != NULL;
         entry = link_numbered(links, entry->next)) {
        if (hw_node_equal(entry->link.to, to->node)) {
            return entry;
        }
        spare = entry->link.cost == HW_IMPASSABLE ? entry : spare;
        ++*chain_length;
    }
    return spare;
}

/* Does all that can fail for one way, with room for `ways` new links. */
static hw_status prepare_link(link_set *links, const site *from, const site *to, double cost, size_t ways,
                              hw_error *error)
{
    size_t chain_length = 0;
    if (cost == HW_IMPASSABLE || find_entry(links, from, to, &chain_length) != NULL) {
        return HW_OK;
    }
    if (chain_length == HW_MAX_NODE_LINKS) {
        return FAIL(error, HW_ERROR_LIMIT, "node " NODE_FORMAT " already has %d links, which is the limit",
                    NODE_VALUES(from->node), HW_MAX_NODE_LINKS);
    }
    return links_reserve(links, ways, from->index) ? HW_OK : FAIL_MEMORY(error, "a link");
}

static void write_link(hw_hextille *map, const site *from, const site *to, double cost)
{
    link_set *links = &map->links;
    size_t chain_length = 0;
    chained_link *entry = find_entry(links, from, to, &chain_length);
    if (entry == NULL && cost == HW_IMPASSABLE) {
        return;
    }
    if (entry == NULL) {
        uint32_t *head = block_at(&links->heads, block_find(&links->heads, from->index));
        entry = &links->list[links->count++];
        entry->next = *head;
        *head = (uint32_t)links->count;
    }
    map->rule_changes++;
    entry->link = (hw_link){from->node, to->node, cost};

    const int32_t span = hw_hextille_distance(map, from->node, to->node);
    if (span > 0 && cost != HW_IMPASSABLE) {
        map->least_link_rate = fmin(map->least_link_rate, cost / span);
        map->longest_link = max_int(map->longest_link, span);
    }
}

static hw_status set_ways(hw_hextille *map, hw_link link, size_t ways, hw_error *error)
{
    site ends[2];
    TRY(hextille_require(map, link.from, &ends[0], error));
    TRY(hextille_require(map, link.to, &ends[1], error));
    TRY(cost_check(link.cost, error));
    if (ends[0].index == ends[1].index) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a link must join two nodes, not " NODE_FORMAT " to itself",
                    NODE_VALUES(link.from));
    }

    for (size_t way = 0; way < ways; way++) {
        TRY(prepare_link(&map->links, &ends[way], &ends[1 - way], link.cost, ways, error));
    }
    for (size_t way = 0; way < ways; way++) {
        write_link(map, &ends[way], &ends[1 - way], link.cost);
    }
    return HW_OK;
}

hw_status hw_hextille_set_link(hw_hextille *map, hw_node from, hw_node to, double cost, hw_error *error)
{
    return set_ways(map, (hw_link){from, to, cost}, 1, error);
}

hw_status hw_hextille_set_stairs(hw_hextille *map, hw_node a, hw_node b, double cost, hw_error *error)
{
    return set_ways(map, (hw_link){a, b, cost}, 2, error);
}

size_t hw_hextille_links(const hw_hextille *map, hw_node from, hw_link *links, size_t capacity)
{
    site at;
    if (!patches_locate(&map->patches, from, &at)) {
        return 0;
    }
    size_t count = 0;
    for (const chained_link *entry = first_link(&map->links, at.index); entry != NULL;
         entry = link_numbered(&map->links, entry->next)) {
        if (entry->link.cost != HW_IMPASSABLE && count++ < capacity) {
            links[count - 1] = entry->link;
        }
    }
    return count;
}
