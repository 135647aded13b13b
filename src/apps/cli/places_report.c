/* Counts places, and lays out the starts as a table. */
#include "places_report.h"

#include <stdio.h>
#include <string.h>

static void add_count(char text[HW_MESSAGE_SIZE], size_t count, const char *name)
{
    const size_t used = strlen(text);
    if (count > 0) {
        (void)snprintf(text + used, HW_MESSAGE_SIZE - used, "%s%zu %s%s", used > 0 ? ", " : "", count, name,
                       count == 1 ? "" : "s");
    }
}

/* A crop lists every realm of the whole world, and those with no land in it have no width. */
static size_t count_present(const hw_world *world, hw_place_type type)
{
    size_t count = hw_world_place_count(world, type);
    hw_offset origin;
    hw_place realm;
    for (size_t index = 0; type == HW_PLACE_REALM && hw_world_origin(world, &origin) &&
                           hw_world_place(world, type, index, &realm);
         index++) {
        count -= realm.width == 0;
    }
    return count;
}

static void report_starts(const hw_world *world)
{
    report_note("  start         cell  nearby  territory");
    hw_place start;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_START, index, &start); index++) {
        char cell[HW_VALUE_SIZE];
        (void)snprintf(cell, sizeof cell, "%d,%d", start.cell.row, start.cell.col);
        report_note("  %5zu  %11s  %6.0f  %9.0f", index + 1, cell, start.nearby, start.territory);
    }
    const hw_fairness found = hw_world_fairness(world);
    if (hw_world_place_count(world, HW_PLACE_START) > 1) {
        report_note("  %-18s  %6.2f  %9.2f", "worst over best", found.nearby_ratio, found.territory_ratio);
        report_note("  %s: the nearest two are %d steps apart; fair is at least 0.95, 0.70 and %d steps",
                    found.is_fair ? "fair" : "not fair", found.least_gap, found.wanted_gap);
    }
}

void places_report(const hw_world *world)
{
    char text[HW_MESSAGE_SIZE] = "";
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        add_count(text, count_present(world, type), hw_place_type_name(type));
    }
    add_count(text, hw_world_way_count(world, HW_WAY_ROAD), "road");
    add_count(text, hw_world_way_count(world, HW_WAY_SEA_ROUTE), "sea route");
    if (text[0] != '\0') {
        report_clear_progress();
        report_note(hw_world_has_lesser_places(world) ? "greatest places: %s" : "places: %s", text);
    }
    if (hw_world_has_lesser_places(world)) {
        report_clear_progress();
        report_note("  there are more everywhere; any --region or --crop has its own");
    }
    if (hw_world_place_count(world, HW_PLACE_START) > 0) {
        report_starts(world);
    }
}
