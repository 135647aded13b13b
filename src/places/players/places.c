/* Gives the players' world the known places and realms. They go in the order of their cells, since that of
 * the whole world's lists tells which are the greatest, and which a user changed. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/places.h"
#include "places/players/cut.h"
#include "places/realm_traits.h"

static int by_cell(const void *left, const void *right)
{
    const cell_id a = ((const feature *)left)->cells[0];
    const cell_id b = ((const feature *)right)->cells[0];
    return (a > b) - (a < b);
}

/* Landmarks and harbors may share a cell. */
static int by_cell_and_content(const void *left, const void *right)
{
    const feature *a = left;
    const feature *b = right;
    int order = by_cell(a, b);
    order = order != 0 ? order : strcmp(a->subtype, b->subtype);
    order = order != 0 ? order : strcmp(a->name, b->name);
    return order != 0 ? order : memcmp(a->attributes, b->attributes, sizeof a->attributes);
}

static feature without_secrets(feature given)
{
    given.note = "";
    given.made_by_user = false;
    return given;
}

static hw_status copy_points(const cutting *c, feature_kind kind, hw_error *error)
{
    const feature_set *all = &c->seen->features[kind];
    for (const feature *place = all->list; place < END_OF(all->list, all->count); place++) {
        const cell_id cell = place->cells[0];
        if (kind == FEATURE_site ? site_is_revealed(c->seen, cell) : cut_knows(c, cell)) {
            const feature known = without_secrets(*place);
            TRY(world_add_feature(c->players, kind, &known, error));
        }
    }
    feature_set *copied = &c->players->features[kind];
    if (copied->count > 0) {
        qsort(copied->list, copied->count, sizeof *copied->list, by_cell_and_content);
    }
    return HW_OK;
}

/* So that cutting the players' world down again keeps them. */
static hw_status mark_sites(hw_world *players, hw_error *error)
{
    const feature_set *sites = &players->features[FEATURE_site];
    for (size_t index = 0; index < sites->count; index++) {
        const feature mark = revealed_mark(sites->list[index].cells);
        TRY(world_add_feature(players, FEATURE_revealed, &mark, error));
    }
    return HW_OK;
}

/* The index of the players' town on the cell of one that was seen, or -1. */
static int64_t known_town(const cutting *c, int64_t seen)
{
    const feature_set *towns = &c->players->features[FEATURE_town];
    if (seen < 0 || towns->count == 0) {
        return -1;
    }
    const feature *found = bsearch(&c->seen->features[FEATURE_town].list[seen], towns->list, towns->count,
                                   sizeof *towns->list, by_cell);
    return found != NULL ? found - towns->list : -1;
}

/* `numbers` has, for each realm that was seen, 1 plus its index among the players', or 0 until it is added.
 */
static hw_status meet_realm(const cutting *c, size_t seen, uint16_t *numbers, hw_error *error)
{
    if (numbers[seen] != 0) {
        return HW_OK;
    }
    feature realm = without_secrets(world_feature(c->seen, FEATURE_realm, seen));
    int64_t *attributes = realm.attributes;
    attributes[REALM_CAPITAL] = known_town(c, attributes[REALM_CAPITAL]);
    if (hw_world_has_fog(c->seen)) {
        attributes[REALM_ROW] = attributes[REALM_COL] = attributes[REALM_WIDTH] = 0;
    }
    const size_t index = world_feature_count(c->players, FEATURE_realm);
    numbers[seen] = (uint16_t)(index + 1);
    TRY(world_add_feature(c->players, FEATURE_realm, &realm, error));
    return realm_traits_add(c->players, index, (realm_traits){realm_traits_of(c->seen, seen).colour, false},
                            error);
}

static hw_status copy_realms(const cutting *c, uint16_t *numbers, hw_error *error)
{
    const uint16_t *seen = c->seen->cells.realm;
    const size_t count = seen != NULL ? grid_array_length(&c->seen->grid) : 0;
    for (size_t cell = 0; cell < count; cell++) {
        if (seen[cell] != 0 && cut_knows(c, cell)) {
            TRY(world_add_plane(c->players, PLANE_realm, error));
            TRY(meet_realm(c, seen[cell] - 1U, numbers, error));
            c->players->cells.realm[cell] = numbers[seen[cell] - 1];
        }
    }
    const feature_set *towns = &c->players->features[FEATURE_town];
    for (size_t index = 0; index < towns->count; index++) {
        int64_t *realm = &towns->list[index].attributes[TOWN_REALM];
        if (*realm >= 0) {
            TRY(meet_realm(c, (size_t)*realm, numbers, error));
            *realm = numbers[*realm] - 1;
        }
    }
    return HW_OK;
}

/* A realm's name goes to the middle of its longest known row of cells. */
static void label_realms(hw_world *players)
{
    const grid *g = &players->grid;
    for (int row = 0; players->cells.realm != NULL && row < g->rows; row++) {
        const uint16_t *cells = players->cells.realm + grid_index(g, row, 0);
        for (int first = 0, end = 0; first < g->cols; first = end) {
            while (end < g->cols && cells[end] == cells[first]) {
                end++;
            }
            int64_t *label =
                cells[first] > 0 ? players->features[FEATURE_realm].list[cells[first] - 1].attributes : NULL;
            if (label != NULL && end - first > label[REALM_WIDTH]) {
                label[REALM_ROW] = row;
                label[REALM_COL] = (first + end) / 2;
                label[REALM_WIDTH] = end - first;
            }
        }
    }
}

/* A landmark is no wider than the known part of its row. */
static void narrow_landmarks(const cutting *c)
{
    const grid *g = &c->players->grid;
    const feature_set *landmarks = &c->players->features[FEATURE_landmark];
    for (feature *each = landmarks->list; each < END_OF(landmarks->list, landmarks->count); each++) {
        const hw_offset at = grid_offset(g, each->cells[0]);
        span known = {at.col, at.col + 1};
        while (known.first > 0 && cut_knows(c, grid_index(g, at.row, known.first - 1))) {
            known.first--;
        }
        while (known.end < g->cols && cut_knows(c, grid_index(g, at.row, known.end))) {
            known.end++;
        }
        each->attributes[LANDMARK_WIDTH] =
            clamp_int64(each->attributes[LANDMARK_WIDTH], 0, known.end - known.first);
    }
}

hw_status cut_places(const cutting *c, hw_error *error)
{
    static const feature_kind kinds[] = {FEATURE_town, FEATURE_site, FEATURE_landmark, FEATURE_resource,
                                         FEATURE_harbor};
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        TRY(copy_points(c, kinds[index], error));
    }
    TRY(mark_sites(c->players, error));

    uint16_t *numbers = array_new(world_feature_count(c->seen, FEATURE_realm) + 1, sizeof *numbers);
    const hw_status status =
        numbers != NULL ? copy_realms(c, numbers, error) : FAIL_MEMORY(error, "the realms");
    free(numbers);
    if (status == HW_OK && hw_world_has_fog(c->seen)) {
        label_realms(c->players);
        narrow_landmarks(c);
    }
    return status;
}
