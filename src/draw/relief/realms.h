/* Realms on a relief picture: a wash that deepens toward each border, and a line along it. */
#pragma once

#include "draw/relief/relief.h"

/* Who holds each node of a ground. */
typedef struct holders {
    const ground *land;
    uint16_t *of; /* As the realm plane, or ON_WATER. */
} holders;

/* `out` always needs holders_free. */
hw_status holders_create(const ground *land, holders *out, hw_error *error);
void holders_free(holders *map);

/* As ground_take. */
void holders_take(holders *map, const cell_window *band, hw_region rows);

/* Colours the ground's nodes, so that the wash ends at the shore and is lit with the land. */
hw_status realms_wash(const holders *map, double node_px, hw_error *error);

/* Draws the borders over RGBA pixels. */
void realms_outline(const holders *map, const relief *view, hw_rect rect, uint8_t *rgba, size_t stride);
