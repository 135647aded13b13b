/* The core has no files, so a test ends as skipped where it first asks for one. */
#include "cmocka.h"

/* No header declares them here: none returns, so their parameters do not matter. */
#define NEEDS_FILES(name)                                                                                    \
    void name(void)                                                                                          \
    {                                                                                                        \
        skip();                                                                                              \
    }

NEEDS_FILES(scratch_path)
NEEDS_FILES(read_bytes)
NEEDS_FILES(write_bytes)
NEEDS_FILES(hw_hextille_save)
NEEDS_FILES(hw_output_at)
NEEDS_FILES(hw_world_load)
NEEDS_FILES(hw_world_load_memory)
NEEDS_FILES(hw_world_load_region)
NEEDS_FILES(hw_world_save)
NEEDS_FILES(hw_world_save_memory)
NEEDS_FILES(hw_world_write)
