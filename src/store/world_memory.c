/* Loads and saves a world in memory. */
#include "backend/engine.h"
#include "base/error.h"
#include "codec/file_format.h"
#include "store/hexw/hexw.h"
#include "store/json/map_json.h"
#include "store/losses.h"
#include "store/stored.h"

#define NAME "the bytes"

static hw_status load(runtime *rt, const void *bytes, size_t size, hw_world **out, hw_error *error)
{
    const file_format format = size > 0 ? file_format_of(bytes, size) : FORMAT_OTHER;
    if (format == FORMAT_HEXW) {
        return hexw_read_memory(rt, bytes, size, NAME, out, error);
    }
    if (format != FORMAT_JSON && format != FORMAT_UNKNOWN) {
        return FAIL(error, HW_ERROR_INPUT, NAME " are neither a map.json nor a .hexw");
    }

    FILE *stream = fmemopen((void *)bytes, size, "r");
    if (stream == NULL) {
        return FAIL_MEMORY(error, "reading the map");
    }
    const hw_status status = map_json_read(rt, stream, NAME, out, error);
    (void)fclose(stream);
    return status;
}

hw_status hw_world_load_memory(hw_engine *engine, const void *bytes, size_t size, hw_world **out,
                               hw_error *error)
{
    *out = NULL;
    runtime_stage(engine->rt, "load");
    const hw_status status = load(engine->rt, bytes, size, out, error);
    runtime_stage(engine->rt, NULL);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

hw_status hw_world_save_memory(hw_engine *engine, const hw_world *world, hw_file_format format, void **bytes,
                               size_t *size, hw_error *error)
{
    out_file *file = NULL;
    *bytes = NULL;
    *size = 0;
    TRY(out_memory_open(&file, error));
    runtime_stage(engine->rt, "save");
    const hw_status status = out_memory_close(
        file, stored_world_write(engine->rt, world, format, file, error), bytes, size, error);
    runtime_stage(engine->rt, NULL);
    if (status == HW_OK) {
        losses_warn(engine->rt, world, format, "the world in memory");
    }
    return status;
}
