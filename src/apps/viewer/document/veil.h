/* Shows the game master what is still under fog. */
#pragma once

#include "document/document.h"

/* Dims the unexplored cells in what document_draw made. */
void veil_draw(const document *open, hw_rect area, int shrink, uint8_t *rgba, size_t stride);
