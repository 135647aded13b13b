/* Keeps a painter's last few zoomed-out worlds, until its own world changes. */
#include "draw/sprites/far_scenes.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/sprites/painter.h"
#include "generate/zoom/view.h"

/* A brick is at most a pixel wide. The relief's filters want a cell of at least a pixel. */
static int halvings_for(const hw_painter *painter, int shrink)
{
    const int64_t cell_px = (int64_t)painter->scene.layout.step_x * painter->scale;
    const int64_t most_px = painter->is_relief ? (INT64_C(2) << shrink) - 1 : INT64_C(1) << shrink;
    int wanted = 0;
    while (wanted < shrink && cell_px << (wanted + 1) <= most_px) {
        wanted++;
    }
    return afar_halvings(painter->scene.world, wanted);
}

static void free_scene(far_scene *far)
{
    if (far != NULL) {
        scene_free(&far->scene);
        hw_world_free(far->land.world);
        free(far);
    }
}

void far_scenes_clear(far_scenes *all)
{
    for (size_t index = 0; index < KEPT_FAR_SCENES; index++) {
        free_scene(all->kept[index]);
        all->kept[index] = NULL;
    }
}

/* Returns the length of the route among the zoomed cells. */
static size_t zoom_route(const afar *land, const hw_draw_options *given, hw_offset *route)
{
    size_t length = 0;
    for (size_t step = 0; step < given->route_length; step++) {
        const hw_offset at = {given->route[step].row - land->first.row,
                              given->route[step].col - land->first.col};
        route[length] =
            cell_zoomed((hw_offset){max_int(at.row, 0), max_int(at.col, 0)}, -land->halvings, land->world);
        length += length == 0 || route[length].row != route[length - 1].row ||
                  route[length].col != route[length - 1].col;
    }
    return length;
}

static hw_status build(const hw_painter *painter, far_scene *far, hw_error *error)
{
    TRY(afar_create(painter->engine, painter->scene.world, far->halvings, !painter->is_relief, &far->land,
                    error));
    if (far->land.world == NULL || painter->is_relief) {
        return HW_OK;
    }
    hw_offset *route = array_new(painter->options.route_length + 1, sizeof *route);
    if (route == NULL) {
        return FAIL_MEMORY(error, "the route");
    }
    const hw_draw_options options = {.region = afar_region(&far->land, painter->cells),
                                     .endless = painter->scene.endless,
                                     .view = painter->options.view,
                                     .route = route,
                                     .route_length = zoom_route(&far->land, &painter->options, route),
                                     .hidden = painter->options.hidden};
    const hw_status status =
        scene_build(far->land.world, painter->scene.art, &options, false, &far->scene, error);
    free(route);
    return status;
}

hw_status far_scenes_prepare(hw_painter *painter, int shrink, hw_error *error)
{
    far_scenes *all = &painter->far;
    const int halvings = halvings_for(painter, shrink);
    if (halvings == 0) {
        return HW_OK;
    }
    if (all->change_count != painter->scene.world->change_count) {
        far_scenes_clear(all);
        all->change_count = painter->scene.world->change_count;
    }

    size_t place = 0;
    while (place < KEPT_FAR_SCENES - 1 && all->kept[place] != NULL &&
           all->kept[place]->halvings != halvings) {
        place++;
    }
    far_scene *far = all->kept[place];
    if (far == NULL || far->halvings != halvings) {
        far = array_new(1, sizeof *far);
        if (far == NULL) {
            return FAIL_MEMORY(error, "the picture from afar");
        }
        far->halvings = halvings;
        const hw_status status = build(painter, far, error);
        free_scene(status == HW_OK ? all->kept[place] : far);
        TRY(status);
    }
    for (; place > 0; place--) {
        all->kept[place] = all->kept[place - 1];
    }
    all->kept[0] = far;
    return HW_OK;
}

const far_scene *far_scenes_find(const hw_painter *painter, int shrink)
{
    const far_scene *far = painter->far.kept[0];
    return far != NULL && far->land.world != NULL && far->halvings == halvings_for(painter, shrink) ? far
                                                                                                    : NULL;
}
