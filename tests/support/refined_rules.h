/* What holds for a generated world beyond the rules of every world. */
#pragma once

#include "support/worlds.h"

/* Rules 7 and 8 of docs/formats.md. */
void assert_lake_and_ice_rules(const hw_world *world);

/* Rule 9, in a world of one block; and that flow never lessens downstream, and rivers follow the drain. */
void assert_drainage_rule(const hw_world *world);

/* Sets about a quarter of the numeric parameters before `end_name`, apart from the size, each to an end of
 * its range or anything between. */
void choose_random_settings(hw_config *config, uint64_t round, const char *end_name);
