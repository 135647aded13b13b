/* Lists the generated places that did not stay. */
#include "base/error.h"
#include "base/numbers.h"
#include "places/edit/points.h"
#include "regenerate/replay.h"

enum {
    MOST_LINES = 20 /* Of each type. */
};

/* The places of one type in the new world. */
typedef struct register_of_places {
    block_table names; /* Each with its hw_offset. */
    block_table cells;
} register_of_places;

static bool enter_all(const hw_world *world, hw_place_type type, register_of_places *known)
{
    hw_place place;
    for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
        const uint32_t number = block_obtain(&known->names, replay_name_key(place.name));
        if (number == NO_BLOCK || block_obtain(&known->cells, cell_of(world, place.cell)) == NO_BLOCK) {
            return false;
        }
        *(hw_offset *)block_at(&known->names, number) = place.cell;
    }
    return true;
}

/* One that has only another name is not gone, and only a town's move matters. */
static hw_status list_type(replay *r, hw_place_type type, const register_of_places *known)
{
    size_t count = 0;
    hw_place old;
    for (size_t index = 0; hw_world_place(r->old, type, index, &old); index++) {
        const uint32_t named = block_find(&known->names, replay_name_key(old.name));
        if (old.is_users || (named != NO_BLOCK && type != HW_PLACE_TOWN) ||
            (replay_has_cell(r, old.cell) &&
             block_find(&known->cells, cell_of(r->world, old.cell)) != NO_BLOCK) ||
            count++ >= MOST_LINES) {
            continue;
        }
        const hw_offset *to = named != NO_BLOCK ? block_at(&known->names, named) : NULL;
        TRY(to != NULL ? replay_list_place(r, &old, "generated; moved to %d,%d", to->row, to->col)
                       : replay_list_place(r, &old, "generated; gone"));
    }
    return count > MOST_LINES ? replay_list(r, "%ss: %zu more that were generated have moved or gone",
                                            hw_place_type_name(type), count - MOST_LINES)
                              : HW_OK;
}

hw_status replay_list_gone(replay *r)
{
    static const hw_place_type named[] = {HW_PLACE_REALM, HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_LANDMARK};
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && index < COUNT_OF(named); index++) {
        register_of_places known = {.names.block_bytes = sizeof(hw_offset), .cells.block_bytes = 1};
        status = enter_all(r->world, named[index], &known) ? list_type(r, named[index], &known)
                                                           : FAIL_MEMORY(r->error, "the listing");
        block_table_free(&known.names);
        block_table_free(&known.cells);
    }
    return status;
}
