/* Powers and logarithms that are the same to the bit everywhere. IEEE 754 fixes arithmetic and square roots,
 * but C libraries differ in the last bits of pow, exp2 and log2. */
#pragma once

/* `power` is within the exponents of a double. Exact for a whole number. */
double two_to_the(double power);

/* `value` is above zero. Exact for a power of two. */
double log_two(double value);
