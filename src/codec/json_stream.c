/* Feeds a file to YAJL block by block, within limits, and knows the line that it has reached. */
#include "codec/json_stream.h"

#include <errno.h>
#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <yajl/yajl_parse.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "codec/json_latitudes.h"
#include "os/disk_file.h"
#include "os/file_text.h"

enum {
    BLOCK_BYTES = 1 << 16,
    SHORT_LINE_BYTES = 64, /* No block ends within a line this short. */
    MAX_PARSER_BLOCKS = 16 /* YAJL holds about half as many. */
};

typedef struct json_stream {
    json_handler *handler;
    void *context;
    hw_error *error;
    hw_status status; /* The handler's. */
    int depth;
    bool takes_many; /* Values, one after another. */

    text_decoder decoder;
    uint64_t bytes_read;
    uint64_t line, character; /* That come before the block. */
    size_t quiet_bytes;       /* In whole blocks since the last event. */
    size_t held_bytes;        /* The start of a letter that the last block ended within. */
    unsigned char raw[BLOCK_BYTES], decoded[BLOCK_BYTES * TEXT_MOST_GROWTH];
    const unsigned char *block;

    /* YAJL does not check its allocations, so a failed one jumps out of it, and its memory is freed from
     * here. */
    jmp_buf out_of_memory;
    void *parser_blocks[MAX_PARSER_BLOCKS];
} json_stream;

static void **find_parser_block(json_stream *json, const void *pointer)
{
    for (size_t index = 0; index < MAX_PARSER_BLOCKS; index++) {
        if (json->parser_blocks[index] == pointer) {
            return &json->parser_blocks[index];
        }
    }
    longjmp(json->out_of_memory, 1);
}

static void *parser_realloc(void *context, void *pointer, size_t size)
{
    json_stream *json = context;
    void **slot = find_parser_block(json, pointer);
    void *moved = realloc(pointer, size);
    if (moved == NULL) {
        longjmp(json->out_of_memory, 1);
    }
    *slot = moved;
    return moved;
}

static void *parser_malloc(void *context, size_t size)
{
    return parser_realloc(context, NULL, size);
}

static void parser_free(void *context, void *pointer)
{
    *find_parser_block(context, pointer) = NULL;
    free(pointer);
}

static int emit(void *context, json_kind kind, const void *text, size_t length)
{
    json_stream *json = context;
    json->quiet_bytes = 0;
    json->depth -= kind == JSON_OBJECT_END || kind == JSON_LIST_END;
    const json_event event = {.kind = kind, .depth = json->depth, .text = text, .length = length};
    json->depth += kind == JSON_OBJECT || kind == JSON_LIST;

    if (json->depth > JSON_MAX_DEPTH) {
        json->status = FAIL(json->error, HW_ERROR_LIMIT, "lists and objects are nested past the limit of %d",
                            JSON_MAX_DEPTH);
    } else {
        json->status = json->handler(json->context, &event, json->error);
    }
    return json->status == HW_OK;
}

static int on_null(void *context)
{
    return emit(context, JSON_NULL, "null", strlen("null"));
}

static int on_boolean(void *context, int value)
{
    const char *text = value ? "true" : "false";
    return emit(context, JSON_BOOLEAN, text, strlen(text));
}

static int on_number(void *context, const char *text, size_t length)
{
    return emit(context, JSON_NUMBER, text, length);
}

static int on_string(void *context, const unsigned char *text, size_t length)
{
    return emit(context, JSON_STRING, text, length);
}

static int on_key(void *context, const unsigned char *text, size_t length)
{
    return emit(context, JSON_KEY, text, length);
}

static int on_object(void *context)
{
    return emit(context, JSON_OBJECT, "", 0);
}

static int on_object_end(void *context)
{
    return emit(context, JSON_OBJECT_END, "", 0);
}

static int on_list(void *context)
{
    return emit(context, JSON_LIST, "", 0);
}

static int on_list_end(void *context)
{
    return emit(context, JSON_LIST_END, "", 0);
}

/* Points `block` at the UTF-8 of the `*size` bytes just read, and sets `*size` to its size. */
static hw_status decode_block(json_stream *json, size_t *size)
{
    size_t mark = 0;
    if (json->bytes_read == 0) {
        json->decoder.encoding = text_encoding_of(json->raw, *size);
        mark = json->decoder.encoding.mark_bytes;
    }
    json->bytes_read += *size;
    if (json->decoder.encoding.unit_bytes == 1) {
        json_mend_latitudes((char *)json->raw, *size);
        json->block = json->raw + mark;
        *size -= mark;
        return HW_OK;
    }

    const size_t end = json->held_bytes + *size;
    json->held_bytes = end - mark;
    json->block = json->decoded;
    TRY(text_decoder_run(&json->decoder, json->raw + mark, &json->held_bytes, (char *)json->decoded, size,
                         json->error));
    memmove(json->raw, json->raw + end - json->held_bytes, json->held_bytes);
    return HW_OK;
}

static void count_lines(json_stream *json, size_t size)
{
    const unsigned char *start = json->block;
    const unsigned char *end = start + size;
    for (const unsigned char *found; (found = memchr(start, '\n', (size_t)(end - start))) != NULL;) {
        json->line++;
        json->character = 0;
        start = found + 1;
    }
    json->character += (uint64_t)(end - start);
}

static hw_status fail_syntax(json_stream *json, yajl_handle parser)
{
    const char *cause = (const char *)yajl_get_error(parser, 0, NULL, 0);
    return FAIL(json->error, HW_ERROR_INPUT, "this is not valid JSON (%.*s)", (int)strcspn(cause, ".\n"),
                cause);
}

static hw_status parse_block(json_stream *json, yajl_handle parser, size_t size)
{
    json->quiet_bytes += size;
    const yajl_status result = yajl_parse(parser, json->block, size);
    count_lines(json, result == yajl_status_ok ? size : min_size(yajl_get_bytes_consumed(parser), size));
    if (result == yajl_status_error && memchr(json->block, '\0', min_size(size, sizeof(uint32_t))) != NULL) {
        return FAIL(json->error, HW_ERROR_INPUT,
                    "this is not JSON in UTF-8 or in marked UTF-16; " SAVE_AS_UTF8);
    }
    if (result != yajl_status_ok) {
        return result == yajl_status_client_canceled ? json->status : fail_syntax(json, parser);
    }
    if (json->quiet_bytes > JSON_MAX_TOKEN_BYTES) {
        return FAIL(json->error, HW_ERROR_LIMIT, "a string, a number or a gap is past the limit of %d bytes",
                    JSON_MAX_TOKEN_BYTES);
    }
    return HW_OK;
}

static hw_status parse_end(json_stream *json, yajl_handle parser)
{
    if (json->depth > 0) {
        return FAIL(json->error, HW_ERROR_INPUT, "the file is truncated: it ends early; copy it again");
    }
    const yajl_status result = yajl_complete_parse(parser);
    return result == yajl_status_error ? fail_syntax(json, parser) : json->status;
}

static size_t read_block(FILE *stream, unsigned char *bytes, size_t room)
{
    size_t size = fread(bytes, 1, room - SHORT_LINE_BYTES, stream);
    for (int byte = 0; size < room && byte != '\n' && (byte = getc(stream)) != EOF;) {
        bytes[size++] = (unsigned char)byte;
    }
    return size;
}

static hw_status parse_all(runtime *rt, FILE *stream, json_stream *json)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_map_key = on_key,
                                             .yajl_start_map = on_object,
                                             .yajl_end_map = on_object_end,
                                             .yajl_start_array = on_list,
                                             .yajl_end_array = on_list_end};
    yajl_alloc_funcs allocator = {
        .malloc = parser_malloc, .realloc = parser_realloc, .free = parser_free, .ctx = json};
    yajl_handle parser = yajl_alloc(&callbacks, &allocator, json);
    (void)yajl_config(parser, yajl_allow_comments, 1);
    (void)yajl_config(parser, yajl_allow_multiple_values, json->takes_many);
    (void)yajl_config(parser, yajl_dont_validate_strings, 1);

    const uint64_t file_size = stream_file_size(stream);
    while (!feof(stream)) {
        if (file_size > JSON_MAX_BYTES || json->bytes_read > JSON_MAX_BYTES) {
            return FAIL(json->error, HW_ERROR_LIMIT, "the file is past the limit of %" PRIu64 " GiB",
                        JSON_MAX_BYTES >> 30);
        }
        size_t size = read_block(stream, json->raw + json->held_bytes, sizeof json->raw - json->held_bytes);
        if (ferror(stream)) {
            return FAIL(json->error, HW_ERROR_INPUT, "cannot read it: %s", strerror(errno));
        }
        TRY(decode_block(json, &size));
        TRY(parse_block(json, parser, size));
        TRY(runtime_progress(rt, file_size > 0 ? (double)json->bytes_read / (double)file_size : 0,
                             json->error));
    }
    return parse_end(json, parser);
}

static hw_status parse_guarded(runtime *rt, FILE *stream, json_stream *json)
{
    if (setjmp(json->out_of_memory) != 0) {
        return FAIL_MEMORY(json->error, "reading JSON");
    }
    return parse_all(rt, stream, json);
}

static hw_status read_stream(runtime *rt, FILE *stream, const char *path, bool takes_many,
                             json_handler *handler, void *context, hw_error *error)
{
    json_stream *json = array_new(1, sizeof *json);
    if (json == NULL) {
        return FAIL_MEMORY(error, "reading JSON");
    }
    json->handler = handler;
    json->context = context;
    json->error = error;
    json->takes_many = takes_many;

    const hw_status status = parse_guarded(rt, stream, json);
    if (status != HW_OK && status != HW_ERROR_CANCELLED) {
        error_prefix(error, "%s:%" PRIu64 ":%" PRIu64, path, json->line + 1, json->character);
    }
    for (size_t index = 0; index < MAX_PARSER_BLOCKS; index++) {
        free(json->parser_blocks[index]);
    }
    text_decoder_close(&json->decoder);
    free(json);
    return status;
}

hw_status json_stream_read(runtime *rt, FILE *stream, const char *path, json_handler *handler, void *context,
                           hw_error *error)
{
    return read_stream(rt, stream, path, false, handler, context, error);
}

hw_status json_stream_read_values(FILE *stream, const char *path, json_handler *handler, void *context,
                                  hw_error *error)
{
    return read_stream(NULL, stream, path, true, handler, context, error);
}
