/* Writes a user's text into Markdown so that it shows as typed, and is never taken for markup. */
#pragma once

#include "os/out_file.h"

/* On one line. */
void markdown_text(out_file *file, const char *text);

/* As a block quote that keeps its lines, and a blank line after it. */
void markdown_quote(out_file *file, const char *text);

/* Turns lines that were written with these back into plain text, with no blank lines. */
void markdown_to_plain(char *text);
