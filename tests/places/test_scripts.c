/* Names in any script are cut between syllables, and compared as a reader would. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "places/lesser/sound_lists.h"
#include "places/namer.h"
#include "places/settlement.h"
#include "support/places.h"

/* A dot stands wherever a name may be cut. */
static const char *const lists[] = {
    "ज.य.पु.र,दि.ल्ली,मुं.ब.ई,श्री.न.ग.र,इं.दौ.र,उ.ज्जै.न,ह.रि.द्वा.र,ग्वा.लि.य.र,कु.रु.क्षे.त्र,प्र.या.ग",
    "เชียง.ใหม่,ลำ.ปาง,ภู.เก็ต,ขอน.แก่น,ชล.บุ.รี,สุ.โขทัย,อ.ยุธ.ยา,กระ.บี่,พัท.ยา,หัว.หิน",
    "Т.в.е.рь,О.ль.х.о.в.к.а,П.е.р.мь",
    "서.울,부.산,인.천,대.구,광.주,의.정.부,강.릉",
    "دِ.مَ.شْ.ق,ب.غ.د.ا.د,كَ.ر.بَ.لا.ء,ج.د.ة",
    "செ.ன்னை,ம.து.ரை,சே.ல.ம்,த.ஞ்சா.வூ.ர்",
    "ရန်.ကုန်,မန္တ.လေး,ပဲ.ခူး",
    "きょ.う.と,さっぽ.ろ,せん.だ.い,ニュー.ヨー.ク",
    "Ọ̀.y.ọ́,Ẹ̀.k.ọ́,Ì.b.à.d.à.n,Ọ̀.ṣ.u.n",
};

static hw_config *config_with(const char *list, const char *settings)
{
    char text[HW_MESSAGE_SIZE];
    size_t length = 0;
    for (; *list != '\0'; list++) {
        text[length] = *list;
        length += *list != '.';
    }
    write_bytes(scratch_path("names"), text, length);
    hw_config *config = make_config(settings);
    assert_ok(hw_config_set(config, "names", scratch_path("names"), &test_error));
    return config;
}

static void expect_whole_syllables(const char *name, const char *list)
{
    const size_t length = strcspn(name, " 0123456789");
    bool is_reached[sizeof(name_text)] = {true};
    for (size_t at = 0; at < length; at++) {
        is_reached[at + 1] |= is_reached[at] && name[at] == '-';
        for (const char *part = list; is_reached[at] && *part != '\0'; part += strspn(part, ".,")) {
            const size_t size = strcspn(part, ".,");
            if (strncmp(name + at, part, size) == 0) {
                is_reached[at + size] = true;
            }
            part += size;
        }
    }
    if (!is_reached[length]) {
        fail_msg("%s is cut within a syllable", name);
    }
}

static void listed_and_lesser_names_are_of_whole_syllables(void **state)
{
    (void)state;
    for (size_t index = 0; index < COUNT_OF(lists); index++) {
        hw_config *config = config_with(lists[index], "seed=1");
        namer n;
        assert_ok(namer_begin(1, config, &n, &test_error));
        assert_ok(wording_parse(NULL, &n.words, &test_error));
        feature_set stored = {0};
        lesser_namer *lesser = NULL;
        assert_true(sound_lists_derive(&n.own, &stored));
        assert_ok(lesser_namer_create(&stored, 7, 16, 0, 0, &lesser, &test_error));

        size_t spliced = 0;
        for (int turn = 0; turn < 200; turn++) {
            name_text name;
            assert_true(namer_make(&n, 0, HW_PLACE_TOWN, place_kind_at(HW_PLACE_TOWN, 0), name));
            expect_whole_syllables(name, lists[index]);
            spliced += (size_t)turn >= n.own.cultures[0].count && strpbrk(name, " -") == NULL;
            lesser_name(lesser, 0, HW_PLACE_TOWN, place_kind_at(HW_PLACE_TOWN, 0), 0,
                        (hw_offset){turn * 16, 0}, 0, name);
            expect_whole_syllables(name, lists[index]);
        }
        assert_true(spliced >= n.own.cultures[0].count);
        lesser_namer_free(lesser);
        sound_lists_free(&stored);
        namer_free(&n);
        hw_config_free(config);
    }
}

/* So they need no table of Unicode when the world is opened again. */
static void lesser_names_fold_only_as_their_stored_lists_say(void **state)
{
    (void)state;
    hw_config *config = config_with("Москва река,Straße", "seed=1");
    own_words own = {0};
    feature_set derived = {0};
    assert_ok(own_words_load(config, &own, &test_error));
    assert_true(sound_lists_derive(&own, &derived));
    assert_string_equal(derived.list[0].subtype, "folded");
    assert_string_equal(derived.list[0].name, "Мм ßss");
    assert_string_equal(derived.list[2].name, "Москв Straß");

    feature stored[] = {derived.list[0],
                        {.name = "Мос", .subtype = "heads"},
                        {.name = "ар", .subtype = "middles"},
                        {.name = "ов", .subtype = "tails"}};
    for (size_t skipped = 0; skipped < 2; skipped++) {
        lesser_namer *n = NULL;
        assert_ok(lesser_namer_create(&(feature_set){stored + skipped, COUNT_OF(stored) - skipped, 0}, 7, 16,
                                      0, 0, &n, &test_error));
        assert_true(lesser_namer_claims(n, &(draft){"Мосаров", strlen("Мосаров")}));
        assert_int_equal(lesser_namer_claims(n, &(draft){"мосаров", strlen("мосаров")}), skipped == 0);
        lesser_namer_free(n);
    }
    sound_lists_free(&derived);
    own_words_free(&own);
    hw_config_free(config);
}

static void names_are_compared_without_case_or_ways_of_typing(void **state)
{
    (void)state;
    static const char *const alike[][2] = {
        {"Alder", "ALDER"},      {"Москва", "МОСКВА"},         {"São", "SA\u0303O"},  {"Straße", "STRASSE"},
        {"Βόλος", "ΒΌΛΟΣ"},      {"İzmir", "izmir"},           {"King’s", "king's"},  {"서", "\u1109\u1165"},
        {"ﾄｳｷｮｳ", "トウキョウ"}, {"خرم\u200cآباد", "خرمآباد"}, {"K\xf6ln", "k\xf6LN"}};
    for (size_t index = 0; index < COUNT_OF(alike); index++) {
        assert_true(hw_same_name(alike[index][0], alike[index][1]));
    }
    assert_false(hw_same_name("São", "Sao"));
    assert_false(hw_same_name("Alder", "Alde"));
}

static void words_are_avoided_in_any_case(void **state)
{
    (void)state;
    hw_config *config = config_with("Ольховка,Берёзовка,Сосново,Липки\n[avoid]\nОВК", "seed=1");
    namer n;
    assert_ok(namer_begin(1, config, &n, &test_error));
    assert_ok(wording_parse(NULL, &n.words, &test_error));
    for (int turn = 0; turn < 15; turn++) {
        name_text name;
        assert_true(namer_make(&n, 0, HW_PLACE_TOWN, place_kind_at(HW_PLACE_TOWN, 0), name));
        assert_true(turn < 4 || strstr(name, "овк") == NULL);
    }
    namer_free(&n);
    hw_config_free(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_and_lesser_names_are_of_whole_syllables),
        cmocka_unit_test(lesser_names_fold_only_as_their_stored_lists_say),
        cmocka_unit_test(names_are_compared_without_case_or_ways_of_typing),
        cmocka_unit_test(words_are_avoided_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
