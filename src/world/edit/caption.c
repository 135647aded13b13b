/* Changes the settings that only label a map, as a step of undo. */
#include <hexworld/scale.h>

#include <hexworld/fog.h>

#include "base/error.h"
#include "world/edit/step.h"

hw_status hw_world_edit_caption(hw_world *world, const char *name, const char *value, hw_error *error)
{
    hw_config changed = world->config;
    TRY(hw_config_set(&changed, name, value, error));
    const parameter_id id = (parameter_id)(hw_parameter_find(name) - hw_parameter_at(0));
    if (!parameter_is_caption(id)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "only title, hex_size and words can be edited, not %.80s",
                    name);
    }
    if (id == PARAMETER_words && hw_world_is_for_players(world)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the players' copy keeps no file of words; give --words to render");
    }
    uint8_t index = 0;
    while (logged_parameters[index] != id) {
        index++;
    }

    edit_step step = edit_begin(world, error);
    logged_item item = {0};
    (void)edit_check_memory(&step, logged_item_take_setting(&item, &changed, id));
    edit_make_change(&step, (edit_change){.kind = CHANGE_SETTING, .table = index}, &item);
    world->has_stored_config |= step.status == HW_OK;
    return edit_end(&step);
}
