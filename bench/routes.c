/* Finds one route in a world that was just opened, and prints its processor time as JSON. With a seed in
 * place of the cells, it prints a pair of land cells to try. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <hexworld/hexworld.h>

#include "base/error.h"
#include "base/hash.h"

enum {
    MOST_TRIES = 10000
};

typedef struct traveller {
    hw_engine *engine;
    hw_world *world;
    hw_search *search;
    hw_routing *routing;
    hw_error *error;
} traveller;

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

static hw_status route_in_slices(traveller *t, const hw_offset ends[2], hw_path *route, double *longest)
{
    TRY(hw_routing_begin(t->search, t->world, ends[0], ends[1], &t->routing, t->error));
    while (route->length == 0) {
        const double start = processor_seconds();
        const hw_status status = hw_routing_step(t->routing, route, t->error);
        *longest = fmax(*longest, processor_seconds() - start);
        TRY(status);
    }
    return HW_OK;
}

static hw_status time_route(traveller *t, bool is_fast, const hw_offset ends[2])
{
    hw_path route = {0};
    double longest = 0;
    const double start = processor_seconds();
    const hw_status status = is_fast
                                 ? route_in_slices(t, ends, &route, &longest)
                                 : hw_world_route(t->search, t->world, ends[0], ends[1], &route, t->error);
    TRY(status == HW_ERROR_NOT_FOUND ? HW_OK : status);
    printf("{\"seconds\": %.6f, \"slice\": %.6f, \"cost\": %.15g, \"cells\": %zu}\n",
           processor_seconds() - start, longest, route.cost, route.length);
    return HW_OK;
}

/* So many steps apart in any direction, with a route of under twice that; or for 0 steps, with no route. */
static hw_status print_pair(const traveller *t, uint32_t seed, int steps)
{
    const hw_world_info size = hw_world_describe(t->world);
    for (uint64_t draw = 0; draw < 4 * (uint64_t)MOST_TRIES; draw += 4) {
        hw_offset ends[2];
        for (uint64_t end = 0; end < 2; end++) {
            ends[end] = (hw_offset){(int)hash_below(hash_at(seed, draw + 2 * end), (uint32_t)size.rows),
                                    (int)hash_below(hash_at(seed, draw + 2 * end + 1), (uint32_t)size.cols)};
        }
        const hw_node first = hw_offset_to_node(ends[0], 0);
        const hw_node second = hw_offset_to_node(ends[1], 0);
        const int64_t q = second.q - first.q;
        const int64_t r = second.r - first.r;
        const int64_t apart = (llabs(q) + llabs(r) + llabs(q + r)) / 2;
        if (steps > 0 && apart > 0) {
            ends[1] = hw_node_to_offset(
                (hw_node){first.q + (int32_t)(q * steps / apart), first.r + (int32_t)(r * steps / apart), 0});
        }
        hw_path route;
        if (hw_tile_is_land(hw_world_cell(t->world, ends[0]).tile) &&
            hw_tile_is_land(hw_world_cell(t->world, ends[1]).tile)) {
            const hw_status status = hw_world_route_fast(t->search, t->world, ends[0], ends[1], &route, NULL);
            if (steps > 0 ? status == HW_OK && route.length < 2 * (size_t)steps
                          : status == HW_ERROR_NOT_FOUND) {
                printf("%d %d %d %d\n", ends[0].row, ends[0].col, ends[1].row, ends[1].col);
                return HW_OK;
            }
        }
    }
    return FAIL(t->error, HW_ERROR_NOT_FOUND, "the world has no such pair");
}

static hw_status travel(traveller *t, char **words)
{
    TRY(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &t->engine, t->error));
    TRY(hw_world_load(t->engine, words[0], &t->world, t->error));
    TRY(hw_search_create(NULL, &t->search, t->error));
    if (words[4] == NULL) {
        return print_pair(t, (uint32_t)number_in(words[2]), number_in(words[3]));
    }
    const hw_offset ends[2] = {{number_in(words[2]), number_in(words[3])},
                               {number_in(words[4]), number_in(words[5])}};
    return time_route(t, strcmp(words[1], "fast") == 0, ends);
}

int main(int count, char **arguments)
{
    hw_error error = {
        .message = "usage: hexworld-routes WORLD pair SEED STEPS, or WORLD fast|exact ROW COL ROW COL"};
    traveller t = {.error = &error};
    const bool is_done = (count == 5 || count == 7) && travel(&t, arguments + 1) == HW_OK;
    hw_routing_free(t.routing);
    hw_search_free(t.search);
    hw_world_free(t.world);
    hw_engine_free(t.engine);
    if (!is_done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
