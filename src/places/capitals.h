/* Chooses the towns that realms grow from. */
#pragma once

#include "places/settlement.h"

/* Lists a realm on each capital, and the natural ones too. False if there is no memory. */
bool capitals_choose(settlement *s);
