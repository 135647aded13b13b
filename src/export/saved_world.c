/* map.json, map.hexw and the digest, as outputs. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "export/swept.h"
#include "store/hexw/hexw.h"
#include "store/json/map_json.h"
#include "store/losses.h"
#include "world/digest.h"

static hw_status add_world_file(const export_job *job, const char *name, hw_file_format format,
                                out_file **file, hw_error *error)
{
    TRY(file_batch_add(job->files, name, file, error));
    /* A backup of what players knew would lie in their folder, with what has been concealed since. */
    const bool is_handout = hw_world_is_for_players(job->world) && job->world->edits.count == 0;
    out_holds_world(*file, is_handout || world_is_plain(job->world));
    losses_warn(job->rt, job->world, format, name);
    return HW_OK;
}

hw_status export_json(const export_job *job, hw_error *error)
{
    out_file *file = NULL;
    TRY(add_world_file(job, "map.json", HW_FORMAT_JSON, &file, error));
    return map_json_write((cell_makers){job->engine, job->rt}, job->world, job->layout, job->options->planes,
                          file, error);
}

static hw_status finish_world(void *context, hw_error *error)
{
    return hexw_finish(context, error);
}

hw_status start_world(const export_job *job, swept_output *out, hw_error *error)
{
    hexw_writer *writer = array_new(1, sizeof *writer);
    if (writer == NULL) {
        return FAIL_MEMORY(error, "map.hexw");
    }
    *out = (swept_output){.reader.context = writer, .finish = finish_world, .destroy = free};

    const hw_file_format format = job->options->sparse ? HW_FORMAT_SPARSE : HW_FORMAT_HEXW;
    *writer = (hexw_writer){.container.rt = job->rt, .world = job->world, .format = format};
    TRY(add_world_file(job, "map.hexw", format, &writer->container.file, error));
    return hexw_start(writer, job->layout, &out->reader, error);
}

typedef struct digest_output {
    band_reader hasher;
    uint64_t *result;
} digest_output;

static hw_status hash_band(void *context, const cell_window *band, hw_error *error)
{
    const band_reader *hasher = &((digest_output *)context)->hasher;
    return hasher->take(hasher->context, band, error);
}

static hw_status finish_digest(void *context, hw_error *error)
{
    (void)error;
    const digest_output *digest = context;
    *digest->result = digest_finish(&digest->hasher);
    return HW_OK;
}

static void free_digest(void *context)
{
    free(((digest_output *)context)->hasher.context);
    free(context);
}

hw_status start_digest(const export_job *job, swept_output *out, hw_error *error)
{
    digest_output *digest = array_new(1, sizeof *digest);
    if (digest == NULL) {
        return FAIL_MEMORY(error, "the digest");
    }
    *out = (swept_output){.reader = {hash_band, digest, .ignored = NOT_IN_DIGEST},
                          .finish = finish_digest,
                          .destroy = free_digest};
    digest->result = job->options->digest;
    return digest_begin(job->world, job->rt, &digest->hasher, error);
}
