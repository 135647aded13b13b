/* Puts sentences together about settlements, sites, landmarks and resources. */
#include "export/story.h"

#include <string.h>

#include <hexworld/label.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/xxh3.h"
#include "export/measures.h"
#include "places/kinds.h"
#include "places/lattice.h"
#include "world/fog.h"
#include "world/terrain.h"

enum {
    FARMED_RINGS = 2,
    WORKED_RINGS = 3,
    GUIDED_RINGS = 8,
    RIVER_WEIGHT = 9,
    ONE_IN_NATIVE = 4, /* So few sites are held by what lives in their terrain. */
    MOST_TRADES = 24   /* More than the cells within FARMED_RINGS, and a river. */
};

/* Each choice has luck of its own, so that a change to one leaves the others. */
typedef enum choice {
    CHOICE_PEOPLE,
    CHOICE_SIZE,
    CHOICE_FIRST,
    CHOICE_SECOND,
    CHOICE_PERSON,
    CHOICE_NAME,
    CHOICE_EPITHET,
    CHOICE_NATIVE,
    CHOICE_SENTENCE /* And one more for each that came before. */
} choice;

typedef struct teller {
    const gazetteer *all;
    const wording *words;
    const hw_place *place;
    uint64_t salt;
    char *text;
    unsigned sentences;
} teller;

const char *story_name(const wording *words, const hw_place *place)
{
    return place->name[0] != '\0' ? place->name : wording_term(words, WORDS_KINDS, place->kind);
}

static const char *pick(const teller *t, wording_section section, const char *key, choice which)
{
    const uint32_t luck = hash_at(t->salt, which);
    return wording_pick(t->words, section, key, luck, wording_pick(t->words, section, "other", luck, ""));
}

static void add_sentence(teller *t, const char *pattern, const blank *blanks)
{
    size_t used = strlen(t->text);
    if (used > 0 && used + 1 < PHRASE_BYTES) {
        t->text[used++] = ' ';
    }
    char *start = t->text + used;
    phrase_fill(pattern, blanks, start, PHRASE_BYTES - used);
    if (*pattern == '{' && strncmp(pattern, "{name}", strlen("{name}")) != 0 && *start >= 'a' &&
        *start <= 'z') {
        *start = (char)(*start - 'a' + 'A');
    }
}

static void say(teller *t, const char *key, const blank *blanks)
{
    add_sentence(t, pick(t, WORDS_SENTENCES, key, CHOICE_SENTENCE + t->sentences++), blanks);
}

static void say_of(teller *t, const char *key, const hw_place *other)
{
    char label[HW_LABEL_SIZE];
    hw_world_label(t->all->world, other->cell, label);
    say(t, key, BLANKS({"name", story_name(t->words, other)}, {"label", label}));
}

/* Players are not told what the hexes that they lack might make untrue. */
static bool is_fog_within(const teller *t, int rings)
{
    const hw_world *world = t->all->world;
    const hw_offset home = t->place->cell;
    for (int rows = -rings; rows <= rings && hw_world_is_for_players(world); rows++) {
        for (int cols = -rings; cols <= rings; cols++) {
            hw_offset at;
            if (cell_away_from(&world->grid, home, rows, cols, &at) &&
                grid_steps(&world->grid, home, at) <= rings && fog_covers(world, at)) {
                return true;
            }
        }
    }
    return false;
}

/* How far the search went that found `nearest`, which may be NULL. */
static int rings_searched(const teller *t, const hw_place *nearest, int most)
{
    return nearest != NULL ? grid_steps(&t->all->world->grid, t->place->cell, nearest->cell) : most;
}

static void name_person(const teller *t, wording_section section, const char *key, story_text text)
{
    phrase_fill(pick(t, section, key, CHOICE_PERSON),
                BLANKS({"man", pick(t, WORDS_LISTS, "men", CHOICE_NAME)},
                       {"woman", pick(t, WORDS_LISTS, "women", CHOICE_NAME)},
                       {"epithet", pick(t, WORDS_LISTS, "epithets", CHOICE_EPITHET)}),
                text, PHRASE_BYTES);
}

/* By the realm's name, since a crop may lack its capital. */
void story_of_sovereign(const wording *words, const hw_place *realm, story_text text)
{
    const teller t = {.words = words, .salt = xxh3(realm->name, strlen(realm->name), 0)};
    name_person(&t, WORDS_RULERS, "realm", text);
}

/* To two figures, with more small ones than large. */
static uint32_t count_people(const teller *t)
{
    static const uint32_t ranges[][2] = {[TOWN_CAPITAL] = {18000, 70000},
                                         [TOWN_CITY] = {6000, 18000},
                                         [TOWN_TOWN] = {900, 5000},
                                         [TOWN_VILLAGE] = {60, 700}};
    const uint32_t *range = ranges[town_rank(t->place->kind)];
    const uint64_t share = hash_below(hash_at(t->salt, CHOICE_PEOPLE), 1000);
    const uint32_t people = range[0] + (uint32_t)((range[1] - range[0]) * share * share / 1000000);
    const uint32_t step = people >= 10000 ? 1000 : people >= 1000 ? 100 : 10;
    return people / step * step;
}

/* The key in `section` for the ground of a cell: its own type's if there is one, or else its family's. */
static hw_status find_ground(const teller *t, wording_section section, hw_offset at, const char **key,
                             hw_error *error)
{
    const hw_world *world = t->all->world;
    cell_values cell;
    TRY(world_read_cell(world, at, &cell, error));
    const hw_tile tile = cell.of[PLANE_tile];
    *key = world_terrain(world, world_terrain_of(world, tile, cell.of[PLANE_terrain]))->name;
    if (wording_find(t->words, section, *key) == NULL) {
        *key = hw_tile_name(hw_tile_is_water(tile)                                      ? HW_TILE_WATER
                            : tile == HW_TILE_DUNES                                     ? HW_TILE_SAND
                            : tile == HW_TILE_SWAMP_PADS || tile == HW_TILE_SWAMP_REEDS ? HW_TILE_SWAMP
                                                                                        : tile);
    }
    *key = wording_find(t->words, section, *key) != NULL ? *key : NULL;
    return HW_OK;
}

typedef struct trade_list {
    struct {
        const char *key;
        int weight;
    } items[MOST_TRADES];
    size_t count;
} trade_list;

static void add_trade(trade_list *trades, const char *key, int weight)
{
    size_t index = 0;
    while (index < trades->count && strcmp(trades->items[index].key, key) != 0) {
        index++;
    }
    if (index < MOST_TRADES) {
        trades->count += index == trades->count;
        trades->items[index].key = key;
        trades->items[index].weight += weight;
    }
}

/* Takes the weightiest off the list. NULL if there is none. */
static const char *take_trade(trade_list *trades)
{
    size_t best = 0;
    for (size_t index = 1; index < trades->count; index++) {
        best = trades->items[index].weight > trades->items[best].weight ? index : best;
    }
    const bool is_left = trades->items[best].weight > 0;
    trades->items[best].weight = 0;
    return is_left ? trades->items[best].key : NULL;
}

static hw_status list_trades(const teller *t, trade_list *trades, hw_error *error)
{
    const hw_world *world = t->all->world;
    const hw_offset home = t->place->cell;
    for (int rows = -FARMED_RINGS; rows <= FARMED_RINGS; rows++) {
        for (int cols = -FARMED_RINGS; cols <= FARMED_RINGS; cols++) {
            hw_offset at;
            const char *key = NULL;
            if (cell_away_from(&world->grid, home, rows, cols, &at) &&
                grid_steps(&world->grid, home, at) <= FARMED_RINGS) {
                TRY(find_ground(t, WORDS_LIVING, at, &key, error));
            }
            if (key != NULL) {
                const int nearness = FARMED_RINGS + 1 - grid_steps(&world->grid, home, at);
                add_trade(trades, key, nearness * nearness);
            }
        }
    }
    if (hw_world_cell(world, home).river_edges != 0) {
        add_trade(trades, "river", RIVER_WEIGHT);
    }
    return HW_OK;
}

/* A resource stands for the ground that it is on. */
static hw_status tell_living(teller *t, hw_error *error)
{
    trade_list trades = {0};
    TRY(list_trades(t, &trades, error));
    const hw_place *resource = gazetteer_nearest(t->all, HW_PLACE_RESOURCE, t->place->cell, WORKED_RINGS);
    if (is_fog_within(t, max_int(rings_searched(t, resource, WORKED_RINGS), FARMED_RINGS))) {
        t->sentences++; /* So that the next is the game master's. */
        return HW_OK;
    }
    story_text worked;
    const char *first = worked;
    if (resource != NULL) {
        char label[HW_LABEL_SIZE];
        const char *ground = NULL;
        hw_world_label(t->all->world, resource->cell, label);
        phrase_fill(pick(t, WORDS_RESOURCES, resource->kind, CHOICE_FIRST),
                    BLANKS({"label", label}, {"text", wording_term(t->words, WORDS_KINDS, resource->kind)}),
                    worked, sizeof worked);
        TRY(find_ground(t, WORDS_LIVING, resource->cell, &ground, error));
        add_trade(&trades, ground != NULL ? ground : "", INT16_MIN);
    } else {
        const char *key = take_trade(&trades);
        first = key != NULL ? pick(t, WORDS_LIVING, key, CHOICE_FIRST) : NULL;
    }
    const char *key = take_trade(&trades);
    if (first != NULL) {
        say(t, key != NULL ? "lives_on_two" : "lives_on_one",
            BLANKS({"first", first},
                   {"second", key != NULL ? pick(t, WORDS_LIVING, key, CHOICE_SECOND) : ""}));
    }
    return HW_OK;
}

static hw_status tell_of_settlement(teller *t, hw_error *error)
{
    const hw_place *town = t->place;
    measure_text people;
    story_text part;
    measure_count(t->words, count_people(t), people);
    phrase_fill(pick(t, WORDS_SIZES, town->kind, CHOICE_SIZE), BLANKS({"n", people}), part, sizeof part);
    say(t, "size", BLANKS({"size", part}));
    TRY(tell_living(t, error));

    hw_place realm;
    const bool has_realm =
        town->realm >= 0 && hw_world_place(t->all->world, HW_PLACE_REALM, (size_t)town->realm, &realm);
    const bool is_capital = town_rank(town->kind) == TOWN_CAPITAL;
    if (has_realm && is_capital) {
        story_of_sovereign(t->words, &realm, part);
    } else {
        name_person(t, WORDS_RULERS, is_capital ? "city" : town->kind, part);
    }
    say(t,
        !has_realm   ? "free"
        : is_capital ? "seat"
                     : "vassal",
        BLANKS({"ruler", part}, {"realm", has_realm ? story_name(t->words, &realm) : ""}));
    return HW_OK;
}

static hw_status tell_of_site(teller *t, const hw_place *fearer, hw_error *error)
{
    const char *ground = NULL;
    if (hash_below(hash_at(t->salt, CHOICE_NATIVE), ONE_IN_NATIVE) == 0) {
        TRY(find_ground(t, WORDS_HOLDERS, t->place->cell, &ground, error));
    }
    story_text holder;
    name_person(t, WORDS_HOLDERS, ground != NULL ? ground : t->place->kind, holder);
    say(t, "held", BLANKS({"holder", holder}));
    if (fearer != NULL) {
        say_of(t, "feared", fearer);
    } else {
        say(t, "remote", NULL);
    }
    return HW_OK;
}

static void tell_of_land(teller *t)
{
    const bool is_resource = t->place->type == HW_PLACE_RESOURCE;
    const int rings = is_resource ? WORKED_RINGS : GUIDED_RINGS;
    const hw_place *town = gazetteer_nearest(t->all, HW_PLACE_TOWN, t->place->cell, rings);
    if (!is_resource) {
        add_sentence(t, pick(t, WORDS_LORE, t->place->kind, CHOICE_FIRST), NULL);
    }
    if (is_fog_within(t, rings_searched(t, town, rings))) {
        return;
    }
    if (town != NULL) {
        say_of(t, is_resource ? "worked" : "guides", town);
    } else if (is_resource) {
        say(t, "unworked", NULL);
    }
}

hw_status story_of_place(const gazetteer *all, const wording *words, const hw_place *place,
                         const hw_place *fearer, story_text text, hw_error *error)
{
    const hw_offset at = world_whole_offset(all->world, place->cell);
    const uint64_t spot = (uint64_t)at.row << 32 | (uint32_t)at.col;
    teller t = {all, words, place, hash_mix(hash_mix(spot) + place->type), text, 0};
    text[0] = '\0';
    if (place->type == HW_PLACE_LANDMARK || place->type == HW_PLACE_RESOURCE) {
        tell_of_land(&t);
    }
    /* To know of a site is not to know who holds it. */
    if (place->type == HW_PLACE_SITE && !hw_world_is_for_players(all->world)) {
        return tell_of_site(&t, fearer, error);
    }
    return place->type == HW_PLACE_TOWN ? tell_of_settlement(&t, error) : HW_OK;
}
