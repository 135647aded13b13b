/* A world in a .hexw: what only that format keeps, regions, and files that are damaged or from elsewhere. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "codec/record.h"
#include "store/hexw/hexw.h"
#include "support/saved_worlds.h"

#define SMALL "rows = 5\n cols = 6"

static void save(const hw_world *world)
{
    assert_ok(stored_world_save(NULL, world, scratch_path("w.hexw"), HW_FORMAT_HEXW, &test_error));
}

static void climate_and_edits_are_kept(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 50\n cols = 60");
    save(world);
    hw_world *loaded = load_scratch(NULL, "w.hexw");

    assert_memory_equal(loaded->cells.temperature, world->cells.temperature, grid_cell_count(&world->grid));
    assert_memory_equal(loaded->cells.humidity, world->cells.humidity, grid_cell_count(&world->grid));
    assert_int_equal(loaded->edits.count, world->edits.count);
    for (size_t index = 0; index < world->edits.count; index++) {
        const edit_change *a = &world->edits.changes[index];
        const edit_change *b = &loaded->edits.changes[index];
        assert_true(a->place == b->place && a->value == b->value && a->kind == b->kind &&
                    a->table == b->table && a->flags == b->flags);
    }
    hw_world_free(loaded);
    hw_world_free(world);
}

static void a_region_has_every_cell_that_can_show_and_cannot_be_saved(void **state)
{
    (void)state;
    /* With 32-pixel tiles one pixel apart, this many rows reach into a crop. */
    const int reach = 60 + 28 + 32;
    const hw_region region = {.row = 700, .col = 10, .rows = 20, .cols = 30};
    hw_world *world = sample_world("rows = 1500\n cols = 400");
    hw_world *part = NULL;
    save(world);
    assert_ok(stored_world_load(NULL, scratch_path("w.hexw"), region, &part, &test_error));

    for (int row = region.row - reach + 1; row < region.row + region.rows + reach - 1; row++) {
        for (int col = 0; col < world->grid.cols; col++) {
            const hw_cell a = hw_world_cell(world, (hw_offset){row, col});
            const hw_cell b = hw_world_cell(part, (hw_offset){row, col});
            assert_true(a.tile == b.tile && a.elevation == b.elevation && a.dy == b.dy &&
                        a.number == b.number && a.humidity == b.humidity && a.river_edges == b.river_edges);
        }
    }
    assert_int_equal(hw_world_cell(part, (hw_offset){400, 0}).tile, HW_TILE_NONE);
    assert_int_equal(hw_world_cell(part, (hw_offset){1000, 0}).tile, HW_TILE_NONE);
    assert_fails(stored_world_save(NULL, part, scratch_path("part"), HW_FORMAT_HEXW, &test_error),
                 HW_ERROR_ARGUMENT, "only a region");
    assert_fails(stored_world_save(NULL, part, scratch_path("part"), HW_FORMAT_JSON, &test_error),
                 HW_ERROR_ARGUMENT, "only a region");
    hw_world_free(part);
    hw_world_free(world);
}

static void a_region_does_not_read_distant_bands(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 1500\n cols = 400");
    save(world);
    hw_world_free(world);

    /* The first band of tiles starts within the first few thousand bytes, and is far longer. */
    size_t size = 0;
    char *bytes = read_bytes(scratch_path("w.hexw"), &size);
    bytes[20000] ^= 1;
    write_bytes(scratch_path("w.hexw"), bytes, size);
    free(bytes);

    assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "corrupted (the TILE chunk");
    assert_ok(
        stored_world_load(NULL, scratch_path("w.hexw"), (hw_region){1400, 0, 9, 9}, &world, &test_error));
    hw_world_free(world);
}

static void a_cut_or_a_flipped_byte_anywhere_is_named(void **state)
{
    (void)state;
    hw_world *world = sample_world(SMALL);
    save(world);
    hw_world_free(world);

    size_t size = 0;
    unsigned char *bytes = (unsigned char *)read_bytes(scratch_path("w.hexw"), &size);
    for (size_t at = 0; at < size; at++) {
        write_bytes(scratch_path("w.hexw"), bytes, at);
        assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "truncated");
        bytes[at] ^= 0xff;
        write_bytes(scratch_path("w.hexw"), bytes, size);
        assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "corrupted");
        bytes[at] ^= 0xff;
    }
    free(bytes);
}

/* Writes w.hexw again with `kind` set to the given bytes, and all its other arrays of a world as they were.
 */
static void replace_array(array_kind kind, const void *bytes, size_t size)
{
    static const char tags[][5] = {"WRLD", "CONF", "TILE", "ELEV", "LIFT", "DICE",
                                   "TEMP", "HUMI", "RIVR", "RIVC", "UNDO"};
    container *old = NULL;
    file_batch batch = {0};
    container_writer writer = {0};
    assert_ok(container_open(NULL, scratch_path("w.hexw"), &old, &test_error));
    assert_ok(file_batch_add(&batch, scratch_path("w.hexw"), &writer.file, &test_error));
    container_begin(&writer);
    assert_ok(container_write(&writer, kind, bytes, size, &test_error));

    for (size_t index = 0; index < COUNT_OF(tags); index++) {
        array_kind kept = {.item_bytes = 1};
        memcpy(kept.tag, tags[index], sizeof kept.tag);
        void *items = NULL;
        size_t count = 0;
        assert_ok(container_read_new(old, kept, SIZE_MAX, &items, &count, &test_error));
        assert_ok(
            container_write(&writer, kept, items, strcmp(kept.tag, kind.tag) != 0 ? count : 0, &test_error));
        free(items);
    }
    assert_ok(file_batch_finish(&batch, container_end(&writer, &test_error), &test_error));
    container_close(old);
}

static void replace_settings(const char *const *names_and_values, size_t count)
{
    record_writer record = {0};
    record_put(&record, count / 2, 4);
    for (size_t index = 0; index < count; index++) {
        record_put_text(&record, names_and_values[index]);
    }
    record_put(&record, 0xadded, 4);
    replace_array(HEXW_SETTINGS, record.bytes, record.size);
    free(record.bytes);
}

static void expect_unread_parts(const hw_world *world)
{
    hw_world *loaded = load_scratch(NULL, "w.hexw");
    assert_same_world(world, loaded);
    assert_true(hw_world_describe(loaded).has_unread_parts);
    hw_world_free(loaded);
}

static void what_a_later_release_adds_is_passed_over(void **state)
{
    (void)state;
    static const char *const settings[] = {"volcanoes", "many", "cols", "6", "rows", "5"};
    hw_world *world = sample_world(SMALL);
    save(world);
    replace_settings(settings, COUNT_OF(settings));
    expect_unread_parts(world);

    save(world);
    replace_array((array_kind){.tag = "LAVA", .item_bytes = 1}, "hot", 3);
    expect_unread_parts(world);
    hw_world_free(world);
}

static void a_size_that_the_planes_do_not_have_is_refused(void **state)
{
    (void)state;
    static const char *const huge[] = {"rows", "16384", "cols", "16384"};
    static const char *const past[] = {"rows", "2000000", "cols", "32768"};
    hw_world *world = sample_world(SMALL);
    save(world);
    hw_world_free(world);

    replace_array((array_kind){.tag = "DICE", .item_bytes = 1}, "\2\3", 2);
    assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "DICE has 2 items, not 30");
    replace_settings(huge, COUNT_OF(huge));
    assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "do not fill its 16384 rows");
    replace_settings(past, COUNT_OF(past));
    assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "rows must be");
    replace_array(HEXW_WORLD, "", 0);
    assert_fails(try_scratch("w.hexw"), HW_ERROR_INPUT, "holds no world, only a hextille");
}

/* Makes the world unsafe in way number `way`, and returns what the error must say; NULL past the last. */
static const char *spoil(hw_world *world, int way)
{
    const uint32_t centre = grid_index(&world->grid, 2, 2);
    switch (way) {
    case 0:
        world->cells.tile[centre] = HW_TILE_COUNT;
        return "row 2 has an impossible";
    case 1:
        world->cells.number[centre] = 1;
        return "row 2 has an impossible";
    case 2:
        world->cells.number[centre] = 13;
        return "row 2 has an impossible";
    case 3:
        world->cells.lift[centre] = 61;
        return "row 2 has an impossible";
    case 4:
        world->cells.tile[0] = HW_TILE_SAND;
        return "row 0, column 0 is outside the hexagon";
    case 5:
        world->layout.row_step_y = 0;
        return "row_step_y must be 1 to 512";
    case 6:
        world->rivers.cells[1] = 25;
        return "cell 1 of river 0 is outside";
    case 7:
        world->rivers.list[1].first = UINT32_MAX;
        return "river 1 lacks";
    case 8:
        world->edits.changes[1].place = 0;
        return "edit 1 is impossible";
    case 9:
        world->edits.changes[0].flags = 0;
        return "edit 0 is impossible";
    case 10:
        world->rivers.list[0].length--;
        world->rivers.cells[world->rivers.list[0].length] = UINT32_MAX;
        return "a cell between two rivers is outside";
    case 11:
        world->edits.changes[0] =
            (edit_change){centre, 4 << RUN_COUNT_SHIFT, CHANGE_RUN, PLANE_road, CHANGE_STARTS_STEP};
        return "edit 0 is impossible";
    case 12:
        world->edits.changes[0] =
            (edit_change){centre, 1 << RUN_COUNT_SHIFT | 1, CHANGE_RUN, PLANE_realm, CHANGE_STARTS_STEP};
        return "edit 0 is impossible";
    case 13:
    case 14:
        world->edits.changes[0].kind = way == 13 ? CHANGE_REFILL : CHANGE_SHARE;
        return "edit 0 is impossible";
    default:
        return NULL;
    }
}

static void an_unsafe_world_with_true_checksums_is_refused(void **state)
{
    (void)state;
    const char *words = "";
    for (int way = 0; words != NULL; way++) {
        hw_world *world = sample_world("shape = hexagon\n radius = 2");
        words = spoil(world, way);
        save(world);
        hw_world_free(world);
        assert_fails(try_scratch("w.hexw"), words != NULL ? HW_ERROR_INPUT : HW_OK,
                     words != NULL ? words : "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climate_and_edits_are_kept),
        cmocka_unit_test(a_region_has_every_cell_that_can_show_and_cannot_be_saved),
        cmocka_unit_test(a_region_does_not_read_distant_bands),
        cmocka_unit_test(a_cut_or_a_flipped_byte_anywhere_is_named),
        cmocka_unit_test(what_a_later_release_adds_is_passed_over),
        cmocka_unit_test(a_size_that_the_planes_do_not_have_is_refused),
        cmocka_unit_test(an_unsafe_world_with_true_checksums_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
