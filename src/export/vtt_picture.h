/* The chart as a picture on a virtual tabletop's grid, in few enough bytes to upload. */
#pragma once

#include "export/export.h"

hw_status vtt_picture_write(const export_job *job, const hw_art *own_art, int hex_px, out_file *file,
                            hw_error *error);

/* Lowers `*hex_px`, at which the picture has `bytes`, to a size that was tried and has `most_bytes` or fewer;
 * or to 0 if there is none. */
hw_status vtt_picture_fit(const export_job *job, const hw_art *own_art, uint64_t bytes, uint64_t most_bytes,
                          int *hex_px, hw_error *error);
