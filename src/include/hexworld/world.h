/* A world: making one, reading its cells, editing it, and keeping it in a file.
 *
 * Any number of threads may read one world; changing it needs the only access. A world does not depend on
 * the engine or the config that made it. */
#ifndef HEXWORLD_WORLD_H
#define HEXWORLD_WORLD_H

#include <hexworld/config.h>
#include <hexworld/coords.h>
#include <hexworld/engine.h>
#include <hexworld/tile.h>

typedef struct hw_world hw_world;

/* It rises when a release makes other cells from the same settings. Saved worlds keep theirs. */
#define HW_GENERATOR_VERSION 3

#define HW_MAX_SIDE 1048576
#define HW_MAX_CELLS (INT64_C(1) << 40)

/* A block of cells. All zeros means the whole world. */
typedef struct hw_region {
    int32_t row, col, rows, cols;
} hw_region;

typedef struct hw_world_info {
    int64_t seed;
    int32_t rows, cols;
    bool wrap;
    bool has_elevation;    /* False for a map.json of tiles alone; `elevation` then follows `dy`. */
    bool has_climate;      /* False for a map.json without those planes. */
    bool has_unread_parts; /* Its file holds something that hw_world_save would leave out. */
    int32_t sea_elevation;
    size_t river_count;
} hw_world_info;

typedef struct hw_cell {
    hw_tile tile;
    uint16_t elevation;
    int16_t dy;          /* Drawing offset in pixels; negative is up. */
    uint8_t number;      /* Dice number, or 0. */
    uint8_t temperature; /* 0 to 255. */
    uint8_t humidity;    /* 0 to 255. */
    uint8_t river_edges; /* Bit `d` is set where a river crosses the edge in hw_direction `d`. */
} hw_cell;

typedef struct hw_tile_edit {
    hw_offset at;
    hw_tile tile;
} hw_tile_edit;

/* Generates the world that `config` describes. The caller frees `*out` with hw_world_free. */
HW_API hw_status hw_world_generate(hw_engine *engine, const hw_config *config, hw_world **out,
                                   hw_error *error);

/* Reads a map.json or a .hexw, told apart by content. The caller frees `*out` with hw_world_free. */
HW_API HW_NOT_IN_CORE hw_status hw_world_load(hw_engine *engine, const char *path, hw_world **out,
                                              hw_error *error);

/* The same, but may read only the rows needed to draw `region`, which is much faster for a large .hexw.
 * Other cells then read as HW_TILE_NONE, and the world cannot be edited or saved. */
HW_API HW_NOT_IN_CORE hw_status hw_world_load_region(hw_engine *engine, const char *path, hw_region region,
                                                     hw_world **out, hw_error *error);

/* hw_world_load from the content of such a file, which need not outlive the call. */
HW_API HW_NOT_IN_CORE hw_status hw_world_load_memory(hw_engine *engine, const void *bytes, size_t size,
                                                     hw_world **out, hw_error *error);

typedef enum hw_file_format {
    HW_FORMAT_HEXW = 0, /* Everything: climate, edits and the hextille's fields too. */
    HW_FORMAT_JSON = 1,
    HW_FORMAT_SPARSE = 2 /* A .hexw with the plan in place of the cells; see hexworld/blocks.h. */
} hw_file_format;

/* Writes the world to `path`, whole or not at all, and waits until it is on the disk. The unknown
 * top-level keys of a map.json are kept in that format alone. */
HW_API HW_NOT_IN_CORE hw_status hw_world_save(hw_engine *engine, const hw_world *world, const char *path,
                                              hw_file_format format, hw_error *error);

/* Says in `text` what a saved world holds that generating from its settings may not give, such as "edits".
 * That is empty for an unchanged output of hw_world_write that they do give, and for a file that is no world.
 * A map.json keeps no record of its edits, so any other one may have some. */
HW_API HW_NOT_IN_CORE hw_status hw_world_file_work(const char *path, char text[HW_MESSAGE_SIZE],
                                                   hw_error *error);

/* What hw_world_save would write. The caller frees `*bytes` with free(). */
HW_API HW_NOT_IN_CORE hw_status hw_world_save_memory(hw_engine *engine, const hw_world *world,
                                                     hw_file_format format, void **bytes, size_t *size,
                                                     hw_error *error);

/* The format of the file that the world was read from; for a generated one, HW_FORMAT_HEXW or if it is
 * sparse HW_FORMAT_SPARSE. */
HW_API hw_file_format hw_world_format(const hw_world *world);

/* Takes NULL. */
HW_API void hw_world_free(hw_world *world);

HW_API hw_world_info hw_world_describe(const hw_world *world);

/* The settings that made the world, which it owns. */
HW_API const hw_config *hw_world_config(const hw_world *world);

/* Overrides tile_w, tile_h, step_x, row_off_x, row_step_y, title or hex_size. Other parameters shaped the
 * cells, and are refused. */
HW_API hw_status hw_world_set_layout(hw_world *world, const char *name, const char *value, hw_error *error);

/* The cell at `at`; all zeros, so HW_TILE_NONE, outside the world. */
HW_API hw_cell hw_world_cell(const hw_world *world, hw_offset at);

/* Copies up to `capacity` cells of a river, from source to mouth, and returns its whole length: 0 if there
 * is no river `index`. */
HW_API size_t hw_world_river(const hw_world *world, size_t index, hw_offset *cells, size_t capacity);

/* A hash of the cells alone: equal for equal worlds, whatever made or stored them. A sparse world is
 * made on the calling thread, and gives 0 if that fails or past 2^36 cells; hw_world_write can use the
 * engine instead. */
HW_API uint64_t hw_world_digest(const hw_world *world);

/* Changes tiles, all or none, as one step for hw_world_undo. Water levels, heights, rivers and dice numbers
 * follow, so that the world keeps its rules. The order of the edits matters only if two name one cell. */
HW_API hw_status hw_world_edit(hw_world *world, const hw_tile_edit *edits, size_t count, hw_error *error);

/* Takes back the last step of edits. False if there is none, or no memory to do it. */
HW_API bool hw_world_undo(hw_world *world);

/* Likewise brings back the step that was last taken back. A new edit ends that chance, and no file keeps it.
 */
HW_API bool hw_world_redo(hw_world *world);

/* Makes the last step a part of the one before it, as for the pieces of a brush stroke. */
HW_API void hw_world_join_steps(hw_world *world);

/* How many steps hw_world_undo can take back. */
HW_API size_t hw_world_step_count(const hw_world *world);

/* Copies up to `capacity` of the cells that the last step of edits changed, and returns how many it did. A
 * joined step may list a cell more than once. */
HW_API size_t hw_world_last_changes(const hw_world *world, hw_offset *cells, size_t capacity);

#endif
