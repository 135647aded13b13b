/* Scatters sites, away from towns. */
#include "base/error.h"
#include "base/numbers.h"
#include "places/removed.h"
#include "places/users.h"

enum {
    ROOT_OF_LAND_PER_SITE = 2,
    LEAST_SITE_GAP = 2,
    /* Sites favour rough country. */
    SITE_LUCK = 180,
    GAIN_ROUGH = 50
};

/* Among patches, it is the districts that have those of `auto`. */
static size_t wanted_sites(const settlement *s)
{
    const int64_t land = s->ground.step == 1 ? s->land_count : 0;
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

static int first_spacing(const settlement *s)
{
    const size_t places = max_size(wanted_sites(s) + s->spots[HW_PLACE_TOWN].natural_count, 1);
    return max_int((int)root_of(s->land_count / (int64_t)places), LEAST_SITE_GAP);
}

/* By the scores in `tolls`, until there are enough. */
static hw_status add_sites(settlement *s, hw_error *error)
{
    const spot_list *sites = &s->spots[HW_PLACE_SITE];
    const size_t wanted = wanted_sites(s);
    const uint32_t candidate_count = settlement_sort_nodes(s, s->tolls);
    uint32_t uses[MOST_KINDS] = {0};
    for (int spacing = first_spacing(s); spacing >= LEAST_SITE_GAP; spacing -= 1 + spacing / 8) {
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
    return snap_places(s, HW_PLACE_SITE, error);
}

static hw_status plan_natural_sites(settlement *s, hw_error *error)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const int spacing = first_spacing(s);
    for (size_t index = 0; index < towns->natural_count; index++) {
        settlement_keep_clear(s, towns->natural[index].node, spacing);
    }
    score_sites(s);
    return add_sites(s, error);
}

static hw_status add_more_sites(settlement *s, hw_error *error)
{
    settlement_keep_all_clear(s, HW_PLACE_TOWN, first_spacing(s));
    settlement_keep_all_clear(s, HW_PLACE_SITE, first_spacing(s));
    removed_bar(s, HW_PLACE_SITE, s->tolls);
    return add_sites(s, error);
}

/* After it, `gaps` has the user's towns and sites too. */
hw_status plan_sites(settlement *s, hw_error *error)
{
    if (wanted_sites(s) > 0 || s->settings->sites == SETTING_AUTO) {
        TRY(plan_around_users(s, HW_PLACE_SITE, plan_natural_sites, error));
    }
    if (s->settings->sites > 0) {
        TRY(keep_count(s, HW_PLACE_SITE, wanted_sites(s), add_more_sites, error));
    }
    settlement_keep_all_clear(s, HW_PLACE_TOWN, 1);
    settlement_keep_all_clear(s, HW_PLACE_SITE, 1);
    return HW_OK;
}
