/* Gives settings the geography that they name, unless they hold it already. */
#include "generate/geography/file.h"

#include <hexworld/geography.h>

#include "base/error.h"
#include "config/settings.h"

hw_status hw_config_load_geography(hw_engine *engine, hw_config *config, hw_error *error)
{
    hw_config loaded = *config;
    TRY(config_resolve_geography(&loaded, error));
    loaded = *config; /* What a preset says of the sea may yet be wanted. */
    const geography_kind kind = config->sketch != FILE_NONE ? GEOGRAPHY_SKETCH : GEOGRAPHY_ELEVATION;
    const parameter_id id = geography_parameter(kind);
    const char *name = hw_parameter_at(id)->name;
    if (config->values[id] == FILE_NONE || config_geography_store(config) != NULL) {
        return HW_OK;
    }
    if (config->values[id] == FILE_IN_MEMORY) {
        return FAIL(
            error, HW_ERROR_INPUT,
            "the %s was given from memory, and these settings do not hold it; take them from the world's "
            ".hexw, or give %s a file",
            name, name);
    }

    geography_store *store = NULL;
    hw_status status = geography_read_file(engine, &loaded, kind, &store, error);
    if (status == HW_OK) {
        geography_seal(store);
        status = named_file_check_hash(config_file_to_change(&loaded, id), name, store->hash, error);
    }
    if (status != HW_OK) {
        geography_release(store);
        error_prefix(error, "%s", name);
        return status;
    }
    config_attach_geography(&loaded, store);
    *config = loaded;
    return HW_OK;
}
