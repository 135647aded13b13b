/* Draws words until one is new and decent. The longer that takes, the longer they get, so none ever repeats.
 */
#include "places/namer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/folding.h"
#include "places/settlement.h"

enum {
    TRIES_PER_LENGTH = 6,
    ONE_IN_LONG = 5, /* So few words have a middle that they do not need. */
    MOST_MIDDLES = 6,
    TRIES_BEFORE_PAIRS = 24,
    TRIES_BEFORE_NUMBERS = 64,
    LETTER_CLASSES = 32
};

hw_status namer_begin(uint64_t salt, const hw_config *settings, namer *out, hw_error *error)
{
    *out = (namer){.salt = salt, .taken.block_bytes = 1};
    bool ok = word_list_split(&out->avoided, words_to_avoid);
    for (size_t index = 0; ok && index < TONGUE_COUNT; index++) {
        sounds *lists = &out->built_in[index];
        ok = word_list_split(&lists->heads, tongues[index].heads) &&
             word_list_split(&lists->middles, tongues[index].middles) &&
             word_list_split(&lists->tails, tongues[index].tails) &&
             word_list_split(&lists->realm_tails, tongues[index].realm_tails);
    }
    if (!ok) {
        return FAIL_MEMORY(error, "the names");
    }
    return own_words_load(settings, &out->own, error);
}

void namer_free(namer *n)
{
    for (sounds *lists = n->built_in; lists < n->built_in + TONGUE_COUNT; lists++) {
        free(lists->heads.words);
        free(lists->middles.words);
        free(lists->tails.words);
        free(lists->realm_tails.words);
    }
    wording_free(&n->words);
    free(n->avoided.words);
    own_words_free(&n->own);
    block_table_free(&n->taken);
    lesser_namer_free(n->lesser);
}

size_t namer_culture_count(const namer *n)
{
    return n->own.culture_count > 0 ? n->own.culture_count : TONGUE_COUNT;
}

static size_t draw(namer *n, size_t count)
{
    return hash_below(place_hash(n->salt, PURPOSE_NAMES, n->draws++), (uint32_t)count);
}

static word pick(namer *n, const word_list *list)
{
    return list->words[draw(n, list->count)];
}

static const own_name *pick_own(namer *n, const own_list *list)
{
    return &list->names[draw(n, list->count)];
}

static uint64_t key_of(const char *name)
{
    folding room;
    return folded_key(fold((word){name, strlen(name)}, &room));
}

bool namer_reserve(namer *n, const char *name)
{
    return block_obtain(&n->taken, key_of(name)) != NO_BLOCK;
}

bool namer_has_taken(const namer *n, const char *name)
{
    return block_find(&n->taken, key_of(name)) != NO_BLOCK;
}

static bool has_at(word text, size_t at, word part)
{
    return part.length <= text.length - at && memcmp(text.text + at, part.text, part.length) == 0;
}

/* This and own_fit give how many bytes of a folded name are a culture's. */
static size_t built_in_fit(const sounds *lists, word name)
{
    size_t start = 0;
    size_t ending = 0;
    for (size_t index = 0; index < lists->heads.count; index++) {
        const word head = lists->heads.words[index];
        start = has_at(name, 0, head) ? max_size(start, head.length) : start;
    }
    for (size_t index = 0; index < lists->tails.count; index++) {
        const word tail = lists->tails.words[index];
        const bool ends_so = tail.length < name.length && has_at(name, name.length - tail.length, tail);
        ending = ends_so ? max_size(ending, tail.length) : ending;
    }
    return start > 0 ? start + ending : 0;
}

static size_t own_fit(const own_list *list, word name)
{
    size_t fit = 0;
    for (size_t index = 0; index < list->count; index++) {
        const word head = list->names[index].folded;
        fit = has_at(name, 0, head) ? max_size(fit, head.length) : fit;
    }
    return fit;
}

size_t namer_culture_of(const namer *n, const char *name)
{
    folding room;
    const word text = fold((word){name, strlen(name)}, &room);
    size_t best = 0;
    size_t best_fit = 0;
    for (size_t culture = 0; culture < namer_culture_count(n); culture++) {
        const size_t fit = n->own.culture_count > 0 ? own_fit(&n->own.cultures[culture], text)
                                                    : built_in_fit(&n->built_in[culture], text);
        best = fit > best_fit ? culture : best;
        best_fit = max_size(best_fit, fit);
    }
    return best;
}

static int letter_class(char byte)
{
    return (unsigned char)byte % LETTER_CLASSES;
}

/* The list's words are folded. */
static bool holds_any(const draft *made, const word_list *list)
{
    folding room;
    const word text = fold((word){made->text, list->count > 0 ? made->length : 0}, &room);

    /* Most words can be passed over by their first two bytes. */
    uint32_t follows[LETTER_CLASSES] = {0};
    for (size_t at = 0; at + 1 < text.length; at++) {
        follows[letter_class(text.text[at])] |= UINT32_C(1) << letter_class(text.text[at + 1]);
    }
    for (size_t index = 0; index < list->count; index++) {
        const word avoided = list->words[index];
        const bool may_hold =
            avoided.length < 2 || follows[letter_class(avoided.text[0])] >> letter_class(avoided.text[1]) & 1;
        for (size_t at = 0; may_hold && at < text.length; at++) {
            if (has_at(text, at, avoided)) {
                return true;
            }
        }
    }
    return false;
}

static bool coin_plain(namer *n, const sounds *lists, size_t middles, const word_list *tails, draft *made)
{
    draft_append(made, pick(n, &lists->heads));
    for (size_t count = 0; count < middles; count++) {
        draft_append(made, pick(n, &lists->middles));
    }
    draft_append(made, pick(n, tails));
    const bool is_fit = can_be_said(made);
    draft_capitalise(made);
    return is_fit;
}

static bool coin_built_in(namer *n, const sounds *lists, bool is_realm, size_t tries, draft *made)
{
    const word_list *tails = is_realm ? &lists->realm_tails : &lists->tails;
    /* Words with middles are left to lesser places, where there are any. Pairs take their place. */
    if (n->lesser != NULL && tries >= TRIES_BEFORE_PAIRS) {
        const bool is_fit = coin_plain(n, lists, 0, &lists->tails, made);
        draft second = {0};
        const bool is_second_fit = coin_plain(n, lists, 0, tails, &second);
        draft_append(made, (word){"-", 1});
        draft_append(made, (word){second.text, second.length});
        return is_fit && is_second_fit;
    }
    const size_t middles = min_size(tries / TRIES_PER_LENGTH + (draw(n, ONE_IN_LONG) == 0), MOST_MIDDLES);
    return coin_plain(n, lists, n->lesser != NULL ? 0 : middles, tails, made);
}

/* A cut near the middle of a name, or its length if it has none. */
static size_t inner_cut(namer *n, const own_name *name)
{
    const size_t length = name->text.length;
    size_t at = own_name_cut_from(name, min_size(length / 4 + 1 + draw(n, length / 2), length));
    while (at > 0 && (at == length || !(name->traits[at] & LETTER_FOLLOWS_CUT))) {
        at--;
    }
    return at > 0 ? at : length;
}

/* Where `name` has `letter` between two inner cuts, or else its length. */
static size_t find_letter(const own_name *name, word letter)
{
    for (size_t at = own_name_cut_from(name, 1), end = 0; at < name->text.length; at = end) {
        end = own_name_cut_from(name, at + 1);
        if (end < name->text.length && end - at == letter.length && has_at(name->text, at, letter)) {
            return at;
        }
    }
    return name->text.length;
}

static bool is_vowel_at(const own_name *name, size_t at)
{
    return at < name->text.length && (name->traits[at] & LETTER_IS_VOWEL) != 0;
}

/* The start of one word and the end of another, joined at a letter that both have, so that every two
 * letters side by side are so in the list. Where they share none, `may_force` joins them anyway, with a vowel
 * for a vowel and a consonant for a consonant. */
static bool splice(namer *n, const own_list *list, bool may_force, draft *made)
{
    const own_name *first = pick_own(n, list);
    const own_name *second = pick_own(n, list);
    const size_t cut = inner_cut(n, first);
    const size_t end = own_name_cut_from(first, min_size(cut + 1, first->text.length));
    const size_t shared = find_letter(second, (word){first->text.text + cut, end - cut});
    const bool is_shared = shared < second->text.length;
    const size_t join = is_shared ? shared : inner_cut(n, second);
    draft_append(made, (word){first->text.text, cut});
    draft_append(made, (word){second->text.text + join, second->text.length - join});
    const size_t longest = max_size(first->text.length, second->text.length) + 1;
    return made->length > cut && is_vowel_at(first, cut) == is_vowel_at(second, join) &&
           (may_force || (is_shared && made->length <= longest && can_be_said(made)));
}

static bool coin_own(namer *n, const own_list *list, size_t tries, draft *made)
{
    if (tries < TRIES_BEFORE_PAIRS) {
        return splice(n, list, tries >= TRIES_BEFORE_PAIRS / 2, made);
    }
    const word first = pick_own(n, list)->text;
    draft_append(made, first);
    draft_append(made, (word){"-", 1});
    draft_append(made, pick_own(n, list)->text);
    return made->length > first.length + 1;
}

static bool is_free(const namer *n, const draft *made)
{
    return !namer_has_taken(n, made->text) && (n->lesser == NULL || !lesser_namer_claims(n->lesser, made));
}

/* A user's own words are all used, as they are, before any is made from them. */
static void coin_word(namer *n, size_t culture, bool is_realm, draft *made)
{
    const own_list *own = n->own.culture_count > 0 ? &n->own.cultures[culture] : NULL;
    if (own != NULL && !n->is_spent[culture]) {
        const size_t first = draw(n, own->count);
        for (size_t turn = 0; turn < own->count; turn++) {
            *made = (draft){0};
            draft_append(made, own->names[(first + turn) % own->count].text);
            if (is_free(n, made)) {
                return;
            }
        }
        n->is_spent[culture] = true;
    }

    for (size_t tries = 0;; tries++) {
        *made = (draft){0};
        const bool is_fit = own != NULL ? coin_own(n, own, tries, made)
                                        : coin_built_in(n, &n->built_in[culture], is_realm, tries, made);
        const bool is_decent = is_fit && !holds_any(made, &n->avoided) && !holds_any(made, &n->own.avoided);
        if (tries >= TRIES_BEFORE_NUMBERS) {
            /* The lists are spent, or all that they give is to be avoided. */
            const word stem = own != NULL ? pick_own(n, own)->text : (word){"No.", strlen("No.")};
            (void)snprintf(made->text, sizeof made->text, "%.*s %zu", (int)stem.length, stem.text,
                           n->taken.count + tries);
        }
        if (tries >= TRIES_BEFORE_NUMBERS ? !namer_has_taken(n, made->text) : is_decent && is_free(n, made)) {
            return;
        }
    }
}

bool namer_make(namer *n, size_t culture, hw_place_type type, const place_kind *kind, name_text name)
{
    const wording_entry *patterns = kind != NULL ? wording_find(&n->words, WORDS_NAMES, kind->name) : NULL;
    const word_list *adjectives = &wording_find(&n->words, WORDS_LISTS, "adjectives")->choices;
    const bool is_named = kind == NULL || patterns != NULL;
    name[0] = '\0';
    while (is_named && (name[0] == '\0' || namer_has_taken(n, name))) {
        const size_t drawn = draw(n, patterns != NULL ? patterns->choices.count : 1);
        const char *pattern = patterns != NULL ? patterns->choices.words[drawn].text : "*";
        const size_t before = strcspn(pattern, "*+");
        draft made = {0};
        if (pattern[before] == '+') {
            draft_append(&made, pick(n, adjectives));
            if (holds_any(&made, &n->own.avoided)) {
                continue;
            }
        } else {
            coin_word(n, culture, type == HW_PLACE_REALM, &made);
        }
        (void)snprintf(name, sizeof(name_text), "%.*s%s%s", (int)before, pattern, made.text,
                       pattern + before + 1);

        /* The bare word is spent too, so that no town shares it with a river. */
        if (pattern[before] == '*' && pattern[1] != '\0' && !namer_reserve(n, made.text)) {
            return false;
        }
    }
    return namer_reserve(n, name);
}
