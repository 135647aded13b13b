/* What edits have changed, for undo and redo. A change holds what its place does not: the old value while its
 * step is done, and the new one while it is undone. So both ways are the same exchange. */
#pragma once

#include <hexworld/world.h>

#include "config/settings.h"
#include "world/features.h"
#include "world/planes.h"
#include "world/rivers.h"

/* Rivers that edits have replaced stay in the river_set, up to this many cells beyond what a map can need. */
#define MOST_LOGGED_RIVER_CELLS (1U << 26)

/* These numbers are stored in .hexw files. */
typedef enum change_kind {
    CHANGE_CELL,     /* `table` is a plane_id, `place` a cell, and `value` the other value. */
    CHANGE_REPLACED, /* `table` is a feature_kind, `place` an index, and `value` an index of `items`. */
    CHANGE_ADDED,    /* Likewise. The item is in use only while the step is undone. */
    CHANGE_REMOVED,  /* Likewise. The item is in use only while the step is done. */
    /* From release 1.0, which did not log the river plane: it is to be worked out anew. */
    CHANGE_RIVER_MARKS,
    /* CHANGE_CELL for equal cells from `place` on, of a world of one block. `value` has their count
     * above RUN_COUNT_SHIFT. */
    CHANGE_RUN,
    CHANGE_SETTING, /* `table` is an index of `logged_parameters`, and `value` one of `items`. */
    CHANGE_SHARE,   /* `place` is an own terrain type, and `value` the other share of its rule. */
    /* cache_remake, for the planes whose bits `place` has: on undo if `table` is 1, and on redo if it is 0.
     * `value` has the rules that are muted then. */
    CHANGE_REFILL,
    CHANGE_KIND_COUNT
} change_kind;

enum {
    CHANGE_STARTS_STEP = 1 << 0,
    CHANGE_NAMES_CELL = 1 << 1 /* It is the first of its edit to change its cell. */
};

enum {
    RUN_COUNT_SHIFT = 16,
    PLACE_PARAMETER_COUNT = 10,
    LOGGED_PARAMETER_COUNT = 12
};

/* The settings that a step can change, with those of places first. Files name them by their order here. */
extern const parameter_id logged_parameters[LOGGED_PARAMETER_COUNT];

typedef struct logged_setting {
    int64_t value;
    char title[HW_VALUE_SIZE];
    named_file file; /* If the parameter names one. */
} logged_setting;

typedef struct edit_change {
    cell_id place;
    uint32_t value;
    uint8_t kind, table, flags;
} edit_change;

/* All zeros while it is not in use. A river's cells stay in the world's river_set. */
typedef struct logged_item {
    feature feature;
    river river;
    logged_setting *setting;
} logged_item;

void logged_item_free(const logged_item *item);

/* Gives `item` a copy of a setting. False if there is no memory. */
bool logged_item_take_setting(logged_item *item, const hw_config *config, parameter_id id);

typedef struct edit_log {
    edit_change *changes; /* Oldest first. */
    size_t count;         /* Those that are done. */
    size_t undone;        /* Those after them, which redo can bring back. */
    size_t capacity;
    logged_item *items; /* In the order of their changes. */
    size_t item_count, item_capacity;

    /* What earlier edits found out, to spare later ones the search. */
    cell_id robber;         /* Where the 7 was last seen. */
    uint32_t rival_ceiling; /* Every desert but the 7's has fewer cells than this; 0 if unknown. */
} edit_log;

static inline bool edit_log_is_used(const edit_log *log)
{
    return log->count + log->undone > 0;
}

/* These two are for a CHANGE_CELL or a CHANGE_RUN. */
static inline uint32_t change_cell_count(const edit_change *c)
{
    return c->kind == CHANGE_RUN ? c->value >> RUN_COUNT_SHIFT : 1;
}

static inline uint32_t change_cell_value(const edit_change *c)
{
    return c->kind == CHANGE_RUN ? c->value & UINT16_MAX : c->value;
}

static inline bool change_is_of_list(const edit_change *c)
{
    return c->kind == CHANGE_REPLACED || c->kind == CHANGE_ADDED || c->kind == CHANGE_REMOVED;
}

static inline bool change_has_item(const edit_change *c)
{
    return change_is_of_list(c) || c->kind == CHANGE_SETTING;
}

/* How many of the changes that are done have this kind and table. */
size_t edit_log_count_of(const edit_log *log, change_kind kind, unsigned table);

/* These two append as they are told, and return false if there is no memory. The log then owns the item. */
bool edit_log_append(edit_log *log, edit_change added);
bool edit_log_append_item(edit_log *log, edit_change added, const logged_item *item);

/* Exchanges a change with the world, backwards or forwards. The cell is held, and a list has room. */
void edit_log_exchange(hw_world *world, edit_change *c, bool is_undo);

/* Makes room for `more` features of a kind, rivers included. */
bool edit_log_reserve_features(hw_world *world, feature_kind kind, size_t more);

/* Forgets `count` changes from `first` on, which must be the last ones. */
void edit_log_drop(edit_log *log, size_t first, size_t count);

void edit_log_free(edit_log *log);
