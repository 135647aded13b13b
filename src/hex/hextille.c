/* Makes and frees a hextille, and answers where its nodes are. */
#include "hex/hextille.h"

#include "base/error.h"
#include "base/memory.h"

hw_shape hw_rectangle(int32_t rows, int32_t cols)
{
    return (hw_shape){.kind = HW_SHAPE_RECTANGLE, .rows = rows, .cols = cols};
}

hw_shape hw_hexagon(int32_t radius)
{
    return (hw_shape){.kind = HW_SHAPE_HEXAGON, .radius = radius};
}

static hw_status refuse_wrap(int32_t wrap_cols, hw_error *error)
{
    return FAIL(error, HW_ERROR_ARGUMENT, "a hextille must wrap after 1 to %d columns, not %d", HW_MAX_ORIGIN,
                wrap_cols);
}

hw_status hextille_create_at(hw_shape shape, hw_node origin, int32_t wrap_cols, hw_hextille **out,
                             hw_error *error)
{
    *out = NULL;
    if (wrap_cols < 0 || wrap_cols > HW_MAX_ORIGIN) {
        return refuse_wrap(wrap_cols, error);
    }
    hw_hextille *map = array_new(1, sizeof *map);
    if (map == NULL) {
        return FAIL_MEMORY(error, "a hextille");
    }

    *map = (hw_hextille){.patches.wrap_cols = wrap_cols,
                         .rules = {[TABLE_COST] = table_of(sizeof(double)),
                                   [TABLE_EDGE_COST] = table_of(HW_DIRECTION_COUNT * sizeof(double)),
                                   [TABLE_WALLS] = table_of(1),
                                   [TABLE_SIGHT] = table_of(1)},
                         .links.heads.block_bytes = sizeof(uint32_t),
                         .least_set_cost = HW_IMPASSABLE,
                         .least_link_rate = HW_IMPASSABLE};
    const hw_status status = patches_add(&map->patches, shape, origin, error);
    if (status != HW_OK) {
        hextille_destroy(map);
        return status;
    }
    *out = map;
    return HW_OK;
}

hw_status hw_hextille_create(hw_shape shape, hw_hextille **out, hw_error *error)
{
    return hextille_create_at(shape, (hw_node){0}, 0, out, error);
}

hw_status hw_hextille_create_wrapped(hw_shape shape, int32_t wrap_cols, hw_hextille **out, hw_error *error)
{
    *out = NULL;
    return wrap_cols == 0 ? refuse_wrap(wrap_cols, error)
                          : hextille_create_at(shape, (hw_node){0}, wrap_cols, out, error);
}

void hextille_destroy(hw_hextille *map)
{
    if (map == NULL) {
        return;
    }
    for (int table = 0; table < RULE_TABLE_COUNT; table++) {
        block_table_free(&map->rules[table].pages);
    }
    fields_truncate(map, 0);
    free(map->fields);
    free(map->links.list);
    block_table_free(&map->links.heads);
    patches_free(&map->patches);
    free(map);
}

void hw_hextille_free(hw_hextille *map)
{
    if (map != NULL && map->ground.kinds == NULL) {
        hextille_destroy(map);
    }
}

hw_status hw_hextille_add(hw_hextille *map, hw_shape shape, hw_node at, hw_error *error)
{
    return patches_add(&map->patches, shape, at, error);
}

static hw_node middle_of(const hw_hextille *map)
{
    const patch *first = map->patches.list;
    if (first->shape.kind == HW_SHAPE_HEXAGON) {
        return first->origin;
    }
    const hw_axial within = hw_offset_to_axial((hw_offset){first->shape.rows / 2, first->shape.cols / 2});
    return hw_axial_to_node(hw_axial_add(hw_node_to_axial(first->origin), within), first->origin.z);
}

hw_hextille_info hw_hextille_describe(const hw_hextille *map)
{
    const patch_set *set = &map->patches;
    return (hw_hextille_info){.node_count = (size_t)set->node_count,
                              .shape_count = set->count,
                              .field_count = map->field_count,
                              .wrap_cols = set->wrap_cols,
                              .lowest_z = set->ranks[0].z,
                              .highest_z = set->ranks[set->count - 1].z,
                              .middle = middle_of(map)};
}

bool hw_hextille_shape(const hw_hextille *map, size_t index, hw_shape *shape, hw_node *origin)
{
    if (index >= map->patches.count) {
        return false;
    }
    *shape = map->patches.list[index].shape;
    *origin = map->patches.list[index].origin;
    return true;
}

hw_status hextille_require(const hw_hextille *map, hw_node node, site *out, hw_error *error)
{
    if (!patches_locate(&map->patches, node, out)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the hextille has no node at (q, r, z) = " NODE_FORMAT,
                    NODE_VALUES(node));
    }
    return HW_OK;
}

uint32_t lazy_ground_value(const hw_hextille *map, const void *borrowed, const site *at)
{
    lazy_ground *lazy = map->ground.lazy;
    uint32_t value = 0;
    if (lazy->read(lazy, borrowed, hw_node_to_offset(at->node), &value, NULL) != HW_OK) {
        atomic_fetch_add(&lazy->failure_count, 1);
    }
    return value;
}

int64_t hw_hextille_index(const hw_hextille *map, hw_node node)
{
    site found;
    return patches_locate(&map->patches, node, &found) ? (int64_t)found.index : -1;
}

bool hw_hextille_contains(const hw_hextille *map, hw_node node)
{
    return hw_hextille_index(map, node) >= 0;
}

bool hw_hextille_neighbour(const hw_hextille *map, hw_node node, hw_direction direction, hw_node *out)
{
    site from;
    site to;
    if (!patches_locate(&map->patches, node, &from) ||
        !patches_step(&map->patches, &from, hw_direction_vector(direction), &to)) {
        return false;
    }
    *out = to.node;
    return true;
}

hw_node hw_hextille_wrap(const hw_hextille *map, hw_node node)
{
    return wrap_node(map->patches.wrap_cols, node);
}

int32_t hw_hextille_distance(const hw_hextille *map, hw_node a, hw_node b)
{
    return (int32_t)steps_to(wrapped_east(map->patches.wrap_cols, a, b), (int64_t)b.r - a.r);
}

hw_centred hw_hextille_to_centred(const hw_hextille *map, hw_node node)
{
    const hw_node middle = middle_of(map);
    return hw_node_to_centred((hw_node){node.q - middle.q, node.r - middle.r, node.z});
}

hw_node hw_hextille_from_centred(const hw_hextille *map, hw_centred place)
{
    const hw_node middle = middle_of(map);
    const hw_node within = hw_centred_to_node(place);
    return hw_hextille_wrap(map, (hw_node){middle.q + within.q, middle.r + within.r, within.z});
}
