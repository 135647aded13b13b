/* Reads a file of words, and checks what a user's says. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/words.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "config/names.h"
#include "config/settings.h"
#include "os/in_file.h"
#include "places/wording.h"

extern const embedded_file built_in_words[];

#define PEOPLE "{man} {woman} {epithet}"

static const char *const section_names[WORDS_SECTION_COUNT + 1] = {
    "names", "lists", "terrain", "kinds",     "legend", "measures", "headings", "poster",
    "key",   "sizes", "living",  "resources", "rulers", "holders",  "lore",     "sentences"};

static const struct {
    const char *blanks;
    bool is_open; /* It takes keys for a user's own terrain and kinds. */
} rules[WORDS_SECTION_COUNT] = {
    [WORDS_TERRAIN] = {NULL, true},
    [WORDS_KINDS] = {NULL, true},
    [WORDS_MEASURES] = {"{n} {rest}", false},
    [WORDS_HEADINGS] = {"{seed} {first} {last}", false},
    [WORDS_POSTER] = {"{across} {down} {n}", false},
    [WORDS_KEY] = {"{name} {label} {text} {ruler} {hexes} {distance} {days} {n}", false},
    [WORDS_SIZES] = {"{n}", true},
    [WORDS_LIVING] = {NULL, true},
    [WORDS_RESOURCES] = {"{label} {text}", true},
    [WORDS_RULERS] = {PEOPLE, true},
    [WORDS_HOLDERS] = {PEOPLE, true},
    [WORDS_LORE] = {NULL, true},
    [WORDS_SENTENCES] = {"{size} {first} {second} {ruler} {realm} {holder} {name} {label}", false}};

typedef struct words_reader {
    wording *words;
    int section; /* -1 before the first. */
    int line;    /* Stays 0 in the built-in file. */
} words_reader;

const char *hw_built_in_words(void)
{
    return (const char *)built_in_words[0].bytes;
}

/* Without the spaces, and then the quotes, around it. */
static char *bare(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        text[--length] = '\0';
    }
    if (length >= 2 && (text[0] == '"' || text[0] == '\'') &&
        strchr(text + 1, text[0]) == text + length - 1) {
        text[length - 1] = '\0';
        text++;
    }
    return text;
}

static hw_status check_blanks(wording_section section, const char *choice, hw_error *error)
{
    const char *known = rules[section].blanks != NULL ? rules[section].blanks : "none";
    for (const char *open = strchr(choice, '{'); open != NULL; open = strchr(open + 1, '{')) {
        const size_t length = strcspn(open, "} ");
        if (open[length] != '}' || memmem(known, strlen(known), open, length + 1) == NULL) {
            return FAIL(error, HW_ERROR_INPUT, "there is no blank '%.*s'; [%s] has %s",
                        (int)(length + (open[length] == '}')), open, section_names[section], known);
        }
    }
    return HW_OK;
}

static hw_status check_choice(wording_section section, const char *choice, hw_error *error)
{
    const size_t most = section <= WORDS_LISTS ? WORDS_MAX_TERM_BYTES : WORDS_MAX_CHOICE_BYTES;
    if (strlen(choice) > most) {
        return FAIL(error, HW_ERROR_INPUT,
                    "a choice in [%s] may have %zu bytes, not %zu; put | between choices",
                    section_names[section], most, strlen(choice));
    }
    uint32_t letter = 0;
    for (size_t at = 0, bytes = 0; choice[at] != '\0'; at += bytes) {
        bytes = utf8_read(choice + at, &letter);
        if (bytes == 0 || letter < ' ' || letter == 0x7f) {
            return FAIL(error, HW_ERROR_INPUT, "it has a character that is not text");
        }
    }
    const char *mark = strpbrk(choice, "*+");
    if (section == WORDS_NAMES && (mark == NULL || strpbrk(mark + 1, "*+") != NULL)) {
        return FAIL(error, HW_ERROR_INPUT,
                    "'%s' needs one * for a word or one + for an adjective, and no more", choice);
    }
    return check_blanks(section, choice, error);
}

static hw_status refuse_key(const words_reader *reader, const char *key, hw_error *error)
{
    const char *keys[WORDS_MAX_KEYS + 1] = {NULL};
    for (size_t index = 0; index < reader->words->sections[reader->section].count; index++) {
        keys[index] = reader->words->sections[reader->section].entries[index].key;
    }
    int index = 0;
    (void)name_find(key, keys, "key", "`hexworld words` lists them all", &index, error);
    return HW_ERROR_INPUT;
}

/* A user's first line for a key drops its built-in choices. */
static hw_status open_entry(words_reader *reader, const char *key, wording_entry **out, hw_error *error)
{
    wording_entry *entry = *out = wording_find(reader->words, (wording_section)reader->section, key);
    if (entry != NULL) {
        if (entry->line == 0 && reader->line > 0) {
            entry->choices.count = 0;
            entry->line = reader->line;
        }
        return HW_OK;
    }
    if (reader->line > 0 && !rules[reader->section].is_open) {
        return refuse_key(reader, key, error);
    }
    __auto_type list = &reader->words->sections[reader->section];
    if (list->count == WORDS_MAX_KEYS) {
        return FAIL(error, HW_ERROR_INPUT, "a section may have %d keys", WORDS_MAX_KEYS);
    }
    if (!array_reserve(&list->entries, &list->capacity, list->count + 1, sizeof *entry)) {
        return FAIL_MEMORY(error, "the words");
    }
    *out = &list->entries[list->count++];
    **out = (wording_entry){.key = key, .line = reader->line, .is_added = reader->line > 0};
    return HW_OK;
}

static hw_status read_choices(words_reader *reader, const char *key, char *rest, hw_error *error)
{
    wording_entry *entry = NULL;
    TRY(open_entry(reader, key, &entry, error));
    for (rest = bare(rest); rest != NULL;) {
        const char *choice = bare(strsep(&rest, "|"));
        TRY(reader->line > 0 && *choice != '\0'
                ? check_choice((wording_section)reader->section, choice, error)
                : HW_OK);
        if (*choice != '\0' && !word_list_add(&entry->choices, (word){choice, strlen(choice)})) {
            return FAIL_MEMORY(error, "the words");
        }
    }
    return entry->choices.count > 0
               ? HW_OK
               : FAIL(error, HW_ERROR_INPUT, "'%.80s' has no words; give some, or delete the line", key);
}

static void cut_comment(char *line)
{
    for (char *at = line; *at != '\0'; at++) {
        const bool stands_alone = at > line && at[-1] == ' ' && (at[1] == ' ' || at[1] == '\0');
        if (at == line ? *at == '#' || *at == ';' || strncmp(at, "//", 2) == 0 : *at == '#' && stands_alone) {
            *at = '\0';
            return;
        }
    }
}

static hw_status read_line(words_reader *reader, char *line, hw_error *error)
{
    line += strspn(line, " ");
    cut_comment(line);
    line = bare(line);
    TRY(reader->line > 0 ? text_check(line, strlen(line), error) : HW_OK);
    if (*line == '\0') {
        return HW_OK;
    }
    if (*line == '[' && line[strlen(line) - 1] == ']') {
        line[strlen(line) - 1] = '\0';
        return name_find(bare(line + 1), section_names, "section", NULL, &reader->section, error);
    }
    char *sign = strpbrk(line, "=:");
    if (sign == NULL || sign == line) {
        return FAIL(error, HW_ERROR_INPUT, "write `key = words` or a [section], not '%.80s'", line);
    }
    if (reader->section < 0) {
        return FAIL(error, HW_ERROR_INPUT,
                    "put a section such as [names] above it; `hexworld words` shows them");
    }
    *sign = '\0';
    return read_choices(reader, bare(line), sign + 1, error);
}

static hw_status blame_line(hw_status status, int line, hw_error *error)
{
    if (status == HW_OK || status == HW_ERROR_MEMORY) {
        return status;
    }
    error_prefix(error, "line %d", line);
    if (error != NULL) {
        error->status = HW_ERROR_INPUT;
    }
    return HW_ERROR_INPUT;
}

static hw_status read_text(wording *words, const char *text, bool is_own, hw_error *error)
{
    char *rest = array_new(strlen(text) + 1, 1);
    *(is_own ? &words->own_text : &words->built_in_text) = rest;
    if (rest == NULL) {
        return FAIL_MEMORY(error, "the words");
    }
    memcpy(rest, text, strlen(text) + 1);
    for (words_reader reader = {.words = words, .section = -1}; rest != NULL;) {
        reader.line += is_own;
        TRY(blame_line(read_line(&reader, strsep(&rest, "\n"), error), reader.line, error));
    }
    return HW_OK;
}

/* Adjectives run out, and words never do. */
static hw_status check_patterns(const wording_entry *entry, hw_error *error)
{
    bool has_word = false;
    for (size_t index = 0; index < entry->choices.count; index++) {
        has_word |= strchr(entry->choices.words[index].text, '*') != NULL;
    }
    return has_word && entry->choices.count <= WORDS_MAX_PATTERNS
               ? HW_OK
               : FAIL(error, HW_ERROR_INPUT, "'%s' needs a choice with *, and may have %d in all", entry->key,
                      WORDS_MAX_PATTERNS);
}

hw_status wording_parse(const char *own_text, wording *out, hw_error *error)
{
    *out = (wording){0};
    TRY(read_text(out, hw_built_in_words(), false, error));
    TRY(own_text != NULL ? read_text(out, own_text, true, error) : HW_OK);
    for (size_t index = 0; index < out->sections[WORDS_NAMES].count; index++) {
        const wording_entry *entry = &out->sections[WORDS_NAMES].entries[index];
        TRY(blame_line(check_patterns(entry, error), entry->line, error));
    }
    return HW_OK;
}

hw_status wording_load(const hw_config *settings, wording *out, hw_error *error)
{
    *out = (wording){0};
    char *text = NULL;
    if (settings->words == FILE_AT_PATH) {
        TRY(file_read_text(config_file_of(settings, PARAMETER_words)->path, WORDS_MAX_FILE_BYTES, &text,
                           error));
    }
    const hw_status status = wording_parse(text, out, error);
    if (status == HW_ERROR_INPUT) {
        error_prefix(error, "%s", hw_config_get_file(settings, "words"));
    }
    free(text);
    return status;
}

hw_status hw_config_check_words(const hw_config *config, hw_error *error)
{
    wording words = {0};
    const hw_status status = config->words == FILE_AT_PATH ? wording_load(config, &words, error) : HW_OK;
    wording_free(&words);
    return status;
}
