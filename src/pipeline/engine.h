/* The inside of an hw_engine, as far as the layers above need it. */
#pragma once

#include <hexworld/engine.h>

#include "base/runtime.h"

runtime *engine_runtime(const hw_engine *engine);
