/* Writes a user's text into Markdown so that it shows as typed, and is never taken for markup. */
#include "export/markdown.h"

#include <string.h>

static const char markup_anywhere[] = "\\`*_[]<>&#|~$";
static const char markup_at_start[] = "-+=.)"; /* Lists and underlines, after any digits. */

static void write_escaped(out_file *file, const char *text, size_t length)
{
    const size_t first = strspn(text, " \t0123456789");
    for (size_t index = strspn(text, " \t"); index < length; index++) {
        const char letter = (char)((unsigned char)text[index] < ' ' ? ' ' : text[index]);
        if (strchr(markup_anywhere, letter) != NULL ||
            (index == first && strchr(markup_at_start, letter) != NULL)) {
            out_text(file, "\\");
        }
        out_write(file, &letter, 1);
    }
}

void markdown_text(out_file *file, const char *text)
{
    write_escaped(file, text, strlen(text));
}

void markdown_quote(out_file *file, const char *text)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        out_text(file, "> ");
        write_escaped(file, text, length);
        text += length + (text[length] != '\0');
        out_text(file, length > 0 && *text != '\0' ? "  \n" : "\n");
    }
    out_text(file, "\n");
}

void markdown_to_plain(char *text)
{
    char *to = text;
    for (const char *from = text; *from != '\0'; from += *from != '\0') {
        from += strspn(from, "#-> ");
        const char *end = from + strcspn(from, "\n");
        if (from < end && to > text) {
            *to++ = '\n';
        }
        for (; from < end; from++) {
            from += *from == '\\';
            *to++ = *from;
        }
        while (to > text && to[-1] == ' ') {
            to--;
        }
    }
    *to = '\0';
}
