/* Writes a world's pictures and exports into a folder. This only reads the world and the art.
 *
 * None of it is in the core. */
#ifndef HEXWORLD_OUTPUT_H
#define HEXWORLD_OUTPUT_H

#include <hexworld/painter.h>
#include <hexworld/table.h>

typedef enum hw_output {
    HW_OUTPUT_MAP = 1 << 0,
    HW_OUTPUT_JSON = 1 << 1,
    HW_OUTPUT_TOPOGRAPHY = 1 << 2,
    HW_OUTPUT_OVERVIEW = 1 << 3,
    HW_OUTPUT_WORLD = 1 << 4,
    HW_OUTPUT_HEIGHTMAP = 1 << 5,
    HW_OUTPUT_TILED = 1 << 6,
    HW_OUTPUT_PYRAMID = 1 << 7,
    HW_OUTPUT_NPY = 1 << 8,
    HW_OUTPUT_RELIEF = 1 << 9,
    HW_OUTPUT_PDF = 1 << 10,
    HW_OUTPUT_SVG = 1 << 11,
    HW_OUTPUT_KEY = 1 << 12,
    HW_OUTPUT_VTT = 1 << 13,
    HW_OUTPUTS_STANDARD = HW_OUTPUT_MAP | HW_OUTPUT_JSON | HW_OUTPUT_TOPOGRAPHY
} hw_output;

typedef enum hw_compression {
    HW_COMPRESSION_FAST = 0,
    HW_COMPRESSION_SMALL = 1
} hw_compression;

/* The library owns this and its strings for ever. */
typedef struct hw_output_info {
    hw_output output;
    const char *name;  /* As in `--outputs`. */
    const char *files; /* What it writes, separated by ", ". */
} hw_output_info;

/* Apart from `outputs`, zero is each field's default. */
typedef struct hw_output_options {
    uint32_t outputs;     /* Any hw_output values, joined with `|`. */
    const char *folder;   /* Created if missing; NULL is the current one. */
    hw_draw_options draw; /* Its region crops every output but `json` and `world`. */
    hw_compression compression;
    int heightmap_size; /* The side of a square heightmap; 0 keeps the map's proportions. */
    int shard, shards;  /* Do only share `shard`, from 1, of `shards`. Share 1 has all but the pyramid. */
    const char *planes; /* Further planes for `json` and `tiled`: names with commas between, or "all". */
    const hw_table_options *table; /* For `pdf`, `svg`, `vtt` and `key`; NULL is the defaults. */
    uint64_t *digest; /* If not NULL, is set to hw_world_digest, from the pass that the outputs share. */
    bool sparse;      /* `world` is written as HW_FORMAT_SPARSE. */
} hw_output_options;

/* The output at `index`, or NULL past the last. */
HW_API const hw_output_info *hw_output_at(size_t index);

/* No file takes its name until all are whole, so a failure leaves earlier files as they were. An earlier
 * pyramid stands until every shard of the new one has been written to its folder.
 *
 * The folder gets a hidden list of the files that may be replaced. Any other in the way is first kept as a
 * numbered backup, with a warning. A read-only one is refused. `art` may be NULL if there are no `outputs`.
 */
HW_API hw_status hw_world_write(hw_engine *engine, const hw_world *world, const hw_art *art,
                                const hw_output_options *options, hw_error *error);

#endif
