/* Lists the built-in cultures' sounds, or cuts a user's words into theirs. */
#include "places/lesser/sound_lists.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "places/spelling.h"
#include "places/tongues.h"

enum {
    MOST_SAMPLES = 256, /* Of a culture's words. */
    ENOUGH_MIDDLES = 24,
    BYTES_PER_SOUND = 3 /* In a script whose vowels are not known. */
};

const char *const role_names[ROLE_COUNT] = {"heads", "middles", "tails", "avoided", "taken", "folded"};

static const char spare_middles[] =
    "al an ar el en er il in ir ol on or ul un ur am em im as es is ad ed av ev";

bool is_plain_word(word text)
{
    bool is_plain = text.length > 0 && !is_continuation(text.text[0]);
    for (size_t at = 0; at < text.length; at++) {
        const int lower = (unsigned char)text.text[at] | ('a' - 'A');
        is_plain &= lower >= CONTINUATION || (lower >= 'a' && lower <= 'z');
    }
    return is_plain;
}

static own_name part_of(const own_name *name, size_t start, size_t end)
{
    return (own_name){.text = {name->text.text + start, end - start}, .traits = name->traits + start};
}

static size_t skip_letters(const own_name *name, size_t at, bool vowels)
{
    while (at < name->text.length && ((name->traits[at] & LETTER_IS_VOWEL) != 0) == vowels) {
        at = own_name_cut_from(name, at + 1);
    }
    return at;
}

/* Where the sound that starts at `at` ends: before its second run of vowels, so that any sound can follow
 * any.
 */
static size_t sound_end(const own_name *name, size_t at)
{
    const size_t vowel = skip_letters(name, at, false);
    return vowel < name->text.length
               ? skip_letters(name, skip_letters(name, vowel, true), false)
               : own_name_cut_from(name, min_size(at + BYTES_PER_SOUND, name->text.length));
}

static bool add_sound(word_list *list, word sound)
{
    bool is_new = list->count < MOST_SOUNDS && sound.length <= MOST_SOUND_BYTES && is_plain_word(sound);
    for (size_t index = 0; is_new && index < list->count; index++) {
        is_new = list->words[index].length != sound.length ||
                 memcmp(list->words[index].text, sound.text, sound.length) != 0;
    }
    return !is_new || word_list_add(list, sound);
}

/* What follows a sound's first consonants is a middle, if it ends with one. */
static bool add_sounds_of(const own_name *name, bool gives_head, word_list parts[PART_COUNT])
{
    bool ok = true;
    for (size_t at = 0, end = 0; ok && at < name->text.length; at = end) {
        end = sound_end(name, at);
        const own_name sound = part_of(name, at, end);
        const size_t vowel = skip_letters(&sound, 0, false);
        const size_t start = vowel < sound.text.length ? vowel : 0;
        const own_name rhyme = part_of(name, at + start, end);
        const bool has_capital = at == 0 && start == 0;
        const bool may_go_on = !(name->traits[end - 1] & LETTER_ENDS_WORDS);
        const bool is_closed = skip_letters(&rhyme, 0, true) < rhyme.text.length;
        ok = (at > 0 || !gives_head || !may_go_on || add_sound(&parts[ROLE_HEAD], sound.text)) &&
             (!is_closed || !may_go_on || has_capital || add_sound(&parts[ROLE_MIDDLE], rhyme.text)) &&
             (end < name->text.length || has_capital || add_sound(&parts[ROLE_TAIL], rhyme.text));
    }
    return ok;
}

static bool add_text(feature_set *out, size_t culture, sound_role role, word text)
{
    char *copy = array_reserve(&out->list, &out->capacity, out->count + 1, sizeof *out->list)
                     ? array_new(text.length + 1, 1)
                     : NULL;
    if (copy != NULL) {
        out->list[out->count++] = (feature){.name = memcpy(copy, text.text, text.length),
                                            .subtype = role_names[role],
                                            .note = "",
                                            .attributes[TONGUE_CULTURE] = (int64_t)culture};
    }
    return copy != NULL;
}

static bool add_list(feature_set *out, size_t culture, sound_role role, const word *words, size_t count)
{
    char text[FEATURE_MAX_TEXT_BYTES];
    bool ok = true;
    for (size_t index = 0; ok && index < count;) {
        size_t length = 0;
        for (; index < count && length + words[index].length < sizeof text; index++) {
            if (is_plain_word(words[index])) {
                memcpy(text + length, words[index].text, words[index].length);
                length += words[index].length;
                text[length++] = ' ';
            }
        }
        ok = length == 0 || add_text(out, culture, role, (word){text, length - 1});
    }
    return ok;
}

/* A name of several words gives the sounds of each, but no name starts as its "upon" does. */
static bool add_sounds_of_name(const own_name *name, word_list parts[PART_COUNT])
{
    const word text = name->text;
    bool ok = true;
    for (size_t start = 0, end = 0; ok && start < text.length; start = ++end) {
        while (end < text.length && text.text[end] != ' ' && text.text[end] != '-') {
            end++;
        }
        const own_name part = part_of(name, start, end);
        ok = add_sounds_of(&part, start == 0 || !(name->traits[start] & LETTER_IS_SMALL), parts);
    }
    return ok;
}

static bool add_own_culture(feature_set *out, size_t culture, const own_list *list)
{
    word_list parts[PART_COUNT] = {0};
    word taken[MOST_SAMPLES];
    const size_t samples = min_size(list->count, MOST_SAMPLES);
    bool ok = true;
    for (size_t index = 0; ok && index < samples; index++) {
        ok = add_sounds_of_name(&list->names[index * list->count / samples], parts);
        taken[index] = list->names[index].text;
    }
    const bool is_latin =
        parts[ROLE_HEAD].count > 0 && (parts[ROLE_HEAD].words[0].text[0] & CONTINUATION) == 0;
    if (ok && is_latin && parts[ROLE_MIDDLE].count < ENOUGH_MIDDLES) {
        ok = word_list_split(&parts[ROLE_MIDDLE], spare_middles);
    }
    for (size_t role = 0; role < PART_COUNT; role++) {
        ok = ok && add_list(out, culture, (sound_role)role, parts[role].words, parts[role].count);
        free(parts[role].words);
    }

    /* These stay free for listed places. An empty list still makes the culture count. */
    return ok && add_list(out, culture, ROLE_TAKEN, taken, samples) &&
           (parts[ROLE_HEAD].count > 0 || add_text(out, culture, ROLE_HEAD, (word){"", 0}));
}

static word whole(const char *text)
{
    return (word){text, strlen(text)};
}

bool sound_lists_derive(const own_words *own, feature_set *out)
{
    bool ok = add_list(out, 0, ROLE_FOLDED, own->folds.words, own->folds.count) &&
              add_text(out, 0, ROLE_AVOIDED, whole(words_to_avoid)) &&
              add_list(out, 0, ROLE_AVOIDED, own->avoided.words, own->avoided.count);
    for (size_t culture = 0; ok && culture < own->culture_count; culture++) {
        ok = add_own_culture(out, culture, &own->cultures[culture]);
    }
    for (size_t culture = 0; ok && own->culture_count == 0 && culture < TONGUE_COUNT; culture++) {
        ok = add_text(out, culture, ROLE_HEAD, whole(tongues[culture].heads)) &&
             add_text(out, culture, ROLE_MIDDLE, whole(tongues[culture].middles)) &&
             add_text(out, culture, ROLE_TAIL, whole(tongues[culture].tails));
    }
    return ok;
}

void sound_lists_free(feature_set *lists)
{
    for (size_t index = 0; index < lists->count; index++) {
        free((char *)lists->list[index].name);
    }
    free(lists->list);
}
