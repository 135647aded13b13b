/* Writes and reads the files that a world's settings name, and its geography, in a .hexw. */
#include "store/geography/chunks.h"

#include <stdlib.h>

#include "config/geography_store.h"
#include "config/value.h"
#include "store/hexw/hexw.h"
#include "world/stored_checks.h"

#define NAMED_FILES ((array_kind){.tag = "FILE", .item_bytes = 1})
#define GEOGRAPHY_FACTS ((array_kind){.tag = "GEOG", .item_bytes = 1})
#define GEOGRAPHY_VALUES ((array_kind){.tag = "GEOV", .item_bytes = 2, .is_smooth = true})
#define GEOGRAPHY_LAKES ((array_kind){.tag = "GEOL", .item_bytes = 1})

enum {
    MOST_RECORD_BYTES = 1 << 20,
    MOST_UNIT = UINT16_MAX / UINT8_MAX
};

hw_status geography_write_chunks(container_writer *writer, const hw_config *config, hw_error *error)
{
    record_writer files = {0};
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (hw_parameter_at(id)->type == HW_PARAMETER_FILE && config->values[id] != FILE_NONE) {
            char text[FILE_TEXT_SIZE];
            named_file_spell(config_file_of(config, id), config->values[id], out_path(writer->file), text);
            record_put_text(&files, hw_parameter_at(id)->name);
            record_put_text(&files, text);
            record_put(&files, config_file_of(config, id)->hash, 8);
        }
    }
    TRY(write_record(writer, NAMED_FILES, files, error));

    const geography_store *store = config_geography_store(config);
    if (store == NULL) {
        return HW_OK;
    }
    record_writer facts = {0};
    record_put(&facts, store->kind, 1);
    record_put(&facts, (uint64_t)store->width, 4);
    record_put(&facts, (uint64_t)store->height, 4);
    record_put(&facts, (uint64_t)store->unit, 2);
    record_put(&facts, (uint64_t)store->own_sea_below, 2);
    if (store->form != HEIGHTS_PLAIN) {
        record_put(&facts, store->form, 1);
        record_put(&facts, (uint64_t)store->zero, 2);
        record_put(&facts, (uint64_t)store->exponent + MOST_HEIGHT_EXPONENT, 1);
    }
    TRY(write_record(writer, GEOGRAPHY_FACTS, facts, error));
    TRY(container_write(writer, GEOGRAPHY_VALUES, store->values, geography_count(store), error));
    return container_write(writer, GEOGRAPHY_LAKES, store->is_lake,
                           store->is_lake != NULL ? geography_count(store) : 0, error);
}

static hw_status parse_files(record_reader record, const char *path, hw_config *config, hw_error *error)
{
    while (record.left > 0) {
        char name[HW_VALUE_SIZE];
        char text[FILE_TEXT_SIZE];
        record_get_text(&record, name, sizeof name);
        record_get_text(&record, text, sizeof text);
        const uint64_t hash = record_get(&record, 8);
        if (record.is_broken) {
            return FAIL_CORRUPTED(error, "its list of files is cut short");
        }
        parameter_id id = 0;
        if (parameter_find_id(name, &id, NULL) == HW_OK && hw_parameter_at(id)->type == HW_PARAMETER_FILE) {
            named_file *named = config_file_to_change(config, id);
            named->hash = hash;
            TRY(stored_blame_input(named_file_parse(text, path, named, &config->values[id], error), error));
        }
    }
    return HW_OK;
}

/* Even a failure may set `*out`. */
static hw_status read_store(const container *file, record_reader facts, geography_store **out,
                            hw_error *error)
{
    const uint64_t kind = record_get(&facts, 1);
    const int64_t width = record_get_int32(&facts);
    const int64_t height = record_get_int32(&facts);
    const int unit = (int)record_get(&facts, 2);
    const int own_sea_below = (int)record_get(&facts, 2);
    const uint64_t form = facts.left > 0 ? record_get(&facts, 1) : HEIGHTS_PLAIN;
    const int zero = form != HEIGHTS_PLAIN ? (int)record_get(&facts, 2) : 0;
    const int exponent = form != HEIGHTS_PLAIN ? (int)record_get(&facts, 1) - MOST_HEIGHT_EXPONENT : 0;
    if (facts.is_broken || kind > GEOGRAPHY_SKETCH ||
        form > (kind == GEOGRAPHY_SKETCH ? HEIGHTS_PLAIN : HEIGHTS_REAL) || exponent > MOST_HEIGHT_EXPONENT ||
        unit < 1 || unit > MOST_UNIT || width < 1 || height < 1 ||
        container_count(file, GEOGRAPHY_VALUES) != (uint64_t)(width * height)) {
        return FAIL_CORRUPTED(error, "its description of its geography is wrong");
    }

    const bool is_cells = container_count(file, GEOGRAPHY_LAKES) != 0;
    TRY(geography_create((geography_kind)kind, width, height, is_cells, out, error));
    geography_store *store = *out;
    const size_t count = geography_count(store);
    store->unit = unit;
    store->own_sea_below = own_sea_below;
    store->form = (heights_form)form;
    store->zero = zero;
    store->exponent = exponent;
    TRY(container_read(file, GEOGRAPHY_VALUES, store->values, count, error));
    TRY(is_cells ? container_read(file, GEOGRAPHY_LAKES, store->is_lake, count, error) : HW_OK);
    for (size_t at = 0; kind == GEOGRAPHY_SKETCH && at < count; at++) {
        if (store->values[at] > SKETCH_HIGHEST) {
            return FAIL_CORRUPTED(error, "its sketch has a value past the mountains'");
        }
    }
    geography_seal(store);
    return HW_OK;
}

hw_status geography_read_chunks(const container *file, const char *path, hw_config *config, hw_error *error)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, NAMED_FILES, MOST_RECORD_BYTES, &bytes, &size, error));
    hw_status status = parse_files((record_reader){.bytes = bytes, .left = size}, path, config, error);
    free(bytes);
    if (status != HW_OK || container_count(file, GEOGRAPHY_FACTS) == 0) {
        return status;
    }

    geography_store *store = NULL;
    TRY(container_read_new(file, GEOGRAPHY_FACTS, MOST_RECORD_BYTES, &bytes, &size, error));
    status = read_store(file, (record_reader){.bytes = bytes, .left = size}, &store, error);
    free(bytes);
    if (status == HW_OK) {
        config_attach_geography(config, store);
    } else {
        geography_release(store);
    }
    return status;
}
