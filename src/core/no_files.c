/* Stands in for all that reads a file. */
#include "art/image.h"
#include "base/error.h"
#include "generate/geography/file.h"
#include "os/folder.h"
#include "os/in_file.h"
#include "places/own_words.h"

static hw_status refuse(const char *path, const char *other_way, hw_error *error)
{
    return FAIL(error, HW_ERROR_LIMIT,
                "cannot read %s: hexworld::core reads no files; %slink the whole library", path, other_way);
}

hw_status file_read_text(const char *path, size_t most_bytes, char **out, hw_error *error)
{
    (void)most_bytes;
    *out = NULL;
    return refuse(path, "", error);
}

hw_status name_file_read(const char *path, const char *typed, own_words *out, hw_error *error)
{
    (void)typed;
    (void)out;
    return refuse(path, "", error);
}

hw_status geography_read_file(hw_engine *engine, hw_config *config, geography_kind kind,
                              geography_store **out, hw_error *error)
{
    (void)engine;
    *out = NULL;
    return refuse(config_file_of(config, geography_parameter(kind))->path,
                  kind == GEOGRAPHY_SKETCH ? "give its pixels to hw_config_set_sketch, or "
                                           : "give its heights to hw_config_set_elevation, or ",
                  error);
}

hw_status image_read(const char *path, int most_px, image *out, hw_error *error)
{
    (void)most_px;
    *out = (image){0};
    return refuse(path, "", error);
}

hw_status folder_visit(const char *path, const char *pattern, name_visitor *visit, void *context,
                       hw_error *error)
{
    (void)pattern;
    (void)visit;
    (void)context;
    return refuse(path, "", error);
}

/* These three cannot give a reason, so they raise no objection, and the reading that follows gives it. */
bool folder_is_readable(const char *path)
{
    (void)path;
    return true;
}

bool file_is_special(const char *path)
{
    (void)path;
    return false;
}

int64_t file_size(const char *path)
{
    (void)path;
    return 0;
}
