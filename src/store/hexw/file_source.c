/* A file's chunks are whole rows, so a band of blocks is read at once and kept for the blocks that follow. */
#include "store/hexw/file_source.h"

#include <stdlib.h>

#include "base/memory.h"
#include "os/pages.h"
#include "os/thread.h"
#include "store/hexw/hexw.h"
#include "world/source.h"
#include "world/stored_checks.h"

typedef struct file_source {
    cell_source base;
    const hw_world *world;
    size_t realms; /* The file's; the world's may change. */

    os_lock lock; /* Guards all below. */
    container *file;
    cell_window band; /* It has no rows if none was read. */
} file_source;

static hw_status read_band(file_source *self, int row, hw_error *error)
{
    const hw_world *world = self->world;
    const hw_region rows = region_overlap(
        (hw_region){row / SOURCE_BLOCK_SIDE * SOURCE_BLOCK_SIDE, 0, SOURCE_BLOCK_SIDE, world->grid.cols},
        (hw_region){.rows = world->grid.rows, .cols = world->grid.cols});
    window_free(&self->band);
    cell_window band;
    hw_status status = window_create(rows, SOURCE_PLANES | self->base.further_planes, &band, error);
    if (status == HW_OK) {
        window_copy_plane(&band, PLANE_river, NULL);
        status = hexw_read_rows(self->file, &world->grid, ALL_PLANES, &band, error);
    }
    if (status == HW_OK && stored_check_rows(NULL, world, &band, self->realms, error) != HW_OK) {
        container_blame_damage(error);
        status = HW_ERROR_INPUT;
    }
    self->band = band;
    self->band.region.rows = status == HW_OK ? rows.rows : 0;
    return status;
}

static hw_status fill(cell_source *base, hw_engine *engine, const cell_window *to, hw_error *error)
{
    (void)engine;
    file_source *self = (file_source *)base;
    os_lock_take(&self->lock);
    const bool is_read = region_has(self->band.region, (hw_offset){to->region.row, to->region.col});
    const hw_status status = is_read ? HW_OK : read_band(self, to->region.row, error);
    if (status == HW_OK) {
        window_copy(to, &self->band);
    }
    os_lock_give(&self->lock);
    return status;
}

static void destroy(cell_source *base)
{
    file_source *self = (file_source *)base;
    container_close(self->file);
    window_free(&self->band);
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
