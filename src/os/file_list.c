/* Reads and writes the list. After its heading, each line is a hash, a maker, a generator and a name. */
#include "os/file_list.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/disk_file.h"
#include "os/file_hash.h"
#include "os/folder.h"

#define HEADING "# hexworld may replace these files while they have these hashes. Form 1.\n"
#define UNFINISHED_NAME FILE_LIST_NAME ".part"

enum {
    HASH_DIGITS = 16,
    MOST_GENERATOR_DIGITS = 9
};

static const char *const maker_words[MAKER_COUNT] = {" world ", " board ", " field "};

/* Where `name` is, or belongs. */
static size_t place_of(const file_list *list, const char *name)
{
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(list->entries[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const listed_file *file_list_find(const file_list *list, const char *name)
{
    const size_t place = place_of(list, name);
    return place < list->count && strcmp(list->entries[place].name, name) == 0 ? &list->entries[place] : NULL;
}

void file_list_drop(file_list *list, const char *name)
{
    if (file_list_find(list, name) != NULL) {
        const size_t place = place_of(list, name);
        list->count--;
        memmove(&list->entries[place], &list->entries[place + 1],
                (list->count - place) * sizeof *list->entries);
    }
}

void file_list_put(file_list *list, const char *name, uint64_t hash, file_maker maker, int generator)
{
    file_list_drop(list, name);
    const size_t length = strlen(name);
    if (length == 0 || length >= FILE_LIST_NAME_SIZE || strchr(name, '\n') != NULL ||
        list->count == FILE_LIST_MOST_ENTRIES ||
        !array_reserve(&list->entries, &list->capacity, list->count + 1, sizeof *list->entries)) {
        return;
    }

    const size_t place = place_of(list, name);
    listed_file *entry = &list->entries[place];
    memmove(entry + 1, entry, (list->count++ - place) * sizeof *entry);
    *entry = (listed_file){.hash = hash, .maker = maker, .generator = generator};
    memcpy(entry->name, name, length);
}

static void read_line(file_list *list, const char *line)
{
    if (strspn(line, "0123456789abcdef") != HASH_DIGITS) {
        return;
    }
    for (file_maker maker = 0; maker < MAKER_COUNT; maker++) {
        const size_t length = strlen(maker_words[maker]);
        if (strncmp(line + HASH_DIGITS, maker_words[maker], length) != 0) {
            continue;
        }
        const char *generator = line + HASH_DIGITS + length;
        const size_t digits = strspn(generator, "0123456789");
        if (digits > 0 && digits <= MOST_GENERATOR_DIGITS && generator[digits] == ' ') {
            file_list_put(list, generator + digits + 1, strtoull(line, NULL, 16), maker,
                          (int)strtol(generator, NULL, 10));
        }
    }
}

/* A line that was cut short has no end, and does not count. */
static void read_lines(file_list *list, char *text)
{
    if (strncmp(text, HEADING, strlen(HEADING)) != 0) {
        return;
    }
    char *line = text + strlen(HEADING);
    for (size_t count = 0; count < FILE_LIST_MOST_ENTRIES; count++) {
        char *end = strchr(line, '\n');
        if (end == NULL) {
            return;
        }
        *end = '\0';
        read_line(list, line);
        line = end + 1;
    }
}

file_list file_list_read(const char *folder)
{
    file_list list = {0};
    full_path path;
    disk_file file;
    if (disk_file_open(path_join(path, folder, FILE_LIST_NAME), &file) && file.is_regular &&
        file.size <= FILE_LIST_MOST_BYTES) {
        char *text = array_new(file.size + 1, 1);
        if (text != NULL && disk_file_read(&file, 0, text, file.size) > 0) {
            read_lines(&list, text);
        }
        free(text);
    }
    disk_file_close(&file);
    return list;
}

void file_list_free(file_list *list)
{
    free(list->entries);
    *list = (file_list){0};
}

static bool write_lines(const file_list *list, const char *folder, FILE *stream)
{
    bool is_written = fputs(HEADING, stream) >= 0;
    for (size_t index = 0; index < list->count && is_written; index++) {
        const listed_file *entry = &list->entries[index];
        full_path path;
        if (path_exists(path_join(path, folder, entry->name))) {
            is_written = fprintf(stream, "%016" PRIx64 "%s%d %s\n", entry->hash, maker_words[entry->maker],
                                 entry->generator, entry->name) > 0;
        }
    }
    return is_written;
}

/* Not through a batch, which would follow a link in the list's place and overwrite what that names. */
void file_list_write(const file_list *list, const char *folder)
{
    full_path unfinished;
    full_path path;
    (void)unlink(path_join(unfinished, folder, UNFINISHED_NAME));
    FILE *stream = fopen(unfinished, "wbxe");
    if (stream == NULL) {
        return;
    }

    const bool is_written = write_lines(list, folder, stream);
    if (fclose(stream) == 0 && is_written) {
        /* Renaming over a file makes ext4 start to write it out, which takes milliseconds. */
        const bool replaces = file_size(path_join(path, folder, FILE_LIST_NAME)) >= 0;
        if (!replaces || renameat2(AT_FDCWD, unfinished, AT_FDCWD, path, RENAME_EXCHANGE) != 0) {
            (void)rename(unfinished, path);
        }
    }
    (void)unlink(unfinished);
}

bool file_is_listed_world(const char *path, int generator)
{
    full_path folder;
    const char *name = path_split(path, folder);
    file_list list = file_list_read(folder);
    const listed_file *entry = file_list_find(&list, name);
    uint64_t hash = 0;
    const bool is_listed = entry != NULL && entry->maker == MAKER_OF_WORLDS &&
                           entry->generator == generator && file_hash(path, &hash) && hash == entry->hash;
    file_list_free(&list);
    return is_listed;
}
