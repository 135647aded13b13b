/* Loads settings from a file of any kind: `key = value` lines, a map.json or a .hexw. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "codec/file_format.h"
#include "os/file_text.h"
#include "os/in_file.h"
#include "store/stored.h"

enum {
    MOST_TEXT_MEGABYTES = 1
};

static hw_status apply_text(hw_config *config, const char *path, const file_bytes *file, hw_error *error)
{
    char *text = NULL;
    hw_error cause;
    hw_status status = text_decode(file->bytes, file->size, &text, &cause);
    if (status != HW_OK) {
        return FAIL(error, status, "%s: %s%s", path, cause.message,
                    status == HW_ERROR_INPUT ? ", with `key = value` lines, or give a map.json or a .hexw"
                                             : "");
    }
    status = config_parse_text(config, path, (const unsigned char *)text, strlen(text), error);
    free(text);
    return status;
}

static hw_status apply_file(hw_config *config, const char *path, const file_bytes *start, hw_error *error)
{
    const file_format format = file_format_of(start->bytes, start->size);
    if (format == FORMAT_HEXW || format == FORMAT_JSON) {
        if (file_is_special(path)) {
            return FAIL(error, HW_ERROR_INPUT,
                        "%s: a saved world's settings cannot come through a pipe; give its file", path);
        }
        return stored_config_load(config, path, error);
    }
    if (start->is_cut) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "%s: a config file's limit is %d MiB; give `key = value` lines, a map.json or a .hexw",
                    path, MOST_TEXT_MEGABYTES);
    }
    return apply_text(config, path, start, error);
}

hw_status hw_config_load(hw_config *config, const char *path, hw_error *error)
{
    file_bytes start;
    TRY(file_read(path, (size_t)MOST_TEXT_MEGABYTES << 20, &start, error));
    const hw_status status = apply_file(config, path, &start, error);
    free(start.bytes);
    return status;
}
