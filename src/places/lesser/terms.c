/* Stores and reads the patterns of lesser names. */
#include "places/lesser/terms.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

#define TERMS "terms"
#define HEADING "[names]\n"

static hw_status store_line(const wording_entry *entry, hw_world *next, hw_error *error)
{
    char line[(WORDS_MAX_PATTERNS + 1) * (WORDS_MAX_TERM_BYTES + 1)];
    char *end = stpcpy(line, entry->key);
    for (size_t index = 0; index < entry->choices.count; index++) {
        end = stpcpy(stpcpy(end, index == 0 ? "=" : "|"), entry->choices.words[index].text);
    }
    return world_add_feature(next, FEATURE_tongue, &(feature){.name = line, .subtype = TERMS, .note = ""},
                             error);
}

hw_status terms_store(const hw_config *settings, hw_world *next, hw_error *error)
{
    wording words = {0};
    hw_status status = settings->words == FILE_AT_PATH ? wording_load(settings, &words, error) : HW_OK;
    for (size_t index = 0; status == HW_OK && index < words.sections[WORDS_NAMES].count; index++) {
        const wording_entry *entry = &words.sections[WORDS_NAMES].entries[index];
        status = entry->line > 0 ? store_line(entry, next, error) : HW_OK;
    }
    wording_free(&words);
    return status;
}

static bool is_terms(const feature *list)
{
    return strcmp(list->subtype, TERMS) == 0;
}

hw_status terms_inherit(const hw_world *given, hw_world *next, hw_error *error)
{
    const feature_set *stored = &given->features[FEATURE_tongue];
    for (size_t index = 0; index < stored->count; index++) {
        TRY(is_terms(&stored->list[index])
                ? world_add_feature(next, FEATURE_tongue, &stored->list[index], error)
                : HW_OK);
    }
    const hw_status status = stored->count == 0 ? terms_store(&given->config, next, error) : HW_OK;
    return status == HW_ERROR_MEMORY ? status : HW_OK;
}

hw_status terms_read(const feature_set *stored, wording *out, hw_error *error)
{
    *out = (wording){0};
    const size_t count = stored != NULL ? stored->count : 0;
    size_t size = sizeof HEADING;
    for (size_t index = 0; index < count; index++) {
        size += is_terms(&stored->list[index]) ? strlen(stored->list[index].name) + 1 : 0;
    }
    char *text = array_new(size, 1);
    if (text == NULL) {
        return FAIL_MEMORY(error, "the names");
    }
    char *end = stpcpy(text, HEADING);
    for (size_t index = 0; index < count; index++) {
        end = is_terms(&stored->list[index]) ? stpcpy(stpcpy(end, stored->list[index].name), "\n") : end;
    }
    hw_status status = wording_parse(text, out, error);
    free(text);
    if (status == HW_ERROR_INPUT) {
        wording_free(out);
        status = wording_parse(NULL, out, error);
    }
    return status;
}
