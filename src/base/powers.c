/* Powers and logarithms, by their series. */
#include "base/powers.h"

#include <math.h>

#define LN_2 0.6931471805599453

enum {
    TERMS = 12 /* Leaves an error of about 1e-13. */
};

double two_to_the(double power)
{
    const double whole = floor(power);
    const double exponent = (power - whole) * LN_2;
    double sum = 1;
    for (int term = TERMS; term > 0; term--) {
        sum = 1 + sum * (exponent * (1.0 / term));
    }
    return ldexp(sum, (int)whole);
}

double log_two(double value)
{
    int doublings = 0;
    const double rest = 2 * frexp(value, &doublings);
    const double ratio = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int term = TERMS; term > 0; term--) {
        sum = 1.0 / (2 * term - 1) + sum * (ratio * ratio);
    }
    return doublings - 1 + 2 * ratio * sum / LN_2;
}
