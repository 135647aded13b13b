/* The entries of the key one by one, for an output that sets them on a map. */
#pragma once

#include "export/export.h"

/* `markdown` may be changed, and is freed afterwards. */
typedef void key_visitor(void *context, hw_offset at, char *markdown);

/* Players see these, so unlike key.md they have no user's note, do not tell who holds a site, and leave out
 * what is hidden. With anything hidden they tell no stories and no ways, which would give it away. */
hw_status key_visit(const export_job *job, key_visitor *visit, void *context, hw_error *error);
