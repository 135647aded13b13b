/* What the key says of a place. It follows from the place's label and its surroundings, and never from the
 * seed, so a crop and a players' copy say the same of what they can see. */
#pragma once

#include "export/gazetteer.h"
#include "places/wording.h"

typedef char story_text[PHRASE_BYTES];

/* `fearer` is the settlement that fears a site, or NULL. The text is plain, and may be empty. */
hw_status story_of_place(const gazetteer *all, const wording *words, const hw_place *place,
                         const hw_place *fearer, story_text text, hw_error *error);

void story_of_sovereign(const wording *words, const hw_place *realm, story_text text);

/* Its name, or without one its kind. */
const char *story_name(const wording *words, const hw_place *place);
