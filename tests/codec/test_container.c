/* The .hexw container gives back what it was given, and notices any damage. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "codec/chunk.h"
#include "codec/record.h"
#include "support/testing.h"

enum {
    LONG_COUNT = 300001,
    SHORT_COUNT = 20
};

static const array_kind kinds[] = {{"TEST", false, 0, 1}, {"TEST", true, 1, 1},  {"TEST", false, 2, 2},
                                   {"TEST", true, 3, 2},  {"ALSO", false, 9, 4}, {"ALSO", true, 8, 4},
                                   {"MORE", false, 0, 8}, {"LAST", true, 0, 8}};
static uint64_t source[LONG_COUNT];
static uint64_t target[LONG_COUNT];
static runtime *rt;

static hw_status write_arrays(size_t count)
{
    file_batch batch = {0};
    container_writer writer = {.rt = rt};
    hw_status status = file_batch_add(&batch, scratch_path("a.hexw"), &writer.file, &test_error);
    if (status == HW_OK) {
        container_begin(&writer);
    }
    for (size_t index = 0; index < COUNT_OF(kinds) && status == HW_OK; index++) {
        status = container_write(&writer, kinds[index], source, count, &test_error);
    }
    return file_batch_finish(&batch, status == HW_OK ? container_end(&writer, &test_error) : status,
                             &test_error);
}

static hw_status read_arrays(size_t count)
{
    container *file = NULL;
    hw_status status = container_open(rt, scratch_path("a.hexw"), &file, &test_error);
    for (size_t index = 0; index < COUNT_OF(kinds) && status == HW_OK; index++) {
        void *items = NULL;
        size_t found = 0;
        status = container_read_new(file, kinds[index], count, &items, &found, &test_error);
        if (status == HW_OK) {
            assert_int_equal(found, count);
            assert_int_equal(memcmp(items, source, count * (size_t)kinds[index].item_bytes), 0);
        }
        free(items);
    }
    container_close(file);
    return status;
}

static void arrays_of_every_width_and_length_come_back(void **state)
{
    (void)state;
    static const size_t counts[] = {0, 1, 1 << 17, LONG_COUNT};
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        assert_ok(write_arrays(counts[index]));
        assert_ok(read_arrays(counts[index]));
    }
}

static void a_range_sets_its_own_items_and_no_others(void **state)
{
    (void)state;
    static const size_t ranges[][2] = {{0, 1}, {131071, 131073}, {131072, 262144}, {5, LONG_COUNT}, {7, 7}};
    container *file = NULL;
    assert_ok(write_arrays(LONG_COUNT));
    assert_ok(container_open(rt, scratch_path("a.hexw"), &file, &test_error));

    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        const size_t first = ranges[index][0];
        const size_t end = ranges[index][1];
        memset(target, 0, sizeof target);
        assert_ok(container_read_range(file, kinds[7], target + first, LONG_COUNT, first, end, &test_error));
        for (size_t item = 0; item < LONG_COUNT; item++) {
            assert_int_equal(target[item], item >= first && item < end ? source[item] : 0);
        }
    }
    assert_int_equal(container_count(file, (array_kind){"TEST", false, 4, 1}), 0);
    assert_fails(container_read(file, kinds[0], target, 5, &test_error), HW_ERROR_INPUT, "corrupted");
    container_close(file);
}

static void a_cut_or_a_flipped_bit_anywhere_is_noticed(void **state)
{
    (void)state;
    size_t size = 0;
    assert_ok(write_arrays(SHORT_COUNT));
    char *bytes = read_bytes(scratch_path("a.hexw"), &size);

    for (size_t at = 0; at < size; at++) {
        write_bytes(scratch_path("a.hexw"), bytes, at);
        assert_fails(read_arrays(SHORT_COUNT), HW_ERROR_INPUT, "truncated");
        bytes[at] ^= 2;
        write_bytes(scratch_path("a.hexw"), bytes, size);
        assert_fails(read_arrays(SHORT_COUNT), HW_ERROR_INPUT, "corrupted");
        bytes[at] ^= 2;
    }
    write_bytes(scratch_path("a.hexw"), bytes, size + 1);
    assert_fails(read_arrays(SHORT_COUNT), HW_ERROR_INPUT, "bytes were added");

    file_header_put((unsigned char *)bytes, CONTAINER_VERSION + 1);
    write_bytes(scratch_path("a.hexw"), bytes, size);
    assert_fails(read_arrays(SHORT_COUNT), HW_ERROR_INPUT, "newer format version 4");
    free(bytes);
}

static void a_record_is_never_read_past_its_end(void **state)
{
    (void)state;
    record_writer writer = {0};
    record_put(&writer, (uint32_t)-2, 4);
    record_put_text(&writer, "hex");
    assert_int_equal(writer.size, 9);
    assert_memory_equal(writer.bytes, "\xfe\xff\xff\xff\x03\x00hex", writer.size);

    for (size_t size = 0; size <= writer.size; size++) {
        char text[4];
        record_reader reader = {.bytes = writer.bytes, .left = size};
        assert_int_equal(record_get_int32(&reader), size >= 4 ? -2 : 0);
        record_get_text(&reader, text, sizeof text);
        assert_string_equal(text, size == writer.size ? "hex" : "");
        assert_int_equal(reader.is_broken, size < writer.size);
    }
    free(writer.bytes);
}

static hw_status write_and_read(void *context)
{
    (void)context;
    TRY(write_arrays(SHORT_COUNT));
    return read_arrays(SHORT_COUNT);
}

static void a_failed_allocation_is_reported(void **state)
{
    (void)state;
    fail_each_allocation(write_and_read, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_of_every_width_and_length_come_back),
        cmocka_unit_test(a_range_sets_its_own_items_and_no_others),
        cmocka_unit_test(a_cut_or_a_flipped_bit_anywhere_is_noticed),
        cmocka_unit_test(a_record_is_never_read_past_its_end),
        cmocka_unit_test(a_failed_allocation_is_reported),
    };
    for (size_t index = 0; index < LONG_COUNT; index++) {
        source[index] = hash_mix(index + 1);
    }
    if (runtime_create(3, NULL, &rt, &test_error) != HW_OK) {
        return EXIT_FAILURE;
    }
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    runtime_free(rt);
    return failures;
}
