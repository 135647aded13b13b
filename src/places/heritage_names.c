/* Carries on a former world's names, unless the file of names is another. */
#include <string.h>

#include "base/memory.h"
#include "places/heritage.h"
#include "places/lesser/plan.h"
#include "places/places.h"

bool have_same_names(const hw_config *a, const hw_config *b)
{
    return a->names == b->names &&
           (a->names == FILE_NONE ||
            strcmp(config_file_of(a, PARAMETER_names)->path, config_file_of(b, PARAMETER_names)->path) == 0);
}

static bool keeps_names(const settlement *s)
{
    return s->former != NULL && have_same_names(&s->former->config, s->settings);
}

static bool take_names(const settlement *s, hw_place_type type)
{
    const spot_list *list = &s->spots[type];
    for (spot *heir = list->natural; heir < END_OF(list->natural, list->natural_count); heir++) {
        const feature *old = heritage_of(s, type, heir);
        if (old != NULL && (old->made_by_user || keeps_names(s))) {
            heir->name = array_new(strlen(old->name) + 1, 1);
            if (heir->name == NULL) {
                return false;
            }
            strcpy(heir->name, old->name);
        }
    }
    return true;
}

/* The name of a place that is gone would only mislead if another had it. */
bool heritage_take_names(const settlement *s, namer *n)
{
    bool ok = true;
    for (hw_place_type type = 0; ok && s->former != NULL && type < HW_PLACE_TYPE_COUNT; type++) {
        const feature_set *old = &s->former->features[feature_of_place(type)];
        for (size_t index = 0; ok && keeps_names(s) && index < old->count; index++) {
            ok = old->list[index].name[0] == '\0' || namer_reserve(n, old->list[index].name);
        }
        ok = ok && take_names(s, type);
    }
    return ok;
}

size_t heritage_culture(const settlement *s, const namer *n, uint32_t node, size_t usual)
{
    if (!keeps_names(s)) {
        return usual;
    }
    const feature_set *anchors = &s->former->features[FEATURE_anchor];
    const hw_offset at = lattice_cell(&s->ground, node);
    int least = INT32_MAX;
    for (const feature *home = anchors->list;
         home < END_OF(anchors->list, anchors->count) && home->attributes[ANCHOR_TYPE] == HW_PLACE_REALM;
         home++) {
        const int steps = grid_steps(&s->former->grid, at, grid_offset(&s->former->grid, home->cells[0]));
        usual = steps < least ? (size_t)home->attributes[ANCHOR_KIND] : usual;
        least = steps < least ? steps : least;
    }
    return usual % namer_culture_count(n);
}
