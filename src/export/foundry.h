/* vtt/foundry-scene.json: a scene for Foundry VTT, with the key's entries as map notes. */
#pragma once

#include "export/table.h"

/* A scene with no version is taken for one from before 10, and its hexes are shrunk by 13%. */
#define FOUNDRY_VERSION "12.331"

hw_status foundry_write_scene(const export_job *job, const char *title, hw_error *error);
