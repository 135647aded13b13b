/* Reads and writes decimal numbers as scaled integers. */
#include "config/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config/settings.h"

#define DIGITS "0123456789"

enum {
    MOST_EXPONENT_DIGITS = 3,
    GROUP_DIGITS = 3
};

/* The number is 0.digits times ten to the power `point`. */
typedef struct written_number {
    char digits[HW_VALUE_SIZE];
    int count, point;
    bool negative;
} written_number;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool take_minus(const char **text)
{
    const char sign = **text;
    *text += sign == '-' || sign == '+';
    return sign == '-';
}

static void take_digits(const char **text, written_number *number)
{
    while (is_digit(**text) && number->count < HW_VALUE_SIZE) {
        number->digits[number->count++] = *(*text)++;
        *text += **text == '_' && is_digit((*text)[1]);
    }
}

static bool scan(const char *text, written_number *number)
{
    number->negative = take_minus(&text);
    take_digits(&text, number);
    number->point = number->count;
    if (*text == '.' || (*text == ',' && is_digit(text[1]))) {
        text++;
        take_digits(&text, number);
    }

    if (*text == 'e' || *text == 'E') {
        text++;
        const bool negative = take_minus(&text);
        const size_t length = strspn(text, DIGITS);
        if (length == 0 || length > MOST_EXPONENT_DIGITS) {
            return false;
        }
        int exponent = 0;
        for (; is_digit(*text); text++) {
            exponent = exponent * 10 + (*text - '0');
        }
        number->point += negative ? -exponent : exponent;
    }
    return number->count > 0 && *text == '\0';
}

static int digit_at(const written_number *number, int place)
{
    return place >= 0 && place < number->count ? number->digits[place] - '0' : 0;
}

number_result number_parse(const char *text, int decimals, int64_t *out)
{
    written_number number = {0};
    if (!scan(text, &number)) {
        return NUMBER_INVALID;
    }

    /* Summed with its sign, because the lowest integer has no opposite. */
    const int sign = number.negative ? -1 : 1;
    const int kept = number.point + decimals;
    int64_t value = 0;
    for (int place = 0; place < kept; place++) {
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, sign * digit_at(&number, place), &value)) {
            return NUMBER_INVALID;
        }
    }
    if (__builtin_add_overflow(value, digit_at(&number, kept) >= 5 ? sign : 0, out)) {
        return NUMBER_INVALID;
    }

    for (int place = kept; place < number.count; place++) {
        if (digit_at(&number, place) != 0) {
            return NUMBER_ROUNDED;
        }
    }
    return NUMBER_EXACT;
}

bool number_may_be_grouped(const char *text)
{
    (void)take_minus(&text);
    const size_t lead = strspn(text, DIGITS);
    return lead >= 1 && lead <= GROUP_DIGITS && text[0] != '0' && (text[lead] == '.' || text[lead] == ',') &&
           strspn(text + lead + 1, DIGITS) == GROUP_DIGITS;
}

bool number_mend_fraction(char text[HW_VALUE_SIZE])
{
    char whole[SETTING_DECIMALS + 1];
    char fraction[SETTING_DECIMALS + 1];
    int length = 0;
    const char *digits = text + (text[0] == '-');
    if (sscanf(digits, "%6[" DIGITS "].-%6[" DIGITS "]%n", whole, fraction, &length) != 2 ||
        digits[length] != '\0') {
        return false;
    }
    (void)snprintf(text, HW_VALUE_SIZE, "-%s.%s%s", whole, fraction[0] == '0' ? "0" : "", fraction);
    return true;
}

void number_format_millionths(int64_t millionths, char text[HW_VALUE_SIZE])
{
    int length = snprintf(text, HW_VALUE_SIZE, "%s%lld.%06lld", millionths < 0 ? "-" : "",
                          llabs(millionths / SETTING_ONE), llabs(millionths % SETTING_ONE));
    while (text[length - 1] == '0') {
        length--;
    }
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
}
