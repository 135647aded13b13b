/* Shares a geography between configs, and works out its coast from their settings. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "config/geography_store.h"
#include "os/pages.h"

enum {
    HEIGHT_COUNT = UINT16_MAX + 1,
    WIDEST_STEP = 257,
    SCANT_SEA_SHARE = 20,
    STRAY_SEA_SHARE = 200 /* Stretching a picture to full range makes one pixel in so many 0. */
};

hw_status geography_check_size(int64_t width, int64_t height, hw_error *error)
{
    if (width < 1 || height < 1 || width > GEOGRAPHY_MAX_SIDE || height > GEOGRAPHY_MAX_SIDE ||
        width * height > GEOGRAPHY_MAX_PIXELS) {
        return FAIL(error, width < 1 || height < 1 ? HW_ERROR_ARGUMENT : HW_ERROR_LIMIT,
                    "a heightmap or a sketch has 1 to %d points a side and at most %" PRId64
                    " in all, not %" PRId64 " x %" PRId64,
                    GEOGRAPHY_MAX_SIDE, GEOGRAPHY_MAX_PIXELS, width, height);
    }
    return HW_OK;
}

hw_status geography_create(geography_kind kind, int64_t width, int64_t height, bool is_cells,
                           geography_store **out, hw_error *error)
{
    *out = NULL;
    TRY(geography_check_size(width, height, error));
    const size_t count = (size_t)(width * height);
    TRY(memory_require(count * (sizeof(uint16_t) + is_cells), "this heightmap or sketch", error));

    geography_store *store = array_new(1, sizeof *store);
    if (store == NULL) {
        return FAIL_MEMORY(error, "the geography");
    }
    *store = (geography_store){.owners = 1,
                               .kind = kind,
                               .width = (int)width,
                               .height = (int)height,
                               .unit = 1,
                               .own_sea_below = kind == GEOGRAPHY_SKETCH ? SKETCH_COAST : 1,
                               .values = array_new(count, sizeof *store->values),
                               .is_lake = is_cells ? array_new(count, 1) : NULL};
    if (store->values == NULL || (is_cells && store->is_lake == NULL)) {
        geography_release(store);
        return FAIL_MEMORY(error, "the geography");
    }
    *out = store;
    return HW_OK;
}

void geography_release(geography_store *store)
{
    if (store != NULL && atomic_fetch_sub(&store->owners, 1) == 1) {
        free(store->values);
        free(store->is_lake);
        free(store);
    }
}

void config_retain(const hw_config *config)
{
    if (config->store != NULL) {
        atomic_fetch_add(&config->store->owners, 1);
    }
}

void config_release(hw_config *config)
{
    geography_release(config->store);
    config->store = NULL;
}

size_t geography_count(const geography_store *store)
{
    return (size_t)store->width * (size_t)store->height;
}

/* The step is from the values and not the PNG's depth, since an 8-bit heightmap saved with 16 keeps its
 * terraces. */
static void measure_heights(geography_store *store)
{
    uint64_t is_used[HEIGHT_COUNT / 64] = {0};
    size_t sea_count = 0;
    for (size_t index = 0, count = geography_count(store); index < count; index++) {
        is_used[store->values[index] / 64] |= UINT64_C(1) << store->values[index] % 64;
        sea_count += store->values[index] < store->own_sea_below;
    }
    store->is_mostly_land = sea_count <= geography_count(store) / SCANT_SEA_SHARE;
    store->is_all_land = sea_count <= geography_count(store) / STRAY_SEA_SHARE;

    store->step = WIDEST_STEP;
    store->highest = -WIDEST_STEP;
    for (int value = 0; value < HEIGHT_COUNT; value++) {
        if (is_used[value / 64] >> value % 64 & 1) {
            store->step = min_int(store->step, value - store->highest);
            store->highest = value;
        }
    }
}

int geography_margin(const geography_store *store, bool is_of_rows)
{
    const size_t lines = (size_t)(is_of_rows ? store->height : store->width);
    const size_t length = geography_count(store) / lines;
    const size_t line_step = is_of_rows ? length : 1;
    const size_t step = is_of_rows ? 1 : lines;
    for (size_t line = 0; line < lines / 2; line++) {
        for (size_t at = 0; at < length; at++) {
            if (store->values[line * line_step + at * step] != store->values[0] ||
                store->values[(lines - 1 - line) * line_step + at * step] != store->values[0]) {
                return (int)line;
            }
        }
    }
    return 0;
}

/* Files keep this hash, so it never changes. It is of what was read, so that saving a picture again, or with
 * other metadata, is no change. So it leaves out where a heightmap's coast was found. */
static uint64_t hash_of(const geography_store *store)
{
    uint64_t hash = hash_mix((uint64_t)store->width << 32 | (uint64_t)store->height);
    const bool is_heightmap = store->kind == GEOGRAPHY_ELEVATION && store->is_lake == NULL;
    const int origin = !is_heightmap ? store->own_sea_below : store->form == HEIGHTS_REAL ? store->zero : 1;
    hash = hash_mix(hash + ((uint64_t)store->unit << 32 | (uint64_t)origin));
    for (size_t index = 0, count = geography_count(store); index < count; index++) {
        const uint64_t water = store->is_lake != NULL ? 1U + store->is_lake[index] : 0;
        hash = (hash ^ hash >> 29 ^ (water << 16 | store->values[index])) * HASH_STRIDE;
    }
    return hash_mix(hash) | 1; /* 0 means that no hash is known. */
}

void geography_seal(geography_store *store)
{
    store->step = 1;
    if (store->kind == GEOGRAPHY_ELEVATION) {
        measure_heights(store);
    }
    if (store->form == HEIGHTS_EXPORTED && store->width == store->height) {
        store->margin_x = geography_margin(store, false);
        store->margin_y = geography_margin(store, true);
    }
    store->hash = hash_of(store);
}

parameter_id geography_parameter(geography_kind kind)
{
    return kind == GEOGRAPHY_SKETCH ? PARAMETER_sketch : PARAMETER_elevation;
}

void config_attach_geography(hw_config *config, geography_store *store)
{
    geography_release(config->store);
    config->store = store;
    config->geography = (geography){0};
}

const geography_store *config_geography_store(const hw_config *config)
{
    const geography_store *store = config->store;
    if (store == NULL) {
        return NULL;
    }
    const parameter_id id = geography_parameter(store->kind);
    return config->values[id] != FILE_NONE && config_file_of(config, id)->hash == store->hash ? store : NULL;
}

const geography *config_geography(const hw_config *config)
{
    return config->geography.values != NULL ? &config->geography : NULL;
}

/* `height` is in millionths. A sea at 0 takes in 0 itself, and every sea takes in "no data". */
static int real_sea_below(const geography_store *store, int64_t height)
{
    const int64_t divisor = (int64_t)SETTING_ONE << max_int(-store->exponent, 0);
    const int64_t gain = INT64_C(1) << max_int(store->exponent, 0);
    const int64_t scaled = clamp_int64(height, -INT64_MAX / gain, INT64_MAX / gain) * gain;
    const int64_t above = scaled / divisor + (scaled % divisor > 0 || scaled == 0);
    return (int)clamp_int64(store->zero + above, 1, HEIGHT_COUNT);
}

static int sea_below(const hw_config *config, const geography_store *store)
{
    if (store->kind == GEOGRAPHY_ELEVATION && config->elevation_sea != SETTING_AUTO) {
        return store->form == HEIGHTS_REAL ? real_sea_below(store, config->elevation_sea)
                                           : (int)(config->elevation_sea / SETTING_ONE) * store->unit;
    }
    const bool is_moved =
        config->land_percent != SETTING_AUTO || !config_is_default(config, PARAMETER_sea_level);
    return store->kind == GEOGRAPHY_ELEVATION && is_moved ? -1 : store->own_sea_below;
}

static hw_status check_coast(const hw_config *config, const geography_store *store, hw_error *error)
{
    const int64_t sea = config->elevation_sea;
    if (store->form == HEIGHTS_REAL) {
        return sea == SETTING_AUTO && sea_below(config, store) > store->highest
                   ? FAIL(
                         error, HW_ERROR_INPUT,
                         "no height is above 0, so all would be sea; give the sea's height as elevation_sea, "
                         "or land_percent")
                   : HW_OK;
    }
    if (store->kind == GEOGRAPHY_ELEVATION && sea != SETTING_AUTO &&
        (sea < 0 || sea % SETTING_ONE != 0 || sea / SETTING_ONE * store->unit > UINT16_MAX)) {
        char text[HW_VALUE_SIZE];
        config_value_text(config, PARAMETER_elevation_sea, text);
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the heightmap has %d bits, so elevation_sea must be a whole number from 0 to %d, not %s",
                    store->unit > 1 ? 8 : 16, UINT16_MAX / store->unit, text);
    }
    return HW_OK;
}

/* A preset says how much sea there is only for a heightmap that has none. */
static void drop_preset_sea(hw_config *config, const geography_store *store)
{
    const bool has_no_sea = store != NULL && store->is_all_land && config->elevation_sea == SETTING_AUTO;
    if ((config->elevation == FILE_NONE && config->sketch == FILE_NONE) || has_no_sea) {
        return;
    }
    static const parameter_id ids[] = {PARAMETER_sea_level, PARAMETER_land_percent};
    for (size_t index = 0; index < COUNT_OF(ids); index++) {
        if (config->is_preset[ids[index]]) {
            (void)config_set_stored(config, hw_parameter_at(ids[index])->name,
                                    hw_parameter_at(ids[index])->default_value, NULL);
        }
    }
}

hw_status config_resolve_geography(hw_config *config, hw_error *error)
{
    if (config->elevation != FILE_NONE && config->sketch != FILE_NONE) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "elevation and sketch each give the whole map; set one of them to none");
    }
    if (config->elevation == FILE_NONE && config->given[PARAMETER_elevation_sea] &&
        config->elevation_sea != SETTING_AUTO) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "elevation_sea is the coast of a heightmap; give one as elevation, or use sea_level");
    }
    /* A file lists every default, so only a value off its default can say there that it was given. */
    if (config->elevation != FILE_NONE && config->given[PARAMETER_sea_level] &&
        config_is_default(config, PARAMETER_sea_level)) {
        config->sea_level++;
    }

    config->geography = (geography){0};
    const geography_store *store = config_geography_store(config);
    drop_preset_sea(config, store);
    if (store == NULL) {
        return HW_OK;
    }
    TRY(check_coast(config, store, error));
    config->geography =
        (geography){.kind = store->kind,
                    .width = store->width,
                    .height = store->height,
                    .values = store->values,
                    .is_lake = store->is_lake,
                    .sea_below = sea_below(config, store),
                    .own_sea_below = store->own_sea_below,
                    .step = store->step,
                    .is_cells = store->is_lake != NULL,
                    .is_sea_doubtful = store->is_mostly_land && store->is_lake == NULL &&
                                       store->form != HEIGHTS_EXPORTED &&
                                       config->elevation_sea == SETTING_AUTO && sea_below(config, store) >= 0,
                    .is_exported = store->form == HEIGHTS_EXPORTED,
                    .margin_x = store->margin_x,
                    .margin_y = store->margin_y};
    return HW_OK;
}
