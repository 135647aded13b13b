/* A node at any level from the plan down to the cells: three words. Plain C includes this too.
 *
 * Each land node drains to a neighbour, its receiver. Along that step the height and the lift never rise,
 * and the flow and the discharge never fall. Every pass keeps that so, which is why water never climbs or
 * loops and rivers never end on dry land. */
#pragma once

/* The ground word. A lake's node has a way if the lake's outlet is there. */
#define WAY_MASK 7 /* 1 plus the hw_direction of the receiver, or 0. */
#define KIND_MASK 24
#define KIND_VOID 0 /* Beyond the nodes that were given. It takes any water, and yields all ground. */
#define KIND_SEA 8
#define KIND_LAKE 16
#define KIND_LAND 24
#define SWING_MASK 96 /* From the bend pass: the stream leaves one side further round than its way. */
#define SWING_CLOCKWISE 32
#define SWING_ANTICLOCKWISE 64
#define BY_SECOND 128 /* From the split pass: it has the kind of its parent to the east or south. */
#define HEIGHT_SHIFT 8
#define HEIGHT_FRACTION 7 /* Bits below a unit of elevation. A lake's are zeros. */
#define COAST_HEIGHT (COAST << HEIGHT_FRACTION)
#define SUMMIT_HEIGHT (SUMMIT << HEIGHT_FRACTION)
/* Between nodes of the sea that lie below this, all those of later levels do too. */
#define OPEN_SEA_HEIGHT (COAST_HEIGHT - COAST_HEIGHT / 7)

/* The stream word: the flow, the discharge and 255 less the lift, each under a spare bit, so that one
 * subtraction compares all three.
 *
 * Flow is the catchment in nodes of this level, and discharge is that times the rain that runs off it. Both
 * are logarithms. A discharge of 0 is a valley that stays dry at every level. */
#define DOUBLING 16
#define LOG_MASK 1023
#define DISCHARGE_SHIFT 11
#define SUNK_SHIFT 22
#define STREAM_GUARDS 0x40200400
#define STREAM_OF(flow, discharge, lift)                                                                     \
    ((flow) | (discharge) << DISCHARGE_SHIFT | (255 - (lift)) << SUNK_SHIFT)
#define SEA_STREAM STREAM_OF(LOG_MASK, LOG_MASK, 0)
#define VOID_STREAM STREAM_OF(LOG_MASK, LOG_MASK, 255)

/* The discharge of one node of middling rain; and that at which a stream is a river, and widens. */
#define NODE_DISCHARGE 256
#define RIVER_DISCHARGE (NODE_DISCHARGE + 110)
#define MEDIUM_DISCHARGE (NODE_DISCHARGE + 172)
#define WIDE_DISCHARGE (NODE_DISCHARGE + 208)

/* How much less runs off a node that is `drier` than MIDDLING_HUMIDITY, or frozen. */
#define MIDDLING_HUMIDITY 136
#define THIRST_OF(drier) ((drier) * (drier) >> 6)
#define FROST_THIRST 72
#define FROST_MARGIN 4 /* Of temperature, above that of snow. */

/* The climate word. Its low byte is the temperature that the node would have at the sea's level. */
#define HUMIDITY_SHIFT 8
#define RUGGED_SHIFT 16 /* The usual rise between the first level's nodes, in quarters of a doubling. */
#define RUGGED_MASK 63
#define INLAND_SHIFT 22 /* The sea is at least so many nodes away. */
#define INLAND_MASK 7
#define TILE_SHIFT 25 /* Where a world is the plan: the tile of the cell that this node follows... */
#define TILE_MASK 31
#define PARITY_SHIFT 30 /* ...and the last bits of that cell's row and, above it, column. */
/* Otherwise those bits say how far up the node is between the valleys and the crests of all levels. */
#define CREST_SHIFT TILE_SHIFT
#define CREST_MASK 127
#define MIDDLE_CREST 64

/* How much colder than at the coast it is on the summit. */
#define SUMMIT_CHILL 104
#define CHILL_OF(above_coast) ((above_coast) * (SUMMIT_CHILL * 4 / 3) >> 16)

/* The cell word, which the surface pass makes of the first two. Its way is 0 but on land. */
#define CELL_OUTFLOW_SHIFT 5 /* The way of a lake too. */
#define CELL_FLOW_SHIFT 8
#define CELL_LIFT_SHIFT 16
#define CELL_RIVER_SHIFT 24 /* 0, or 1 plus the discharge beyond a river's least. */
#define FLOW_PLANE_STEP 4   /* The flow plane counts quarters of a doubling, from 1. */

/* How many cells from its banks a river or lake is felt. */
#define FRESH_REACH 4

/* The parts of a column that the stretch pass doubles. */
#define WEST_COPY 1
#define EAST_COPY 2
