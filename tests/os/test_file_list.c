/* The list of files that may be replaced, and the hashes on it. */
#include <stdio.h>

#include "os/file_guard.h"
#include "os/file_hash.h"
#include "os/out_file.h"
#include "support/testing.h"

static void a_listed_hash_is_that_of_the_file_however_it_was_written(void **state)
{
    (void)state;
    full_path folder;
    (void)snprintf(folder, sizeof folder, "%s", scratch_path("."));
    file_guard guard = {.generator = 7};
    file_batch batch = {.folder = folder, .guard = &guard};
    out_file *file = NULL;
    assert_ok(file_batch_add(&batch, "a world", &file, &test_error));
    for (int width = 1; width <= 1000; width++) {
        out_printf(file, "%*d", width, 0);
    }
    out_holds_world(file, true);
    assert_ok(file_batch_finish(&batch, HW_OK, &test_error));

    assert_int_equal(file_size(scratch_path("a world")), 500500);
    assert_true(file_is_listed_world(scratch_path("a world"), 7));
    assert_false(file_is_listed_world(scratch_path("a world"), 8));
}

static void what_is_past_the_lists_limits_stays_off_it(void **state)
{
    (void)state;
    file_list list = {0};
    char name[2 * FILE_LIST_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%*d", FILE_LIST_NAME_SIZE, 0);
    file_list_put(&list, name, 1, MAKER_OF_WORLDS, 0);
    file_list_put(&list, "two\nlines", 1, MAKER_OF_WORLDS, 0);
    assert_int_equal(list.count, 0);

    for (int index = 0; index <= FILE_LIST_MOST_ENTRIES; index++) {
        (void)snprintf(name, sizeof name, "%d", index);
        file_list_put(&list, name, 1, MAKER_OF_WORLDS, 0);
    }
    assert_null(file_list_find(&list, name));
    assert_non_null(file_list_find(&list, "77"));
    file_list_free(&list);
}

static void the_hashes_of_a_folders_parts_add_up(void **state)
{
    (void)state;
    assert_ok(folder_create(scratch_path("left/0"), &test_error));
    assert_ok(folder_create(scratch_path("right/0"), &test_error));
    write_bytes(scratch_path("left/0/a"), "one", 3);
    write_bytes(scratch_path("right/0/b"), "two", 3);
    write_bytes(scratch_path("right/other"), "three", 5);

    uint64_t left = 0;
    uint64_t right = 0;
    uint64_t whole = 0;
    full_path to;
    (void)snprintf(to, sizeof to, "%s", scratch_path("left"));
    assert_true(folder_hash(to, "0/*", &left) && folder_hash(scratch_path("right"), "0/*", &right));
    assert_true(folder_merge(scratch_path("right"), to) && folder_hash(to, "0/*", &whole));
    assert_true(left != 0 && right != 0 && whole == left + right);
    assert_false(path_exists(scratch_path("right")));
    assert_int_equal(file_size(scratch_path("left/other")), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_hash_is_that_of_the_file_however_it_was_written),
        cmocka_unit_test(what_is_past_the_lists_limits_stays_off_it),
        cmocka_unit_test(the_hashes_of_a_folders_parts_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
