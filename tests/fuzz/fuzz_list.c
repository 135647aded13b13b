/* Fuzzes the reader of a folder's list, and replaces a user's file under whatever it reads. */
#include <stdio.h>

#include "fuzzing.h"
#include "os/file_guard.h"
#include "os/out_file.h"

static void check_order(const file_list *list)
{
    REQUIRE(list->count <= FILE_LIST_MOST_ENTRIES);
    for (size_t index = 0; index < list->count; index++) {
        REQUIRE(file_list_find(list, list->entries[index].name) == &list->entries[index]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input(FILE_LIST_NAME, bytes, size);
    file_list list = file_list_read(".");
    check_order(&list);
    file_list_free(&list);

    /* No list can hold the hash of a file that holds the list. */
    write_input("output", bytes, size);
    file_guard guard = {.generator = HW_GENERATOR_VERSION};
    file_batch batch = {.folder = ".", .guard = &guard};
    out_file *file = NULL;
    REQUIRE(file_batch_add(&batch, "output", &file, &fuzz_error) == HW_OK);
    out_write(file, bytes, size);
    out_text(file, "more");
    out_holds_world(file, true);
    REQUIRE(file_batch_finish(&batch, HW_OK, &fuzz_error) == HW_OK);
    REQUIRE(size == 0 || remove("output.backup-1") == 0);

    list = file_list_read(".");
    check_order(&list);
    file_list_free(&list);
    return 0;
}
