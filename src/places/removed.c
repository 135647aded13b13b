/* Finds on the lattice the places that a user removed. */
#include "places/removed.h"

#include <string.h>

#include "places/places.h"
#include "places/territory.h"

enum {
    BARRED_CELLS = 2,
    BARRED_PATCHES = 1
};

uint32_t removed_next(const settlement *s, hw_place_type type, const char *kind, size_t *index)
{
    const feature_set *removed = &s->world->features[FEATURE_removed_place];
    while (*index < removed->count) {
        const feature *each = &removed->list[(*index)++];
        if (each->attributes[REMOVED_TYPE] == type && (kind == NULL || strcmp(each->subtype, kind) == 0)) {
            return lattice_node_at(&s->ground, grid_offset(&s->world->grid, each->cells[0]));
        }
    }
    return NO_NODE;
}

static void bar(void *context, uint32_t node, int steps)
{
    (void)steps;
    ((uint8_t *)context)[node] = 0;
}

int removed_radius(const settlement *s, hw_place_type type)
{
    const int step = s->ground.step;
    return step == 1 ? BARRED_CELLS
                     : BARRED_PATCHES + (type == HW_PLACE_START ? WIDEST_START_SNAP / step : 0);
}

void removed_bar(const settlement *s, hw_place_type type, uint8_t *scores)
{
    size_t index = 0;
    for (uint32_t node; (node = removed_next(s, type, NULL, &index)) != NO_NODE;) {
        lattice_visit_disc(&s->ground, node, removed_radius(s, type), bar, scores);
    }
}
