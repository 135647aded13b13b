/* Draws words until one is new and decent. The longer that takes, the longer they get, so none ever repeats.
 */
#include "places/namer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/settlement.h"

enum {
    TRIES_PER_LENGTH = 6,
    ONE_IN_LONG = 5, /* So few words have a middle that they do not need. */
    MOST_MIDDLES = 6,
    TRIES_BEFORE_PAIRS = 24,
    TRIES_BEFORE_NUMBERS = 64,
};

hw_status namer_begin(uint64_t salt, const char *own_text, namer *out, hw_error *error)
{
    *out = (namer){.salt = salt, .taken.block_bytes = 1, .letters = letters_open()};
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
    return own_text != NULL ? own_words_parse(own_text, &out->own, error) : HW_OK;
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
    letters_close(n->letters);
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

static uint64_t key_of(const namer *n, const char *name)
{
    const word text = {name, strlen(name)};
    uint64_t key = 0;
    for (size_t at = 0; at < text.length;) {
        key = hash_mix(key + HASH_STRIDE + (uint32_t)take_letter(n->letters, text, &at));
    }
    return key;
}

bool namer_reserve(namer *n, const char *name)
{
    return block_obtain(&n->taken, key_of(n, name)) != NO_BLOCK;
}

bool namer_has_taken(const namer *n, const char *name)
{
    return block_find(&n->taken, key_of(n, name)) != NO_BLOCK;
}

static bool starts_with(const namer *n, word text, size_t at, word start)
{
    for (size_t along = 0; along < start.length;) {
        if (at == text.length ||
            take_letter(n->letters, text, &at) != take_letter(n->letters, start, &along)) {
            return false;
        }
    }
    return true;
}

size_t namer_culture_of(const namer *n, const char *name)
{
    const word text = {name, strlen(name)};
    size_t best = 0;
    size_t best_fit = 0;
    for (size_t culture = 0; culture < namer_culture_count(n); culture++) {
        const word_list *heads =
            n->own.culture_count > 0 ? &n->own.cultures[culture] : &n->built_in[culture].heads;
        const word_list *tails = &n->built_in[culture % TONGUE_COUNT].tails;
        size_t ending = 0;
        for (const word *tail = tails->words;
             n->own.culture_count == 0 && tail != NULL && tail < tails->words + tails->count; tail++) {
            ending = tail->length < text.length && starts_with(n, text, text.length - tail->length, *tail)
                         ? max_size(ending, tail->length)
                         : ending;
        }
        for (const word *head = heads->words; head != NULL && head < heads->words + heads->count; head++) {
            if (head->length + ending > best_fit && starts_with(n, text, 0, *head)) {
                best = culture;
                best_fit = head->length + ending;
            }
        }
    }
    return best;
}

static bool holds_any(const namer *n, const draft *made, const word_list *list)
{
    /* Most words can be passed over by their first two letters, if those are ASCII. */
    const int case_bit = 'a' - 'A';
    uint32_t follows[1 << 5] = {0};
    for (size_t at = 0; at + 1 < made->length; at++) {
        follows[made->text[at] & (case_bit - 1)] |= UINT32_C(1) << (made->text[at + 1] & (case_bit - 1));
    }
    for (const word *avoided = list->words; avoided != NULL && avoided < list->words + list->count;
         avoided++) {
        const bool is_plain =
            avoided->length > 1 && ((avoided->text[0] | avoided->text[1]) & CONTINUATION) == 0;
        if (is_plain &&
            !(follows[avoided->text[0] & (case_bit - 1)] >> (avoided->text[1] & (case_bit - 1)) & 1)) {
            continue;
        }
        for (size_t at = 0; at < made->length; at++) {
            if (!is_continuation(made->text[at]) &&
                starts_with(n, (word){made->text, made->length}, at, *avoided)) {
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

/* The start of a letter in the middle half of a word, if it has one there. */
static size_t inner_letter(namer *n, word text)
{
    size_t at = text.length / 4 + 1 + draw(n, text.length / 2);
    return letter_from(text, min_size(at, text.length));
}

/* The start of one word and the end of another, joined at a letter that both have, so that every two
 * letters side by side are so in the list. Where they share none, `may_force` joins them anyway. */
static bool splice(namer *n, const word_list *list, bool may_force, draft *made)
{
    const word first = pick(n, list);
    const word second = pick(n, list);
    const size_t cut = inner_letter(n, first);
    const size_t end = letter_from(first, cut + (cut < first.length));
    size_t join = 1;
    while (join + end - cut < second.length && memcmp(second.text + join, first.text + cut, end - cut) != 0) {
        join++;
    }
    const bool is_shared = end > cut && join + end - cut < second.length;
    join = is_shared ? join : inner_letter(n, second);
    draft_append(made, (word){first.text, cut});
    draft_append(made, (word){second.text + join, second.length - join});
    return may_force ||
           (is_shared && made->length <= max_size(first.length, second.length) + 1 && can_be_said(made));
}

static bool coin_own(namer *n, const word_list *list, size_t tries, draft *made)
{
    if (tries < TRIES_BEFORE_PAIRS) {
        return splice(n, list, tries >= TRIES_BEFORE_PAIRS / 2, made);
    }
    draft_append(made, pick(n, list));
    draft_append(made, (word){"-", 1});
    draft_append(made, pick(n, list));
    return true;
}

static bool is_free(const namer *n, const draft *made)
{
    return !namer_has_taken(n, made->text) && (n->lesser == NULL || !lesser_namer_claims(n->lesser, made));
}

/* A user's own words are all used, as they are, before any is made from them. */
static void coin_word(namer *n, size_t culture, bool is_realm, draft *made)
{
    const word_list *own = n->own.culture_count > 0 ? &n->own.cultures[culture] : NULL;
    if (own != NULL && !n->is_spent[culture]) {
        const size_t first = draw(n, own->count);
        for (size_t turn = 0; turn < own->count; turn++) {
            *made = (draft){0};
            draft_append(made, own->words[(first + turn) % own->count]);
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
        const bool is_decent =
            is_fit && !holds_any(n, made, &n->avoided) && !holds_any(n, made, &n->own.avoided);
        if (tries >= TRIES_BEFORE_NUMBERS) {
            /* The lists are spent, or all that they give is to be avoided. */
            const word stem = own != NULL ? pick(n, own) : (word){"No.", strlen("No.")};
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
            if (holds_any(n, &made, &n->own.avoided)) {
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
