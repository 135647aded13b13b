/* vtt/foundry-scene.json: a scene for Foundry VTT, with the key's entries as map notes. */
#pragma once

#include "export/table.h"

hw_status foundry_write_scene(const export_job *job, const char *title, hw_error *error);
