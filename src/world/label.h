/* Labels, for those who count in the whole world of which a crop is a part. */
#pragma once

#include <hexworld/label.h>

#include "world/world.h"

/* Of the column, and as many of the row. */
int label_digits(const grid *whole);

void label_write(const grid *whole, hw_offset at, char label[HW_LABEL_SIZE]);
