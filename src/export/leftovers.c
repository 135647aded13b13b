/* Looks for backups, and for the outputs of earlier runs. */
#include "export/leftovers.h"

#include <stdio.h>
#include <string.h>

#include "os/backup.h"
#include "os/folder.h"

#define ADVICE "may show what is hidden; take it out before you share the folder"

static hw_status warn_of_backup(void *context, const char *name, hw_error *error)
{
    (void)error;
    const export_job *job = context;
    runtime_warn(job->rt, "the backup '%s/%s' " ADVICE, job->files->folder, name);
    return HW_OK;
}

static hw_status warn_of_plane(void *context, const char *name, hw_error *error)
{
    (void)error;
    const export_job *job = context;
    char stem[NAME_MAX + 1];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(".npy")), name);
    hw_plane_info plane;
    if (hw_world_find_plane(job->world, stem, &plane, NULL) != HW_OK) {
        runtime_warn(job->rt, "'%s/planes/%s' is from another run, and " ADVICE, job->files->folder, name);
    }
    return HW_OK;
}

/* `files` has commas between them. */
static void warn_of_output(const export_job *job, const char *files)
{
    for (const char *next = files; *next != '\0'; next += strspn(next, ", ")) {
        char name[NAME_MAX + 1];
        full_path path;
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(next, ","), next);
        if (path_exists(path_join(path, job->files->folder, name))) {
            runtime_warn(job->rt, "'%s' is from another run, and " ADVICE, path);
        }
        next += strlen(name);
    }
}

void leftovers_warn(const export_job *job)
{
    const uint32_t written = job->options->outputs;
    const bool is_for_players = hw_world_is_for_players(job->world);
    if (written == 0 || !(is_for_players || job->options->draw.hidden != 0)) {
        return;
    }
    (void)folder_visit(job->files->folder, BACKUP_PATTERN, warn_of_backup, (void *)job, NULL);
    if (!is_for_players || job->options->shard > 1) {
        return;
    }
    const hw_output_info *info = NULL;
    for (size_t index = 0; (info = hw_output_at(index)) != NULL; index++) {
        warn_of_output(job, written & info->output ? "" : info->files);
    }
    if (written & HW_OUTPUT_NPY) {
        full_path planes;
        (void)folder_visit(path_join(planes, job->files->folder, "planes"), "*.npy", warn_of_plane,
                           (void *)job, NULL);
    }
}
