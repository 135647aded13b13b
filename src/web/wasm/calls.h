/* What the module's JavaScript calls, beside the library's own functions that take and give only numbers.
 * reply.h says how each answers. A region is four numbers, and all zeros is the whole world. */
#pragma once

#include <hexworld/hexworld.h>

#include "page/page.h"
#include "reply.h"

#define REGION int32_t row, int32_t col, int32_t rows, int32_t cols

/* They are there after `start`, for as long as the module. */
extern hw_engine *js_engine;
extern hw_art *js_art;

/* settings.c */
hw_status EXPORT(start)(void);
void EXPORT(cancel)(bool is_cancelled);
hw_status EXPORT(list_presets)(void);
hw_status EXPORT(list_parameters)(void);
hw_status EXPORT(config_create)(const char *preset);
hw_status EXPORT(config_set)(hw_config *config, const char *name, const char *value);
hw_status EXPORT(config_values)(const hw_config *config);
hw_status EXPORT(config_size)(const hw_config *config);
hw_status EXPORT(config_format)(const hw_config *config);

/* worlds.c */
hw_status EXPORT(world_generate)(const hw_config *config, const char *terrain, bool is_sparse, REGION);
hw_status EXPORT(world_zoom)(const hw_world *world, double zoom, REGION);
hw_status EXPORT(world_crop)(const hw_world *world, REGION);
hw_status EXPORT(world_describe)(const hw_world *world);
hw_status EXPORT(world_terrain_names)(const hw_world *world);
hw_status EXPORT(world_digest)(const hw_world *world);
hw_status EXPORT(world_planes)(const hw_world *world);
hw_status EXPORT(world_plane)(const hw_world *world, const char *name);
hw_status EXPORT(world_read_plane)(const hw_world *world, const char *name, REGION, void *values,
                                   size_t size);
hw_status EXPORT(world_cell)(const hw_world *world, int32_t row, int32_t col);
hw_status EXPORT(world_edit)(hw_world *world, const char *terrain, const hw_offset *cells, size_t count);
hw_status EXPORT(world_path)(const hw_world *world, const hw_offset *ends, bool is_fast);

/* places.c */
hw_status EXPORT(world_places)(const hw_world *world, hw_place_type type, REGION);
hw_status EXPORT(world_ways)(const hw_world *world, hw_way_type type, REGION);

/* pictures.c */
hw_status EXPORT(painter_create)(const hw_world *world, hw_view view, int scale, bool numbers);
hw_status EXPORT(painter_draw)(hw_painter *painter, int32_t x, int32_t y, int32_t width, int32_t height,
                               int shrink, uint8_t *rgba);
hw_status EXPORT(painter_cell_at)(const hw_painter *painter, int32_t x, int32_t y);
hw_status EXPORT(painter_centre)(const hw_painter *painter, int32_t row, int32_t col);

/* page.c. A painter and its maker last as long as the module. */
hw_status EXPORT(site_open)(const hw_world *world, hw_view view);
hw_status EXPORT(site_describe)(const page_maker *maker);
hw_status EXPORT(site_block)(const page_maker *maker, int side, int32_t row, int32_t col);
hw_status EXPORT(site_names)(const page_maker *maker, int side, int level, int x, int y);
