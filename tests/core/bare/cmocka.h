/* As much of cmocka as the core's tests use, for systems that Debian has no cmocka for. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef int fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    fixture *set_up, *tear_down;
};

/* Returns how many tests failed. It is a failure too if none passed. */
int run_group(const struct CMUnitTest *tests, size_t count, fixture *set_up, fixture *tear_down);

/* These end the running test. */
_Noreturn void _fail(const char *file, int line); /* NOLINT(bugprone-reserved-identifier): as in cmocka. */
_Noreturn void skip(void);

void check_that(bool holds, const char *claim, const char *file, int line);
void check_range(uintmax_t value, uintmax_t least, uintmax_t most, const char *file, int line);

/* clang-format off */
#define cmocka_unit_test(function) {#function, function, NULL, NULL}
#define cmocka_unit_test_setup_teardown(function, set_up, tear_down) {#function, function, set_up, tear_down}
/* clang-format on */
#define cmocka_run_group_tests(tests, set_up, tear_down)                                                     \
    run_group(tests, sizeof(tests) / sizeof((tests)[0]), set_up, tear_down)

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) printf(__VA_ARGS__)
#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), fail())

#define assert_true(claim) check_that((claim), #claim, __FILE__, __LINE__)
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) check_equal((uintmax_t)(a), (uintmax_t)(b), __FILE__, __LINE__)
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, least, most)                                                                  \
    check_range((uintmax_t)(value), (uintmax_t)(least), (uintmax_t)(most), __FILE__, __LINE__)
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)

static inline void check_equal(uintmax_t found, uintmax_t wanted, const char *file, int line)
{
    check_range(found, wanted, wanted, file, line);
}
