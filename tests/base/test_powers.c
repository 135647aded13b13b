/* Our powers and logarithms, against the C library's. */
#include <math.h>

#include "base/powers.h"
#include "support/testing.h"

static void they_are_close_to_the_c_librarys(void **state)
{
    (void)state;
    for (int step = -3000; step <= 3000; step++) {
        const double power = step / 73.0;
        assert_true(fabs(two_to_the(power) / exp2(power) - 1) < 1e-11);
        assert_true(fabs(log_two(exp2(power)) - power) < 1e-11);
    }
}

static void whole_powers_are_exact(void **state)
{
    (void)state;
    for (int power = -60; power <= 60; power++) {
        assert_true(two_to_the(power) == ldexp(1, power));
        assert_true(log_two(ldexp(1, power)) == power);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_close_to_the_c_librarys),
        cmocka_unit_test(whole_powers_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
