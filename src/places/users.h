/* Fits a user's places in among the natural ones: those that are planned as if the user had done nothing. */
#pragma once

#include "places/settlement.h"

typedef hw_status (*natural_planner)(settlement *s, hw_error *error);

/* Sets aside the user's places of a type, has `plan` list the natural ones, and then brings the user's back.
 * One on a natural place's cell stands in for it. The others go last, and push out their near neighbours, as
 * removed places do. */
hw_status plan_around_users(settlement *s, hw_place_type type, natural_planner plan, hw_error *error);

/* Makes up for what the user added or removed, to keep a count that was asked for: drops the last places that
 * are not the user's, or calls `add_more`, which finds `gaps` all clear and may spoil it. */
hw_status keep_count(settlement *s, hw_place_type type, size_t wanted, natural_planner add_more,
                     hw_error *error);

/* Copies a list's items to its `natural`. False if there is no memory. */
bool note_natural(spot_list *list);
