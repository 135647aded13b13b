/* The table of a world's planes, for code that treats them all alike. world/planes.def has the rows. */
#pragma once

#include <hexworld/node_fields.h>
#include <hexworld/world.h>

typedef enum plane_id {
#define WORLD_PLANE(member, ...) PLANE_##member,
#include "world/planes.def"
#undef WORLD_PLANE
    PLANE_COUNT
} plane_id;

/* A bit for each plane_id. */
typedef uint32_t plane_set;

#define PLANE_BIT(member) ((plane_set)1 << PLANE_##member)
#define ALL_PLANES (((plane_set)1 << PLANE_COUNT) - 1)

static inline size_t plane_item_bytes(plane_id id)
{
    static const uint8_t bytes[PLANE_COUNT] = {
#define WORLD_PLANE(member, item, ...) sizeof(item),
#include "world/planes.def"
#undef WORLD_PLANE
    };
    return bytes[id];
}

typedef enum plane_presence {
    PLANE_ALWAYS,
    PLANE_WITH_CLIMATE, /* Always allocated, but all zero and not listed unless the world has a climate. */
    PLANE_OPTIONAL,     /* NULL until world_add_plane. */
    PLANE_DERIVED       /* NULL: it is worked out from the others when a user asks for it. */
} plane_presence;

/* How users see a stored value. */
typedef enum plane_view {
    VIEW_AS_STORED,
    VIEW_NEGATED,  /* As int16. */
    VIEW_LESS_ONE, /* As int32: an index, with -1 for the stored 0. */
    VIEW_TERRAIN   /* The cell's terrain type. */
} plane_view;

enum {
    PLANE_SMOOTH = 1 << 0,   /* Neighbours are alike, so a .hexw stores differences. */
    PLANE_EDITABLE = 1 << 1, /* An edit can change it, and undo brings it back. */
    /* A read-only field of the hextille. No further plane can be one: users' fields are numbered after these,
     * and may have any other name. */
    PLANE_IN_HEXTILLE = 1 << 2
};

typedef struct plane_facts {
    const char *member; /* In hw_world, and as a field of the hextille. */
    const char *name;   /* In files and the public API. */
    const char *meaning;
    hw_type type;
    plane_presence presence;
    plane_view view;
    unsigned flags;
    char tag[5]; /* Of its array in a .hexw; empty if it follows from what is stored. */
} plane_facts;

extern const plane_facts plane_table[PLANE_COUNT];

/* The planes that the world has room for. */
plane_set world_planes(const hw_world *world);

/* Whether the world holds values in a plane. */
bool world_has_plane(const hw_world *world, plane_id id);

/* Gives the world a plane of zeros, unless it has that plane's memory already. */
hw_status world_add_plane(hw_world *world, plane_id id, hw_error *error);
