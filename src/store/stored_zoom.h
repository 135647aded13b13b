/* A world's zoom, in both formats. It counts doublings, and is stored only if it is not 0. */
#pragma once

#include "codec/container.h"
#include "codec/json_out.h"
#include "codec/json_stream.h"
#include "config/settings.h"

#define HEXW_ZOOM ((array_kind){.tag = "ZOOM", .item_bytes = 4})
#define ZOOM_KEY "zoom"

hw_status zoom_write_chunk(container_writer *writer, int zoom, hw_error *error);
hw_status zoom_read_chunk(const container *file, int *zoom, hw_error *error);

/* map.json has the factor, such as 4 or 0.25. Any other value gives 0, and is a user's own. */
void zoom_put_json(json_out *json, int zoom);
int zoom_of_json(const json_event *value);
