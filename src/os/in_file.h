/* Reads a small file whole. */
#pragma once

#include <hexworld/status.h>

typedef struct file_bytes {
    unsigned char *bytes; /* Freed with free(). */
    size_t size;
    bool is_cut; /* The file goes on past the limit. */
} file_bytes;

/* Reads up to `most_bytes` of a file or a pipe. The error names it. */
hw_status file_read(const char *path, size_t most_bytes, file_bytes *out, hw_error *error);

/* Whether `path` is a pipe, a socket or a device. */
bool file_is_special(const char *path);

/* Reads a text file of up to `most_bytes` as text_decode does. The caller frees `*out`. The error names it.
 */
hw_status file_read_decoded(const char *path, size_t most_bytes, char **out, hw_error *error);

/* The same, and then as text_plain does. */
hw_status file_read_text(const char *path, size_t most_bytes, char **out, hw_error *error);
