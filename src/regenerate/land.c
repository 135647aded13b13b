/* Generates with the parameters of places left at nothing. */
#include "regenerate/land.h"

#include <hexworld/blocks.h>

hw_status land_generate(hw_engine *engine, const hw_config *settings, bool is_sparse, hw_world **out,
                        hw_error *error)
{
    hw_config bare = *settings;
    bare.towns = bare.realms = bare.players = bare.sites = bare.resources = bare.landmarks = 0;
    return (is_sparse ? hw_world_generate_sparse : hw_world_generate)(engine, &bare, out, error);
}
