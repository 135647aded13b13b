/* Release 1.1 wrote a southern latitude with a fraction as what is no JSON, such as `-33.-5`. */
#pragma once

#include <stddef.h>

/* Spells each such latitude in some lines of JSON properly, in the same number of bytes. */
void json_mend_latitudes(char *text, size_t size);
