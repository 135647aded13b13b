/* Reveals and conceals the hexes, routes and sites that `hexworld edit` names. */
#include "edit_fog.h"

#include <string.h>

#include "common/interrupt.h"

typedef struct fog_area {
    hw_offset stops[MOST_STOPS];
    size_t count;
    int32_t radius; /* -1 if none was given. */
} fog_area;

bool is_fog_order(const place_order *order)
{
    return strcmp(order->verb, "reveal") == 0 || strcmp(order->verb, "conceal") == 0;
}

static bool is_on_map(const hw_world *world, const fog_area *area)
{
    const hw_world_info info = hw_world_describe(world);
    const hw_offset last = area->stops[area->count - 1];
    return last.row < info.rows && last.col < info.cols;
}

/* No row has as many digits as a label. */
static bool ends_like_label(const hw_world *world, const char *text)
{
    const hw_world_info info = hw_world_describe(world);
    char label[HW_LABEL_SIZE];
    hw_world_label(world, (hw_offset){info.rows - 1, info.cols / 2}, label);
    const char *last = strrchr(text, '.') != NULL ? strrchr(text, '.') + 1 : text;
    return strlen(last) == strlen(label) && strspn(last, "0123456789") == strlen(last);
}

/* A last number is a radius, unless the text names cells of the map without one. */
static hw_status find_fog_area(const hw_world *world, const char *text, fog_area *area, hw_error *error)
{
    *area = (fog_area){.radius = -1};
    const hw_status status = find_stops(world, text, area->stops, &area->count, error);
    const char *comma = strrchr(text, ',');
    int64_t radius = 0;
    const char *rest = comma != NULL ? option_scan_numbers(comma + 1, "", 1, &radius) : NULL;
    if (rest == NULL || *rest != '\0') {
        return status;
    }

    char places[HW_MESSAGE_SIZE];
    (void)snprintf(places, sizeof places, "%.*s", (int)(comma - text), text);
    const bool is_label = ends_like_label(world, places);
    if (status == HW_OK && !is_label && is_on_map(world, area)) {
        return HW_OK;
    }
    fog_area shorter = {0};
    hw_error cause = {0};
    if (find_stops(world, places, shorter.stops, &shorter.count, &cause) != HW_OK) {
        return is_label ? report_fail(error, cause.status, "%s", cause.message) : status;
    }
    if (hw_world_find_label(world, comma + 1, &(hw_offset){0}, NULL) == HW_OK) {
        return report_fail(
            error, HW_ERROR_ARGUMENT,
            "%.200s is a label, not a radius; give the option once for each hex, or A..B for a route",
            comma + 1);
    }
    if (radius < 0 || radius > HW_MAX_REVEALED_RADIUS) {
        return report_fail(error, HW_ERROR_ARGUMENT, "a radius must be 0 to %d, not %.200s",
                           HW_MAX_REVEALED_RADIUS, comma + 1);
    }
    *area = shorter;
    area->radius = (int32_t)radius;
    return HW_OK;
}

static bool is_interrupted(void *user)
{
    (void)user;
    return interrupt_was_caught();
}

static hw_status set_route(hw_search *search, hw_world *world, const fog_area *area, bool reveals,
                           hw_error *error)
{
    for (size_t leg = 0; leg + 1 < area->count; leg++) {
        hw_path route;
        CHECK(hw_world_route(search, world, area->stops[leg], area->stops[leg + 1], &route, error));
        CHECK(hw_world_set_explored(world, route.cells, route.length, area->radius, reveals, error));
    }
    return HW_OK;
}

static hw_status set_area(hw_world *world, const fog_area *area, bool reveals, hw_error *error)
{
    if (area->count == 1) {
        return hw_world_set_explored(world, area->stops, 1, area->radius, reveals, error);
    }
    hw_search *search = NULL;
    CHECK(hw_search_create(&(hw_search_options){.is_cancelled = is_interrupted}, &search, error));
    const hw_status status = set_route(search, world, area, reveals, error);
    hw_search_free(search);
    return status;
}

hw_status fog_order_obey(const place_order *order, hw_world *world, FILE *listing, hw_error *error)
{
    const bool reveals = strcmp(order->verb, "reveal") == 0;
    const char *done = reveals ? "revealed" : "concealed";
    fog_area area;
    CHECK(find_fog_area(world, order->value, &area, error));

    hw_place site;
    if (area.count == 1 && area.radius < 0 && names_site(world, order->value, &site)) {
        (void)fprintf(listing, "%s %s %s at %d,%d\n", done, site.kind, site.name, site.cell.row,
                      site.cell.col);
        return hw_world_set_revealed(world, site.cell, reveals, error);
    }
    const bool had_fog = hw_world_has_fog(world);
    area.radius = area.radius < 0 ? 0 : area.radius;
    CHECK(set_area(world, &area, reveals, error));
    (void)fprintf(listing, "%s %s%s\n", done, order->value,
                  had_fog ? "" : "; fog now covers all other hexes");
    return HW_OK;
}
