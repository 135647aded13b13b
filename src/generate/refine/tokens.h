/* Dice numbers that are the same whatever the window. */
#pragma once

#include "config/settings.h"
#include "world/window.h"

/* The patches of one seed that have been dealt so far. Any number of threads may use it at once. */
typedef struct token_patches token_patches;

/* NULL if there is no memory. The caller frees it with free. */
token_patches *token_patches_new(void);

/* Sets the window's number plane from its tiles, but for the 7. */
void lay_tokens(token_patches *patches, const hw_config *config, const grid *map, const cell_window *cells);
