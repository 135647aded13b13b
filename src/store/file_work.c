/* The public call that says what a saved world holds beyond its settings. */
#include <stdlib.h>

#include "base/error.h"
#include "codec/file_format.h"
#include "codec/json_comments.h"
#include "os/file_list.h"
#include "os/folder.h"
#include "os/in_file.h"
#include "store/losses.h"

enum {
    START_BYTES = 8192
};

static hw_status find_work(const char *path, unsigned *parts, hw_error *error)
{
    hw_engine *engine = NULL;
    TRY(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, error));

    hw_world *world = NULL;
    const hw_status status = hw_world_load(engine, path, &world, error);
    if (status == HW_OK) {
        *parts = world_work(world);
        *parts |= world->format == HW_FORMAT_JSON && json_file_has_comment(path) ? PART_KEYS : 0U;
    }
    hw_world_free(world);
    hw_engine_free(engine);
    return status;
}

hw_status hw_world_file_work(const char *path, char text[HW_MESSAGE_SIZE], hw_error *error)
{
    text[0] = '\0';
    if (file_size(path) <= 0 || file_is_listed_world(path, HW_GENERATOR_VERSION)) {
        return HW_OK;
    }
    file_bytes start;
    TRY(file_read(path, START_BYTES, &start, error));
    const file_format format = file_format_of(start.bytes, start.size);
    free(start.bytes);

    unsigned parts = 0;
    TRY(format == FORMAT_HEXW || format == FORMAT_JSON ? find_work(path, &parts, error) : HW_OK);
    parts_describe(parts, text);
    return HW_OK;
}
