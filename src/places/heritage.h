/* Lets a settlement prefer the places, realms and names of a former world, wherever their ground is still
 * fit. Each call does nothing unless the settlement has a `former`. */
#pragma once

#include "places/namer.h"
#include "places/settlement.h"

/* Whether there is a former world, and it had this setting. */
static inline bool heritage_has_setting(const settlement *s, parameter_id id)
{
    return s->former != NULL && s->former->config.values[id] == s->settings->values[id];
}

/* The former place that a spot carries on, or NULL. */
const feature *heritage_of(const settlement *s, hw_place_type type, const spot *heir);

/* Puts the former places of a type in place of the natural ones, and keeps of those only as many as are still
 * needed, where there is room. `own` has the user's. */
hw_status heritage_take_places(settlement *s, hw_place_type type, const spot_list *own, hw_error *error);

/* Gives each resource the kind that its cell had, if that still suits. False if there is no memory. */
bool heritage_take_resources(const settlement *s);

/* Lists the former realms on their seats, which are left empty, and may change how many are `wanted`. False
 * here and below if there is no memory. */
bool heritage_take_seats(settlement *s, size_t *wanted);

/* Brings back the former borders, if the realms are all the former ones. */
hw_status heritage_take_borders(settlement *s, hw_error *error);

/* Whether two settings take their names from the same file, or from none. */
bool have_same_names(const hw_config *a, const hw_config *b);

/* Names the natural places that carry on former ones, and keeps all former names from being made again. */
bool heritage_take_names(const settlement *s, namer *n);

/* On a large world, the culture that named the lesser places near a node. Otherwise `usual`. */
size_t heritage_culture(const settlement *s, const namer *n, uint32_t node, size_t usual);
