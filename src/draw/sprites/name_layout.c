/* Lays out names greedily, the most important first, on a grid of the room that is taken. */
#include "draw/sprites/name_layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/overlay.h"
#include "draw/sprites/painter.h"
#include "world/cells.h"

#define MOST_TEXT_ZOOM 4.0
#define TEXT_GROWTH 0.6 /* Of the cells' own, past the stock size. */

enum {
    GRAIN_PX = 2,
    GRAINS_A_SIDE = NAME_SQUARE_PX / GRAIN_PX,
    ALL_NAMES_CELL_PX = 16, /* With cells this wide, every name that finds room shows. */
    SPRITE_CELL_PX = 8,     /* With narrower ones a sprite is lost, and a dot marks a town. */
    LIFT_CELL_PX = 4, /* With narrower ones, lesser places are too far apart to make the block of each. */
    LEAST_SPACING_PX = 150,
    LEAST_FIRST_RANK_SPACING_PX = 70,
    FAR_MARGIN_PX = 6
};

typedef struct layout_job {
    const hw_painter *painter;
    const shown_world *shown;
    hw_rect bounds;
    int shrink;
    int halvings; /* The lesser places that matter at so many have their names. */
    double cell_px;
    uint8_t *taken;
    name_square *square;
} layout_job;

static int compare_places(const void *first, const void *second)
{
    const place_index *a = first;
    const place_index *b = second;
    if (a->halvings != b->halvings) {
        return a->halvings < 0 ? -1 : b->halvings < 0 ? 1 : b->halvings - a->halvings;
    }
    if (a->rank != b->rank) {
        return a->rank - b->rank;
    }
    /* A town's name has few places to go, and an area's has many. */
    return a->type != b->type ? (int)a->type - (int)b->type : (a->index > b->index) - (a->index < b->index);
}

static hw_status list_type(const hw_painter *painter, const shown_world *shown, hw_place_type type,
                           name_list *list, hw_error *error)
{
    const scene *view = &painter->scene;
    const canvas face = canvas_for(view->art, view->layout, NULL);
    hw_place place;
    for (uint32_t index = 0; shown_place(shown, type, index, &place); index++) {
        const int rank = clamp_int(place.rank, 0, NAME_RANKS - 1);
        const int halvings = shown_halvings(shown, type, index);
        for (int lower = rank; halvings < 0 && lower < NAME_RANKS; lower++) {
            list->spacing_cells[lower] += place.name[0] != '\0';
        }
        if (!place_is_in(painter->cells, &place) || (type == HW_PLACE_RESOURCE && place.name[0] == '\0')) {
            continue;
        }
        if (!array_reserve(&list->places, &list->capacity, list->count + 1, sizeof *list->places)) {
            return FAIL_MEMORY(error, "the names");
        }
        list->has_names |= place.name[0] != '\0';
        list->places[list->count++] = (place_index){
            .type = type,
            .rank = rank,
            .halvings = halvings,
            .index = index,
            .x = scene_x(view, place.cell.row, place.cell.col) + face.centre_x - painter->crop.x,
            .y = scene_y(view, place.cell.row) + face.centre_y - painter->crop.y};
    }
    return HW_OK;
}

static hw_status list_places(const hw_painter *painter, const shown_world *shown, name_list *out,
                             hw_error *error)
{
    for (hw_place_type type = 0; shown_has_names(shown) && type < HW_PLACE_TYPE_COUNT; type++) {
        TRY(list_type(painter, shown, type, out, error));
    }
    if (out->count > 0) {
        qsort(out->places, out->count, sizeof *out->places, compare_places);
    }
    return HW_OK;
}

hw_status name_list_create(const hw_painter *painter, name_list *out, hw_error *error)
{
    *out = (name_list){0};
    TRY(list_places(painter, &painter->scene.shown, out, error));
    for (int rank = 0; rank < NAME_RANKS; rank++) {
        out->spacing_cells[rank] =
            sqrt((double)grid_cell_count(&painter->scene.world->grid) / fmax(out->spacing_cells[rank], 1));
    }
    return HW_OK;
}

static int shrunken(const layout_job *job, int length_px)
{
    return length_px * job->painter->scale >> job->shrink;
}

static bool is_area(hw_place_type type)
{
    return type == HW_PLACE_LANDMARK || type == HW_PLACE_REALM;
}

static name_style style_of(const layout_job *job, const hw_place *place, int rank)
{
    static const name_style towns[NAME_RANKS] = {{FACE_SANS_BOLD, INK_TOWN, 15},
                                                 {FACE_SANS_BOLD, INK_TOWN, 13},
                                                 {FACE_SANS_BOLD, INK_TOWN, 11},
                                                 {FACE_SANS, INK_TOWN, 11}};
    static const double landmark_sizes[NAME_RANKS] = {25, 20, 17, 15};
    static const char *const waters[] = {"ocean", "sea", "lake", "river", "bay"};

    name_style style = towns[rank];
    if (place->type == HW_PLACE_REALM) {
        style = (name_style){FACE_SERIF_BOLD, INK_REALM, job->cell_px < SPRITE_CELL_PX ? 20 : 28};
    } else if (place->type == HW_PLACE_LANDMARK) {
        style = (name_style){FACE_SERIF_ITALIC, INK_LAND, landmark_sizes[rank]};
        for (size_t index = 0; index < COUNT_OF(waters); index++) {
            style.ink = strcmp(place->kind, waters[index]) == 0 ? INK_WATER : style.ink;
        }
    } else if (place->type != HW_PLACE_TOWN) {
        style = (name_style){FACE_SANS, INK_LAND, 11};
    }
    style.size_px *= fmin(1 + TEXT_GROWTH * fmax(job->cell_px / STOCK_STEP_PX - 1, 0), MOST_TEXT_ZOOM);
    return style;
}

/* Whether any of the box is taken; then, if `takes`, takes it. What lies beyond the bounds is passed over. */
static bool visit_box(const layout_job *job, hw_rect box, bool takes)
{
    const int left = max_int(box.x - job->bounds.x, 0);
    const int right = min_int(box.x + box.width - job->bounds.x, job->bounds.width);
    const int top = max_int(box.y - job->bounds.y, 0);
    const int bottom = min_int(box.y + box.height - job->bounds.y, job->bounds.height);
    bool is_taken = false;
    for (int row = top / GRAIN_PX; left < right && row * GRAIN_PX < bottom; row++) {
        uint8_t *grains = &job->taken[row * GRAINS_A_SIDE + left / GRAIN_PX];
        const size_t count = (size_t)(ceil_div(right, GRAIN_PX) - left / GRAIN_PX);
        is_taken |= memchr(grains, true, count) != NULL;
        if (takes) {
            memset(grains, true, count);
        }
    }
    return is_taken;
}

/* Reading a cell makes its district, which a picture of cells narrower than a pixel does without. */
static bool needs_lift(const layout_job *job, const place_index *entry)
{
    const scene *view = &job->painter->scene;
    const int least_cell_px = entry->halvings >= 0 ? LIFT_CELL_PX : view->lesser != NULL;
    return shrunken(job, view->top_px) > 1 && job->cell_px >= least_cell_px;
}

/* The box of a place's sprite, or of the dot that stands for it. */
static hw_status find_mark(const layout_job *job, const place_index *entry, const hw_place *place,
                           hw_rect *mark, hw_error *error)
{
    cell_values cell = {0};
    if (needs_lift(job, entry)) {
        TRY(world_read_cell(job->painter->scene.world, place->cell, &cell, error));
    }
    const int x = shrunken(job, entry->x);
    const int y = shrunken(job, entry->y - (int)cell.of[PLANE_lift]);
    if (job->cell_px < SPRITE_CELL_PX) {
        const int radius = entry->rank == 0 ? 3 : 2;
        *mark = (hw_rect){x - radius, y - radius, 2 * radius + 1, 2 * radius + 1};
    } else {
        /* A sprite stands in the middle of its cell, and rises more than it falls. */
        *mark = (hw_rect){x - (int)(job->cell_px * 0.45), y - (int)(job->cell_px * 0.55),
                          (int)(job->cell_px * 0.9), (int)(job->cell_px * 0.85)};
    }
    return HW_OK;
}

/* Moves `box` to the first free place: below, above or beside a sprite, or on or near the middle of an area.
 */
static bool find_room(const layout_job *job, hw_rect mark, bool is_on_area, hw_rect *box)
{
    static const int around_point[][2] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                          {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    static const int near_area[][2] = {{0, 0},  {0, -1}, {0, 1}, {1, 0}, {-1, 0},
                                       {0, -2}, {0, 2},  {0, 3}, {0, -3}};
    const int step_x = is_on_area ? box->width / 2 : (mark.width + box->width + 1) / 2 + GRAIN_PX;
    const int step_y = is_on_area ? box->height : (mark.height + box->height + 1) / 2 + GRAIN_PX;
    const hw_rect bounds = job->bounds;
    const int margin = job->cell_px < ALL_NAMES_CELL_PX ? FAR_MARGIN_PX : 0;
    if (box->width > bounds.width || box->height > bounds.height) {
        return false;
    }

    for (size_t index = 0; index < (is_on_area ? COUNT_OF(near_area) : COUNT_OF(around_point)); index++) {
        const int *way = is_on_area ? near_area[index] : around_point[index];
        box->x = clamp_int(mark.x + (mark.width - box->width) / 2 + way[0] * step_x, bounds.x,
                           bounds.x + bounds.width - box->width);
        box->y = clamp_int(mark.y + (mark.height - box->height) / 2 + way[1] * step_y, bounds.y,
                           bounds.y + bounds.height - box->height);

        const hw_rect letters = {box->x - margin, box->y, box->width + 2 * margin, box->height};
        if (!visit_box(job, letters, false)) {
            return true;
        }
    }
    return false;
}

/* Takes the label's pixels, even if it fails. */
static hw_status keep_label(const layout_job *job, name_label kept, hw_error *error)
{
    name_square *square = job->square;
    if (!array_reserve(&square->labels, &square->capacity, square->count + 1, sizeof *square->labels)) {
        free(kept.pixels);
        return FAIL_MEMORY(error, "the names");
    }
    square->labels[square->count++] = kept;
    square->bytes += (size_t)kept.box.width * (size_t)kept.box.height;
    (void)visit_box(job, kept.box, true);
    return HW_OK;
}

static hw_status place_name(const layout_job *job, const place_index *entry, const hw_place *place,
                            hw_error *error)
{
    hw_rect mark;
    TRY(find_mark(job, entry, place, &mark, error));
    const bool has_dot = !is_area(entry->type) && job->cell_px < SPRITE_CELL_PX;
    if (has_dot && visit_box(job, mark, false)) {
        return HW_OK;
    }

    name_label name;
    TRY(label_of_text(place->name, style_of(job, place, entry->rank), &name, error));
    const bool dwarfs_area = is_area(entry->type) && job->cell_px < ALL_NAMES_CELL_PX &&
                             name.box.width > 2 * place->width * job->cell_px;
    if (dwarfs_area || !find_room(job, mark, is_area(entry->type), &name.box)) {
        free(name.pixels);
        return HW_OK;
    }
    TRY(keep_label(job, name, error));
    if (!has_dot) {
        return HW_OK;
    }

    name_label dot;
    TRY(label_of_dot(mark.width, &dot, error));
    dot.box.x = clamp_int(mark.x, job->bounds.x, job->bounds.x + job->bounds.width - mark.width);
    dot.box.y = clamp_int(mark.y, job->bounds.y, job->bounds.y + job->bounds.height - mark.height);
    return keep_label(job, dot, error);
}

static bool is_near(const layout_job *job, const place_index *entry, int reach_px)
{
    const int x = shrunken(job, entry->x) - job->bounds.x;
    const int y = shrunken(job, entry->y) - job->bounds.y;
    return x >= -reach_px && y >= -reach_px && x < job->bounds.width + reach_px &&
           y < job->bounds.height + reach_px;
}

static bool matters(const layout_job *job, const name_list *list, const place_index *entry)
{
    if (entry->halvings >= 0) {
        return entry->halvings >= job->halvings;
    }
    const double spacing_px = list->spacing_cells[entry->rank] * job->cell_px;
    return job->cell_px >= ALL_NAMES_CELL_PX ||
           spacing_px >= (entry->rank == 0 ? LEAST_FIRST_RANK_SPACING_PX : LEAST_SPACING_PX);
}

static hw_status lay_out(const layout_job *job, const name_list *list, hw_error *error)
{
    const shown_world *shown = job->shown;
    const int sprite_reach_px = (int)job->cell_px + shrunken(job, UINT8_MAX);
    hw_place place;
    for (const place_index *entry = list->places; entry < END_OF(list->places, list->count); entry++) {
        if (job->cell_px >= SPRITE_CELL_PX && !is_area(entry->type) && is_near(job, entry, sprite_reach_px) &&
            shown_place(shown, entry->type, entry->index, &place)) {
            hw_rect mark;
            TRY(find_mark(job, entry, &place, &mark, error));
            (void)visit_box(job, mark, true);
        }
    }

    for (const place_index *entry = list->places; entry < END_OF(list->places, list->count); entry++) {
        if (matters(job, list, entry) && is_near(job, entry, 0) &&
            shown_place(shown, entry->type, entry->index, &place) && place.name[0] != '\0' &&
            strlen(place.name) <= HW_MAX_NAME_BYTES) {
            TRY(place_name(job, entry, &place, error));
        }
    }
    return HW_OK;
}

/* Those whose places have a name or a sprite in the square. */
static hw_region cells_under(const layout_job *job)
{
    const hw_painter *painter = job->painter;
    const double px = ldexp(1, job->shrink) / painter->scale;
    const int margin = 2 * painter->scene.layout.tile_w;
    const hw_rect rect = {painter->crop.x + (int)(job->bounds.x * px) - margin,
                          painter->crop.y + (int)(job->bounds.y * px) - margin,
                          (int)(job->bounds.width * px) + 2 * margin,
                          (int)(job->bounds.height * px) + 2 * margin};
    return region_overlap(scene_cells_near(&painter->scene, rect), painter->cells);
}

static hw_status lay_out_with_lesser(runtime *rt, layout_job job, const name_list *listed, hw_error *error)
{
    shown_world near;
    name_list list = {0};
    hw_status status = shown_create(rt, job.shown->world, job.shown->hidden,
                                    named_from_afar(cells_under(&job), job.halvings), &near, error);
    job.shown = &near;
    status = status == HW_OK ? list_places(job.painter, &near, &list, error) : status;
    memcpy(list.spacing_cells, listed->spacing_cells, sizeof list.spacing_cells);
    status = status == HW_OK ? lay_out(&job, &list, error) : status;
    free(list.places);
    shown_free(&near);
    return status;
}

hw_status name_square_create(runtime *rt, const hw_painter *painter, const name_list *list, hw_rect bounds,
                             int shrink, name_square *out, hw_error *error)
{
    const scene *view = &painter->scene;
    const double cell_px = ldexp(view->layout.step_x * painter->scale, -shrink);
    const layout_job job = {.painter = painter,
                            .shown = &view->shown,
                            .bounds = bounds,
                            .shrink = shrink,
                            .halvings = cell_px >= ALL_NAMES_CELL_PX
                                            ? 0
                                            : halvings_for_spacing(view->world, LEAST_SPACING_PX / cell_px),
                            .cell_px = cell_px,
                            .taken = array_new((size_t)ceil_div(bounds.height, GRAIN_PX), GRAINS_A_SIDE),
                            .square = out};
    const hw_status status = job.taken == NULL      ? FAIL_MEMORY(error, "the names")
                             : view->lesser != NULL ? lay_out_with_lesser(rt, job, list, error)
                                                    : lay_out(&job, list, error);
    free(job.taken);
    return status;
}

void name_square_free(name_square *square)
{
    for (size_t index = 0; index < square->count; index++) {
        free(square->labels[index].pixels);
    }
    free(square->labels);
    *square = (name_square){0};
}
