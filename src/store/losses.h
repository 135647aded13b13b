/* Which parts of a world each stored form cannot hold. */
#pragma once

#include "os/runtime.h"
#include "world/work.h"

/* Names some parts, with commas. */
void parts_describe(unsigned parts, char text[HW_MESSAGE_SIZE]);

/* Warns of whatever a file of `format`, called `name`, leaves out. */
void losses_warn(const runtime *rt, const hw_world *world, hw_file_format format, const char *name);
