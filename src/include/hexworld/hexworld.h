/* All of libhexworld.
 *
 * hexworld::core is the part that needs only the C library. It lacks the calls marked HW_NOT_IN_CORE, and the
 * headers that say so. There, any other call that would read a file or a folder fails with HW_ERROR_LIMIT,
 * one that asks for a GPU fails with HW_ERROR_GPU, and a painter warns that it draws no names. */
#ifndef HEXWORLD_HEXWORLD_H
#define HEXWORLD_HEXWORLD_H

#include <hexworld/art.h>
#include <hexworld/blocks.h>
#include <hexworld/board.h>
#include <hexworld/config.h>
#include <hexworld/coords.h>
#include <hexworld/engine.h>
#include <hexworld/features.h>
#include <hexworld/field.h>
#include <hexworld/geography.h>
#include <hexworld/geometry.h>
#include <hexworld/hextille.h>
#include <hexworld/hextille_file.h>
#include <hexworld/land.h>
#include <hexworld/legend.h>
#include <hexworld/movement.h>
#include <hexworld/node_fields.h>
#include <hexworld/output.h>
#include <hexworld/painter.h>
#include <hexworld/path.h>
#include <hexworld/places.h>
#include <hexworld/planes.h>
#include <hexworld/route.h>
#include <hexworld/scale.h>
#include <hexworld/status.h>
#include <hexworld/table.h>
#include <hexworld/terrain.h>
#include <hexworld/tile.h>
#include <hexworld/world.h>
#include <hexworld/zoom.h>

#endif
