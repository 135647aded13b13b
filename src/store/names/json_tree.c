/* Builds a tree from the events of JSON. */
#include "store/names/json_tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

typedef struct tree_builder {
    json_tree *tree;
    char *free_text;
    word key;
    size_t open[JSON_MAX_DEPTH + 1];
} tree_builder;

static hw_status stream_text(const char *text, const char *path, json_handler *handler, void *context,
                             hw_error *error)
{
    FILE *stream = fmemopen((char *)text, strlen(text), "rb");
    if (stream == NULL) {
        return FAIL_MEMORY(error, "the names");
    }
    const hw_status status = json_stream_read_values(stream, path, handler, context, error);
    (void)fclose(stream);
    return status;
}

static bool makes_node(const json_event *event)
{
    return event->kind != JSON_KEY && event->kind != JSON_OBJECT_END && event->kind != JSON_LIST_END;
}

static hw_status add_node(json_tree *tree, json_node node, hw_error *error)
{
    if (!array_reserve(&tree->nodes, &tree->capacity, tree->count + 1, sizeof node)) {
        return FAIL_MEMORY(error, "the names");
    }
    tree->nodes[tree->count++] = node;
    return HW_OK;
}

static hw_status build(void *context, const json_event *event, hw_error *error)
{
    tree_builder *builder = context;
    json_tree *tree = builder->tree;
    const word text = {memcpy(builder->free_text, event->text, event->length), event->length};
    builder->free_text += event->length + 1;
    const word key = builder->key;
    builder->key = event->kind == JSON_KEY ? text : (word){"", 0};
    if (makes_node(event)) {
        builder->open[event->depth] = tree->count;
        return add_node(tree, (json_node){.kind = event->kind, .key = key, .text = text, .size = 1}, error);
    }
    if (event->kind != JSON_KEY) {
        tree->nodes[builder->open[event->depth]].size = tree->count - builder->open[event->depth];
    }
    return HW_OK;
}

hw_status json_tree_read(const char *text, const char *path, json_tree *out, hw_error *error)
{
    /* No event's text is longer than its source, which is at least a byte, and each gets a zero. */
    *out = (json_tree){.texts = array_new(strlen(text) + 1, 2)};
    if (out->texts == NULL) {
        return FAIL_MEMORY(error, "the names");
    }
    TRY(add_node(out, (json_node){.kind = JSON_LIST, .key = {"", 0}}, error));
    TRY(stream_text(text, path, build, &(tree_builder){out, out->texts, {"", 0}, {0}}, error));
    out->nodes[0].size = out->count;
    for (size_t index = 0; index < out->count; index++) {
        out->nodes[index].end = &out->nodes[index] + out->nodes[index].size;
    }
    return HW_OK;
}

void json_tree_free(json_tree *tree)
{
    free(tree->nodes);
    free(tree->texts);
}

static hw_status fail_at_node(void *context, const json_event *event, hw_error *error)
{
    (void)error;
    size_t *left = context;
    return makes_node(event) && (*left)-- <= 1 ? HW_ERROR_INPUT : HW_OK;
}

hw_status json_tree_blame(const char *text, const char *path, size_t node, hw_error *error)
{
    return stream_text(text, path, fail_at_node, &node, error);
}
