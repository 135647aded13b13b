/* A node at any level from the plan down to the cells: three words and a byte.
 *
 * `height` is an elevation. `climate` has the temperature in its low byte and the humidity in its high one.
 * docs/architecture.md says why refining these keeps the rules. Plain C includes this too. */
#pragma once

/* The `land` word. A node that is neither NODE_LAKE nor NODE_LAND is sea. */
#define NODE_LIFT 0xff
#define NODE_LAKE 0x100
#define NODE_LAND 0x200
#define NODE_RIVER 0x400 /* On land alone. */
#define NODE_SANDY 0x800 /* Sand may lie here. That bounds each desert, so few need counting for the 7. */
#define NODE_WET (NODE_LAKE | NODE_RIVER)

/* Its top four bits say how rugged the ground is; on a cell, how near a river or lake is. */
#define NODE_GRADE_SHIFT 12
#define NODE_MOST_GRADE 15
#define NODE_UNGRADED 0xfff

/* How many cells from its banks a river or lake is felt. */
#define FRESH_REACH 4

/* The `way` byte. A lake's node has a direction if the lake's outlet is there. */
#define WAY_DIRECTION 7  /* 1 plus the hw_direction in which a river leaves, or 0. */
#define WAY_CLAIMED 8    /* Routing has chosen which parent this node follows... */
#define WAY_BY_SECOND 16 /* ...the one to the east or south, and not the other. */
#define WAY_INLAND 32    /* In the plan alone: far enough from the sea for ponds. */
