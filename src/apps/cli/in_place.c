/* Guards a saved world that is about to be replaced. */
#include "in_place.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Saving replaces the file, so a lock that was waited for may be on the old one. A file system without locks
 * goes without. */
int in_place_lock(const char *path)
{
    for (;;) {
        const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        struct stat locked;
        struct stat named;
        if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &locked) != 0 || stat(path, &named) != 0 ||
            locked.st_ino == named.st_ino) {
            return file;
        }
        (void)close(file);
    }
}

void in_place_unlock(int lock)
{
    if (lock >= 0) {
        (void)close(lock);
    }
}

hw_status in_place_check(const job *work, hw_error *error)
{
    if (hw_world_describe(work->world).has_unread_parts) {
        return report_fail(
            error, HW_ERROR_INPUT,
            "%.500s: saving would lose what this hexworld cannot keep (unknown parameters or "
            "chunks, or unknown keys that are too large); edit a copy made by `hexworld render`",
            work->operand);
    }
    return HW_OK;
}

hw_status in_place_take_settings(job *work, hw_error *error)
{
    hw_config_free(work->config);
    CHECK(hw_config_copy(hw_world_config(work->world), &work->config, error));
    for (setting_kind kind = SETTING_FROM_PRESET; kind <= SETTING_FROM_FLAG; kind++) {
        for (const job_setting *given = work->settings; given < work->settings + work->setting_count;
             given++) {
            if (given->kind == kind) {
                CHECK(kind == SETTING_FROM_PRESET ? hw_config_apply_preset(work->config, given->value, error)
                      : kind == SETTING_FROM_FILE
                          ? hw_config_load(work->config, given->value, error)
                          : hw_config_set(work->config, given->name, given->value, error));
            }
        }
    }
    return HW_OK;
}
