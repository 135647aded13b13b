/* Finds where a name may be cut. That is between grapheme clusters, but in many scripts a syllable is more
 * than one of those. Where only a dictionary could tell, there is no cut. */
#include <string.h>

#include <utf8proc.h>

#include "base/utf8.h"
#include "places/own_words.h"
#include "places/unicode/letters.h"

enum {
    MARGIN = 2, /* Of zeros around the letters, so that a rule may look at its neighbours. */
    VIRAMA_CLASS = 9,
    BLOCK_SIZE = 0x80,
    THAI = 0xe00,
    LAO = 0xe80,
    TIBETAN = 0xf00,
    TSHEG = 0xf0b,
    MYANMAR_DOT = 0x1037,
    MYANMAR_STACKER = 0x1039,
    MYANMAR_ASAT = 0x103a,
    NON_JOINER = 0x200c,
    JOINER = 0x200d
};

/* It takes the vowel from a consonant, which then joins the next. */
static bool is_virama(uint32_t letter)
{
    return utf8proc_get_property((int32_t)letter)->combining_class == VIRAMA_CLASS && letter != MYANMAR_ASAT;
}

/* Lao's letters are laid out as Thai's. */
static uint32_t as_thai(uint32_t letter)
{
    return letter - LAO < BLOCK_SIZE ? letter - LAO + THAI : letter;
}

static bool is_thai_consonant(uint32_t letter)
{
    return as_thai(letter) >= U'ก' && as_thai(letter) <= U'ฮ';
}

static bool is_leading_vowel(uint32_t letter)
{
    return as_thai(letter) >= U'เ' && as_thai(letter) <= U'ไ';
}

/* A syllable starts with a vowel that is written first, or with a consonant that bears a vowel or a tone and
 * is not the second of a cluster. */
static bool starts_thai_syllable(const uint32_t *at)
{
    const uint32_t silencer = 0xe4c;
    if (is_leading_vowel(at[-1]) || !is_thai_consonant(at[0])) {
        return is_leading_vowel(at[0]) && !is_leading_vowel(at[-1]);
    }
    const uint32_t next = as_thai(at[1]);
    const bool is_voiced = (next >= U'ะ' && next <= 0xe3b) || (next >= 0xe47 && next < silencer);
    const bool may_cluster =
        is_thai_consonant(at[-1]) && (letter_is_in(as_thai(at[0]), U"รลว") ||
                                      letter_is_in(as_thai(at[-1]), U"หอ") || is_leading_vowel(at[-2]));
    return is_voiced && as_thai(at[2]) != silencer && !may_cluster;
}

static bool is_inside_syllable(const uint32_t *at)
{
    if (as_thai(at[0]) - THAI < BLOCK_SIZE) {
        return !starts_thai_syllable(at);
    }
    const bool is_closing = at[1] == MYANMAR_ASAT || at[1] == MYANMAR_STACKER ||
                            (at[1] == MYANMAR_DOT && at[2] == MYANMAR_ASAT) ||
                            letter_is_in(at[0], U"ьъЬЪぁぃぅぇぉっゃゅょゎんァィゥェォッャュョヮンヵヶ");
    const bool is_ligature = at[-1] == U'ل' && letter_is_in(at[0], U"اأإآ");
    return is_virama(at[-1]) || is_closing || is_ligature || letter_is_in(at[-1], U"っッ") ||
           utf8proc_category((int32_t)at[0]) == UTF8PROC_CATEGORY_LM || at[0] - TIBETAN < BLOCK_SIZE;
}

/* Nor is there a cut beside a space, a sign or a joiner. */
static bool may_cut_before(const uint32_t *at)
{
    return letter_kind_of(at[0]) <= KIND_CASELESS &&
           (at[-1] == TSHEG || (letter_kind_of(at[-1]) <= KIND_MARK && !is_inside_syllable(at)));
}

static bool is_vowel(uint32_t letter)
{
    int32_t parts[8] = {0};
    (void)utf8proc_decompose_char(utf8proc_tolower((int32_t)letter), parts, sizeof parts / sizeof *parts,
                                  UTF8PROC_DECOMPOSE, NULL);
    return letter_is_in((uint32_t)parts[0], U"aeiouyæøœıəаеиоуыэюяієәөүαεηιουω") &&
           !letter_is_in(letter, U"йЙўЎ");
}

static bool ends_words(uint32_t letter)
{
    return letter_is_in(letter, U"ςךםןףץةىےۃں") || is_virama(letter) || letter == JOINER ||
           letter == NON_JOINER;
}

void letters_find_traits(word name, uint8_t *traits)
{
    uint32_t letters[NAMES_MAX_WORD_BYTES + 2 * MARGIN] = {0};
    uint8_t sizes[NAMES_MAX_WORD_BYTES] = {0};
    size_t count = 0;
    for (size_t at = 0; at < name.length; at += sizes[count++]) {
        sizes[count] = (uint8_t)utf8_read(name.text + at, &letters[MARGIN + count]);
    }

    int32_t state = 0;
    for (size_t index = 0; index < count; traits += sizes[index++]) {
        const uint32_t *at = &letters[MARGIN + index];
        const bool is_cut = index > 0 &&
                            utf8proc_grapheme_break_stateful((int32_t)at[-1], (int32_t)at[0], &state) &&
                            may_cut_before(at);
        memset(traits,
               (is_vowel(*at) ? LETTER_IS_VOWEL : 0) |
                   (letter_kind_of(*at) == KIND_SMALL ? LETTER_IS_SMALL : 0) |
                   (ends_words(*at) ? LETTER_ENDS_WORDS : 0),
               sizes[index]);
        *traits |= is_cut ? LETTER_FOLLOWS_CUT : 0;
    }
}
