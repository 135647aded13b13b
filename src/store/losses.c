/* The one table of what a world may hold beyond its settings, and of the formats that keep each part. */
#include "store/losses.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "places/lesser/listing.h"
#include "places/lesser/plan.h"

enum {
    IN_HEXW = 1 << 0 | 1 << HW_FORMAT_SPARSE,
    IN_JSON = 1 << 1
};

static const struct {
    unsigned part, kept_in;
    const char *words;
} known_parts[] = {
    {PART_EDITS, IN_HEXW | IN_JSON, "edits"},
    {PART_OTHER_CELLS, IN_HEXW | IN_JSON, "cells or places that its settings may not give"},
    {PART_PLACES, IN_HEXW | IN_JSON, "places of your own"},
    {PART_TERRAIN, IN_HEXW | IN_JSON, "terrain types"},
    {PART_FIELDS, IN_HEXW, "the hextille's own fields, costs, walls, links and layers"},
    {PART_HARBORS, IN_HEXW | IN_JSON, "harbours"},
    {PART_KEYS, IN_JSON, "the original's keys or comments that are no part of a world"},
    {PART_UNREAD, 0, "the original's parts that this version cannot read"},
};

void parts_describe(unsigned parts, char text[HW_MESSAGE_SIZE])
{
    char *end = text;
    *end = '\0';
    for (size_t index = 0; index < COUNT_OF(known_parts); index++) {
        if (parts & known_parts[index].part) {
            end = stpcpy(stpcpy(end, end > text ? ", and " : ""), known_parts[index].words);
        }
    }
}

void losses_warn(const runtime *rt, const hw_world *world, hw_file_format format, const char *name)
{
    const unsigned form = format == HW_FORMAT_JSON ? IN_JSON : IN_HEXW;
    unsigned lost = world_work(world);
    for (size_t index = 0; index < COUNT_OF(known_parts); index++) {
        lost &= known_parts[index].kept_in & form ? ~known_parts[index].part : ~0U;
    }
    if (lost != 0) {
        char words[HW_MESSAGE_SIZE];
        parts_describe(lost, words);
        runtime_warn(rt, "'%s' is saved without %s", name, words);
    }
    const bool keeps_districts = format != HW_FORMAT_JSON && district_plan_of(world).step > 0;
    if (world_has_lesser(world) && !keeps_districts &&
        !lesser_can_gather(world, lesser_in(grid_region(&world->grid)))) {
        runtime_warn(
            rt, "'%s' lists only the greatest places, since it has over 2^26 cells; a crop lists all", name);
    }
}
