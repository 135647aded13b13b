/* Squares that are near each other have different slots. A culture's words are numbered, shuffled and dealt
 * out to the slots, and a word is used only if no other sounds spell it, so no two slots share one. Sites,
 * towns and each kind of landmark differ by their patterns, and so each has a deal of its own. */
#include "places/lesser/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/lexicon.h"
#include "places/lesser/terms.h"
#include "places/settlement.h"

enum {
    WIDE_SQUARE = 16,
    NARROW_SQUARE = 8,
    LEVEL_STRIDE = 3,
    LEVEL_COUNT = 4,
    /* In cells of the level. */
    REACH_AT_GROUND = 1000,
    REACH_ABOVE = 256,
    MOST_MIDDLES = 4,
    MOST_TRIES = 24, /* With each count of middles. */
    /* Longer than the first word of any pattern such as "River *", which could else be the word of another.
     */
    LEAST_WORD_BYTES = 6,
    SHUFFLE_ROUNDS = 3
};

/* How a level's squares get their slots. Round a wrapped world, the whole squares form runs of `period` or
 * more, and the part of one that is left has a slot column of its own. */
typedef struct slotting {
    int period, width;
    int cols, runs; /* 0 unless the world wraps. */
    uint64_t first;
} slotting;

struct lesser_namer {
    lexicon known;
    wording terms;
    uint64_t salt;
    int side;
    bool is_zoomed;
    slotting levels[LEVEL_COUNT];
    uint64_t slot_count;
};

/* What one square's word is drawn from. */
typedef struct hand {
    const word_list *parts;
    uint64_t deal, slot, luck;
} hand;

int lesser_square_side(int64_t place_density)
{
    return place_density > SETTING_ONE ? NARROW_SQUARE : WIDE_SQUARE;
}

hw_status lesser_tongues_store(const hw_config *settings, hw_world *next, hw_error *error)
{
    own_words own = {0};
    feature_set lists = {0};
    hw_status status = own_words_load(settings, &own, error);
    if (status == HW_OK && !sound_lists_derive(&own, &lists)) {
        status = FAIL_MEMORY(error, "the names");
    }
    for (size_t index = 0; status == HW_OK && index < lists.count; index++) {
        status = world_add_feature(next, FEATURE_tongue, &lists.list[index], error);
    }
    sound_lists_free(&lists);
    own_words_free(&own);
    return status;
}

static void lay_out_slots(lesser_namer *n, int wrap_cols)
{
    for (int index = 0; index < LEVEL_COUNT; index++) {
        slotting *level = &n->levels[index];
        level->period = level->width = ceil_div(index == 0 ? REACH_AT_GROUND : REACH_ABOVE, n->side) + 1;
        if (wrap_cols > 0) {
            level->cols = ceil_div(wrap_cols, 1 << index * LEVEL_STRIDE);
            level->runs = max_int(level->cols / n->side / level->period, 1);
            level->width = ceil_div(level->cols / n->side, level->runs) + 1;
        }
        level->first = n->slot_count;
        n->slot_count += (uint64_t)level->period * (uint64_t)level->width;
    }
}

static int slot_column(const slotting *level, int side, int col)
{
    if (level->cols == 0) {
        return floor_mod(floor_div(col, side), level->period);
    }
    const int64_t square = floor_mod(col, level->cols) / side;
    const int64_t squares = level->cols / side;
    return square == squares ? level->width - 1 : (int)(square * level->runs % squares / level->runs);
}

hw_status lesser_namer_create(const feature_set *stored, uint64_t salt, int square_side, int zoom,
                              int wrap_cols, lesser_namer **out, hw_error *error)
{
    static const own_words no_words = {0};
    feature_set built_in = {0};
    const bool is_stored = stored != NULL && stored->count > 0;
    lesser_namer *n = array_new(1, sizeof *n);
    const bool ok = n != NULL && (is_stored || sound_lists_derive(&no_words, &built_in)) &&
                    lexicon_read(is_stored ? stored : &built_in, &n->known) &&
                    terms_read(stored, &n->terms, error) == HW_OK;
    sound_lists_free(&built_in);
    *out = ok ? n : NULL;
    if (!ok) {
        lesser_namer_free(n);
        return FAIL_MEMORY(error, "the names");
    }
    n->salt = hash_mix(salt + PURPOSE_NAMES + (uint64_t)zoom * HASH_STRIDE);
    n->side = max_int(square_side, 1);
    n->is_zoomed = zoom > 0;
    lay_out_slots(n, wrap_cols);
    return HW_OK;
}

void lesser_namer_free(lesser_namer *n)
{
    if (n != NULL) {
        lexicon_free(&n->known);
        wording_free(&n->terms);
        free(n);
    }
}

/* A permutation of the numbers below `count`: one of a power of two, repeated until it lands among them. */
static uint64_t shuffle(uint64_t value, uint64_t count, uint64_t key)
{
    const int bits = 64 - __builtin_clzll(count);
    const uint64_t mask = (UINT64_C(1) << bits) - 1;
    do {
        for (int round = 0; round < SHUFFLE_ROUNDS; round++) {
            value = (value + (key >> 16 * round)) * HASH_STRIDE & mask;
            value ^= value >> (bits + 1) / 2;
        }
    } while (value >= count);
    return value;
}

static bool spell_word(const lesser_namer *n, const word_list *parts, int middles, uint64_t number,
                       draft *made)
{
    made->length = 0;
    for (int index = 0; index < middles + 2; index++) {
        const word_list *list = &parts[index == 0 ? ROLE_HEAD : index <= middles ? ROLE_MIDDLE : ROLE_TAIL];
        draft_append(made, list->words[number % list->count]);
        number /= list->count;
    }
    return made->length >= LEAST_WORD_BYTES && can_be_said(made) && lexicon_readings(&n->known, made) == 1;
}

/* The slot's shortest fit word after `skipped` others. Words are dealt in pairs, one of which is for zooms.
 */
static bool find_word(const lesser_namer *n, const hand *held, int skipped, draft *made)
{
    uint64_t words = held->parts[ROLE_HEAD].count * held->parts[ROLE_TAIL].count;
    for (int middles = 1; middles <= MOST_MIDDLES; middles++) {
        words *= held->parts[ROLE_MIDDLE].count;
        const uint64_t dealt = (words / 2 + n->slot_count - 1 - held->slot) / n->slot_count;
        for (uint64_t turn = 0; turn < dealt && turn < MOST_TRIES; turn++) {
            const uint64_t card = held->slot + (held->luck % dealt + turn) % dealt * n->slot_count;
            const uint64_t pair = shuffle(card, words / 2, held->deal);
            const uint64_t number = 2 * pair + ((hash_mix(pair) & 1) ^ n->is_zoomed);
            if (spell_word(n, held->parts, middles, number, made) && skipped-- <= 0) {
                return true;
            }
        }
    }
    return false;
}

/* For lists that are too poor, or whose words are all to be avoided. */
static void number_word(const lesser_namer *n, const hand *held, int attempt, draft *made)
{
    const word_list *heads = &held->parts[ROLE_HEAD];
    const word stem = heads->count > 0 ? heads->words[held->luck % heads->count] : (word){"No", strlen("No")};
    const uint64_t number = 2 * (held->slot + (uint64_t)max_int(attempt, 0) * n->slot_count) + n->is_zoomed;
    (void)snprintf(made->text, sizeof made->text, "%.*s-%" PRIu64, (int)stem.length, stem.text, number);
    made->length = strlen(made->text);
}

/* Those with an adjective and no word are too few to go round, and are left to listed places. */
static const char *pattern_for(const lesser_namer *n, const place_kind *kind, uint32_t luck)
{
    const wording_entry *all = wording_find(&n->terms, WORDS_NAMES, kind->name);
    const char *patterns[WORDS_MAX_PATTERNS] = {"*"};
    uint32_t count = 0;
    for (size_t index = 0; all != NULL && index < all->choices.count; index++) {
        if (strchr(all->choices.words[index].text, '*') != NULL) {
            patterns[count++] = all->choices.words[index].text;
        }
    }
    return patterns[hash_below(luck, count)];
}

void lesser_name(const lesser_namer *n, size_t culture, hw_place_type type, const place_kind *kind, int level,
                 hw_offset at, int attempt, name_text name)
{
    const slotting *slots = &n->levels[clamp_int(level / LEVEL_STRIDE, 0, LEVEL_COUNT - 1)];
    const int row = floor_div(at.row, n->side);
    const int col = floor_div(slots->cols > 0 ? floor_mod(at.col, slots->cols) : at.col, n->side);
    const int family =
        type == HW_PLACE_LANDMARK ? HW_PLACE_TYPE_COUNT + 1 + place_kind_find(type, kind->name) : (int)type;
    hand held = {.parts = n->known.parts[culture % n->known.culture_count],
                 .deal = hash_mix(n->salt + (uint64_t)family * HASH_STRIDE),
                 .slot = slots->first + (uint64_t)floor_mod(row, slots->period) * (uint64_t)slots->width +
                         (uint64_t)slot_column(slots, n->side, at.col)};
    held.luck =
        hash_mix(held.deal + ((uint64_t)(uint32_t)row << 32 | (uint32_t)col) * HASH_STRIDE + slots->first);

    draft made = {0};
    if (!find_word(n, &held, attempt, &made)) {
        number_word(n, &held, attempt, &made);
    }
    draft_capitalise(&made);
    const char *pattern = pattern_for(n, kind, hash_at(held.luck, 0));
    const size_t before = strcspn(pattern, "*");
    (void)snprintf(name, sizeof(name_text), "%.*s%s%s", (int)before, pattern, made.text,
                   pattern + before + 1);
}

bool lesser_namer_claims(const lesser_namer *n, const draft *made)
{
    /* A user's word may be a whole name, such as "Lake Ashingford". */
    for (size_t start = 0, end = 0; start < made->length; start = end + 1) {
        end = start + strcspn(made->text + start, " ");
        draft part = {0};
        draft_append(&part, (word){made->text + start, end - start});
        const char *dash = strrchr(part.text, '-');
        if (dash != NULL ? dash[1] >= '0' && dash[1] <= '9' : lexicon_readings(&n->known, &part) == 1) {
            return true;
        }
    }
    return false;
}
