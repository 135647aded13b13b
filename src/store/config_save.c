/* Saves the settings as a config file. */
#include <stdlib.h>

#include "base/error.h"
#include "config/file_write.h"
#include "os/out_file.h"

hw_status hw_config_save(const hw_config *config, const char *path, hw_error *error)
{
    char *text = NULL;
    TRY(config_format_for(config, path, &text, error));

    file_batch batch = {.durable = true};
    out_file *file = NULL;
    const hw_status status = file_batch_add(&batch, path, &file, error);
    if (status == HW_OK) {
        out_text(file, text);
    }
    free(text);
    return file_batch_finish(&batch, status, error);
}
