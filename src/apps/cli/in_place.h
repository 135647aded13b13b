/* What the commands that change a saved world in place share. */
#pragma once

#include "common/job.h"

/* Makes changes of one file take turns, so that none is lost. Returns what to give in_place_unlock
 * afterwards, which is -1 if there is no lock. */
int in_place_lock(const char *path);
void in_place_unlock(int lock);

/* Fails if saving the job's world would lose a part of its file. */
hw_status in_place_check(const job *work, hw_error *error);

/* Makes the job's config the world's own settings, then presets, files and flags. */
hw_status in_place_take_settings(job *work, hw_error *error);
