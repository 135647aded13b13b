/* Puts words together, and judges them. */
#include "places/spelling.h"

#include <string.h>

enum {
    MOST_CONSONANTS = 3,
    MOST_VOWELS = 3
};

void draft_append(draft *made, word part)
{
    if (made->length + part.length < sizeof made->text) {
        memcpy(made->text + made->length, part.text, part.length);
        made->length += part.length;
        made->text[made->length] = '\0';
    }
}

void draft_capitalise(draft *made)
{
    if (made->text[0] >= 'a' && made->text[0] <= 'z') {
        made->text[0] = (char)(made->text[0] - 'a' + 'A');
    }
}

/* No letter thrice, no sound stuttered, and no long run of vowels or consonants. An `h` only colours the
 * consonant before it. */
bool can_be_said(const draft *made)
{
    const char *text = made->text;
    int vowels = 0;
    int consonants = 0;
    for (size_t at = 0; at < made->length; at++) {
        const bool is_vowel = strchr("aeiouyAEIOUY", text[at]) != NULL;
        const bool is_latin = (text[at] | ('a' - 'A')) >= 'a' && (text[at] | ('a' - 'A')) <= 'z';
        vowels = is_vowel ? vowels + 1 : 0;
        consonants = is_vowel || !is_latin ? 0 : consonants + (text[at] != 'h' || consonants == 0);
        const bool is_tripled = at >= 2 && text[at] == text[at - 1] && text[at] == text[at - 2];
        const bool stutters = (at >= 3 && memcmp(text + at - 3, text + at - 1, 2) == 0) ||
                              (at >= 5 && memcmp(text + at - 5, text + at - 2, 3) == 0) ||
                              (at >= 7 && memcmp(text + at - 7, text + at - 3, 4) == 0);
        if (vowels > MOST_VOWELS || consonants > MOST_CONSONANTS || is_tripled || stutters) {
            return false;
        }
    }
    return true;
}
