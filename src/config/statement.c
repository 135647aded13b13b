/* Cuts the text of a config file into keys and values. */
#include "config/statement.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static char *trim(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        text[--length] = '\0';
    }
    return text;
}

static char *unquote(char *text)
{
    text = trim(text);
    const size_t length = strlen(text);
    if (length >= 2 && (text[0] == '"' || text[0] == '\'') && text[length - 1] == text[0]) {
        text[length - 1] = '\0';
        return trim(text + 1);
    }
    return text;
}

/* As in INI files, a semicolon that touches a value is no comment: it may part a list. */
static bool starts_comment(const char *line, const char *at)
{
    return *at == '#' || starts_with(at, "//") || (*at == ';' && (at == line || at[-1] == ' '));
}

/* The quote that ends a value which opens with one at `at`, or else `at`. A path in quotes may hold anything.
 */
static char *after_quoted_value(const char *line, char *at)
{
    if (*at != '"' && *at != '\'') {
        return at;
    }
    const char *before = at;
    while (before > line && before[-1] == ' ') {
        before--;
    }
    if (before == line || strchr("=:", before[-1]) == NULL) {
        return at;
    }
    char *end = at + 1 + strcspn(at + 1, (char[]){*at, '\n', '\0'});
    return *end == *at ? end : at;
}

/* The next line with its comment blanked, and joined to those that follow while a bracket is open. */
static char *take_line(statement_reader *reader)
{
    char *line = reader->next + strspn(reader->next, " ");
    char *at = line;
    int open_brackets = 0;
    for (; *at != '\0' && (*at != '\n' || open_brackets > 0); at++) {
        at = after_quoted_value(line, at);
        if (starts_comment(line, at)) {
            memset(at, ' ', strcspn(at, "\n"));
        } else if (*at == '\n') {
            *at = ' ';
            reader->lines_read++;
        } else if (*line != '[') {
            open_brackets += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        }
    }
    reader->lines_read++;
    reader->next = *at == '\0' ? NULL : at + 1;
    *at = '\0';
    return trim(line);
}

/* A section, a YAML document's start, a Markdown fence, or the head of a Python dataclass. */
static bool is_heading(const char *line)
{
    const char last = line[strlen(line) - 1];
    return (line[0] == '[' && last == ']') || strcmp(line, "---") == 0 || starts_with(line, "```") ||
           starts_with(line, "@dataclass") || (starts_with(line, "class ") && last == ':');
}

/* Passes over what stands before the value in ` int = 5` or ` tuple[str, ...] = ("clay",)`. */
static char *after_python_type(char *text)
{
    const size_t length = strcspn(text, "=\"'");
    const bool has_bare_comma = strcspn(text, ",") < length && strcspn(text, ",") < strcspn(text, "[");
    const bool is_type = text[length] == '=' && !has_bare_comma && strcspn(text, "0123456789") > length;
    return is_type ? text + length + 1 : text;
}

static void split(char *line, statement *out)
{
    const size_t last = strlen(line) - 1;
    if (line[last] == ',' || line[last] == ';') {
        line[last] = '\0';
    }

    char *separator = strpbrk(line, "=:");
    separator = separator != NULL ? separator : strchr(line, ' ');
    out->value = NULL;
    if (separator != NULL) {
        char *value = *separator == ':' ? after_python_type(separator + 1) : separator + 1;
        *separator = '\0';
        out->value = unquote(value);
    }
    const char *key = unquote(line);
    out->key = starts_with(key, "--") ? key + 2 : key;
}

bool statement_next(statement_reader *reader, statement *out)
{
    while (reader->next != NULL) {
        out->line = reader->lines_read + 1;
        char *line = take_line(reader);
        if (line[0] != '\0' && !is_heading(line)) {
            split(line, out);
            return true;
        }
    }
    return false;
}

hw_status statement_check(const statement *said, hw_error *error)
{
    TRY(text_check(said->key, strlen(said->key), error));
    return said->value != NULL ? text_check(said->value, strlen(said->value), error) : HW_OK;
}
