/* The units in which the host and the relief picture's rules exchange planes. */
#pragma once

/* The rise over two pixels at 45 degrees. */
#define SLOPE_ONE 4096

/* How many pixels each way a gully pass measures slopes over, by half the gullies' width in Q4. Rounded
 * heights would make wide gullies tremble. Four passes, each half the last, reach no further than 11. */
#define GULLY_REACH_PX(size) ((size) >= 256 ? 3 : ((size) >= 128 ? 2 : 1))

/* In the shore plane: open water, and the middle of the land. The coast is halfway. */
#define SHORE_WATER 8192
#define SHORE_LAND 24576
