/* Finds places by cell and by region, lesser ones too. */
#pragma once

#include "common/report.h"

/* False if the cell has no place of that type. The index is good until the world changes. */
bool place_on_cell(const hw_world *world, hw_place_type type, hw_offset cell, size_t *index, hw_place *out);

typedef hw_status place_visitor(void *context, size_t index, const hw_place *place, hw_error *error);

/* Visits the places of a region that the world does not list. */
hw_status visit_lesser_places(const hw_world *world, hw_place_type type, hw_region region,
                              place_visitor *visit, void *context, hw_error *error);
