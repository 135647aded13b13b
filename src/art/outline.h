/* Works out how tiles are spaced from their opaque outline. */
#pragma once

#include "art/art.h"

/* Fills in the spacing and the face of art whose sprites and tile size are set. */
void outline_measure(hw_art *art);
