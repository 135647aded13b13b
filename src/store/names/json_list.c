/* Finds the names in JSON: lists of strings, rows, records with a field for the name, or keys. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "store/names/columns.h"
#include "store/names/json_tree.h"
#include "store/names/readers.h"
#include "store/names/series.h"
#include "store/names/vocabulary.h"

typedef struct json_reader {
    name_keeper *keeper;
    const json_node *blamed;
    size_t found;
} json_reader;

/* NOLINTBEGIN(misc-no-recursion): JSON_MAX_DEPTH bounds it. */
static hw_status read_node(json_reader *reader, const json_node *node, bool is_record, hw_error *error);

/* A [heading] may have quotes too, but has names under it. */
bool is_json_list(const char *text)
{
    word rest = trimmed(word_of(text));
    while (skip_text(&rest, "//")) {
        rest = trimmed(word_from(rest, min_size(strcspn(rest.text, "\n"), rest.length)));
    }
    const word whole = rest;
    if (first_of(rest) == '{' || skip_text(&rest, "/*")) {
        return true;
    }
    size_t brackets = 0;
    for (; skip_letter(&rest, U"["); rest = trimmed(rest)) {
        brackets++;
    }
    word line = trimmed((word){whole.text, strcspn(whole.text, "\n")});
    const bool is_heading = last_of(line) == ']' && !holds_letter(line, U",{") && last_of(whole) != ']';
    return brackets > 0 && !is_heading &&
           (letter_is_in(first_of(rest), U"\"{") || (brackets > 1 && starts_as(rest, KIND_DIGIT)));
}

static bool is_container(const json_node *node)
{
    return node->kind == JSON_LIST || node->kind == JSON_OBJECT;
}

static hw_status add(json_reader *reader, const json_node *node, word text, hw_error *error)
{
    reader->blamed = node;
    reader->found++;
    return node->kind == JSON_STRING && speaks_of_names(node->key)
               ? series_read(reader->keeper, (series){.text = text, .ends_the_list = true}, error)
               : keeper_add(reader->keeper, text, error);
}

static hw_status refuse_fields(json_reader *reader, const json_node *node, hw_error *error)
{
    reader->blamed = node;
    return FAIL(error, HW_ERROR_INPUT, "more than one field here could be the name; call one \"name\"");
}

static name_rank field_rank(const json_node *field)
{
    const name_rank rank = header_rank(field->key);
    word stem = field->key;
    const bool is_camel =
        stem.length > strlen("Name") && is_one_of(word_from(stem, stem.length - strlen("Name")), "Name");
    return rank == RANK_NONE && (is_camel || is_one_of(stem, "title label text value")) ? RANK_PARTLY : rank;
}

static name_rank best_rank(const json_node *record)
{
    name_rank best = RANK_NONE;
    FOR_EACH_CHILD (field, record) {
        const name_rank rank = field->kind == JSON_STRING ? field_rank(field) : RANK_NONE;
        best = rank > best ? rank : best;
    }
    return best;
}

static size_t count_kind(const json_node *parent, json_kind kind)
{
    size_t count = 0;
    FOR_EACH_CHILD (child, parent) {
        count += child->kind == kind;
    }
    return count;
}

/* With RANK_NONE, the record's only string. */
static hw_status read_field(json_reader *reader, const json_node *record, name_rank rank, hw_error *error)
{
    size_t count = 0;
    FOR_EACH_CHILD (field, record) {
        if (field->kind == JSON_STRING && field_rank(field) == rank) {
            TRY(count++ > 0 && rank <= RANK_PARTLY ? refuse_fields(reader, field, error)
                                                   : add(reader, field, field->text, error));
        }
    }
    return HW_OK;
}

/* {"name": [...], "ruler": [...]} is a table by columns. */
static bool has_name_column(const json_node *object)
{
    bool found = false;
    FOR_EACH_CHILD (member, object) {
        found |=
            is_container(member) && header_rank(member->key) >= RANK_NAME && !speaks_of_names(member->key);
    }
    return found;
}

/* A key that says nothing of names is a culture's, and so is each {"culture": "elves", "names": [...]}. */
static bool starts_culture(const json_node *object, const json_node *member)
{
    if (member->kind == JSON_OBJECT) {
        return !is_list_key(member->key) && count_kind(member, JSON_LIST) > 0 &&
               best_rank(member) == RANK_NONE;
    }
    return !is_list_key(member->key) ||
           (is_one_of(member->key, "names") && count_kind(object, JSON_STRING) > 0);
}

/* In a record, lists such as "aliases" are not the names. Lists past the limit of cultures join the last. */
static hw_status read_members(json_reader *reader, const json_node *object, bool only_lists, hw_error *error)
{
    const bool is_by_columns = has_name_column(object);
    FOR_EACH_CHILD (member, object) {
        const bool is_avoided = is_avoid_heading(member->key);
        const bool is_wanted = only_lists
                                   ? is_list_key(member->key) && member->kind == JSON_LIST
                                   : !is_by_columns || is_avoided || header_rank(member->key) >= RANK_NAME;
        if (!is_container(member) || !is_wanted || is_metadata_key(member->key)) {
            continue;
        }
        if (is_avoided ||
            (starts_culture(object, member) && reader->keeper->words->culture_count < NAMES_MAX_CULTURES)) {
            keeper_head(reader->keeper, member->key);
        }
        TRY(read_node(reader, member, member->kind == JSON_OBJECT && best_rank(member) > RANK_PARTLY, error));
        reader->keeper->is_avoiding &= !is_avoided;
    }
    return HW_OK;
}

/* {"Alder": 1204}, {"Alder": {"population": 1204}} or {"1": "Alder"}. */
static hw_status read_dictionary(json_reader *reader, const json_node *object, hw_error *error)
{
    FOR_EACH_CHILD (member, object) {
        const bool is_numbered = count_kinds(member->key, KIND_DIGIT, KIND_DIGIT) > 0;
        if (member->kind == JSON_STRING && !is_numbered && !is_metadata_key(member->key)) {
            reader->blamed = member;
            return FAIL(
                error, HW_ERROR_INPUT,
                "the key or its value could be the name; give a list, as in [\"Alder\", \"Birchby\"]");
        }
        const bool may_be_name =
            !starts_as(member->key, KIND_SMALL) && !is_list_key(member->key) && member->kind != JSON_LIST;
        TRY(member->kind == JSON_STRING ? (is_numbered ? add(reader, member, member->text, error) : HW_OK)
            : may_be_name               ? add(reader, member, member->key, error)
                                        : HW_OK);
    }
    return HW_OK;
}

/* `rank` is the best among the record's fellows, so that one with no name gives no other field instead. */
static hw_status read_record(json_reader *reader, const json_node *record, name_rank rank, hw_error *error)
{
    const size_t before = reader->found;
    TRY(read_members(reader, record, rank != RANK_NONE || count_kind(record, JSON_STRING) > 0, error));
    FOR_EACH_CHILD (member, record) {
        if (reader->found == before && rank == RANK_NONE && member->kind == JSON_OBJECT &&
            !is_metadata_key(member->key)) {
            const bool is_translated =
                header_rank(member->key) >= RANK_NAME && member->size > 1 && member[1].kind == JSON_STRING;
            TRY(is_translated                    ? add(reader, member + 1, member[1].text, error)
                : best_rank(member) != RANK_NONE ? read_field(reader, member, best_rank(member), error)
                                                 : HW_OK);
        }
    }
    const bool is_flat = count_kind(record, JSON_OBJECT) == 0;
    return reader->found == before && (rank != RANK_NONE || is_flat) ? read_field(reader, record, rank, error)
                                                                     : HW_OK;
}

static hw_status find_columns(const json_node *list, table_shape *shape, hw_error *error)
{
    table_sample *sample = array_new(1, sizeof *sample);
    if (sample == NULL) {
        return FAIL_MEMORY(error, "the names");
    }
    for (const json_node *row = list + 1; row < list->end && sample->count < SAMPLE_ROWS; row = row->end) {
        size_t column = 0;
        FOR_EACH_CHILD (cell, row) {
            sample_put(&sample->rows[sample->count], column++,
                       cell->kind == JSON_BOOLEAN ? word_of("0") : cell->text);
        }
        sample->count++;
    }
    hw_status status = columns_by_header(sample, shape, error);
    status = status == HW_OK && !shape->is_table ? columns_by_content(sample, shape, error) : status;
    free(sample);
    return status;
}

static hw_status read_table_row(json_reader *reader, const json_node *row, const table_shape *shape,
                                hw_error *error)
{
    size_t column = 0;
    FOR_EACH_CHILD (cell, row) {
        if (column < shape->width && shape->has_names[column] && cell->kind == JSON_STRING) {
            TRY(add(reader, cell, cell->text, error));
        }
        column++;
    }
    return HW_OK;
}

static hw_status read_list(json_reader *reader, const json_node *list, hw_error *error)
{
    table_shape shape = {0};
    reader->blamed = list;
    TRY(count_kind(list, JSON_LIST) > 1 && list[1].kind == JSON_LIST ? find_columns(list, &shape, error)
                                                                     : HW_OK);
    name_rank rank = RANK_NONE;
    FOR_EACH_CHILD (item, list) {
        const name_rank own = item->kind == JSON_OBJECT ? best_rank(item) : RANK_NONE;
        rank = own > rank ? own : rank;
    }
    size_t index = 0;
    FOR_EACH_CHILD (item, list) {
        if (index++ < shape.first_row) {
            continue;
        }
        TRY(shape.is_table              ? read_table_row(reader, item, &shape, error)
            : item->kind == JSON_OBJECT ? read_record(reader, item, rank, error)
                                        : read_node(reader, item, false, error));
    }
    return HW_OK;
}

static hw_status read_node(json_reader *reader, const json_node *node, bool is_record, hw_error *error)
{
    if (node->kind != JSON_OBJECT) {
        return node->kind == JSON_LIST     ? read_list(reader, node, error)
               : node->kind == JSON_STRING ? add(reader, node, node->text, error)
                                           : HW_OK;
    }
    if (is_record) {
        return read_record(reader, node, best_rank(node), error);
    }
    const size_t before = reader->found;
    TRY(read_members(reader, node, false, error));
    const bool is_dictionary = node->key.length == 0 || is_list_key(node->key);
    return reader->found > before          ? HW_OK
           : best_rank(node) > RANK_PARTLY ? read_field(reader, node, best_rank(node), error)
           : is_dictionary                 ? read_dictionary(reader, node, error)
                                           : HW_OK;
}
/* NOLINTEND(misc-no-recursion) */

hw_status json_list_read(name_keeper *keeper, const char *text, const char *path, hw_error *error)
{
    json_tree tree;
    json_reader reader = {.keeper = keeper};
    hw_status status = json_tree_read(text, path, &tree, error);
    if (status == HW_OK) {
        const bool is_one_value = tree.count > 1 && tree.nodes[1].end == tree.nodes[0].end;
        status = read_node(&reader, &tree.nodes[is_one_value], false, error);
    }
    if (status == HW_ERROR_INPUT && reader.blamed != NULL) {
        status = json_tree_blame(text, path, (size_t)(reader.blamed - tree.nodes), error);
    }
    json_tree_free(&tree);
    return status;
}
