/* Changes the title, the scale and the words, which a world keeps without being made again. */
#include <string.h>

#include "document/document.h"

bool is_caption(const hw_parameter *row)
{
    return strcmp(row->group, hw_parameter_find("title")->group) == 0;
}

static const char *value_of(const hw_config *config, const char *name, char text[HW_VALUE_SIZE])
{
    const char *path = hw_config_get_file(config, name);
    (void)hw_config_get(config, name, text, NULL);
    return path != NULL && path[0] != '\0' ? path : text;
}

hw_status captions_copy(const hw_world *world, hw_config *config, hw_error *error)
{
    const hw_parameter *row = NULL;
    for (size_t index = 0; (row = hw_parameter_at(index)) != NULL; index++) {
        char texts[2][HW_VALUE_SIZE];
        const char *value = value_of(hw_world_config(world), row->name, texts[0]);
        if (is_caption(row) && strcmp(value, value_of(config, row->name, texts[1])) != 0) {
            CHECK(hw_config_set(config, row->name, value, error));
        }
    }
    return HW_OK;
}

hw_status caption_edit(document *open, const order *task, outcome *done, hw_error *error)
{
    const size_t steps = hw_world_step_count(open->world);
    os_lock_take(&open->lock);
    const hw_status status = hw_world_edit_caption(open->world, task->caption, task->path, error);
    os_lock_give(&open->lock);
    if (hw_world_step_count(open->world) > steps) {
        document_note_step(open, 0, done);
    }
    return status;
}
