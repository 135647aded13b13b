/* No choice of a natural place looks at a user's, so that an edit changes only what is near it. */
#include "places/users.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/heritage.h"
#include "places/places.h"
#include "places/removed.h"

bool note_natural(spot_list *list)
{
    list->natural = array_new(list->count + 1, sizeof *list->natural);
    for (size_t index = 0; list->natural != NULL && index < list->count; index++) {
        list->items[index].origin = (int)index;
        list->natural[list->natural_count++] = list->items[index];
    }
    return list->natural != NULL;
}

static spot *natural_on(const spot_list *list, hw_offset cell)
{
    for (size_t index = 0; index < list->natural_count; index++) {
        if (list->natural[index].cell.row == cell.row && list->natural[index].cell.col == cell.col) {
            return &list->items[index];
        }
    }
    return NULL;
}

/* A landmark stands for any of its kind that it lies in. An inherited place already stood beside it. */
static void push_out(const settlement *s, hw_place_type type, uint32_t node, int kind)
{
    const spot_list *list = &s->spots[type];
    for (size_t index = 0; list->items != NULL && index < list->natural_count; index++) {
        spot *place = &list->items[index];
        const int steps = lattice_steps(&s->ground, node, place->node);
        place->is_ousted |=
            place->former > 0 ? false
            : type == HW_PLACE_LANDMARK
                ? steps == 0 || (kind == place->kind && 2 * steps * s->ground.step <= place->width)
                : steps <= removed_radius(s, type);
    }
}

static void oust_removed(const settlement *s, hw_place_type type)
{
    const feature_set *removed = &s->world->features[FEATURE_removed_place];
    size_t next = 0;
    for (uint32_t node; (node = removed_next(s, type, NULL, &next)) != NO_NODE;) {
        const feature *gone = &removed->list[next - 1];
        spot *same = natural_on(&s->spots[type], grid_offset(&s->world->grid, gone->cells[0]));
        if (same != NULL) {
            same->is_ousted = true;
        } else if (!(s->lesser_types >> type & 1)) {
            push_out(s, type, node, place_kind_find(type, gone->subtype));
        }
    }
}

/* A site gives way to a town that is not where a natural one was. */
static void oust_sites_beside_towns(const settlement *s)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    for (size_t index = 0; index < towns->count; index++) {
        if (towns->items[index].origin < 0) {
            push_out(s, HW_PLACE_SITE, towns->items[index].node, 0);
        }
    }
}

static bool set_aside(spot_list *list, const spot *users)
{
    if (!array_reserve(&list->items, &list->capacity, list->count + 1, sizeof *users)) {
        return false;
    }
    list->items[list->count++] = *users;
    return true;
}

static bool bring_back(settlement *s, hw_place_type type, const spot_list *own)
{
    spot_list *list = &s->spots[type];
    for (const spot *users = own->items; users < END_OF(own->items, own->count); users++) {
        spot *same = natural_on(list, users->cell);
        if (same != NULL && same->kept == NOT_KEPT) {
            same->kept = users->kept;
            same->kind = users->kind;
            same->rank = users->rank;
            continue;
        }
        if ((s->lesser_types >> type & 1) && (type != HW_PLACE_TOWN || users->kind != TOWN_CAPITAL)) {
            if (!set_aside(&s->asides[type], users)) {
                return false;
            }
            continue;
        }
        push_out(s, type, users->node, users->kind);
        spot *added = settlement_add(s, type, users->node, users->kind);
        if (added == NULL) {
            return false;
        }
        *added = *users;
    }
    return true;
}

static void drop_ousted(spot_list *list)
{
    size_t count = 0;
    for (size_t index = 0; index < list->count; index++) {
        if (!list->items[index].is_ousted || list->items[index].kept != NOT_KEPT) {
            list->items[count++] = list->items[index];
        }
    }
    list->count = count;
}

hw_status plan_around_users(settlement *s, hw_place_type type, natural_planner plan, hw_error *error)
{
    const spot_list own = s->spots[type];
    s->spots[type] = (spot_list){0};
    hw_status status = plan(s, error);
    status = status == HW_OK ? heritage_take_places(s, type, &own, error) : status;
    if (status == HW_OK && !(note_natural(&s->spots[type]) && bring_back(s, type, &own))) {
        status = FAIL_MEMORY(error, "planning the places");
    }
    free(own.items);
    TRY(status);
    oust_removed(s, type);
    if (type == HW_PLACE_SITE) {
        oust_sites_beside_towns(s);
    }
    drop_ousted(&s->spots[type]);
    return HW_OK;
}

hw_status keep_count(settlement *s, hw_place_type type, size_t wanted, natural_planner add_more,
                     hw_error *error)
{
    if (heritage_has_setting(s, type == HW_PLACE_TOWN ? PARAMETER_towns : PARAMETER_sites)) {
        return HW_OK;
    }
    spot_list *list = &s->spots[type];
    for (size_t index = list->count, left = list->count; index-- > 0 && left > wanted;) {
        list->items[index].is_ousted = true;
        left -= list->items[index].kept == NOT_KEPT;
    }
    drop_ousted(list);
    if (list->count >= (s->former != NULL ? wanted : list->natural_count)) {
        return HW_OK;
    }

    uint16_t *natural_gaps = s->gaps;
    s->gaps = array_new(s->ground.count, sizeof *s->gaps);
    hw_status status = s->gaps != NULL ? HW_OK : FAIL_MEMORY(error, "planning the places");
    if (status == HW_OK) {
        settlement_clear_gaps(s);
        status = add_more(s, error);
    }
    free(s->gaps);
    s->gaps = natural_gaps;
    return status;
}
