/* Numbers, distances and times, in a map's own words. */
#pragma once

#include "places/wording.h"

typedef char measure_text[WORDS_MAX_CHOICE_BYTES + HW_VALUE_SIZE];

/* `number` is below a million. */
void measure_count(const wording *words, uint32_t number, measure_text text);

void measure_hexes(const wording *words, uint32_t hexes, measure_text text);

/* What `key` of [measures] says beside its number. */
void measure_unit(const wording *words, const char *key, measure_text text);

/* Empty if there is no hex_size. */
void measure_distance(const wording *words, const hw_config *config, uint32_t hexes, measure_text text);

/* To the hour, the half day or the day, as suits their length. */
void measure_days(const wording *words, double days, measure_text text);
