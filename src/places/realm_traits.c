/* Stores realms' traits, and chooses their colours. */
#include "places/realm_traits.h"

#include <limits.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/places.h"

realm_traits realm_traits_of(const hw_world *world, size_t realm)
{
    const feature_set *stored = &world->features[FEATURE_realm_traits];
    for (size_t low = 0, high = stored->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const int64_t *found = stored->list[middle].attributes;
        if (found[TRAITS_REALM] == (int64_t)realm) {
            return (realm_traits){(uint8_t)((uint64_t)found[TRAITS_COLOUR] % HW_REALM_COLOURS),
                                  found[TRAITS_OWN_BORDERS] != 0};
        }
        low = found[TRAITS_REALM] < (int64_t)realm ? middle + 1 : low;
        high = found[TRAITS_REALM] < (int64_t)realm ? high : middle;
    }
    return (realm_traits){.colour = (uint8_t)(realm % HW_REALM_COLOURS)};
}

bool realm_traits_to_feature(size_t realm, realm_traits traits, feature *out)
{
    *out = (feature){.attributes = {[TRAITS_REALM] = (int64_t)realm,
                                    [TRAITS_COLOUR] = traits.colour,
                                    [TRAITS_OWN_BORDERS] = traits.has_own_borders}};
    return traits.has_own_borders || traits.colour != realm % HW_REALM_COLOURS;
}

hw_status realm_traits_add(hw_world *world, size_t realm, realm_traits traits, hw_error *error)
{
    feature added;
    return realm_traits_to_feature(realm, traits, &added)
               ? world_add_feature(world, FEATURE_realm_traits, &added, error)
               : HW_OK;
}

bool colouring_create(const hw_world *world, colouring *out)
{
    const size_t count = min_size(hw_world_place_count(world, HW_PLACE_REALM), UINT16_MAX);
    *out = (colouring){count, array_new(count + 1, sizeof *out->traits),
                       array_new(count * count / CHAR_BIT + 1, 1)};
    for (size_t realm = 0; out->traits != NULL && realm < count; realm++) {
        out->traits[realm] = realm_traits_of(world, realm);
    }
    return out->traits != NULL && out->borders != NULL;
}

void colouring_free(colouring *c)
{
    free(c->traits);
    free(c->borders);
}

static size_t bit_of(const colouring *c, size_t first, size_t second)
{
    return min_size(first, second) * c->count + max_size(first, second);
}

static bool are_neighbours(const colouring *c, size_t first, size_t second)
{
    const size_t bit = bit_of(c, first, second);
    return c->borders[bit / CHAR_BIT] >> bit % CHAR_BIT & 1;
}

void colouring_note(colouring *c, unsigned realm, unsigned other)
{
    if (realm != other && realm != 0 && other != 0 && realm <= c->count && other <= c->count) {
        const size_t bit = bit_of(c, realm - 1, other - 1);
        c->borders[bit / CHAR_BIT] |= (uint8_t)(1U << bit % CHAR_BIT);
    }
}

static void note_around(colouring *c, const grid *g, const uint16_t *realms, size_t stride, hw_offset at)
{
    const unsigned own = realms[(size_t)at.row * stride + (size_t)at.col];
    for (int row = max_int(at.row - NEIGHBOUR_REACH, 0); row <= at.row + NEIGHBOUR_REACH && row < g->rows;
         row++) {
        for (int along = at.col - NEIGHBOUR_REACH; along <= at.col + NEIGHBOUR_REACH; along++) {
            const int col = g->wrap ? floor_mod(along, g->cols) : clamp_int(along, 0, g->cols - 1);
            colouring_note(c, own, realms[(size_t)row * stride + (size_t)col]);
        }
    }
}

void colouring_note_all(colouring *c, const grid *g, const uint16_t *realms, size_t stride)
{
    for (int row = 0; row < g->rows; row++) {
        const uint16_t *here = realms + (size_t)row * stride;
        const uint16_t *above = row > 0 ? here - stride : here;
        const uint16_t *below = row + 1 < g->rows ? here + stride : here;
        for (int col = 0; col < g->cols; col++) {
            const uint16_t own = here[col];
            if (own != 0 && (col == 0 || col + 1 == g->cols || here[col - 1] != own || here[col + 1] != own ||
                             above[col] != own || below[col] != own)) {
                note_around(c, g, realms, stride, (hw_offset){row, col});
            }
        }
    }
}

/* The colour that the fewest neighbours have: its own if no earlier one has that. Later ones can yield. */
static uint8_t best_colour(const colouring *c, size_t realm)
{
    size_t costs[HW_REALM_COLOURS] = {0};
    for (size_t other = 0; other < c->count; other++) {
        if (are_neighbours(c, realm, other)) {
            costs[c->traits[other].colour] += other < realm ? c->count : 1;
        }
    }
    const uint8_t own = c->traits[realm].colour;
    uint8_t best = own;
    for (int turn = 1; costs[own] >= c->count && turn < HW_REALM_COLOURS; turn++) {
        const uint8_t colour = (uint8_t)((own + turn) % HW_REALM_COLOURS);
        best = costs[colour] < costs[best] ? colour : best;
    }
    return best;
}

static unsigned neighbours_colours(const colouring *c, size_t realm, size_t end)
{
    unsigned used = 0;
    for (size_t other = 0; other < end; other++) {
        used |= (unsigned)are_neighbours(c, realm, other) << c->traits[other].colour;
    }
    return used;
}

/* A realm with neighbours of every colour keeps one, and those that have it take others. */
static void make_way(colouring *c, size_t realm)
{
    for (size_t other = 0; other < realm; other++) {
        if (are_neighbours(c, realm, other) && c->traits[other].colour == c->traits[realm].colour) {
            const int spare = __builtin_ctz(~neighbours_colours(c, other, realm + 1));
            c->traits[other].colour = spare < HW_REALM_COLOURS ? (uint8_t)spare : c->traits[other].colour;
        }
    }
}

void colouring_solve(colouring *c)
{
    for (size_t realm = 0; realm < c->count; realm++) {
        c->traits[realm].colour = best_colour(c, realm);
        make_way(c, realm);
    }
}

hw_status realms_colour(hw_world *world, const grid *nodes, const uint16_t *realms, hw_error *error)
{
    if (hw_world_place_count(world, HW_PLACE_REALM) <= HW_REALM_COLOURS) {
        return HW_OK;
    }
    colouring c;
    hw_status status = colouring_create(world, &c) ? HW_OK : FAIL_MEMORY(error, "the realms");
    if (status == HW_OK) {
        colouring_note_all(&c, nodes, realms, (size_t)nodes->cols);
        colouring_solve(&c);
    }
    for (size_t realm = 0; status == HW_OK && realm < c.count; realm++) {
        status = realm_traits_add(world, realm, c.traits[realm], error);
    }
    colouring_free(&c);
    return status;
}
