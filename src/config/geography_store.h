/* The memory behind a geography, which configs share, and attaching it to a config. */
#pragma once

#include <stdatomic.h>

#include "config/geography.h"
#include "config/settings.h"

typedef enum heights_form {
    HEIGHTS_PLAIN,
    HEIGHTS_EXPORTED, /* A heightmap.png of ours. */
    HEIGHTS_REAL      /* Numbers in a unit of their own, with the sea at 0. The value 0 is "no data". */
} heights_form;

enum {
    MOST_HEIGHT_EXPONENT = 30
};

/* Its maker fills it in, and it never changes once it is attached. */
typedef struct geography_store {
    atomic_size_t owners;
    geography_kind kind;
    int width, height;
    int unit;          /* What 1 in the picture's own values is worth: 257 for 8 bits, otherwise 1. */
    int own_sea_below; /* The coast when no setting moves it. */
    heights_form form;
    int zero, exponent; /* A real height is kept as `zero` plus it times 2 to the `exponent`, rounded up. */
    uint16_t *values;
    uint8_t *is_lake; /* NULL for a picture. */

    int step; /* geography_seal works these out. */
    int highest;
    bool is_mostly_land, is_all_land;
    int margin_x, margin_y;
    uint64_t hash;
} geography_store;

hw_status geography_check_size(int64_t width, int64_t height, hw_error *error);

/* A store with one owner and every value zero. Refuses a size past the limits or the available memory. */
hw_status geography_create(geography_kind kind, int64_t width, int64_t height, bool is_cells,
                           geography_store **out, hw_error *error);

/* Gives up one owner's share. Takes NULL. */
void geography_release(geography_store *store);

size_t geography_count(const geography_store *store);

/* How many rows at both the top and the bottom, or columns at both sides, hold only the first value. */
int geography_margin(const geography_store *store, bool is_of_rows);

/* Call it when the values are complete. */
void geography_seal(geography_store *store);

/* The parameter that names a geography of this kind. */
parameter_id geography_parameter(geography_kind kind);

/* Gives the caller's share of a sealed store to `config`, which must own its present one. */
void config_attach_geography(hw_config *config, geography_store *store);

/* The attached store if it is what `elevation` or `sketch` names now; otherwise NULL. */
const geography_store *config_geography_store(const hw_config *config);

/* A saved world does not say that its share of sea was a preset's. This notes that it was, where it is the
 * same, so that the coast of a picture which is given later wins. */
hw_status config_recall_preset(hw_config *config, hw_error *error);

/* Checks the geography's parameters together, and works out what config_geography gives. */
hw_status config_resolve_geography(hw_config *config, hw_error *error);
