/* What the page reads of the largest world, and what a maker does with bad requests and failing allocations.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/sprites/painter.h"
#include "page/page.h"
#include "support/worlds.h"

enum {
    BLOCK_SIDE = 64,
    NAME_SIDE = 1024,
    MOST_SQUARE_BYTES = 100000
};

typedef struct subject {
    hw_art *art;
    hw_world *world;
    hw_painter *painter;
    page_maker *maker;
} subject;

static subject open_subject(hw_engine *engine, hw_world *world)
{
    subject made = {.world = world};
    assert_ok(hw_art_load(NULL, NULL, &made.art, &test_error));
    assert_ok(painter_create_nameless(engine, world, made.art, NULL, &made.painter, &test_error));
    assert_ok(page_maker_create(made.painter, &made.maker, &test_error));
    return made;
}

static void close_subject(subject *made)
{
    page_maker_free(made->maker);
    hw_painter_free(made->painter);
    hw_world_free(made->world);
    hw_art_free(made->art);
}

/* Frees the text. */
static bool has_name(page_text text, const char *name)
{
    char quoted[HW_MAX_NAME_BYTES + 3];
    (void)snprintf(quoted, sizeof quoted, "\"%s\"", name);
    assert_int_equal(strlen(text.bytes), text.size);
    const bool is_found = strstr(text.bytes, quoted) != NULL;
    free(text.bytes);
    return is_found;
}

static page_text names_around(const subject *made, hw_offset cell, int shrink)
{
    const int x = scene_x(&made->painter->scene, cell.row, cell.col) + 13;
    const int y = scene_y(&made->painter->scene, cell.row) + 18;
    page_text text;
    assert_ok(page_names(made->maker, NAME_SIDE, page_top_level(made->maker) - shrink,
                         (x >> shrink) / NAME_SIDE, (y >> shrink) / NAME_SIDE, &text, &test_error));
    assert_in_range(text.size, 2, MOST_SQUARE_BYTES);
    return text;
}

static page_text block_around(const subject *made, hw_offset cell)
{
    page_text text;
    assert_ok(page_block(made->maker, BLOCK_SIDE, (hw_offset){cell.row / BLOCK_SIDE, cell.col / BLOCK_SIDE},
                         &text, &test_error));
    return text;
}

/* The last of a kind near a cell; it is a lesser one. */
static hw_place lesser_near(const hw_world *world, hw_offset cell, hw_place_type type, const char *kind)
{
    size_t indexes[2000];
    const size_t count =
        hw_world_places_in(world, type, region_around(cell, 200), indexes, COUNT_OF(indexes));
    hw_place place = {0};
    size_t next = min_size(count, COUNT_OF(indexes));
    while (next > 0 && hw_world_place(world, type, indexes[next - 1], &place) &&
           strcmp(place.kind, kind) != 0) {
        next--;
    }
    assert_true(next > 0 && indexes[next - 1] >= hw_world_place_count(world, type));
    return place;
}

static void the_largest_world_has_its_realms_from_afar_and_its_villages_near(void **state)
{
    subject made =
        open_subject(*state, make_sparse(*state, "seed=3 rows=1048576 cols=1048576 preset=realms"));
    hw_place capital;
    hw_place realm;
    assert_true(hw_world_place(made.world, HW_PLACE_TOWN, 0, &capital));
    assert_true(hw_world_place(made.world, HW_PLACE_REALM, (size_t)capital.realm, &realm));
    const hw_place village = lesser_near(made.world, capital.cell, HW_PLACE_TOWN, "village");

    page_text text;
    assert_int_equal(page_top_level(made.maker), 25);
    assert_ok(page_describe(NULL, made.maker, 0, &text, &test_error));
    assert_non_null(strstr(text.bytes, "\"has_more_places\":true"));
    assert_true(has_name(text, capital.name));
    for (int shrink = 0; shrink <= 25; shrink++) {
        assert_true(has_name(names_around(&made, realm.cell, shrink), realm.name));
    }
    assert_true(has_name(names_around(&made, village.cell, 0), village.name));
    assert_false(has_name(names_around(&made, village.cell, 6), village.name));
    assert_true(has_name(block_around(&made, village.cell), village.name));
    assert_true(has_name(block_around(&made, capital.cell), realm.name));
    assert_false(has_name(block_around(&made, (hw_offset){1048575, 1048575}), village.name));

    const hw_place lake = lesser_near(made.world, capital.cell, HW_PLACE_LANDMARK, "lake");
    text = block_around(&made, lake.cell);
    *strstr(text.bytes, "\"places\"") = '\0';
    assert_non_null(strstr(text.bytes, lake.name));
    free(text.bytes);
    close_subject(&made);
}

static hw_status make_everything(void *painter)
{
    page_maker *maker = NULL;
    page_text texts[3] = {0};
    hw_status status = page_maker_create(painter, &maker, &test_error);
    status = status == HW_OK ? page_describe(NULL, maker, 100, &texts[0], &test_error) : status;
    status =
        status == HW_OK ? page_block(maker, BLOCK_SIDE, (hw_offset){0, 0}, &texts[1], &test_error) : status;
    status = status == HW_OK
                 ? page_names(maker, NAME_SIDE, page_top_level(maker), 0, 0, &texts[2], &test_error)
                 : status;
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        free(texts[index].bytes);
    }
    page_maker_free(maker);
    return status;
}

static void bad_requests_are_refused_and_any_allocation_may_fail(void **state)
{
    subject made = open_subject(*state, make_world(*state, "seed=3 rows=40 cols=50 preset=realms"));
    page_text text;
    assert_fails(page_block(made.maker, 0, (hw_offset){0, 0}, &text, &test_error), HW_ERROR_ARGUMENT,
                 "no block");
    assert_fails(page_block(made.maker, 25, (hw_offset){0, 2}, &text, &test_error), HW_ERROR_ARGUMENT,
                 "no block");
    assert_fails(page_names(made.maker, 256, 12, 0, 0, &text, &test_error), HW_ERROR_ARGUMENT, "no square");
    assert_fails(page_names(made.maker, 256, 11, INT32_MAX, 0, &text, &test_error), HW_ERROR_ARGUMENT,
                 "no square");
    assert_null(text.bytes);
    fail_each_allocation(make_everything, made.painter);
    close_subject(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_world_has_its_realms_from_afar_and_its_villages_near),
        cmocka_unit_test(bad_requests_are_refused_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
