/* Makes all that the zoomable page reads but its tiles, as JSON. assets/source.d.ts says what each text
 * holds.
 *
 * It has only what players may see: no notes, and nothing that the painter hides. A text is also a JavaScript
 * expression that may stand inside a <script>. */
#pragma once

#include <hexworld/painter.h>

#include "os/runtime.h"

/* UTF-8, with a zero after its `size` bytes. The caller frees `bytes` with free(); after a failure it is
 * NULL.
 */
typedef struct page_text {
    char *bytes;
    size_t size;
} page_text;

typedef struct page_maker page_maker;

/* Borrows a painter that is not endless, whose world must not change while the maker lives. If the tiles from
 * afar come from another painter, of relief, this is the one of the near tiles. The cost follows the listed
 * places. The caller frees `*out` with page_maker_free, which takes NULL. */
hw_status page_maker_create(const hw_painter *painter, page_maker **out, hw_error *error);
void page_maker_free(page_maker *maker);

/* The level of the full picture. Level L is the picture halved `page_top_level - L` times, which is the
 * `shrink` of hw_painter_draw. */
int page_top_level(const page_maker *maker);

/* The cells that show in the picture. */
hw_region page_cells(const page_maker *maker);

/* If not, the page asks for no names. */
bool page_has_names(const page_maker *maker);

/* A WorldDescription. Its places, which the search knows, are the listed ones and at most about `most_lesser`
 * of the greatest lesser ones; with 0 it makes no cell or district. `rt` may be NULL. */
hw_status page_describe(runtime *rt, const page_maker *maker, int most_lesser, page_text *out,
                        hw_error *error);

/* Any number of threads may call these two at once. */

/* The CellBlock whose first cell is `side` times `block` from that of page_cells. `side` is 1 to 256. */
hw_status page_block(const page_maker *maker, int side, hw_offset block, page_text *out, hw_error *error);

/* The MapName[] of the square of `side` pixels, 1 to 4096, whose corner is `side` times `x`, `y` on a level.
 * The cost follows the square, and not the world. */
hw_status page_names(const page_maker *maker, int side, int level, int x, int y, page_text *out,
                     hw_error *error);
