/* What each output of hw_world_write is given, and the function that writes each. */
#pragma once

#include <hexworld/output.h>

#include "art/art.h"
#include "draw/shown.h"
#include "os/out_file.h"
#include "os/runtime.h"
#include "places/wording.h"
#include "world/world.h"

typedef struct export_job {
    hw_engine *engine;
    runtime *rt;
    const hw_world *world;
    const hw_art *art;
    layout layout;                    /* From layout_fit. */
    hw_region region;                 /* Checked, and never the all-zero one. */
    const hw_output_options *options; /* Checked, with `shard` and `shards` at least 1. */
    shown_world shown;                /* For the other outputs that have places or roads. */
    wording words;                    /* For pdf, svg, vtt and key. */
    hw_painter *painter;              /* For map, overview and pyramid. */
    file_batch *files;                /* In the output folder, which exists. */
    struct pyramid_draft *draft;      /* Where a pyramid is drawn. */
} export_job;

typedef hw_status export_function(const export_job *job, hw_error *error);

export_function export_map;
export_function export_json;
export_function export_topography;
export_function export_overview;
export_function export_pyramid;
export_function export_heightmap;
export_function export_tiled;
export_function export_pdf;
export_function export_svg;
export_function export_key;
export_function export_vtt;
