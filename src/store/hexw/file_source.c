/* A file's chunks are whole rows, or long pieces of one, so it is read in strips of them, and the last that
 * were used are kept for the blocks beside. */
#include "store/hexw/file_source.h"

#include <stdlib.h>

#include "base/memory.h"
#include "os/pages.h"
#include "os/thread.h"
#include "store/hexw/hexw.h"
#include "world/source.h"
#include "world/stored_checks.h"

enum {
    STRIP_ROWS = 64,
    /* As many are kept as fit these bytes, but always a band of blocks and a strip on either side. */
    KEPT_BYTES = 192 << 20,
    LEAST_STRIPS = SOURCE_BLOCK_SIDE / STRIP_ROWS + 2,
    MOST_STRIPS = 64
};

_Static_assert(ROW_PIECE_ITEMS % SOURCE_BLOCK_SIDE == 0, "a block lies within the width of one strip");

typedef struct kept_strip {
    cell_window cells; /* It has no rows if none was read. */
    uint64_t last_used;
} kept_strip;

typedef struct file_source {
    cell_source base;
    const hw_world *world;
    size_t realms; /* The file's; the world's may change. */

    os_lock lock; /* Guards all below. */
    container *file;
    kept_strip strips[MOST_STRIPS];
    uint64_t clock;
} file_source;

static hw_status read_strip(const file_source *self, hw_region rows, cell_window *out, hw_error *error)
{
    const hw_world *world = self->world;
    TRY(window_create(rows, SOURCE_PLANES | self->base.further_planes, out, error));
    TRY(hexw_read_rows(self->file, &world->grid, ALL_PLANES, out, error));
    if (stored_check_rows(NULL, world, out, self->realms, error) != HW_OK) {
        container_blame_damage(error);
        return HW_ERROR_INPUT;
    }
    return HW_OK;
}

/* Gives the strip that has a cell, in place of the one that was used longest ago if it must be read. */
static hw_status obtain_strip(file_source *self, hw_offset at, const cell_window **out, hw_error *error)
{
    const grid *g = &self->world->grid;
    const size_t bytes = STRIP_ROWS * (size_t)min_int(g->cols, ROW_PIECE_ITEMS) *
                         planes_cell_bytes(SOURCE_PLANES | self->base.further_planes);
    const size_t count = min_size(max_size(KEPT_BYTES / bytes, LEAST_STRIPS), MOST_STRIPS);
    kept_strip *strip = self->strips;
    bool is_read = false;
    for (kept_strip *each = self->strips; !is_read && each < self->strips + count; each++) {
        is_read = region_has(each->cells.region, at);
        strip = is_read || each->last_used < strip->last_used ? each : strip;
    }
    strip->last_used = ++self->clock;
    *out = &strip->cells;
    if (is_read) {
        return HW_OK;
    }

    window_free(&strip->cells);
    const hw_region rows = {at.row - at.row % STRIP_ROWS, at.col - at.col % ROW_PIECE_ITEMS, STRIP_ROWS,
                            ROW_PIECE_ITEMS};
    const hw_status status = read_strip(self, region_overlap(rows, grid_region(g)), &strip->cells, error);
    if (status != HW_OK) {
        window_free(&strip->cells);
    }
    return status;
}

static hw_status fill(cell_source *base, hw_engine *engine, const cell_window *to, hw_error *error)
{
    (void)engine;
    file_source *self = (file_source *)base;
    hw_status status = HW_OK;
    os_lock_take(&self->lock);
    for (int row = to->region.row; status == HW_OK && row < to->region.row + to->region.rows;) {
        const cell_window *strip = NULL;
        status = obtain_strip(self, (hw_offset){row, to->region.col}, &strip, error);
        if (status == HW_OK) {
            const cell_window part = window_part(to, region_overlap(to->region, strip->region));
            window_copy(&part, strip);
            row += part.region.rows;
        }
    }
    os_lock_give(&self->lock);
    return status;
}

static void destroy(cell_source *base)
{
    file_source *self = (file_source *)base;
    container_close(self->file);
    for (size_t index = 0; index < MOST_STRIPS; index++) {
        window_free(&self->strips[index].cells);
    }
    free(self);
}

static hw_status read_robber(const container *file, const grid *g, cell_source *source, hw_error *error)
{
    uint64_t fields[HEXW_ROBBER_FIELDS] = {0};
    source->has_robber = container_count(file, HEXW_ROBBER) != 0;
    TRY(container_read(file, HEXW_ROBBER, fields, source->has_robber ? HEXW_ROBBER_FIELDS : 0, error));
    if (fields[0] >= (uint64_t)g->rows || fields[1] >= (uint64_t)g->cols) {
        return FAIL_CORRUPTED(error, "its 7 is outside the map");
    }
    source->robber = (hw_offset){(int32_t)fields[0], (int32_t)fields[1]};
    source->robber_desert_cells = fields[2];
    return HW_OK;
}

hw_status file_world_create(const container *file, const hw_config *config, hw_world **out, hw_error *error)
{
    file_source *self = array_new(1, sizeof *self);
    if (self == NULL) {
        return FAIL_MEMORY(error, "the world");
    }
    *self = (file_source){.base = {.fill = fill, .destroy = destroy}, .lock = OS_LOCK_INIT};
    TRY(world_create_from(config, &self->base, out, error));
    self->world = *out;
    TRY(read_robber(file, &(*out)->grid, &self->base, error));
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        container_claim(file, hexw_plane_kind(id));
        if (plane_table[id].presence == PLANE_OPTIONAL && container_count(file, hexw_plane_kind(id)) != 0) {
            self->base.further_planes |= 1U << id;
            TRY(world_add_plane(*out, id, error));
        }
    }
    return container_duplicate(file, &self->file, error);
}

void file_world_note_features(hw_world *world)
{
    ((file_source *)world_source(world))->realms = world->features[FEATURE_realm].count;
}
