/* Text in each encoding becomes UTF-8. */
#include <string.h>

#include "base/text.h"
#include "support/testing.h"

#define assert_converts(bytes, wanted, left) check_conversion(bytes, sizeof(bytes) - 1, wanted, left)

static void check_conversion(const char *given, size_t size, const char *wanted, size_t left)
{
    const unsigned char *bytes = (const unsigned char *)given;
    char text[64] = "";
    const size_t length = text_convert(text_encoding_of(bytes, size), bytes, &size, text);
    assert_string_equal(text, wanted);
    assert_int_equal(length, strlen(wanted));
    assert_int_equal(size, left);
}

static void letters_of_every_length_come_through(void **state)
{
    (void)state;
    const char *wanted = "z\u00e9\u20ac\U0001f5fa";
    assert_converts("z\u00e9\u20ac\U0001f5fa", wanted, 0);
    assert_converts("z\0\xe9\0\xac\x20\x3d\xd8\xfa\xdd", wanted, 0);
    assert_converts("\0z\0\xe9\x20\xac\xd8\x3d\xdd\xfa", wanted, 0);
    assert_converts("z\0\0\0\xe9\0\0\0\xac\x20\0\0\xfa\xf5\x01\0", wanted, 0);
    assert_converts("\0\0\0z\0\0\0\xe9\0\0\x20\xac\0\x01\xf5\xfa", wanted, 0);
}

static void a_stray_byte_is_windows_1252(void **state)
{
    (void)state;
    assert_converts("z\x80\x81\x9f\xe9z\xed\xa0\x80\xc0\xaf\xff",
                    "z\u20ac?\u0178\u00e9z\u00ed\u00a0\u20ac\u00c0\u00af\u00ff", 0);
    assert_converts("z\xe9z", "z\u00e9z", 0);
}

static void a_unit_without_meaning_is_a_question_mark(void **state)
{
    (void)state;
    assert_converts("z\0\x3d\xd8z\0\xfa\xdd", "z?z?", 0);
    assert_converts("z\0\0\0\0\0\x11\0\0\xd8\0\0", "z??", 0);
}

static void a_letter_that_is_cut_off_is_left(void **state)
{
    (void)state;
    assert_converts("z\xf0\x9f\x97", "z", 3);
    assert_converts("z\xc3", "z", 1);
    assert_converts("z\0\x3d\xd8\xfa", "z", 3);
    assert_converts("z\0\0\0z\0", "z", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_of_every_length_come_through),
        cmocka_unit_test(a_stray_byte_is_windows_1252),
        cmocka_unit_test(a_unit_without_meaning_is_a_question_mark),
        cmocka_unit_test(a_letter_that_is_cut_off_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
