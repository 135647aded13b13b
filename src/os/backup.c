/* Numbered backups. */
#include "os/backup.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"

enum {
    SUFFIX_BYTES = 32
};

static const char *last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* A link leaves the old name in place until its successor takes it. Not every file system has them. */
static int give_name(const char *path, const char *name)
{
    if (link(path, name) == 0) {
        return 0;
    }
    if (errno == EEXIST || access(name, F_OK) == 0) {
        return EEXIST;
    }
    return rename(path, name) == 0 ? 0 : errno;
}

void backup_warn(const runtime *rt, const char *shown, const char *kept)
{
    runtime_warn(rt, "'%s' may hold work that generating cannot make again; it is kept as '%s'", shown,
                 last_name(kept));
}

hw_status backup_file(const runtime *rt, const char *path, const char *shown, hw_error *error)
{
    /* The extension stays last, so that programs still open the file. */
    const char *dot = strrchr(last_name(path), '.');
    const char *extension = dot != NULL ? dot : path + strlen(path);
    char name[PATH_MAX + SUFFIX_BYTES];
    int failure = EEXIST;
    for (int number = 1; failure == EEXIST && number < INT_MAX; number++) {
        (void)snprintf(name, sizeof name, "%.*s" BACKUP_SUFFIX "%s", (int)(extension - path), path, number,
                       extension);
        failure = give_name(path, name);
    }
    if (failure != 0) {
        return FAIL(error, HW_ERROR_WRITE,
                    "cannot keep a backup of '%s': %s; move it or choose another place", shown,
                    strerror(failure));
    }
    backup_warn(rt, shown, name);
    return HW_OK;
}
