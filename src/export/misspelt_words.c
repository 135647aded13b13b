/* Compares the keys that a user added with the names of terrain and kinds. */
#include "export/misspelt_words.h"

#include <stdlib.h>
#include <string.h>

#include <hexworld/fog.h>

#include "base/numbers.h"
#include "config/names.h"
#include "world/terrain.h"

enum {
    MOST_NAMES = 1024
};

typedef struct name_list {
    const char *names[MOST_NAMES + 1];
    size_t count;
} name_list;

static void add_name(name_list *known, const char *name)
{
    if (known->count < MOST_NAMES && name_index(name, known->names) < 0) {
        known->names[known->count++] = name;
    }
}

static void list_names(const export_job *job, name_list *known)
{
    static const wording_section sections[] = {WORDS_KINDS, WORDS_HOLDERS};
    for (size_t section = 0; section < COUNT_OF(sections); section++) {
        for (size_t index = 0; index < job->words.sections[sections[section]].count; index++) {
            const wording_entry *entry = &job->words.sections[sections[section]].entries[index];
            if (!entry->is_added) {
                add_name(known, entry->key);
            }
        }
    }
    for (int code = 0; code < world_terrain_count(job->world); code++) {
        add_name(known, world_terrain(job->world, code)->name);
    }
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        hw_place place;
        const size_t count = hw_world_place_count(job->world, type);
        for (size_t index = 0; index < count && hw_world_place(job->world, type, index, &place); index++) {
            add_name(known, place.kind);
        }
    }
}

/* Nearer than hw_nearest_name asks, which would take `lava` for `cave`, and `salt_flats` for `salt`. */
static bool is_slip(const char *typed, const char *name)
{
    return name_fold(typed[0]) == name_fold(name[0]) && abs((int)strlen(typed) - (int)strlen(name)) <= 1;
}

void warn_of_misspelt_words(const export_job *job)
{
    /* A part of a world may lack the very type that a key is for. */
    if (job->words.own_text == NULL || job->world->is_crop || hw_world_is_for_players(job->world)) {
        return;
    }
    name_list known = {0};
    list_names(job, &known);
    for (wording_section section = 0; section < WORDS_SECTION_COUNT; section++) {
        for (size_t index = 0; index < job->words.sections[section].count; index++) {
            const wording_entry *entry = &job->words.sections[section].entries[index];
            const bool is_unknown = entry->is_added && name_index(entry->key, known.names) < 0;
            const char *nearest = is_unknown ? hw_nearest_name(entry->key, known.names) : NULL;
            if (nearest != NULL && is_slip(entry->key, nearest)) {
                runtime_warn(
                    job->rt, "%s: line %d: this world has no terrain or kind '%.80s'; did you mean '%s'?",
                    hw_config_get_file(&job->world->config, "words"), entry->line, entry->key, nearest);
            }
        }
    }
}
