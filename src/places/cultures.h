/* Which culture each part of a world has. */
#pragma once

#include "places/namer.h"
#include "places/settlement.h"

/* Fills the settlement's `hearths`. False if there is no memory. */
bool cultures_plan(settlement *s, const namer *n);

size_t culture_at(const settlement *s, uint32_t node);
