/* The scenes from which a painter draws a large world from afar: those of the world zoomed out. */
#pragma once

#include "draw/afar.h"
#include "draw/sprites/scene.h"

enum {
    KEPT_FAR_SCENES = 3 /* Each has a cache of blocks. */
};

typedef struct far_scene {
    int halvings; /* As they were asked for. */
    afar land;
    scene scene;
} far_scene;

/* All zeros is empty. */
typedef struct far_scenes {
    far_scene *kept[KEPT_FAR_SCENES]; /* The last used is first. */
    uint64_t change_count;            /* The world's, when they were made. */
} far_scenes;

void far_scenes_clear(far_scenes *all);

/* Makes the scene for the picture halved `shrink` times, if it needs one. It may use the pool. */
hw_status far_scenes_prepare(hw_painter *painter, int shrink, hw_error *error);

/* After that call: NULL if the world's own cells are drawn. */
const far_scene *far_scenes_find(const hw_painter *painter, int shrink);
