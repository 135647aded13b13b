/* Fuzzes the reader of lists of names, and makes up names from what it accepts. */
#include <string.h>

#include "base/text.h"
#include "fuzzing.h"
#include "places/lesser/sound_lists.h"
#include "places/namer.h"
#include "places/settlement.h"

static void check_name(word name, size_t most_bytes)
{
    REQUIRE(name.length > 0 && name.length <= most_bytes);
    REQUIRE(text_check(name.text, name.length, &fuzz_error) == HW_OK);
    for (size_t at = 0; at < name.length; at++) {
        REQUIRE((unsigned char)name.text[at] >= ' ');
    }
}

static void make_names(namer *n)
{
    feature_set stored = {0};
    lesser_namer *lesser = NULL;
    REQUIRE(wording_parse(NULL, &n->words, &fuzz_error) == HW_OK && sound_lists_derive(&n->own, &stored));
    REQUIRE(lesser_namer_create(&stored, 1, 16, 0, 0, &lesser, &fuzz_error) == HW_OK);
    const place_kind *kind = place_kind_at(HW_PLACE_TOWN, 0);
    for (int turn = 0; turn < 8; turn++) {
        name_text name;
        REQUIRE(namer_make(n, 0, HW_PLACE_TOWN, kind, name));
        check_name((word){name, strlen(name)}, HW_MAX_NAME_BYTES);
        lesser_name(lesser, 0, HW_PLACE_TOWN, kind, 0, (hw_offset){turn * 16, 0}, 0, name);
        check_name((word){name, strlen(name)}, HW_MAX_NAME_BYTES);
    }
    lesser_namer_free(lesser);
    sound_lists_free(&stored);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input(INPUT_FILE, bytes, size);
    hw_config *config = NULL;
    REQUIRE(hw_config_create(&config, &fuzz_error) == HW_OK);
    REQUIRE(hw_config_set(config, "names", INPUT_FILE, &fuzz_error) == HW_OK);
    namer n;
    if (is_accepted(namer_begin(1, config, &n, &fuzz_error))) {
        for (const own_list *list = n.own.cultures; list < n.own.cultures + n.own.culture_count; list++) {
            REQUIRE(list->count > 0);
            for (size_t index = 0; index < list->count; index++) {
                check_name(list->names[index].text, NAMES_MAX_WORD_BYTES);
            }
        }
        make_names(&n);
    }
    namer_free(&n);
    hw_config_free(config);
    return 0;
}
