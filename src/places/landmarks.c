/* Finds the stretches of nature that are large enough for a name, and a cell deep inside each to bear it. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/removed.h"
#include "places/users.h"

enum {
    /* In nodes. */
    LEAST_LAKE = 4,
    LEAST_ISLAND = 5,
    LEAST_RIVER = 8,
    LEAST_RANGE = 10,
    LEAST_WOOD_OR_DESERT = 16,
    LEAST_SEA_DEPTH = 3,
    /* Water is a sea, and land no island, from this share of the map. */
    SEA_SHARE = 60,
    MAINLAND_SHARE = 40,
    /* A range has a mountain in so many nodes, or it is only hills. */
    NODES_PER_MOUNTAIN = 12,
    /* Each kind has at most the root of the map's nodes over this. */
    ROOT_PER_LANDMARK = 12,
    SEAS_ACROSS = 4,
    DEEPEST_OVER_SHALLOWEST_SEA = 3,
    SEA_SAMPLING = 7, /* One node in so many may bear a sea's name. */
    DEEPEST = UINT8_MAX
};

typedef struct search {
    settlement *s;
    uint8_t *depths; /* By node: 1 on the rim of a stretch, and more inside it. */
    uint8_t *kinds;  /* By node: the landmark_kind of the stretch that it is yet to be gathered into, or 0. */
} search;

static void measure_depths(const search *found)
{
    const uint8_t *kinds = found->kinds;
    const lattice *ground = &found->s->ground;
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        unsigned unlike = here->links != HW_ROAD_EDGES || kinds[node] == 0;
        if (!unlike) {
            for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
                unlike |= kinds[lattice_beside(ground, node, direction)] ^ kinds[node];
            }
        }
        found->depths[node] = unlike ? 1 : DEEPEST;
    }
    lattice_spread_depths(ground, found->depths);
}

static spot *add_landmark(settlement *s, uint32_t node, landmark_kind kind, uint32_t area, int width)
{
    spot *landmark = settlement_add(s, HW_PLACE_LANDMARK, node, (int)kind);
    if (landmark != NULL) {
        landmark->score = (int)area;
        landmark->width = width * s->ground.step;
    }
    return landmark;
}

static bool was_removed(const settlement *s, const uint32_t *nodes, uint32_t area, landmark_kind kind)
{
    bool found = false;
    size_t next = 0;
    for (uint32_t node; (node = removed_next(s, HW_PLACE_LANDMARK, hw_place_kind(HW_PLACE_LANDMARK, kind),
                                             &next)) != NO_NODE;) {
        for (uint32_t index = 0; index < area; index++) {
            found |= nodes[index] == node;
        }
    }
    return found;
}

/* Names the deepest of `nodes` that no town or site stands on. */
static bool add_stretch(const search *found, const uint32_t *nodes, uint32_t area, landmark_kind kind)
{
    uint32_t best = NO_NODE;
    for (const uint32_t *node = nodes; node < nodes + area; node++) {
        if (found->s->gaps[*node] > 0 && (best == NO_NODE || found->depths[*node] > found->depths[best])) {
            best = *node;
        }
    }
    if (best == NO_NODE) {
        return true;
    }
    spot *added = add_landmark(found->s, best, kind, area, (int)root_of(area));
    if (added != NULL) {
        added->is_ousted = was_removed(found->s, nodes, area, kind);
    }
    return added != NULL;
}

/* One ocean has several seas: its deepest places, well apart. */
static bool add_seas(const search *found, uint32_t least_area)
{
    settlement *s = found->s;
    const spot_list *landmarks = &s->spots[HW_PLACE_LANDMARK];
    memset(s->tolls, 0, s->ground.count);
    for (uint32_t node = 0; node < s->ground.count; node += SEA_SAMPLING) {
        const bool is_sea =
            hw_tile_is_water(s->ground.nodes[node].tile) && s->masses[s->mass_of[node]].area >= least_area;
        s->tolls[node] = is_sea && found->depths[node] >= LEAST_SEA_DEPTH ? found->depths[node] : 0;
    }
    const uint32_t count = settlement_sort_nodes(s, s->tolls);
    const int apart = (int)root_of(s->ground.count) / SEAS_ACROSS + LEAST_SEA_DEPTH;
    const size_t first = landmarks->count;
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t node = s->queue[index];
        const int depth = found->depths[node];
        bool has_room = DEEPEST_OVER_SHALLOWEST_SEA * depth >= found->depths[s->queue[0]];
        for (size_t other = first; has_room && other < landmarks->count; other++) {
            const uint32_t sea = landmarks->items[other].node;
            has_room = lattice_steps(&s->ground, node, sea) >= apart + found->depths[sea];
        }
        if (has_room && !add_landmark(s, node, LANDMARK_SEA, (uint32_t)(3 * depth * depth), 2 * depth)) {
            return false;
        }
    }
    return true;
}

static bool add_masses(const search *found)
{
    settlement *s = found->s;
    const uint32_t least_sea = s->ground.count / SEA_SHARE + LEAST_LAKE;
    for (uint32_t node = 0; node < s->ground.count; node++) {
        found->depths[node] = s->ground.nodes[node].links == HW_ROAD_EDGES ? DEEPEST : 1;
    }
    lattice_spread_depths(&s->ground, found->depths);
    bool ok = add_seas(found, least_sea);
    for (const mass *body = s->masses; ok && body < s->masses + s->mass_count; body++) {
        const uint32_t *nodes = s->by_mass + body->first;
        if (body->is_land) {
            const bool is_island =
                body->area >= LEAST_ISLAND && body->area < s->ground.count / MAINLAND_SHARE;
            ok = !is_island || add_stretch(found, nodes, body->area, LANDMARK_ISLAND);
        } else if (body->area >= LEAST_LAKE && body->area < least_sea) {
            /* What is left is an inlet, cut off by the map's edge or by a strait too narrow for the lattice.
             */
            const bool is_lake =
                !s->world->has_elevation || s->ground.nodes[*nodes].elevation >= s->world->sea_elevation;
            ok = !is_lake || add_stretch(found, nodes, body->area, LANDMARK_LAKE);
        }
    }
    return ok;
}

static bool has_named_river(const lattice *ground, uint32_t node)
{
    return ground->nodes[node].river >> (ground->step > 1 ? RIVER_WIDTH_SHIFT : 0) != 0;
}

/* Lists in the queue the stretch that `first` is in, nearest first, and returns its area. */
static uint32_t gather(const search *found, uint32_t first, landmark_kind kind)
{
    const lattice *ground = &found->s->ground;
    uint32_t *restrict queue = found->s->queue;
    uint8_t *restrict kinds = found->kinds;
    uint32_t count = 1;
    queue[0] = first;
    kinds[first] = 0;
    for (uint32_t index = 0; index < count; index++) {
        const lattice_node *here = &ground->nodes[queue[index]];
        const bool follows_course = kind == LANDMARK_RIVER && ground->step == 1;
        const unsigned open = here->links & (follows_course ? here->river : HW_ROAD_EDGES);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const uint32_t near = lattice_beside_or_self(ground, queue[index], open, direction);
            const bool belongs = kinds[near] == kind;
            queue[count] = near;
            count += belongs;
            kinds[near] &= (uint8_t)(belongs - 1);
        }
    }
    return count;
}

/* A river's name goes on its widest reach, as near as may be to the middle of that reach's heights. */
static bool add_river(const search *found, uint32_t length)
{
    settlement *s = found->s;
    int widest = 0;
    int64_t heights = 0;
    int count = 0;
    for (uint32_t index = 0; index < length; index++) {
        const lattice_node *here = &s->ground.nodes[s->queue[index]];
        const int width = here->river >> RIVER_WIDTH_SHIFT;
        heights = width > widest ? here->elevation : heights + (width == widest ? here->elevation : 0);
        count = width > widest ? 1 : count + (width == widest);
        widest = max_int(widest, width);
    }
    for (uint32_t index = 0; index < length; index++) {
        const lattice_node *here = &s->ground.nodes[s->queue[index]];
        const int64_t miss = llabs(here->elevation - heights / max_int(count, 1)) / 64;
        found->depths[s->queue[index]] =
            (uint8_t)(here->river >> RIVER_WIDTH_SHIFT == widest ? clamp_int64(DEEPEST - miss, 1, DEEPEST)
                                                                 : 0);
    }
    return add_stretch(found, s->queue, length, LANDMARK_RIVER);
}

static bool has_mountains(const settlement *s, uint32_t area)
{
    uint32_t mountains = 0;
    for (uint32_t index = 0; index < area; index++) {
        mountains += s->ground.nodes[s->queue[index]].tile == HW_TILE_MOUNTAINS;
    }
    return mountains * NODES_PER_MOUNTAIN >= area;
}

static bool add_stretches(const search *found)
{
    static const uint32_t least_areas[] = {[LANDMARK_RIVER] = LEAST_RIVER,
                                           [LANDMARK_RANGE] = LEAST_RANGE,
                                           [LANDMARK_FOREST] = LEAST_WOOD_OR_DESERT,
                                           [LANDMARK_DESERT] = LEAST_WOOD_OR_DESERT};
    settlement *s = found->s;
    bool ok = true;
    for (uint32_t node = 0; ok && node < s->ground.count; node++) {
        const landmark_kind kind = found->kinds[node];
        const uint32_t area = kind != 0 ? gather(found, node, kind) : 0;
        if (area > 0 && area >= least_areas[kind] && (kind != LANDMARK_RANGE || has_mountains(s, area))) {
            ok = kind == LANDMARK_RIVER ? add_river(found, area) : add_stretch(found, s->queue, area, kind);
        }
    }
    return ok;
}

static bool add_all(const search *found)
{
    const lattice *ground = &found->s->ground;
    uint8_t classes[HW_TILE_COUNT] = {0};
    for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
        classes[tile] = (uint8_t)landmark_of_tile(tile);
    }
    for (uint32_t node = 0; node < ground->count; node++) {
        found->kinds[node] = classes[ground->nodes[node].tile];
    }
    measure_depths(found);
    const bool ok = add_stretches(found);
    for (uint32_t node = 0; node < ground->count; node++) {
        found->kinds[node] = has_named_river(ground, node) ? LANDMARK_RIVER : 0;
    }
    return ok && add_stretches(found) && add_masses(found);
}

static int by_kind_and_size(const void *left, const void *right)
{
    const spot *a = left;
    const spot *b = right;
    return a->kind != b->kind     ? a->kind - b->kind
           : a->score != b->score ? b->score - a->score
                                  : (a->node > b->node) - (a->node < b->node);
}

/* Keeps the largest of each kind, on cells of their own, and ranks them. */
static void keep_largest(settlement *s)
{
    spot_list *landmarks = &s->spots[HW_PLACE_LANDMARK];
    qsort(landmarks->items, landmarks->count, sizeof(spot), by_kind_and_size);
    memset(s->tolls, 0, s->ground.count);
    const int most = 2 + (int)root_of(s->ground.count) / ROOT_PER_LANDMARK;
    int seen[MOST_KINDS] = {0};
    size_t count = 0;
    for (size_t index = 0; index < landmarks->count; index++) {
        spot landmark = landmarks->items[index];
        const int place = seen[landmark.kind]++;
        if (place < most && !s->tolls[landmark.node]) {
            landmark.rank = (landmark.kind != LANDMARK_SEA) + (place > most / 8) + (place > most / 2);
            landmarks->items[count++] = landmark;
            s->tolls[landmark.node] = true;
        }
    }
    landmarks->count = count;
}

static hw_status plan_natural_landmarks(settlement *s, hw_error *error)
{
    const search found = {
        .s = s, .depths = array_new(s->ground.count, 1), .kinds = array_new(s->ground.count, 1)};
    const bool ok = found.depths != NULL && found.kinds != NULL && add_all(&found);
    free(found.depths);
    free(found.kinds);
    if (ok && s->spots[HW_PLACE_LANDMARK].count > 0) {
        keep_largest(s);
    }
    return ok ? snap_places(s, HW_PLACE_LANDMARK, error) : FAIL_MEMORY(error, "the landmarks");
}

hw_status plan_landmarks(settlement *s, hw_error *error)
{
    return s->settings->landmarks ? plan_around_users(s, HW_PLACE_LANDMARK, plan_natural_landmarks, error)
                                  : HW_OK;
}
