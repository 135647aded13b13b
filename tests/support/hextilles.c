/* Builds and compares hextilles for tests. */
#include "support/hextilles.h"

#include "base/hash.h"
#include "base/numbers.h"

int random_below(uint64_t *state, int count)
{
    return (int)hash_below(hash_at(0, (*state)++), (uint32_t)count);
}

static hw_shape random_shape(uint64_t *state)
{
    const int size = random_below(state, 4);
    const int rows = 1 + random_below(state, 7);
    const int cols = 1 + random_below(state, 7);
    return random_below(state, 2) ? hw_hexagon(size) : hw_rectangle(rows, cols);
}

hw_hextille *random_shapes(uint64_t seed)
{
    uint64_t state = hash_mix(seed);
    const hw_shape first = random_shape(&state);
    const int wrap_cols = 7 + random_below(&state, 6);
    hw_hextille *map = NULL;
    assert_ok(seed % 3 == 0 ? hw_hextille_create_wrapped(first, wrap_cols, &map, &test_error)
                            : hw_hextille_create(first, &map, &test_error));

    for (int attempt = 0; attempt < 60 && hw_hextille_describe(map).node_count < 300; attempt++) {
        hw_node at = {.q = random_below(&state, 15) - 7};
        at.r = random_below(&state, 15) - 7;
        at.z = random_below(&state, 3) - 1;
        const hw_status status = hw_hextille_add(map, random_shape(&state), at, &test_error);
        if (status != HW_OK) {
            assert_fails(status, HW_ERROR_ARGUMENT, "overlap");
        }
    }
    return map;
}

node_array nodes_of(const hw_hextille *map)
{
    node_array all = {0};
    for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) {
        assert_true(all.count < COUNT_OF(all.nodes));
        all.nodes[all.count++] = walk.node;
    }
    return all;
}

static void furnish_node(hw_hextille *map, hw_node node, double least, uint64_t *state)
{
    const double cost = random_below(state, 8) == 0 ? HW_IMPASSABLE : least + random_below(state, 12) / 4.0;
    const hw_direction direction = random_below(state, HW_DIRECTION_COUNT);
    switch (random_below(state, 6)) {
    case 0:
        assert_ok(hw_hextille_set_edge_cost(map, node, direction, cost, &test_error));
        break;
    case 1:
        assert_ok(hw_hextille_set_wall(map, node, direction, true, &test_error));
        break;
    case 2:
        assert_ok(hw_hextille_set_opaque(map, node, random_below(state, 2), &test_error));
        break;
    default:
        assert_ok(hw_hextille_set_cost(map, node, cost, &test_error));
    }
}

void furnish(hw_hextille *map, uint64_t seed)
{
    uint64_t state = hash_mix(~seed);
    const node_array all = nodes_of(map);
    const double least = random_below(&state, 6) / 4.0;
    hw_field_id gold = HW_NO_FIELD;
    hw_field_id flow = HW_NO_FIELD;
    assert_ok(hw_hextille_add_field(map, "gold", HW_TYPE_INT16, 1, &gold, &test_error));
    assert_ok(hw_hextille_add_field(map, "flow", HW_TYPE_FLOAT, HW_DIRECTION_COUNT, &flow, &test_error));

    for (size_t index = 0; index < all.count; index++) {
        const hw_node node = all.nodes[index];
        float flows[HW_DIRECTION_COUNT] = {0};
        flows[index % HW_DIRECTION_COUNT] = (float)index / 3;
        assert_ok(hw_hextille_set_int(map, gold, node, random_below(&state, 2000) - 1000, &test_error));
        assert_ok(hw_hextille_write(map, flow, node, flows, sizeof flows, &test_error));
        furnish_node(map, node, least, &state);

        const hw_node above = {node.q, node.r, node.z + 1};
        const hw_node anywhere = all.nodes[random_below(&state, (int)all.count)];
        const double cost = random_below(&state, 24) / 4.0;
        if (random_below(&state, 8) == 0 && hw_hextille_contains(map, above)) {
            assert_ok(hw_hextille_set_stairs(map, node, above, cost, &test_error));
        } else if (seed % 2 == 0 && random_below(&state, 60) == 0 && !hw_node_equal(node, anywhere)) {
            assert_ok(hw_hextille_set_link(map, node, anywhere, cost, &test_error));
        }
    }
}

static hw_node moved(const hw_hextille *map, hw_node node, hw_node by)
{
    return hw_hextille_wrap(map, (hw_node){node.q + by.q, node.r + by.r, node.z + by.z});
}

static void assert_same_fields(const hw_hextille *whole, hw_node copy, const hw_hextille *part, hw_node node)
{
    static const size_t type_bytes[] = {1, 1, 2, 2, 4, 4, 8, 4, 8};
    hw_field_info info;
    for (hw_field_id id = 0; hw_hextille_field(part, id, &info); id++) {
        char values[2][HW_MAX_FIELD_BYTES];
        const size_t size = type_bytes[info.type] * (size_t)info.count;
        const hw_field_id match = hw_hextille_find_field(whole, info.name);
        assert_ok(hw_hextille_read(part, id, node, values[0], size, &test_error));
        assert_ok(hw_hextille_read(whole, match, copy, values[1], size, &test_error));
        assert_memory_equal(values[0], values[1], size);
        assert_true(hw_hextille_get_real(part, id, node) == hw_hextille_get_real(whole, match, copy));
    }
}

static void assert_same_links(const hw_hextille *whole, const hw_hextille *part, hw_node node, hw_node by)
{
    hw_link links[HW_MAX_NODE_LINKS];
    hw_link copies[HW_MAX_NODE_LINKS];
    const size_t count = hw_hextille_links(part, node, links, HW_MAX_NODE_LINKS);
    assert_int_equal(hw_hextille_links(whole, moved(whole, node, by), copies, HW_MAX_NODE_LINKS), count);
    for (size_t index = 0; index < count; index++) {
        assert_node(copies[index].to, moved(whole, links[index].to, by));
        assert_true(copies[index].cost == links[index].cost);
    }
}

void assert_holds_copy(const hw_hextille *whole, const hw_hextille *part, hw_node by)
{
    for (hw_walk walk = hw_hextille_rows(part); hw_walk_next(&walk);) {
        const hw_node node = walk.node;
        const hw_node copy = moved(whole, node, by);
        assert_true(hw_hextille_cost(whole, copy) == hw_hextille_cost(part, node));
        assert_int_equal(hw_hextille_is_opaque(whole, copy), hw_hextille_is_opaque(part, node));
        for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
            assert_true(hw_hextille_edge_cost(whole, copy, side) == hw_hextille_edge_cost(part, node, side));
            assert_int_equal(hw_hextille_has_wall(whole, copy, side), hw_hextille_has_wall(part, node, side));
        }
        assert_same_fields(whole, copy, part, node);
        assert_same_links(whole, part, node, by);
    }
}
