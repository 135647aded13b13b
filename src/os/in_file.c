/* Reads a small file whole. */
#include "os/in_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "os/file_text.h"

enum {
    LEAST_READ_BYTES = 4096
};

static hw_status cannot_read(const char *path, hw_error *error)
{
    return FAIL(error, HW_ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
}

static hw_status read_all(int file, const char *path, size_t most_bytes, file_bytes *out, hw_error *error)
{
    size_t capacity = 0;
    while (out->size <= most_bytes) {
        if (!array_reserve(&out->bytes, &capacity, out->size + LEAST_READ_BYTES, 1)) {
            return FAIL_MEMORY(error, path);
        }
        const ssize_t got =
            read(file, out->bytes + out->size, min_size(capacity, most_bytes + 1) - out->size);
        if (got == 0) {
            return HW_OK;
        }
        if (got < 0 && errno != EINTR) {
            return cannot_read(path, error);
        }
        out->size += got > 0 ? (size_t)got : 0;
    }
    out->size = most_bytes;
    out->is_cut = true;
    return HW_OK;
}

hw_status file_read(const char *path, size_t most_bytes, file_bytes *out, hw_error *error)
{
    *out = (file_bytes){0};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return cannot_read(path, error);
    }

    const hw_status status = read_all(file, path, most_bytes, out, error);
    (void)close(file);
    if (status != HW_OK) {
        free(out->bytes);
        *out = (file_bytes){0};
    }
    return status;
}

hw_status file_read_decoded(const char *path, size_t most_bytes, char **out, hw_error *error)
{
    *out = NULL;
    file_bytes file;
    TRY(file_read(path, most_bytes, &file, error));
    const hw_status status =
        file.is_cut ? FAIL(error, HW_ERROR_LIMIT, "the file is past the limit of %zu bytes", most_bytes)
                    : text_decode(file.bytes, file.size, out, error);
    free(file.bytes);
    if (status != HW_OK) {
        error_prefix(error, "%s", path);
    }
    return status;
}

hw_status file_read_text(const char *path, size_t most_bytes, char **out, hw_error *error)
{
    *out = NULL;
    char *text = NULL;
    TRY(file_read_decoded(path, most_bytes, &text, error));
    const hw_status status = text_plain(text, strlen(text), out, error);
    free(text);
    return status;
}

bool file_is_special(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode);
}
