/* JSON is written with its escapes and layout, and text is read in any encoding. */
#include <math.h>
#include <stdlib.h>

#include "codec/json_out.h"
#include "os/in_file.h"
#include "support/testing.h"

static void assert_written(file_batch *batch, const json_out *json, const char *wanted)
{
    assert_ok(file_batch_finish(batch, json_finish(json, &test_error), &test_error));
    char *text = read_bytes(scratch_path("a.json"), NULL);
    assert_string_equal(text, wanted);
    free(text);
}

static void values_are_escaped_and_laid_out(void **state)
{
    (void)state;
    file_batch batch = {0};
    out_file *file = NULL;
    assert_ok(file_batch_add(&batch, scratch_path("a.json"), &file, &test_error));
    json_out json;
    json_start(&json, file);
    json_open_object(&json, NULL, JSON_LINES);
    json_open_list(&json, "towns", JSON_LINES);
    json_open_object(&json, NULL, JSON_INLINE);
    json_put_cell(&json, "cell", (hw_offset){3, 4});
    json_put_string(&json, "name", "\"Å\"\n</script>");
    json_close(&json);
    json_put_real(&json, NULL, 0.1);
    json_put_real(&json, NULL, NAN);
    json_close(&json);
    json_open_list(&json, "none", JSON_LINES);
    json_close(&json);
    json_close(&json);
    assert_written(&batch, &json,
                   "{\n  \"towns\": [\n    {\"cell\": [3,4], \"name\": \"\\\"Å\\\"\\n</script>\"},\n"
                   "    0.1,\n    null\n  ],\n  \"none\": []\n}\n");
}

static void members_follow_those_of_the_caller(void **state)
{
    (void)state;
    file_batch batch = {0};
    out_file *file = NULL;
    assert_ok(file_batch_add(&batch, scratch_path("a.json"), &file, &test_error));
    json_out json;
    json_start_members(&json, file);
    json_put_raw(&json, "own", "");
    out_text(file, "[1]");
    json_put_boolean(&json, "wrap", true);
    assert_written(&batch, &json, ",\n  \"own\": [1],\n  \"wrap\": true");
}

static void every_encoding_gives_the_same_text(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        {"\xef\xbb\xbfŠ’\r\n", 10}, {"\xfe\xff\x01\x60\x20\x19\0\r", 8}, {"\xff\xfe\x60\x01\x19\x20\n", 8}};
    for (size_t index = 0; index < sizeof files / sizeof *files; index++) {
        char *text = NULL;
        write_bytes(scratch_path("a.txt"), files[index].bytes, files[index].size);
        assert_ok(file_read_text(scratch_path("a.txt"), 10, &text, &test_error));
        assert_string_equal(text, "Š'\n");
        free(text);
        assert_fails(file_read_text(scratch_path("a.txt"), 2, &text, &test_error), HW_ERROR_LIMIT, "a.txt");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_escaped_and_laid_out),
        cmocka_unit_test(members_follow_those_of_the_caller),
        cmocka_unit_test(every_encoding_gives_the_same_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
