/* Understands a drawing on paper as a sketch. */
#pragma once

#include "generate/geography/sketch.h"

/* As sketch_read, but leaves `*out` NULL for a drawing that is painted all over. */
hw_status paper_read(const image *drawing, drawing_source source, geography_store **out, hw_error *error);
