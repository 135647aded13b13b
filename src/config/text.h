/* Turns a text file, as any editor saved it, into plain text. */
#pragma once

#include <hexworld/status.h>

/* Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or a one-byte code page. Lines end with
 * '\n', and a word processor's spaces, quotes and dashes become ASCII's. The caller frees `*out`. The error
 * does not name the file. */
hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error);
