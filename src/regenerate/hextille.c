/* Gives the new world's hextille the old one's layers, fields, costs, walls and links, at a cost that follows
 * what was set. */
#include "hex/hextille.h"

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "regenerate/replay.h"

typedef struct transfer {
    replay *r;
    const hw_hextille *from;
    hw_hextille *to;
    size_t misfits;
} transfer;

/* `index` is below the count of nodes. */
static hw_node node_numbered(const patch_set *set, uint64_t index)
{
    const patch *p = set->list + set->count - 1;
    while (p->first_index > index) {
        p--;
    }
    int32_t low = p->top;
    for (int32_t high = patch_bottom(p); low < high;) {
        const int32_t middle = low + (high - low + 1) / 2;
        if (patch_row_at(p, middle).first_index <= index) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    const patch_row row = patch_row_at(p, low);
    return (hw_node){.q = row.first_q + (int32_t)(index - row.first_index), .r = low, .z = p->origin.z};
}

/* A node past the last column must not wrap round onto another. */
static bool locate(transfer *job, hw_node node, site *out)
{
    const bool is_found =
        patches_locate(&job->to->patches, node, out) &&
        (out->node.q == node.q || job->to->patches.wrap_cols == job->from->patches.wrap_cols);
    job->misfits += !is_found;
    return is_found;
}

static hw_status copy_table(transfer *job, const node_table *from, node_table *to)
{
    const size_t bytes = table_value_bytes(from);
    for (size_t place = 0; place < from->pages.count * PAGE_NODES; place++) {
        const uint64_t index = from->pages.keys[place / PAGE_NODES] * PAGE_NODES + place % PAGE_NODES;
        const void *values = table_value_in(from, (uint32_t)(place / PAGE_NODES), index);
        site target;
        if (index >= (uint64_t)job->from->patches.node_count || is_all_zeros(values, bytes) ||
            !locate(job, node_numbered(&job->from->patches, index), &target)) {
            continue;
        }
        void *room = table_obtain(to, target.index);
        if (room == NULL) {
            return FAIL_MEMORY(job->r->error, "the fields");
        }
        memcpy(room, values, bytes);
    }
    return HW_OK;
}

/* Where the map has grown over a shape, its cells take the values of that shape's nodes. */
static hw_status copy_shapes(const transfer *job)
{
    hw_shape shape;
    hw_node origin;
    for (size_t index = 1; hw_hextille_shape(job->from, index, &shape, &origin); index++) {
        const hw_status status = hw_hextille_add(job->to, shape, origin, job->r->error);
        TRY(status == HW_ERROR_ARGUMENT
                ? replay_list(job->r, "hextille: the shape at " NODE_FORMAT " no longer fits beside the map",
                              NODE_VALUES(origin))
                : status);
    }
    return HW_OK;
}

static hw_status copy_fields(transfer *job)
{
    const hw_hextille *from = job->from;
    for (const node_field *field = from->fields; field < END_OF(from->fields, from->field_count); field++) {
        hw_field_id id = HW_NO_FIELD;
        if (!field->info.read_only) {
            TRY(hw_hextille_add_field(job->to, field->info.name, field->info.type, field->info.count, &id,
                                      job->r->error));
            TRY(copy_table(job, &field->table, &job->to->fields[id].table));
        }
    }
    return HW_OK;
}

static hw_status copy_links(transfer *job)
{
    for (size_t index = 0; index < job->from->links.count; index++) {
        const hw_link *link = &job->from->links.list[index].link;
        site end;
        if (link->cost != HW_IMPASSABLE && locate(job, link->from, &end) && locate(job, link->to, &end)) {
            TRY(hw_hextille_set_link(job->to, link->from, link->to, link->cost, job->r->error));
        }
    }
    return HW_OK;
}

hw_status replay_hextille(replay *r)
{
    transfer job = {r, r->old->hextille, r->world->hextille, 0};
    memcpy(job.to->ground.costs, job.from->ground.costs, sizeof job.to->ground.costs);
    memcpy(job.to->ground.opaque, job.from->ground.opaque, sizeof job.to->ground.opaque);
    job.to->ground.road_cost = job.from->ground.road_cost;
    job.to->least_set_cost = job.from->least_set_cost;

    TRY(copy_shapes(&job));
    for (rule_table table = 0; table < RULE_TABLE_COUNT; table++) {
        TRY(copy_table(&job, &job.from->rules[table], &job.to->rules[table]));
    }
    TRY(copy_fields(&job));
    TRY(copy_links(&job));
    return job.misfits > 0
               ? replay_list(r, "hextille: %zu of its values, costs, walls and links are off the map",
                             job.misfits)
               : HW_OK;
}
