/* Takes from around a name what a document puts there. */
#pragma once

#include "store/names/scan.h"

/* Takes a number such as `1.`, `(٢)`, `b)` or `三、` from the start, and says whether there was one. */
bool skip_numbering(word *text);

/* The same for any bullets and numbers, with the spaces around them. */
bool skip_marker(word *text);

/* Whether it starts with Markdown's bold or italics. */
bool is_emphasised(word text);

/* Without the numbers, each after a space, that it ends with. */
word without_figures(word text);

/* Without its marker, quotes, emphasis, link, footnote marks and closing punctuation. */
word bare_name(word cell);
