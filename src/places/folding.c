/* Folds ASCII, which all built-in names are, and leaves the rest to utf8proc. */
#include "places/folding.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "places/spelling.h"

word fold(word text, folding *room)
{
    bool is_ascii = true;
    for (size_t at = 0; at < text.length; at++) {
        is_ascii &= (text.text[at] & CONTINUATION) == 0;
    }
    word folded = {0};
    if (!is_ascii && fold_unicode(text, room, &folded)) {
        return folded;
    }

    folded = (word){room->text, min_size(text.length, sizeof room->text - 1)};
    for (size_t at = 0; at < folded.length; at++) {
        const char letter = text.text[at];
        room->text[at] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    room->text[folded.length] = '\0';
    return folded;
}

uint64_t folded_key(word folded)
{
    uint64_t key = 0;
    for (size_t at = 0; at < folded.length; at++) {
        key = hash_mix(key + HASH_STRIDE + (unsigned char)folded.text[at]);
    }
    return key;
}
