/* Scatters sites, away from towns. */
#include "base/error.h"
#include "base/numbers.h"
#include "places/removed.h"

enum {
    LAND_PER_SITE = 420,
    ROOT_OF_LAND_PER_SITE = 2,
    LEAST_SITE_GAP = 2,
    /* Sites favour rough country. */
    SITE_LUCK = 180,
    GAIN_ROUGH = 50
};

static size_t wanted_sites(const settlement *s)
{
    const int64_t land = settlement_reckoned_land(s);
    return (
        size_t)(s->settings->sites != SETTING_AUTO
                    ? s->settings->sites
                    : at_density(s->settings, land / LAND_PER_SITE + root_of(land) / ROOT_OF_LAND_PER_SITE));
}

static void score_sites(settlement *s)
{
    for (uint32_t node = 0; node < s->ground.count; node++) {
        const lattice_node *here = &s->ground.nodes[node];
        s->tolls[node] = 0;
        if (hw_tile_is_land(here->tile) && (here->river == 0 || s->ground.step > 1)) {
            const uint32_t luck = hash_below(place_hash(s->salt, PURPOSE_SITES, node), SITE_LUCK);
            s->tolls[node] =
                (uint8_t)(1 + luck + (tile_is_in(TILES_HIGH | TILES_WOODS, here->tile) ? GAIN_ROUGH : 0));
        }
    }
}

hw_status plan_sites(settlement *s, hw_error *error)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const spot_list *sites = &s->spots[HW_PLACE_SITE];
    const size_t wanted = wanted_sites(s);
    if (wanted == 0) {
        return HW_OK;
    }
    score_sites(s);
    removed_bar(s, HW_PLACE_SITE, s->tolls);
    const uint32_t candidate_count = settlement_sort_nodes(s, s->tolls);

    int spacing = max_int((int)root_of(s->land_count / (int64_t)(wanted + towns->count)), LEAST_SITE_GAP);
    for (size_t index = 0; index < END_OF(towns->count, sites->count); index++) {
        const spot *taken = index < towns->count ? &towns->items[index] : &sites->items[index - towns->count];
        settlement_keep_clear(s, taken->node, spacing);
    }
    uint32_t uses[MOST_KINDS] = {0};
    for (; spacing >= LEAST_SITE_GAP; spacing -= 1 + spacing / 8) {
        for (uint32_t index = 0; index < candidate_count && sites->count < wanted; index++) {
            const uint32_t node = s->queue[index];
            if (s->gaps[node] < spacing) {
                continue;
            }
            const uint32_t hash = place_hash(s->salt, PURPOSE_SITES, s->ground.count + node);
            const int kind = place_kind_pick(HW_PLACE_SITE, s->ground.nodes[node].tile, hash, uses);
            if (settlement_add(s, HW_PLACE_SITE, node, kind) == NULL) {
                return FAIL_MEMORY(error, "the sites");
            }
            settlement_keep_clear(s, node, spacing);
        }
    }
    TRY(snap_places(s, HW_PLACE_SITE, error));
    return HW_OK;
}
