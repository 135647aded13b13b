/* Keeps a search's memory, and turns what it has learnt into results. */
#include "hex/search.h"

#include "base/error.h"

enum {
    /* Room for any node's q or r over BLOCK_SIDE; what is left of a key holds any layer's number. */
    KEY_AXIS_BITS = 24,
    NODES_BETWEEN_POLLS = 1024
};

hw_status hw_search_create(const hw_search_options *options, hw_search **out, hw_error *error)
{
    *out = NULL;
    const hw_search_options chosen = options != NULL ? *options : (hw_search_options){0};
    if (!(chosen.max_cost >= 0) || !(chosen.least_step_cost >= 0 && chosen.least_step_cost <= HW_MAX_COST)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "max_cost must be 0 or more, and least_step_cost 0 to %.0f",
                    HW_MAX_COST);
    }
    hw_search *search = array_new(1, sizeof *search);
    if (search == NULL) {
        return FAIL_MEMORY(error, "a search");
    }
    *search =
        (hw_search){.options = chosen, .visits.block_bytes = sizeof(visit_block), .layers.block_bytes = 1};
    *out = search;
    return HW_OK;
}

void hw_search_free(hw_search *search)
{
    if (search == NULL) {
        return;
    }
    block_table_free(&search->visits);
    block_table_free(&search->layers);
    free(search->waiting.items);
    enclosure_free(&search->around_goal);
    free(search->path.nodes);
    free(search->path_cells);
    free(search->area.nodes);
    free(search->area_costs);
    free(search->area_sources);
    free(search->visit_sources);
    free(search);
}

void search_reset(hw_search *search, const hw_hextille *map)
{
    search->lazy = map->ground.lazy;
    search->failure_count = search->lazy != NULL ? atomic_load(&search->lazy->failure_count) : 0;
    block_table_clear(&search->visits);
    block_table_clear(&search->layers);
    search->waiting.count = 0;
    search->closed_count = 0;
    search->question_count++;
    search->area.count = 0;
    search->can_trace = false;
}

hw_status search_check_ground(const hw_search *search, hw_error *error)
{
    if (search->lazy != NULL && atomic_load(&search->lazy->failure_count) != search->failure_count) {
        return FAIL(error, HW_ERROR_MEMORY,
                    "a block of the world could not be fetched; hw_world_fetch says why");
    }
    return HW_OK;
}

hw_status search_check_cancel(const hw_search *search, size_t done, hw_error *error)
{
    const hw_search_options *options = &search->options;
    if (done % NODES_BETWEEN_POLLS == 0 && options->is_cancelled != NULL &&
        options->is_cancelled(options->user)) {
        return FAIL(error, HW_ERROR_CANCELLED, "the search was cancelled");
    }
    return HW_OK;
}

static uint32_t place_in_block(hw_node node)
{
    return (uint32_t)node.r % BLOCK_SIDE * BLOCK_SIDE + (uint32_t)node.q % BLOCK_SIDE;
}

static uint64_t block_key(uint32_t layer, hw_node node)
{
    const uint64_t mask = (UINT64_C(1) << KEY_AXIS_BITS) - 1;
    const uint64_t row = (uint32_t)node.r / BLOCK_SIDE & mask;
    return ((uint64_t)layer << KEY_AXIS_BITS | row) << KEY_AXIS_BITS | ((uint32_t)node.q / BLOCK_SIDE & mask);
}

uint32_t visit_obtain(hw_search *search, const site *at, uint32_t patch_number)
{
    const hw_node node = at->node;
    const uint32_t layer = block_obtain(&search->layers, (uint32_t)node.z);
    const uint32_t number =
        layer == NO_BLOCK ? NO_BLOCK : block_obtain(&search->visits, block_key(layer, node));
    if (number >= NO_VISIT / BLOCK_NODES) {
        return NO_VISIT;
    }

    visit_block *block = block_at(&search->visits, number);
    const int32_t place = (int32_t)place_in_block(node);
    block->corner = (hw_node){node.q - place % BLOCK_SIDE, node.r - place / BLOCK_SIDE, node.z};
    block->patch_hint = patch_number;
    return number * BLOCK_NODES + (uint32_t)place;
}

/* NO_VISIT unless the node is closed. */
static uint32_t find_closed(const hw_search *search, hw_node node)
{
    const uint32_t layer = block_find(&search->layers, (uint32_t)node.z);
    const uint32_t number =
        layer == NO_BLOCK ? NO_BLOCK : block_find(&search->visits, block_key(layer, node));
    if (number == NO_BLOCK) {
        return NO_VISIT;
    }
    const uint32_t visit = number * BLOCK_NODES + place_in_block(node);
    const bool closed = (block_of_visit(search, visit)->closed & bit_of_visit(visit)) != 0;
    return closed && hw_node_equal(node_of_visit(search, visit), node) ? visit : NO_VISIT;
}

static uint32_t visit_before(const hw_search *search, uint32_t visit)
{
    return block_of_visit(search, visit)->came_from[visit % BLOCK_NODES];
}

static hw_status size_path(hw_search *search, size_t length, hw_error *error)
{
    node_list *path = &search->path;
    if (!array_reserve(&path->nodes, &path->capacity, length, sizeof *path->nodes) ||
        !array_reserve(&search->path_cells, &search->path_cell_capacity, length,
                       sizeof *search->path_cells)) {
        return FAIL_MEMORY(error, "a path");
    }

    path->count = length;
    return HW_OK;
}

hw_status search_adopt_path(hw_search *search, const hw_offset *cells, size_t length, double cost,
                            hw_path *out, hw_error *error)
{
    TRY(size_path(search, length, error));
    for (size_t step = 0; step < length; step++) {
        search->path_cells[step] = cells[step];
        search->path.nodes[step] = hw_offset_to_node(cells[step], 0);
    }
    *out = (hw_path){search->path.nodes, search->path_cells, length, cost};
    return HW_OK;
}

hw_status search_trace_visit(hw_search *search, uint32_t last, hw_path *out, hw_error *error)
{
    size_t length = 0;
    for (uint32_t visit = last; visit != NO_VISIT; visit = visit_before(search, visit)) {
        length++;
    }
    TRY(size_path(search, length, error));
    const node_list *path = &search->path;
    for (uint32_t visit = last; visit != NO_VISIT; visit = visit_before(search, visit)) {
        path->nodes[--length] = node_of_visit(search, visit);
        search->path_cells[length] = hw_node_to_offset(path->nodes[length]);
    }
    *out = (hw_path){.nodes = path->nodes,
                     .cells = search->path_cells,
                     .length = path->count,
                     .cost = block_of_visit(search, last)->cost[last % BLOCK_NODES]};
    return HW_OK;
}

hw_status hw_search_trace(hw_search *search, hw_node to, hw_path *out, hw_error *error)
{
    *out = (hw_path){0};
    const uint32_t visit =
        search->can_trace ? find_closed(search, wrap_node(search->wrap_cols, to)) : NO_VISIT;
    if (visit == NO_VISIT) {
        return FAIL(error, HW_ERROR_NOT_FOUND,
                    "node " NODE_FORMAT " is not in the area that was just reached", NODE_VALUES(to));
    }
    return search_trace_visit(search, visit, out, error);
}

bool search_add_to_area(hw_search *search, hw_node node, double cost)
{
    node_list *area = &search->area;
    if (!array_reserve(&area->nodes, &area->capacity, area->count + 1, sizeof *area->nodes) ||
        !array_reserve(&search->area_costs, &search->area_cost_capacity, area->count + 1, sizeof cost)) {
        return false;
    }
    area->nodes[area->count] = node;
    search->area_costs[area->count++] = cost;
    return true;
}

hw_area search_area(const hw_search *search)
{
    return (hw_area){.nodes = search->area.nodes, .costs = search->area_costs, .count = search->area.count};
}
