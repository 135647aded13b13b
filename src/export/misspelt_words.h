/* Some sections of a file of words take keys for a user's own terrain and kinds, and so cannot refuse any. */
#pragma once

#include "export/export.h"

/* Warns of each such key that names nothing, and is nearly the name of something. One that is not may be for
 * another world, or for another part of this one. */
void warn_of_misspelt_words(const export_job *job);
