/* The words, in the commoner languages, that lists have beside their names. */
#pragma once

#include "store/names/scan.h"

/* How surely a header or a key is that of the names. */
typedef enum name_rank {
    RANK_NONE,
    RANK_PARTLY, /* official name, name_en */
    RANK_PLACE,  /* town */
    RANK_NAME,   /* name */
    RANK_BOTH    /* town name */
} name_rank;

name_rank header_rank(word header);

/* Such as population or region. */
bool is_other_header(word header);

/* Such as "Names for my campaign", or "List of towns". */
bool speaks_of_names(word text);

/* It has a word such as towns, as a few names do too. */
bool names_places(word text);

/* Of a key in JSON: it holds the list, or else nothing that could be. */
bool is_list_key(word key);
bool is_metadata_key(word key);

bool is_avoid_heading(word heading);
bool is_total(word cell);

/* Such as N/A or etc., which stand where a name might. */
bool is_filler(word cell);

/* Without its full stop. */
bool is_abbreviation(word text);

typedef enum conjunction {
    AND_NONE,
    AND_MAYBE, /* As many names hold it as lists do: Castilla y León. */
    AND_SURELY
} conjunction;

conjunction conjunction_of(word text);
