/* The hidden list, in an output folder, of the files that may be replaced. Whatever is wrong with it only
 * leaves files off it, so nothing here fails. */
#pragma once

#include <hexworld/status.h>

#define FILE_LIST_NAME ".hexworld-files"

enum {
    FILE_LIST_MOST_ENTRIES = 4096,
    FILE_LIST_NAME_SIZE = 256,
    FILE_LIST_MOST_BYTES = 2 << 20
};

typedef enum file_maker {
    MAKER_OF_WORLDS,
    MAKER_OF_BOARDS,
    MAKER_OF_FIELDS,
    MAKER_COUNT
} file_maker;

typedef struct listed_file {
    uint64_t hash;
    file_maker maker;
    int generator; /* The version that can make a stored world again; 0 for any other file. */
    char name[FILE_LIST_NAME_SIZE]; /* From the folder. */
} listed_file;

typedef struct file_list {
    listed_file *entries; /* In the order of their names. */
    size_t count, capacity;
} file_list;

/* The caller frees the result with file_list_free. */
file_list file_list_read(const char *folder);
void file_list_free(file_list *list);

/* Leaves out the files that are gone. The caller holds the folder's lock. */
void file_list_write(const file_list *list, const char *folder);

/* NULL if it is not listed. Any change to the list voids the result. */
const listed_file *file_list_find(const file_list *list, const char *name);

void file_list_put(file_list *list, const char *name, uint64_t hash, file_maker maker, int generator);
void file_list_drop(file_list *list, const char *name);

/* Whether the file is on the list of its own folder as a world of `generator`, and has not changed. */
bool file_is_listed_world(const char *path, int generator);
