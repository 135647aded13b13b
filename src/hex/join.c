/* Glues a copy of one hextille into another, whole or not at all. */
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "hex/hextille.h"

typedef struct join {
    hw_hextille *map;
    const hw_hextille *part;
    hw_node by;
    uint64_t first_index; /* Shapes keep their order, so every index of the part moves by this. */
    hw_field_id field_of[HW_MAX_FIELDS];

    /* Copying runs twice. The first run only makes room, so the second cannot fail midway. */
    bool writes;
} join;

/* A sum past the range of a coordinate stays out of range for an origin. */
static int32_t sum(int32_t a, int32_t b)
{
    return (int32_t)clamp_int64((int64_t)a + b, INT32_MIN, INT32_MAX);
}

static hw_node moved(const join *j, hw_node node)
{
    return (hw_node){sum(node.q, j->by.q), sum(node.r, j->by.r), sum(node.z, j->by.z)};
}

static hw_status add_shapes(const join *j, hw_error *error)
{
    for (size_t index = 0; index < j->part->patches.count; index++) {
        const patch *p = &j->part->patches.list[index];
        TRY(patches_add(&j->map->patches, p->shape, moved(j, p->origin), error));
    }
    return HW_OK;
}

static hw_status match_fields(join *j, hw_error *error)
{
    for (size_t id = 0; id < j->part->field_count; id++) {
        const hw_field_info *theirs = &j->part->fields[id].info;
        hw_field_info ours;
        j->field_of[id] = hw_hextille_find_field(j->map, theirs->name);
        if (!hw_hextille_field(j->map, j->field_of[id], &ours)) {
            TRY(hw_hextille_add_field(j->map, theirs->name, theirs->type, theirs->count, &j->field_of[id],
                                      error));
        } else if (ours.read_only || ours.type != theirs->type || ours.count != theirs->count) {
            return FAIL(error, HW_ERROR_ARGUMENT, "both hextilles have a field '%s', but %s; rename one",
                        ours.name, ours.read_only ? "it is read-only" : "of another type or count");
        }
    }
    return HW_OK;
}

/* `values` may be NULL for zeros. False if there is no memory. */
static bool copy_values(const join *j, node_table *table, const site *source, const void *values)
{
    if (values == NULL || is_all_zeros(values, table_value_bytes(table))) {
        return true;
    }
    void *copy = table_obtain(table, j->first_index + source->index);
    if (copy != NULL && j->writes) {
        memcpy(copy, values, table_value_bytes(table));
    }
    return copy != NULL;
}

static bool copy_node(const join *j, const site *source)
{
    const hw_hextille *part = j->part;
    const void *rules[RULE_TABLE_COUNT];
    for (int table = 0; table < RULE_TABLE_COUNT; table++) {
        rules[table] = table_find(&part->rules[table], source->index);
    }

    /* The copy has no owner to give it defaults, so it keeps what they are now. */
    const double cost = cost_to_store(site_cost(part, source));
    const uint8_t sight = site_is_opaque(part, source) ? SIGHT_OPAQUE : SIGHT_DEFAULT;
    if (site_is_on_ground(part, source)) {
        rules[TABLE_COST] = &cost;
        rules[TABLE_SIGHT] = &sight;
    }

    bool copied = true;
    for (int table = 0; copied && table < RULE_TABLE_COUNT; table++) {
        copied = copy_values(j, &j->map->rules[table], source, rules[table]);
    }
    for (size_t id = 0; copied && id < part->field_count; id++) {
        copied = copy_values(j, &j->map->fields[j->field_of[id]].table, source,
                             field_values(part, &part->fields[id], source));
    }
    return copied;
}

static hw_status copy_contents(const join *j, hw_error *error)
{
    const hw_hextille *part = j->part;
    site source;
    for (hw_walk walk = hw_hextille_rows(part); hw_walk_next(&walk);) {
        if (patches_locate(&part->patches, walk.node, &source) && !copy_node(j, &source)) {
            return FAIL_MEMORY(error, "the nodes of a join");
        }
    }

    for (size_t index = 0; index < part->links.count; index++) {
        const hw_link link = part->links.list[index].link;
        if (j->writes) {
            TRY(hw_hextille_set_link(j->map, moved(j, link.from), moved(j, link.to), link.cost, error));
        } else if (!links_reserve(&j->map->links, part->links.count,
                                  j->first_index + (uint64_t)hw_hextille_index(part, link.from))) {
            return FAIL_MEMORY(error, "the links of a join");
        }
    }
    return HW_OK;
}

static hw_status join_all(join *j, hw_error *error)
{
    TRY(add_shapes(j, error));
    TRY(match_fields(j, error));
    TRY(copy_contents(j, error));

    j->writes = true;
    j->map->least_set_cost = fmin(j->map->least_set_cost, hextille_least_cost(j->part));
    return copy_contents(j, error);
}

hw_status hw_hextille_join(hw_hextille *map, const hw_hextille *part, hw_node at, hw_error *error)
{
    if (map == part) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a hextille cannot be joined to itself; join it to a new one twice");
    }
    if (part->ground.lazy != NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a sparse world cannot be copied into another hextille; join a crop of it");
    }
    if (part->patches.wrap_cols != 0 && part->patches.wrap_cols != map->patches.wrap_cols) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a hextille that wraps after %d columns can only be joined to one that does too",
                    part->patches.wrap_cols);
    }

    const hw_hextille_info before = hw_hextille_describe(map);
    join j = {.map = map, .part = part, .by = at, .first_index = (uint64_t)map->patches.node_count};
    const hw_status status = join_all(&j, error);
    if (status != HW_OK) {
        patches_truncate(&map->patches, before.shape_count);
        fields_truncate(map, before.field_count);
    }
    return status;
}
