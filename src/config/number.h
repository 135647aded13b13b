/* Reads and writes decimal numbers as scaled integers, exactly and whatever the locale. */
#pragma once

#include <hexworld/config.h>

typedef enum number_result {
    NUMBER_EXACT,
    NUMBER_ROUNDED, /* It had more decimals than were kept. */
    NUMBER_INVALID  /* It is not a number, or does not fit. */
} number_result;

/* Reads `text` times ten to the power `decimals`. It may have a sign, a point or a comma before its fraction,
 * `_` between digits, and an exponent. */
number_result number_parse(const char *text, int decimals, int64_t *out);

/* Whether `text` is like 1,000 or 25.000, which is thousands to some people and a fraction to others. */
bool number_may_be_grouped(const char *text);

/* Release 1.1 stored -33.5 as `-33.-5`, and -0.25 as `0.-25`. Spells such a number properly, in place; it may
 * grow by one letter. The stray sign stood in the place of a zero, if the fraction began with any, so
 * `-33.-5` may also have been -33.05. False if `text` is no such number. */
bool number_mend_fraction(char text[HW_VALUE_SIZE]);

/* Writes millionths with no needless zeros. */
void number_format_millionths(int64_t millionths, char text[HW_VALUE_SIZE]);
