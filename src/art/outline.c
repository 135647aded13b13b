/* Works out how tiles are spaced from their opaque outline.
 *
 * Tiles in a row stand side by side, so each column of the picture crosses one tile of each row. Rows are
 * then as far apart as they can be with every column of one tile still reaching the tile below. */
#include "art/outline.h"

#include "base/numbers.h"

enum {
    NEARLY_OPAQUE = 250, /* Of 255; a softened edge is not part of the outline. */
    STEP_SLACK_PX = 2    /* Rows overlap by the default height_max_neighbor_delta, so slopes open no gaps. */
};

/* Columns `left` to `right - 1` and rows `top` to `bottom - 1`. */
typedef struct box {
    int left, top, right, bottom;
} box;

/* The built-in art. Its tiles share their side outlines, and a row hides the earth edge of the one above. */
static const struct {
    layout layout;
    box ground;
    int face_h;
} standard = {{.tile_w = 26, .tile_h = 32, .step_x = 23, .row_off_x = 12, .row_step_y = 17},
              {.left = 1, .top = 7, .right = 25, .bottom = 32},
              .face_h = 22};

/* The ground that the flat tiles share, column by column. A column without any has `top` past `bottom`. */
typedef struct outline {
    int top[HW_MAX_TILE_PX], bottom[HW_MAX_TILE_PX];
    box bounds;
} outline;

static const hw_tile flat_tiles[] = {HW_TILE_DEEP_WATER, HW_TILE_WATER, HW_TILE_SHALLOW_WATER, HW_TILE_SAND,
                                     HW_TILE_GRASS,      HW_TILE_SNOW,  HW_TILE_DIRT};

/* Narrows `ground` to what the sprite covers too. A sprite that is nowhere opaque has no say. */
static void intersect(outline *ground, const colour *sprite, int width, int height)
{
    outline own;
    bool has_ground = false;
    for (int x = 0; x < width; x++) {
        own.top[x] = height;
        own.bottom[x] = 0;
        for (int y = 0; y < height; y++) {
            if (sprite[y * width + x].a >= NEARLY_OPAQUE) {
                own.top[x] = min_int(own.top[x], y);
                own.bottom[x] = y + 1;
                has_ground = true;
            }
        }
    }
    for (int x = 0; has_ground && x < width; x++) {
        ground->top[x] = max_int(ground->top[x], own.top[x]);
        ground->bottom[x] = min_int(ground->bottom[x], own.bottom[x]);
    }
}

static void fill_outline(outline *ground, int width, int height)
{
    *ground = (outline){.bounds = {.right = width, .bottom = height}};
    for (int x = 0; x < width; x++) {
        ground->bottom[x] = height;
    }
}

static void trace_ground(const hw_art *art, outline *ground)
{
    const int width = art->layout.tile_w;
    const int height = art->layout.tile_h;
    fill_outline(ground, width, height);
    for (size_t index = 0; index < COUNT_OF(flat_tiles); index++) {
        const hw_tile tile = flat_tiles[index];
        for (int variant = 0; variant < art->variant_count[tile]; variant++) {
            intersect(ground, art_sprite(art, art->first_sprite[tile] + variant), width, height);
        }
    }

    box bounds = {.left = width, .top = height};
    for (int x = 0; x < width; x++) {
        if (ground->top[x] < ground->bottom[x]) {
            bounds = (box){min_int(bounds.left, x), min_int(bounds.top, ground->top[x]), x + 1,
                           max_int(bounds.bottom, ground->bottom[x])};
        }
    }
    ground->bounds = bounds;
    if (bounds.right == 0) {
        fill_outline(ground, width, height);
    }
}

/* The longest step between rows of tiles that each show `step_x` columns from `left`. */
static int longest_row_step(const outline *ground, int left, int step_x)
{
    const int shift = (step_x + 1) / 2;
    int longest = HW_MAX_TILE_PX;
    for (int x = 0; x < step_x; x++) {
        const int top_below = max_int(ground->top[left + floor_mod(x - shift, step_x)],
                                      ground->top[left + floor_mod(x + shift, step_x)]);
        longest = min_int(longest, ground->bottom[left + x] - top_below);
    }
    return longest;
}

/* Tries overlapping the sides too, which pays when they are rounded, and keeps what shows most of a tile. */
static void space_without_gaps(hw_art *art, const outline *ground)
{
    const box bounds = ground->bounds;
    const int width = bounds.right - bounds.left;
    int most_area = 0;
    for (int trim = 0; trim <= width / 4; trim++) {
        const int step_x = width - 2 * trim;
        const int step_y = max_int(longest_row_step(ground, bounds.left + trim, step_x) - STEP_SLACK_PX, 1);
        if (step_x * step_y > most_area) {
            most_area = step_x * step_y;
            art->layout.step_x = step_x;
            art->layout.row_off_x = (step_x + 1) / 2;
            art->layout.row_step_y = step_y;
        }
    }
    art->slack_px = STEP_SLACK_PX;
    art->face_h = max_int(bounds.bottom - bounds.top - STEP_SLACK_PX, 1);
}

/* A length in the built-in art, at the size of `art`. */
static int enlarged(const hw_art *art, int length_px)
{
    return length_px * art->layout.tile_h / standard.layout.tile_h;
}

static bool is_about(const hw_art *art, int found_px, int standard_px)
{
    const int tolerance_px = enlarged(art, 1);
    return found_px >= enlarged(art, standard_px) - tolerance_px &&
           found_px <= enlarged(art, standard_px) + tolerance_px;
}

static bool has_standard_shape(const hw_art *art, box ground)
{
    const layout size = art->layout;
    if (size.tile_w == standard.layout.tile_w && size.tile_h == standard.layout.tile_h) {
        return true;
    }
    return size.tile_h > standard.layout.tile_h &&
           size.tile_w * standard.layout.tile_h == size.tile_h * standard.layout.tile_w &&
           is_about(art, ground.left, standard.ground.left) &&
           is_about(art, ground.top, standard.ground.top) &&
           is_about(art, ground.right, standard.ground.right) &&
           is_about(art, ground.bottom, standard.ground.bottom);
}

/* A hexagon that lies flat side up has about half its width at the very top, and a point at each side. */
static bool is_flat_topped(const outline *ground)
{
    const box bounds = ground->bounds;
    int level = 0;
    for (int x = bounds.left; x < bounds.right; x++) {
        level += ground->top[x] == bounds.top;
    }
    const int side = ground->bottom[bounds.left] - ground->top[bounds.left];
    return 5 * level >= 2 * (bounds.right - bounds.left) && 3 * side < bounds.bottom - bounds.top;
}

bool outline_measure(hw_art *art)
{
    outline ground;
    trace_ground(art, &ground);
    art->face_top = ground.bounds.top;
    if (!has_standard_shape(art, ground.bounds)) {
        art->face_x = (ground.bounds.left + ground.bounds.right) / 2;
        space_without_gaps(art, &ground);
        return !is_flat_topped(&ground);
    }
    art->face_x = art->layout.tile_w / 2;
    art->layout.step_x = enlarged(art, standard.layout.step_x);
    art->layout.row_off_x = enlarged(art, standard.layout.row_off_x);
    art->layout.row_step_y = enlarged(art, standard.layout.row_step_y);
    art->face_h = enlarged(art, standard.face_h);
    art->face_top = min_int(art->face_top, art->layout.tile_h - art->face_h);
    return true;
}
