/* Numbered backups, such as map.backup-1.json. */
#pragma once

#include "os/runtime.h"

#define BACKUP_SUFFIX ".backup-%d"
#define BACKUP_PATTERN "*.backup-[1-9]*"

/* Gives the file at `path` a further name, and warns of it. Messages call the file `shown`. */
hw_status backup_file(const runtime *rt, const char *path, const char *shown, hw_error *error);

/* Warns that `shown` is now also at `kept`. */
void backup_warn(const runtime *rt, const char *shown, const char *kept);
