/* A small JSON file, whole. */
#pragma once

#include "codec/json_stream.h"
#include "places/word_lists.h"

/* Its children follow it, and `end` is its next sibling. */
typedef struct json_node {
    json_kind kind;
    word key, text;
    const struct json_node *end;
    size_t size; /* In nodes, with itself. */
} json_node;

typedef struct json_tree {
    json_node *nodes; /* The first is a list of the file's values, of which JSON Lines has many. */
    size_t count, capacity;
    char *texts;
} json_tree;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `child`. */
#define FOR_EACH_CHILD(child, parent)                                                                        \
    for (const json_node *child = (parent) + 1; (child) < (parent)->end; (child) = (child)->end)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `out` always needs json_tree_free. */
hw_status json_tree_read(const char *text, const char *path, json_tree *out, hw_error *error);
void json_tree_free(json_tree *tree);

/* Puts the path and the line of a node before the error. */
hw_status json_tree_blame(const char *text, const char *path, size_t node, hw_error *error);
