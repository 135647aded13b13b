/* The public calls that load and save a world, on an engine's threads. */
#include <hexworld/regenerate.h>

#include "backend/engine.h"
#include "store/stored.h"

hw_status hw_world_load(hw_engine *engine, const char *path, hw_world **out, hw_error *error)
{
    return hw_world_load_region(engine, path, (hw_region){0}, out, error);
}

hw_status hw_world_load_region(hw_engine *engine, const char *path, hw_region region, hw_world **out,
                               hw_error *error)
{
    return stored_world_load(engine->rt, path, region, out, error);
}

hw_status hw_world_save(hw_engine *engine, const hw_world *world, const char *path, hw_file_format format,
                        hw_error *error)
{
    return stored_world_save(engine->rt, world, path, format, error);
}

hw_status hw_world_save_with_backup(hw_engine *engine, const hw_world *world, const char *path,
                                    hw_file_format format, hw_error *error)
{
    return stored_world_save_with_backup(engine->rt, world, path, format, error);
}
