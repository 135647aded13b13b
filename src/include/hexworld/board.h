/* Catan-style boards: dealing one from a seed or a world, reading it, and writing its picture.
 *
 * A board never changes once dealt, so any number of threads may read it.
 *
 * None of it is in the core. */
#ifndef HEXWORLD_BOARD_H
#define HEXWORLD_BOARD_H

#include <hexworld/output.h>

typedef struct hw_board hw_board;

typedef enum hw_board_layout {
    HW_BOARD_CLASSIC = 0,  /* 19 hexes of land. */
    HW_BOARD_EXTENDED = 1, /* 30, for five or six players. */
    HW_BOARD_SEAFARERS = 2 /* 30 in three or four islands, two of them gold, with 19 of sea. */
} hw_board_layout;

/* All zeros is a classic board that obeys only the rules that always hold: no 6 or 8 touches a 6 or 8, and
 * no number touches itself. */
typedef struct hw_board_options {
    int64_t seed;
    hw_board_layout layout;
    int max_corner_pips;     /* The most pips on the hexes around any corner; 0 is no cap. */
    bool separate_resources; /* No hex touches another of its kind, unless they are centred deserts. */
    bool even_pips;          /* Each resource's pips are less than one away from its share by hexes. */
    bool centre_desert;      /* For the classic and the extended layout. */
    bool fair_harbors;       /* No 2:1 harbour touches a 6 or 8 of its own resource. */
} hw_board_options;

typedef struct hw_board_info {
    int32_t rows, cols; /* With the ring of sea. */
    size_t harbor_count;
} hw_board_info;

typedef struct hw_harbor {
    hw_offset cell;      /* In the sea. */
    hw_direction facing; /* Towards the land; it serves the two corners of that edge. */
    hw_tile resource;    /* The hexes whose yield it takes 2:1, or HW_TILE_NONE for any at 3:1. */
} hw_harbor;

/* Zero is each field's default. */
typedef struct hw_board_write_options {
    const char *folder; /* Created if missing; NULL is the current one. */
    int scale;          /* A hex of map.png is this many tiles wide; 0 makes it about 400 pixels. */
    int hex_mm;         /* The printed width of a hex; 0 fits the picture on A4 or Letter paper. */
    hw_compression compression;
    uint64_t outputs; /* Any of HW_OUTPUT_MAP, _JSON, _PDF and _SVG, joined with `|`; 0 is the first two. */
    hw_paper paper;   /* Of a PDF, which takes as many pages as `hex_mm` needs. */
} hw_board_write_options;

/* Fails with HW_ERROR_ARGUMENT and the reason if no board meets the options, whatever the seed. The caller
 * frees `*out` with hw_board_free, which takes NULL. */
HW_API hw_status hw_board_deal(const hw_board_options *options, hw_board **out, hw_error *error);
HW_API void hw_board_free(hw_board *board);

#define HW_MIN_BOARD_LAND 12
#define HW_MAX_BOARD_LAND 400
#define HW_MAX_BOARD_CELLS 4096 /* In the rows and columns that hold its land and a ring of sea. */

/* Deals a board with the coast of `region` of a world. It keeps as much of the terrain as it can while each
 * resource gets 12% of the land and the robber a desert. `layout`, `separate_resources` and `centre_desert`
 * must be zero. Fails with HW_ERROR_ARGUMENT if there is too little land or too much, or if no deal was found
 * that meets the options. */
HW_API hw_status hw_board_from_world(const hw_world *world, hw_region region, const hw_board_options *options,
                                     hw_board **out, hw_error *error);

/* Reads a board that was written, and perhaps edited, with its hexes and tokens as they are. The engine's
 * observer is warned of each harbour that is left out because it is no longer on a coast. */
HW_API hw_status hw_board_load(hw_engine *engine, const char *path, hw_board **out, hw_error *error);

HW_API hw_board_info hw_board_describe(const hw_board *board);

/* Only `tile` and `number` are set. Beyond the ring of sea it is all zeros, so HW_TILE_NONE. */
HW_API hw_cell hw_board_cell(const hw_board *board, hw_offset at);

/* The name of a cell's terrain: "gold", a type of the world that was loaded, or else its tile's. The board
 * owns it. */
HW_API const char *hw_board_terrain(const hw_board *board, hw_offset at);

/* The harbour at `index`, or NULL past the last. The board owns it. Those of the classic and the extended
 * layout run clockwise from the north-west. */
HW_API const hw_harbor *hw_board_harbor(const hw_board *board, size_t index);

/* Lines of text: the pips of each resource, and the best corners. The caller frees `*out` with free(). */
HW_API hw_status hw_board_report(const hw_board *board, char **out, hw_error *error);

/* Writes the outputs, all whole or none. `options` may be NULL. The pictures need Cairo and Pango, and show
 * `art` only if it is not the built-in one. */
HW_API hw_status hw_board_write(hw_engine *engine, const hw_board *board, const hw_art *art,
                                const hw_board_write_options *options, hw_error *error);

#endif
