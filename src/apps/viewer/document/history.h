/* Undo and redo of everything. Each change of settings, stroke on the sketch or opened file gives a version,
 * within which the world's own steps of edits are undone first. */
#pragma once

#include "document/orders.h"

enum {
    MOST_VERSIONS = 200
};

typedef struct version {
    hw_world *world;   /* One that could be made again is freed when it is left. */
    hw_config *config; /* NULL for a world from a file. */
    uint64_t gesture, sketch_revision;
    int64_t depth, saved_depth; /* Steps since the world was made, now and as it was saved. */
    size_t redo_steps;
    bool came_with_work; /* Its file held what its settings would not give again. */
    bool is_replayed;    /* It was regenerated from an earlier version, whose work it has. */
    bool is_pinned;      /* It was, but that one has been dropped. */
    bool resists_replay; /* Regenerating cannot find its work. */
} version;

/* Starts as all zeros. */
typedef struct history {
    version versions[MOST_VERSIONS];
    size_t count, current;
    uint64_t last_gesture; /* Of the last step of edits, while more may join it. */
    uint64_t saved_sketch_revision;
} history;

/* Takes over a world that was read from `path`, as the first version. Both may be NULL. */
void history_start(history *past, hw_world *world, const char *path);
void history_free(history *past);

/* The current version's, or NULL. */
hw_world *history_world(const history *past);

/* Notes that the current world has gained a step. True if that should be joined to the one before. */
bool history_note_step(history *past, uint64_t gesture);
void history_note_saved(history *past, bool keeps_sketch);

/* Sets what `done` says of the user's work. */
void history_describe(const history *past, outcome *done);
