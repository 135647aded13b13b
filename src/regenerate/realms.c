/* Gives the new world's realms the texts and the borders that a user gave the old ones. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/edit/heirs.h"
#include "places/edit/points.h"
#include "places/edit/realm_land.h"
#include "places/kinds.h"
#include "places/places.h"
#include "regenerate/replay.h"

typedef struct gift {
    hw_offset cell;
    int32_t realm;
} gift;

typedef struct lineage {
    replay *r;
    size_t old_count, count;
    int32_t *heirs;   /* By old realm: the new one, or -1. */
    int32_t *formers; /* And the other way. */
    gift *gifts;
    size_t gift_count, gift_capacity;
} lineage;

static hw_place realm_at(const hw_world *world, size_t index)
{
    hw_place realm = {0};
    hw_place capital;
    (void)hw_world_place(world, HW_PLACE_REALM, index, &realm);
    realm.cell =
        hw_world_place(world, HW_PLACE_TOWN, (size_t)realm.capital, &capital) ? capital.cell : realm.cell;
    return realm;
}

static void pair(const lineage *job, size_t former, int32_t heir)
{
    if (heir >= 0 && job->heirs[former] < 0 && job->formers[heir] < 0) {
        job->heirs[former] = heir;
        job->formers[heir] = (int32_t)former;
    }
}

/* By name, and failing that by who has the old capital's cell. */
static void find_heirs(const lineage *job, edit_step *step)
{
    const replay *r = job->r;
    const feature *old = r->old->features[FEATURE_realm].list;
    for (size_t former = 0; former < job->old_count; former++) {
        for (size_t heir = 0; heir < job->count; heir++) {
            const bool is_same =
                strcmp(old[former].name, r->world->features[FEATURE_realm].list[heir].name) == 0;
            pair(job, former, is_same ? (int32_t)heir : -1);
        }
    }
    for (size_t former = 0; former < job->old_count; former++) {
        const hw_offset seat = realm_at(r->old, former).cell;
        if (job->heirs[former] < 0 && replay_has_cell(r, seat)) {
            pair(job, former, realm_on(step, cell_of(r->world, seat)));
        }
    }
}

static void pass_texts_on(const lineage *job, edit_step *step, size_t former)
{
    replay *r = job->r;
    const hw_place old = realm_at(r->old, former);
    hw_place heir;
    if (old.is_users && hw_world_place(r->world, HW_PLACE_REALM, (size_t)job->heirs[former], &heir)) {
        heir.kind = old.kind;
        heir.name = old.name;
        heir.note = old.note;
        heir.is_users = true;
        put_place(step, (size_t)job->heirs[former], heir);
    } else if (old.is_users) {
        hw_place bearer = old;
        bearer.cell = replay_nearest_cell(r, old.cell);
        const hw_offset at = leave_landmark(step, bearer);
        (void)edit_check(step,
                         replay_list_place(r, &old, "no realm is left for it; kept as a landmark at %d,%d",
                                           at.row, at.col));
    } else if (old.has_own_borders && job->heirs[former] < 0) {
        (void)edit_check(step, replay_list_place(r, &old, "gone, with the borders that you gave it"));
    }
}

static bool has_own_borders(const lineage *job, int32_t former)
{
    return former >= 0 && realm_traits_of(job->r->old, (size_t)former).has_own_borders;
}

/* If every realm lives on, each keeps its colour too. */
static void pass_traits_on(const lineage *job, edit_step *step)
{
    colouring c = {0};
    bool keeps_colours = edit_check_memory(step, colouring_create(step->world, &c));
    for (size_t heir = 0; heir < job->count; heir++) {
        keeps_colours &= job->formers[heir] >= 0;
    }
    for (size_t index = world_feature_count(step->world, FEATURE_realm_traits); index-- > 0;) {
        edit_remove_feature(step, FEATURE_realm_traits, index);
    }
    for (size_t heir = 0; step->status == HW_OK && heir < job->count; heir++) {
        const int32_t former = job->formers[heir];
        const realm_traits traits = {keeps_colours ? (uint8_t)realm_colour(job->r->old, (size_t)former)
                                                   : c.traits[heir].colour,
                                     has_own_borders(job, former)};
        feature added;
        if (realm_traits_to_feature(heir, traits, &added)) {
            edit_add_feature(step, FEATURE_realm_traits, &added);
        }
    }
    colouring_free(&c);
}

/* A realm whose borders a user changed has just the land that it had, as far as that is still land. */
static hw_status note_gift(void *context, hw_offset at, const cell_values *old, const cell_values *now)
{
    lineage *job = context;
    const int32_t former = (int32_t)old->of[PLANE_realm] - 1;
    const int32_t holder = (int32_t)now->of[PLANE_realm] - 1;
    if (former >= (int32_t)job->old_count || !hw_tile_is_land(old->of[PLANE_tile]) ||
        !hw_tile_is_land(now->of[PLANE_tile])) {
        return HW_OK;
    }
    const int32_t heir = former >= 0 ? job->heirs[former] : -1;
    if (heir == holder || (former >= 0 && heir < 0) ||
        !(has_own_borders(job, former) || (holder >= 0 && has_own_borders(job, job->formers[holder])))) {
        return HW_OK;
    }
    if (!array_reserve(&job->gifts, &job->gift_capacity, job->gift_count + 1, sizeof *job->gifts)) {
        return FAIL_MEMORY(job->r->error, "the realms");
    }
    job->gifts[job->gift_count++] = (gift){at, heir};
    return HW_OK;
}

static hw_status give_again(lineage *job)
{
    const replay *r = job->r;
    TRY(replay_compare(r, r->world, PLANE_realm, note_gift, job));
    hw_offset *cells = array_new(job->gift_count + 1, sizeof *cells);
    hw_status status = cells != NULL ? HW_OK : FAIL_MEMORY(r->error, "the realms");
    for (int32_t realm = -1; status == HW_OK && realm < (int32_t)job->count; realm++) {
        size_t count = 0;
        for (size_t index = 0; index < job->gift_count; index++) {
            cells[count] = job->gifts[index].cell;
            count += job->gifts[index].realm == realm;
        }
        status = count > 0 ? hw_world_give_cells(r->world, realm, cells, count, 0, r->error) : HW_OK;
    }
    free(cells);
    return status;
}

static hw_status pass_on(lineage *job)
{
    memset(job->heirs, UINT8_MAX, job->old_count * sizeof *job->heirs);
    memset(job->formers, UINT8_MAX, job->count * sizeof *job->formers);
    edit_step step = edit_begin(job->r->world, job->r->error);
    find_heirs(job, &step);
    bool has_gifts = false;
    for (size_t former = 0; former < job->old_count; former++) {
        pass_texts_on(job, &step, former);
        has_gifts |= has_own_borders(job, (int32_t)former) && job->heirs[former] >= 0;
    }
    pass_traits_on(job, &step);
    TRY(edit_end(&step));
    return has_gifts ? give_again(job) : HW_OK;
}

hw_status replay_realms(replay *r)
{
    lineage job = {.r = r,
                   .old_count = hw_world_place_count(r->old, HW_PLACE_REALM),
                   .count = hw_world_place_count(r->world, HW_PLACE_REALM)};
    job.heirs = array_new(job.old_count + 1, sizeof *job.heirs);
    job.formers = array_new(job.count + 1, sizeof *job.formers);
    const hw_status status =
        job.heirs != NULL && job.formers != NULL ? pass_on(&job) : FAIL_MEMORY(r->error, "the realms");
    free(job.heirs);
    free(job.formers);
    free(job.gifts);
    return status;
}
