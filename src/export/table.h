/* What the outputs for the table share. */
#pragma once

#include "draw/vector/chart.h"
#include "export/export.h"

enum {
    TABLE_LINE_BYTES = 512
};

typedef struct table_heading {
    const char *title; /* The user's, or `usual_title`. */
    char usual_title[TABLE_LINE_BYTES];
    char subtitle[TABLE_LINE_BYTES]; /* The hexes, after any seed. */
} table_heading;

/* The job's options, or the defaults. */
hw_table_options table_options(const export_job *job);

void table_heading_write(const export_job *job, bool with_seed, table_heading *heading);

/* Puts a user's own words in the place of a legend's English ones. */
void table_translate_legend(const export_job *job, legend *key);

/* With the job's region, style and switches. */
chart_options table_chart_options(const export_job *job);

/* From one hex to the next on a tabletop: a number, a space and a unit. */
void table_hex_distance(const export_job *job, char text[HW_VALUE_SIZE]);

/* The size of vtt/map.png. */
hw_rect table_vtt_size(int rows, int cols, int hex_px);
