/* What a start would have in reach: water, and ground for the strategic resources. */
#pragma once

#include "places/kinds.h"
#include "places/lattice.h"

/* The scarcer ground is given out in this order. */
typedef enum strategic_kind {
    STRATEGIC_IRON,
    STRATEGIC_HORSES,
    STRATEGIC_TIMBER,
    STRATEGIC_STONE,
    STRATEGIC_COPPER,
    STRATEGIC_COUNT
} strategic_kind;

enum {
    STRATEGIC_REACH = 8, /* Steps from a start. */

    /* A bit for the ground of each strategic kind, and two for what is on or beside the node. */
    ASSETS_STRATEGIC = (1 << STRATEGIC_COUNT) - 1,
    ASSETS_VITAL = 1 << STRATEGIC_IRON | 1 << STRATEGIC_HORSES,
    ASSET_WATER = 1 << STRATEGIC_COUNT, /* A river, a lake or the sea. */
    ASSET_RIVER = ASSET_WATER << 1
};

/* Its index among the kinds of resource. */
int strategic_resource(strategic_kind kind);

/* Sets a byte for each node. Without `has_resources`, every node has the strategic bits. False if there is no
 * memory. */
bool survey_assets(const lattice *ground, bool has_resources, uint8_t *assets);

static inline bool has_assets(unsigned assets, unsigned needs)
{
    return (assets & needs) == needs;
}
