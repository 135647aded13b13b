/* Takes two planes of bytes out of one of words.
 *
 * In: the words. Out: the bits that each of WINDOW.first_bits and WINDOW.second_bits names. */
#pragma once

#include "rules/fixed.h"

#define IN_WORDS 0

/* `bits` has a mask in its low byte, and above that a shift. */
RULE vint bits_of(vint word, int bits)
{
    return (word >> (bits >> 8)) & (bits & 255);
}

RULE STRUCT Result unpack_rule(Job job, int row, int col)
{
    vint word = peek32(IN_WORDS, row, col);
    return result(bits_of(word, WINDOW.first_bits), bits_of(word, WINDOW.second_bits));
}
