/* Keeps every sound in one table, with a bit for each culture that has it, so that one pass over a word reads
 * it in all of them. */
#include "places/lesser/lexicon.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

typedef struct lexicon_entry {
    uint64_t key;
    uint64_t cultures[PART_COUNT];
    bool is_avoided, is_taken;
    word folded; /* What a letter is compared as, if its text is not NULL. */
} lexicon_entry;

typedef struct spelt {
    uint32_t letters[WORD_ROOM];
    size_t count;
} spelt;

/* The cultures in which the letters so far can be read at all, and in two ways or more. */
typedef struct readings {
    uint64_t once, twice;
} readings;

static uint64_t key_after(uint64_t key, uint32_t letter)
{
    return hash_mix(key + HASH_STRIDE + letter);
}

static uint64_t key_of(const spelt *text)
{
    uint64_t key = 0;
    for (size_t at = 0; at < text->count; at++) {
        key = key_after(key, text->letters[at]);
    }
    return key;
}

static uint32_t *place_of(const lexicon *known, uint64_t key)
{
    size_t index = key & known->table_mask;
    while (known->table[index] != 0 && known->entries[known->table[index] - 1].key != key) {
        index = (index + 1) & known->table_mask;
    }
    return &known->table[index];
}

static const lexicon_entry *find(const lexicon *known, uint64_t key)
{
    static const lexicon_entry none = {0};
    const uint32_t found = *place_of(known, key);
    return found != 0 ? &known->entries[found - 1] : &none;
}

static lexicon_entry *obtain(lexicon *known, uint64_t key)
{
    uint32_t *place = place_of(known, key);
    *place = *place != 0 ? *place : ++known->entry_count;
    known->entries[*place - 1].key = key;
    return &known->entries[*place - 1];
}

/* The letter at `*at`, which it moves past. A byte that is not UTF-8 counts as one. */
static uint32_t take_letter(word text, size_t *at)
{
    uint32_t letter = 0;
    *at += max_size(utf8_read(text.text + *at, &letter), 1);
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static void spell(const lexicon *known, word text, spelt *out)
{
    out->count = 0;
    for (size_t at = 0; at < text.length && out->count < WORD_ROOM - 1;) {
        const uint32_t letter = take_letter(text, &at);
        const word folded = letter < CONTINUATION ? (word){0} : find(known, key_after(0, letter))->folded;
        if (folded.text == NULL) {
            out->letters[out->count++] = letter;
            continue;
        }
        for (size_t along = 0; along < folded.length && out->count < WORD_ROOM - 1;) {
            out->letters[out->count++] = take_letter(folded, &along);
        }
    }
}

static void learn_fold(lexicon *known, word pair)
{
    size_t at = 0;
    const uint32_t letter = take_letter(pair, &at);
    obtain(known, key_after(0, letter))->folded = (word){pair.text + at, pair.length - at};
}

static bool learn(lexicon *known, size_t culture, sound_role role, word text)
{
    const bool is_part = (int)role < PART_COUNT;
    if (text.length > (is_part ? MOST_SOUND_BYTES : NAMES_MAX_WORD_BYTES) || !is_plain_word(text)) {
        return true;
    }
    if (role == ROLE_FOLDED) {
        learn_fold(known, text);
        return true;
    }
    spelt sound;
    spell(known, text, &sound);
    lexicon_entry *entry = obtain(known, key_of(&sound));
    entry->is_avoided |= role == ROLE_AVOIDED;
    entry->is_taken |= role == ROLE_TAKEN;
    known->longest[role] = max_size(known->longest[role], sound.count);
    if (role == ROLE_AVOIDED && sound.count > 0) {
        known->avoided_starts[sound.letters[0] % LETTER_CLASSES] |=
            sound.count > 1 ? UINT32_C(1) << sound.letters[1] % LETTER_CLASSES : UINT32_MAX;
    }
    if (!is_part || entry->cultures[role] >> culture & 1 ||
        known->parts[culture][role].count == MOST_SOUNDS) {
        return true;
    }
    entry->cultures[role] |= UINT64_C(1) << culture;
    return word_list_add(&known->parts[culture][role], text);
}

/* `text` is the lexicon's copy of the list's words. A list that makes no sense is passed over. */
static bool learn_list(lexicon *known, const feature *list, const char *text)
{
    sound_role role = 0;
    while (role < ROLE_COUNT && strcmp(list->subtype, role_names[role]) != 0) {
        role++;
    }
    const uint64_t culture = (uint64_t)list->attributes[TONGUE_CULTURE];
    if (role == ROLE_COUNT || culture >= NAMES_MAX_CULTURES) {
        return true;
    }
    known->culture_count = max_size(known->culture_count, (size_t)culture + 1);
    bool ok = true;
    while (ok && *text != '\0') {
        const size_t length = strcspn(text, " ");
        ok = learn(known, (size_t)culture, role, (word){text, length});
        text += length + (text[length] == ' ');
    }
    return ok;
}

static bool make_room(const feature_set *lists, lexicon *out)
{
    size_t bytes = 1;
    size_t words = 1;
    for (size_t index = 0; index < lists->count; index++, words++, bytes++) {
        for (const char *at = lists->list[index].name; *at != '\0'; at++, bytes++) {
            words += *at == ' ';
        }
    }
    size_t size = 1;
    while (size < 2 * words) {
        size *= 2;
    }
    out->culture_count = 1;
    out->text = array_new(bytes, 1);
    out->entries = words < UINT32_MAX ? array_new(words, sizeof *out->entries) : NULL;
    out->table = array_new(size, sizeof *out->table);
    out->table_mask = size - 1;
    return out->text != NULL && out->entries != NULL && out->table != NULL;
}

bool lexicon_read(const feature_set *lists, lexicon *out)
{
    bool ok = make_room(lists, out);
    for (size_t index = 0, used = 0; ok && index < lists->count; index++) {
        const size_t size = strlen(lists->list[index].name) + 1;
        ok = learn_list(out, &lists->list[index], memcpy(out->text + used, lists->list[index].name, size));
        used += size;
    }
    return ok;
}

void lexicon_free(lexicon *known)
{
    for (size_t culture = 0; culture < known->culture_count; culture++) {
        for (size_t role = 0; role < PART_COUNT; role++) {
            free(known->parts[culture][role].words);
        }
    }
    free(known->text);
    free(known->entries);
    free(known->table);
}

static bool holds_avoided(const lexicon *known, const spelt *text)
{
    for (size_t start = 0; start < text->count; start++) {
        const uint32_t second = start + 1 < text->count ? text->letters[start + 1] : 0;
        if (!(known->avoided_starts[text->letters[start] % LETTER_CLASSES] >> second % LETTER_CLASSES & 1)) {
            continue;
        }
        uint64_t key = 0;
        for (size_t at = start; at < min_size(text->count, start + known->longest[ROLE_AVOIDED]); at++) {
            key = key_after(key, text->letters[at]);
            if (find(known, key)->is_avoided) {
                return true;
            }
        }
    }
    return false;
}

static void extend(readings *to, readings from, uint64_t cultures)
{
    to->twice |= (from.twice | (from.once & to->once)) & cultures;
    to->once |= from.once & cultures;
}

static readings read_word(const lexicon *known, const spelt *text)
{
    /* By the letters read: those that end with a head, and those that end with a middle. */
    readings headed[WORD_ROOM];
    readings middled[WORD_ROOM];
    memset(headed, 0, (text->count + 1) * sizeof *headed);
    memset(middled, 0, (text->count + 1) * sizeof *middled);
    readings whole = {0};
    const size_t longest =
        max_size(known->longest[ROLE_HEAD], max_size(known->longest[ROLE_MIDDLE], known->longest[ROLE_TAIL]));
    for (size_t start = 0; start < text->count; start++) {
        const bool is_reached = start == 0 || (headed[start].once | middled[start].once) != 0;
        uint64_t key = 0;
        for (size_t end = start + 1; is_reached && end <= min_size(text->count, start + longest); end++) {
            key = key_after(key, text->letters[end - 1]);
            const uint64_t *cultures = find(known, key)->cultures;
            headed[end].once |= start == 0 ? cultures[ROLE_HEAD] : 0;
            extend(&middled[end], headed[start], cultures[ROLE_MIDDLE]);
            extend(&middled[end], middled[start], cultures[ROLE_MIDDLE]);
            extend(&whole, middled[start], end == text->count ? cultures[ROLE_TAIL] : 0);
        }
    }
    return whole;
}

int lexicon_readings(const lexicon *known, const draft *made)
{
    spelt text;
    spell(known, (word){made->text, made->length}, &text);
    if (holds_avoided(known, &text) ||
        (known->longest[ROLE_TAKEN] > 0 && find(known, key_of(&text))->is_taken)) {
        return 0;
    }
    const readings found = read_word(known, &text);
    return found.twice != 0 ? 2 : min_int(__builtin_popcountll(found.once), 2);
}
