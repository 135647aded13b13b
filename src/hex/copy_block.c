/* Copies what was set on a block of one world's hextille to that of a crop. */
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "hex/hextille.h"

typedef struct block_copy {
    const hw_hextille *from;
    hw_hextille *to;
    hw_offset first, end, corner;
} block_copy;

/* False for a node that is not in the block. */
static bool locate_copy(const block_copy *copy, hw_node node, site *out)
{
    const hw_offset at = hw_node_to_offset(node);
    const hw_offset moved = {at.row - copy->corner.row, at.col - copy->corner.col};
    return node.z == 0 && at.row >= copy->first.row && at.row < copy->end.row && at.col >= copy->first.col &&
           at.col < copy->end.col && patches_locate(&copy->to->patches, hw_offset_to_node(moved, 0), out);
}

static hw_status copy_table(const block_copy *copy, const node_table *from, node_table *to, hw_error *error)
{
    const size_t bytes = table_value_bytes(from);
    for (hw_offset at = copy->first; from->pages.count > 0 && at.row < copy->end.row; at.row++) {
        for (at.col = copy->first.col; at.col < copy->end.col; at.col++) {
            site source;
            site target;
            const bool exists = patches_locate(&copy->from->patches, hw_offset_to_node(at, 0), &source);
            const void *values = exists ? table_find(from, source.index) : NULL;
            if (values == NULL || is_all_zeros(values, bytes) || !locate_copy(copy, source.node, &target)) {
                continue;
            }
            void *room = table_obtain(to, target.index);
            if (room == NULL) {
                return FAIL_MEMORY(error, "the crop's fields");
            }
            memcpy(room, values, bytes);
        }
    }
    return HW_OK;
}

hw_status hextille_copy_block(const hw_hextille *from, hw_offset first, hw_offset end, hw_offset corner,
                              hw_hextille *to, hw_error *error)
{
    const block_copy copy = {from, to, first, end, corner};
    memcpy(to->ground.costs, from->ground.costs, sizeof to->ground.costs);
    memcpy(to->ground.opaque, from->ground.opaque, sizeof to->ground.opaque);
    to->least_set_cost = from->least_set_cost;

    for (int table = 0; table < RULE_TABLE_COUNT; table++) {
        TRY(copy_table(&copy, &from->rules[table], &to->rules[table], error));
    }
    for (const node_field *field = from->fields; field < END_OF(from->fields, from->field_count); field++) {
        hw_field_id id = HW_NO_FIELD;
        if (!field->info.read_only) {
            TRY(hw_hextille_add_field(to, field->info.name, field->info.type, field->info.count, &id, error));
            TRY(copy_table(&copy, &field->table, &to->fields[id].table, error));
        }
    }
    for (size_t index = 0; index < from->links.count; index++) {
        const hw_link *link = &from->links.list[index].link;
        site ends[2];
        if (link->cost != HW_IMPASSABLE && locate_copy(&copy, link->from, &ends[0]) &&
            locate_copy(&copy, link->to, &ends[1])) {
            TRY(hw_hextille_set_link(to, ends[0].node, ends[1].node, link->cost, error));
        }
    }
    return HW_OK;
}
