/* Writes any plane as JSON: a list for each row. */
#pragma once

#include "os/out_file.h"
#include "world/plane_reader.h"

typedef struct plane_text_style {
    const char *before_row; /* Such as a newline and an indent. */
    bool names_terrain;     /* Values are codes of terrain types, and are written as their names. */
} plane_text_style;

/* A cell of several values is a list too. A real that is not finite is `null`. */
hw_status plane_write_text(runtime *rt, const plane_reader *plane, hw_region region, plane_text_style style,
                           out_file *file, hw_error *error);
