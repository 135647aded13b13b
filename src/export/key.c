/* key.md: each hex that has a place, in the order of the labels on the printed map. */
#include "export/key.h"

#include <stdio.h>
#include <stdlib.h>

#include <hexworld/label.h>
#include <hexworld/scale.h>

#include "base/error.h"
#include "export/country_walk.h"
#include "export/markdown.h"
#include "export/measures.h"
#include "export/road_walk.h"
#include "export/story.h"
#include "export/table.h"
#include "places/kinds.h"
#include "world/cells.h"
#include "world/terrain.h"

enum {
    MOST_ACROSS_COUNTRY = 3,
    SAIL_SPEED = 3 /* Beside that of walking on a road. */
};

typedef struct key_writer {
    const export_job *job;
    const hw_world *world;
    const wording *words;
    out_file *file;
    bool hides;
    key_visitor *visit; /* Takes each entry, in place of the file; or NULL. */
    void *context;
    gazetteer all;
    road_walk roads;
    country_walk country;
} key_writer;

static void phrase(const key_writer *key, const char *name, const blank *blanks, story_text text)
{
    phrase_fill(wording_term(key->words, WORDS_KEY, name), blanks, text, PHRASE_BYTES);
}

/* `before` and `after` are Markdown. All else is a user's text, or may be. */
static void write_text(const key_writer *key, const char *before, const char *text, const char *after)
{
    out_text(key->file, before);
    markdown_text(key->file, text);
    out_text(key->file, after);
}

static void write_phrase(const key_writer *key, const char *before, const char *name, const blank *blanks,
                         const char *after)
{
    story_text text;
    phrase(key, name, blanks, text);
    write_text(key, before, text, after);
}

static void write_realm(const key_writer *key, const hw_place *realm, const hw_place *capital)
{
    story_text ruler;
    char label[HW_LABEL_SIZE] = "";
    story_of_sovereign(key->words, realm, ruler);
    if (capital != NULL) {
        hw_world_label(key->world, capital->cell, label);
    }
    write_phrase(key, "- ", capital != NULL ? "realm_seated" : "realm_ruled",
                 BLANKS({"name", story_name(key->words, realm)}, {"ruler", ruler}, {"label", label},
                        {"text", capital != NULL ? story_name(key->words, capital) : ""}),
                 "");
    write_text(key, realm->note[0] != '\0' ? " " : "", realm->note, "\n");
}

static void write_realms(const key_writer *key)
{
    hw_place realm;
    bool has_any = false;
    for (size_t index = 0; hw_world_place(key->world, HW_PLACE_REALM, index, &realm); index++) {
        hw_place capital;
        const bool has_capital =
            realm.capital >= 0 && hw_world_place(key->world, HW_PLACE_TOWN, (size_t)realm.capital, &capital);
        if (!has_capital && realm.note[0] == '\0') {
            continue;
        }
        if (!has_any) {
            write_phrase(key, "## ", "realms", NULL, "\n\n");
        }
        has_any = true;
        write_realm(key, &realm, has_capital ? &capital : NULL);
    }
    out_text(key->file, has_any ? "\n" : "");
}

static hw_status write_ground(const key_writer *key, hw_offset at, hw_error *error)
{
    const hw_world *world = key->world;
    cell_values cell;
    TRY(world_read_cell(world, at, &cell, error));
    const char *terrain =
        world_terrain(world, world_terrain_of(world, cell.of[PLANE_tile], cell.of[PLANE_terrain]))->name;
    const bool has_river = cell.of[PLANE_river] != 0 && hw_tile_is_land(cell.of[PLANE_tile]);
    const size_t owner = cell.of[PLANE_realm];

    write_phrase(key, "- ", has_river ? "terrain_with_river" : "terrain",
                 BLANKS({"text", wording_term(key->words, WORDS_TERRAIN, terrain)}), "\n");
    hw_place realm;
    if (owner != 0 && (key->hides ? shown_place(&key->job->shown, HW_PLACE_REALM, owner - 1, &realm) &&
                                        realm.name[0] != '\0'
                                  : hw_world_place(world, HW_PLACE_REALM, owner - 1, &realm))) {
        write_phrase(key, "- ", "realm", BLANKS({"name", story_name(key->words, &realm)}), "\n");
    }
    return HW_OK;
}

/* The nearest village of the last walk across country, or else the nearest settlement; or NULL. */
static const country_end *find_fearer(const key_writer *key)
{
    const country_end *found = NULL;
    for (const country_end *end = key->country.ends; end < key->country.ends + key->country.end_count;
         end++) {
        if (end->place.type == HW_PLACE_TOWN && town_rank(end->place.kind) == TOWN_VILLAGE) {
            return end;
        }
        found = found == NULL && end->place.type == HW_PLACE_TOWN ? end : found;
    }
    return found;
}

static hw_status write_place(const key_writer *key, const gazetteer_entry *entry, hw_error *error)
{
    const hw_place *place = &entry->place;
    const char *kind = wording_term(key->words, WORDS_KINDS, place->kind);
    story_text player;
    if (place->type == HW_PLACE_START) {
        char number[HW_VALUE_SIZE];
        (void)snprintf(number, sizeof number, "%zu", entry->index + 1);
        phrase(key, "player", BLANKS({"n", number}), player);
        kind = player;
    }
    story_text text;
    phrase(key, "named", BLANKS({"name", place->name}, {"text", kind}), text);
    write_phrase(key, "- ", hw_place_type_name(place->type),
                 BLANKS({"text", place->name[0] != '\0' ? text : kind}), "");

    const country_end *fearer = place->type == HW_PLACE_SITE ? find_fearer(key) : NULL;
    text[0] = '\0';
    const bool is_secret =
        key->visit != NULL && place->type == HW_PLACE_SITE && !hw_world_is_for_players(key->world);
    if (!key->hides && !is_secret) {
        TRY(story_of_place(&key->all, key->words, place, fearer != NULL ? &fearer->place : NULL, text,
                           error));
    }
    write_text(key, text[0] != '\0' ? ". " : "", text, "\n");
    return HW_OK;
}

typedef struct journey {
    const char *name;
    hw_offset end;
    uint32_t steps;
    double days;
} journey;

static void write_journey(const key_writer *key, const char *heading, bool is_first, journey way)
{
    char label[HW_LABEL_SIZE];
    measure_text hexes;
    measure_text distance;
    measure_text days;
    hw_world_label(key->world, way.end, label);
    measure_hexes(key->words, way.steps, hexes);
    measure_distance(key->words, &key->world->config, way.steps, distance);
    measure_days(key->words, way.days, days);
    if (is_first) {
        write_phrase(key, "- ", heading, NULL, "");
    }
    write_phrase(key, is_first ? " " : "; ",
                 way.steps == 0        ? "way_from_here"
                 : distance[0] != '\0' ? "way_measured"
                                       : "way",
                 BLANKS({"name", way.name}, {"label", label}, {"hexes", hexes}, {"distance", distance},
                        {"days", days}),
                 "");
}

static bool has_building(const void *context, cell_id cell)
{
    const gazetteer *all = context;
    hw_place place;
    return gazetteer_building(all, grid_offset(&all->world->grid, cell), &place);
}

static hw_status write_ways(key_writer *key, hw_offset at, bool by_sea, hw_error *error)
{
    const grid *g = &key->world->grid;
    const double step_cost = 0.5;
    TRY(road_walk_from(&key->roads, grid_index(g, at.row, at.col), by_sea, error));
    for (size_t index = 0; index < key->roads.end_count; index++) {
        const walk_step end = key->roads.ends[index];
        journey way = {wording_term(key->words, WORDS_KEY, end.meets_fog ? "into_fog" : "off_map"),
                       grid_offset(g, end.cell), end.distance,
                       hw_config_travel_days(&key->world->config, end.distance, end.distance * step_cost) /
                           (by_sea ? SAIL_SPEED : 1)};
        hw_place place;
        if (end.distance > 0 && gazetteer_building(&key->all, way.end, &place)) {
            way.name = story_name(key->words, &place);
        }
        write_journey(key, by_sea ? "by_sea" : "by_road", index == 0, way);
    }
    out_text(key->file, key->roads.end_count > 0 ? "\n" : "");
    return HW_OK;
}

static bool is_on_road(const key_writer *key, hw_offset at)
{
    bool found = false;
    for (size_t index = 0; index < key->roads.end_count; index++) {
        found |= key->roads.ends[index].cell == grid_index(&key->world->grid, at.row, at.col);
    }
    return found;
}

/* The nearest few and any that fears the place, but for those that the last walk by road found. */
static void write_country(const key_writer *key, bool is_site)
{
    bool has_any = false;
    for (size_t index = 0; index < key->country.end_count; index++) {
        const country_end *end = &key->country.ends[index];
        if ((index < MOST_ACROSS_COUNTRY || (is_site && end == find_fearer(key))) &&
            !is_on_road(key, end->place.cell)) {
            write_journey(key, "across_country", !has_any,
                          (journey){story_name(key->words, &end->place), end->place.cell, end->steps,
                                    hw_config_travel_days(&key->world->config, end->steps, end->cost)});
            has_any = true;
        }
    }
    out_text(key->file, has_any ? "\n" : "");
}

static hw_status write_hex(key_writer *key, const gazetteer_entry *first, const gazetteer_entry *end,
                           hw_error *error)
{
    const hw_offset at = first->place.cell;
    const bool has_ways = first->place.type <= HW_PLACE_SITE && !key->hides;
    char label[HW_LABEL_SIZE];
    hw_world_label(key->world, at, label);
    out_printf(key->file, "### %s", label);
    write_text(key, " ", story_name(key->words, &first->place), "\n\n");
    TRY(has_ways ? country_walk_from(&key->country, &key->all, at, error) : HW_OK);
    for (const gazetteer_entry *entry = first; entry < end; entry++) {
        TRY(write_place(key, entry, error));
    }
    TRY(write_ground(key, at, error));
    if (has_ways) {
        TRY(write_ways(key, at, false, error));
        write_country(key, first->place.type == HW_PLACE_SITE);
        TRY(write_ways(key, at, true, error));
    }
    out_text(key->file, "\n");
    for (const gazetteer_entry *entry = first; entry < end; entry++) {
        if (entry->place.note[0] != '\0' && key->visit == NULL) {
            markdown_quote(key->file, entry->place.note);
        }
    }
    return out_status(key->file, error);
}

static void write_head(const key_writer *key)
{
    table_heading heading;
    measure_text distance;
    table_heading_write(key->job, true, &heading);
    measure_distance(key->words, &key->world->config, 1, distance);
    write_text(key, "# ", heading.title, "\n\n");
    write_phrase(key, "", "about", BLANKS({"text", heading.subtitle}), " ");
    write_phrase(key, "", distance[0] != '\0' ? "pace" : "usual_pace", BLANKS({"distance", distance}),
                 "\n\n");
    write_realms(key);
    write_phrase(key, "## ", "hexes", NULL, "\n\n");
}

static hw_status visit_hex(key_writer *key, const gazetteer_entry *first, const gazetteer_entry *end,
                           hw_error *error)
{
    void *markdown = NULL;
    size_t size = 0;
    TRY(out_memory_open(&key->file, error));
    TRY(out_memory_close(key->file, write_hex(key, first, end, error), &markdown, &size, error));
    key->visit(key->context, first->place.cell, markdown);
    free(markdown);
    return HW_OK;
}

static hw_status write_hexes(key_writer *key, bool *has_any, hw_error *error)
{
    const gazetteer_entry *entries = key->all.entries;
    for (size_t first = 0, end = 0; first < key->all.count; first = end) {
        const hw_offset at = entries[first].place.cell;
        while (end < key->all.count && entries[end].place.cell.row == at.row &&
               entries[end].place.cell.col == at.col) {
            end++;
        }
        if (region_has(key->job->region, at)) {
            TRY(runtime_check_cancel(key->job->rt, error));
            TRY((key->visit != NULL ? visit_hex : write_hex)(key, &entries[first], &entries[end], error));
            *has_any = true;
        }
    }
    return HW_OK;
}

static hw_status write_key(key_writer *key, hw_error *error)
{
    TRY(file_batch_add(key->job->files, "key.md", &key->file, error));
    write_head(key);
    bool has_any = false;
    TRY(write_hexes(key, &has_any, error));
    if (!has_any) {
        write_phrase(key, "", "empty", NULL, "\n");
        runtime_warn(key->job->rt, "key.md is empty, since this map has no places; generate it with --towns "
                                   "auto --sites auto, or give those to `hexworld settle`");
    }
    return HW_OK;
}

static hw_status run_writer(key_writer key, hw_error *error)
{
    const export_job *job = key.job;
    key.world = job->world;
    key.words = &job->words;
    key.roads = (road_walk){.world = job->world, .rt = job->rt, .is_stop = has_building, .context = &key.all};
    hw_status status = gazetteer_create(job, key.hides, &key.all, error);
    if (status == HW_OK) {
        status = key.visit != NULL ? write_hexes(&key, &(bool){false}, error) : write_key(&key, error);
    }
    gazetteer_free(&key.all);
    free(key.roads.steps);
    free(key.country.waiting.items);
    return status;
}

hw_status export_key(const export_job *job, hw_error *error)
{
    return run_writer((key_writer){.job = job}, error);
}

hw_status key_visit(const export_job *job, key_visitor *visit, void *context, hw_error *error)
{
    return run_writer(
        (key_writer){.job = job, .hides = job->shown.hidden != 0, .visit = visit, .context = context}, error);
}
