/* Runs a group of tests. */
#include "cmocka.h"

#include <setjmp.h>
#include <stdlib.h>

typedef enum outcome {
    PASSED,
    FAILED,
    SKIPPED,
    OUTCOME_COUNT
} outcome;

static jmp_buf *test_start; /* NULL between tests. */
static outcome ending;

static _Noreturn void end_test(outcome how)
{
    if (test_start == NULL) {
        exit(EXIT_FAILURE);
    }
    ending = how;
    longjmp(*test_start, 1);
}

void _fail(const char *file, int line) /* NOLINT(bugprone-reserved-identifier) */
{
    printf("%s:%d: failed\n", file, line);
    end_test(FAILED);
}

void skip(void)
{
    end_test(SKIPPED);
}

void check_that(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        printf("it is not so that %s\n", claim);
        _fail(file, line);
    }
}

void check_range(uintmax_t value, uintmax_t least, uintmax_t most, const char *file, int line)
{
    if (value < least || value > most) {
        printf("%jd is not from %jd to %jd\n", (intmax_t)value, (intmax_t)least, (intmax_t)most);
        _fail(file, line);
    }
}

static outcome run_test(const struct CMUnitTest *test, void *state)
{
    static jmp_buf start;
    ending = PASSED;
    test_start = &start;
    if (setjmp(start) == 0) {
        assert_true(test->set_up == NULL || test->set_up(&state) == 0);
        test->run(&state);
        assert_true(test->tear_down == NULL || test->tear_down(&state) == 0);
    }
    test_start = NULL;
    return ending;
}

int run_group(const struct CMUnitTest *tests, size_t count, fixture *set_up, fixture *tear_down)
{
    static const char *const words[OUTCOME_COUNT] = {"passed", "FAILED", "skipped"};
    int counts[OUTCOME_COUNT] = {0};
    void *state = NULL;
    assert_true(set_up == NULL || set_up(&state) == 0);
    for (size_t index = 0; index < count; index++) {
        const outcome how = run_test(&tests[index], state);
        counts[how]++;
        printf("%s: %s\n", words[how], tests[index].name);
        (void)fflush(stdout);
    }
    assert_true(tear_down == NULL || tear_down(&state) == 0);
    assert_true(counts[PASSED] + counts[FAILED] > 0);
    return counts[FAILED];
}
