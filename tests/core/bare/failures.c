/* Each assertion of cmocka.h can fail. */
#include "cmocka.h"

static int claim;

static void make_a_false_claim(void **state)
{
    switch (claim) {
    /* clang-format off */
    case 0: assert_true(*state != NULL); break;
    case 1: assert_false(*state == NULL); break;
    case 2: assert_null(state); break;
    case 3: assert_non_null(*state); break;
    case 4: assert_ptr_equal(state, *state); break;
    case 5: assert_int_equal(INT64_C(1) << 32, 0); break;
    case 6: assert_int_not_equal(-1, INT64_C(-1)); break;
    case 7: assert_in_range(1, 2, 3); break;
    case 8: assert_in_range(4, 2, 3); break;
    case 9: assert_string_equal("a", "ab"); break;
    case 10: assert_string_not_equal("a", "a"); break;
    case 11: assert_memory_equal("ab", "ac", 2); break;
    case 12: assert_memory_not_equal("ab", "ac", 1); break;
    default: fail_msg("claim %d", claim);
        /* clang-format on */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(make_a_false_claim)};
    for (; claim <= 13; claim++) {
        if (cmocka_run_group_tests(tests, NULL, NULL) != 1) {
            return 1;
        }
    }
    return 0;
}
