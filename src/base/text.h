/* The text that people write. It is UTF-8, but for bytes that text_check finds: a comment may hold any. */
#pragma once

#include <hexworld/status.h>

#define SAVE_AS_UTF8 "save the file as UTF-8"

/* In place: lines end with '\n', odd spaces and hyphens become ASCII's, and what cannot be seen goes. Joiners
 * stay in the scripts that need them. */
void text_tidy(char *text);

/* A tidy copy for a file of settings, in which tabs and a word processor's quotes and dashes are plain too.
 * The caller frees `*out`. */
hw_status text_plain(const char *text, size_t length, char **out, hw_error *error);

/* Fails with HW_ERROR_INPUT unless a name or a value is UTF-8. It must be part of a string. */
hw_status text_check(const char *text, size_t length, hw_error *error);
