/* The passes from the first level down to the last, each on a window that has the parents of the next. */
#include "generate/refine/chain.h"

enum {
    WORD_BYTES = sizeof(uint32_t),
    /* How far from a node the passes look. */
    BEND_REACH = 2,
    SETTLING_REACH = 2,
    PARENT_REACH = 1,
    /* Levels from here up have few nodes, and their valleys show most, so they settle twice. So does a
     * plan's only level, in which the plan would show otherwise. */
    FIRST_BROAD_LEVEL = 2,
    /* The highest whose nodes are close enough to carry local weather. */
    WEATHER_LEVEL = 2
};

/* The columns after which a level of a wrapped world repeats, or 0. */
static int period_on(const refinement *how, int level)
{
    return how->map.wrap ? how->map.cols >> level : 0;
}

/* Among one more column than `period`, the last of each lap is a copy of the one before. */
static int original_of(int col, int period)
{
    return col - floor_div(col + 1, period + 1);
}

static hw_region originals_of(hw_region window, int period)
{
    const int first = original_of(window.col, period);
    return (hw_region){window.row, first, window.rows,
                       original_of(window.col + window.cols - 1, period) + 1 - first};
}

static void add_stretch(chain *c, hw_region wider, int period)
{
    const int first_original = c->at.col;
    const int margin = c->window.margin;
    chain_enter(c, c->window.level, wider, period + 1);
    c->window.margin = margin;
    const int lap_col = floor_mod(wider.col, period + 1);
    if (lap_col + wider.cols < period) {
        return;
    }

    const pass_plane originals = chain_input(c, 1);
    for (int col = 0; originals.cells != NULL && col < originals.cols; col++) {
        const int own = wider.col + min_int(col, wider.cols - 1);
        const int part = floor_mod(own, period + 1) - (period - 1 - WEST_COPY);
        ((int32_t *)originals.cells)[col] =
            4 * (original_of(own, period) - first_original) + max_int(part, 0);
    }
    const pass_plane narrow = c->ground;
    pass_plane *const words[] = {&c->stream, &c->climate};
    for (size_t index = 0; index < COUNT_OF(words); index++) {
        const pass_plane word = *words[index];
        c->ground = chain_scratch(c, WORD_BYTES);
        *words[index] = chain_scratch(c, WORD_BYTES);
        chain_add(c, margin,
                  (pass_request){.id = PASS_stretch,
                                 .inputs = {originals, narrow, word},
                                 .outputs = {c->ground, *words[index]}});
    }
}

static void add_split(chain *c, int level, hw_region window, int period)
{
    const pass_plane swings = c->is_open_sea ? c->ground : chain_scratch(c, WORD_BYTES);
    if (!c->is_open_sea) {
        chain_add(c, c->window.margin + BEND_REACH,
                  (pass_request){
                      .id = PASS_bend, .inputs = {c->columns, c->ground, c->stream}, .outputs = {swings}});
    }

    const hw_region parents = c->at;
    const pass_plane streams = c->stream;
    const pass_plane climates = c->climate;
    chain_enter(c, level, window, period);
    c->window.parent_row = window.row - 2 * parents.row;
    c->window.parent_col = window.col - 2 * parents.col;
    c->ground = chain_scratch(c, WORD_BYTES);
    c->stream = chain_scratch(c, WORD_BYTES);
    c->climate = chain_scratch(c, WORD_BYTES);
    /* No climate sways the open sea's floor, so any plane stands in, and none is made unless it is wanted. */
    chain_add(c, 0,
              (pass_request){.id = PASS_split,
                             .inputs = {c->columns, swings, streams, c->is_open_sea ? streams : climates},
                             .outputs = {c->ground, c->stream}});
    chain_add(c, 0,
              (pass_request){.id = PASS_inherit,
                             .inputs = {c->columns, swings, climates, c->ground, c->stream},
                             .outputs = {c->climate}});
}

static void add_settling(chain *c)
{
    const pass_plane steered = chain_scratch(c, WORD_BYTES);
    chain_add(
        c, c->window.margin + 1,
        (pass_request){.id = PASS_steer, .inputs = {c->columns, c->ground, c->stream}, .outputs = {steered}});

    const pass_plane unsteered = c->ground;
    const pass_plane streams = c->stream;
    c->ground = chain_scratch(c, WORD_BYTES);
    c->stream = chain_scratch(c, WORD_BYTES);
    chain_add(c, c->window.margin + 1,
              (pass_request){.id = PASS_relax,
                             .inputs = {c->columns, steered, streams, c->climate, unsteered},
                             .outputs = {c->ground, c->stream}});
}

static void add_weather(chain *c)
{
    const refinement *how = c->how;
    if (!c->is_open_sea && c->window.level == max_int(min_int(how->levels - 1, WEATHER_LEVEL), how->last)) {
        const pass_plane unvaried = c->climate;
        c->climate = chain_scratch(c, WORD_BYTES);
        chain_add(c, c->window.margin,
                  (pass_request){
                      .id = PASS_vary, .inputs = {c->columns, c->ground, unvaried}, .outputs = {c->climate}});
    }
}

static int rounds_on(const chain *c, int level)
{
    const refinement *how = c->how;
    return level == how->levels || c->is_open_sea ? 0 : level < FIRST_BROAD_LEVEL && how->levels > 1 ? 1 : 2;
}

/* It starts on an even row, so that a window's odd rows are the level's. */
static hw_region with_margin(hw_region wanted, int margin)
{
    const hw_region grown = region_grown(wanted, margin);
    return (hw_region){grown.row & ~1, grown.col, grown.rows + (grown.row & 1), grown.cols};
}

static hw_region parents_of(hw_region window)
{
    const int row = floor_div(window.row, 2);
    const int col = floor_div(window.col - 1, 2);
    const hw_region under = {row, col, ceil_div(window.row + window.rows + 1, 2) - row,
                             ceil_div(window.col + window.cols + 2, 2) - col};
    return region_grown(under, PARENT_REACH);
}

/* The columns that a level has as it is split, before any is doubled. */
static int split_period_on(const refinement *how, int level)
{
    return level == how->levels ? period_on(how, level) : 2 * period_on(how, level + 1);
}

void chain_add_levels(chain *c, hw_region wanted, node_window *first)
{
    const refinement *how = c->how;

    /* A wrapped level's columns are rounded down, and those of the view from afar up. */
    const int last_period = period_on(how, how->last);
    const bool gains_column = how->map.wrap && last_period != how->cells.cols;
    const hw_region widened = with_margin(wanted, SETTLING_REACH * (rounds_on(c, how->last) + 1));

    hw_region settled[MOST_LEVELS + 1];
    hw_region split[MOST_LEVELS + 1];
    for (int level = how->last; level <= how->levels; level++) {
        const int reach = SETTLING_REACH * rounds_on(c, level);
        settled[level] = level > how->last ? with_margin(parents_of(split[level - 1]),
                                                         (c->is_open_sea ? 0 : BEND_REACH) + reach)
                         : gains_column    ? originals_of(widened, last_period)
                                           : with_margin(wanted, reach);
        const int period = split_period_on(how, level);
        split[level] =
            period != period_on(how, level) ? originals_of(settled[level], period) : settled[level];
    }

    chain_enter(c, how->levels, split[how->levels], period_on(how, how->levels));
    *first = (node_window){.at = c->at, .stride = (size_t)c->window.cols};
#define SHARE(word) first->planes.word = (c->word = chain_input(c, c->window.rows)).cells;
    EACH_NODE_WORD(SHARE)
#undef SHARE
    add_weather(c);

    for (int level = how->levels - 1; level >= how->last; level--) {
        add_split(c, level, split[level], split_period_on(how, level));
        if (split_period_on(how, level) != period_on(how, level)) {
            add_stretch(c, settled[level], split_period_on(how, level));
        }
        for (int round = 0; round < rounds_on(c, level); round++) {
            add_settling(c);
        }
        add_weather(c);
    }
    if (gains_column) {
        add_stretch(c, widened, last_period);
        add_settling(c);
    }
}
