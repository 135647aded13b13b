/* Changes that reach all of a world, as parts of a step. */
#pragma once

#include "world/edit/step.h"
#include "world/rules.h"
#include "world/source.h"

/* Puts the features of a kind that `from` has in place of the world's, and leaves `from` none. */
void edit_take_features(edit_step *step, feature_kind kind, hw_world *from);

/* Gives the world the `logged_parameters` of `settings`. */
void edit_take_settings(edit_step *step, const hw_config *settings);

/* world_apply_rule as a part of a step. Between these two calls, the step changes the features or terrain
 * types that the rules read to those that `next` has: the world itself, or a copy that shares its cells. The
 * rules' planes are then just what the rules give. */
typedef struct refill {
    const plane_rule *const *rules;
    size_t rule_count;
    plane_set planes;
    changed_value *changes; /* What world_list_changes gave before. The caller frees it. */
    size_t count;
} refill;

refill edit_begin_refill(edit_step *step, cell_makers makers, const hw_world *next,
                         const plane_rule *const *rules, size_t rule_count);
void edit_end_refill(edit_step *step, const refill *begun);

/* Has a world with a source make its blocks anew, for a change that its rules read: one call before that
 * change, for undo, and one after it. Edited cells stay as they are. */
void edit_remake(edit_step *step, bool is_before);
