/* The readers of the usual kinds of value. */
#include "common/option.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

hw_status option_refuse(const char *what, const char *value, hw_error *error)
{
    return report_fail(error, HW_ERROR_ARGUMENT, "expected %s, not '%.200s'", what, value);
}

const char *option_scan_numbers(const char *text, const char *separator, int count, int64_t *numbers)
{
    for (int index = 0; index < count; index++) {
        const size_t skipped = index == 0 ? 0 : strlen(separator);
        if (strncmp(text, separator, skipped) != 0) {
            return NULL;
        }
        char *end = NULL;
        errno = 0;
        numbers[index] = strtoll(text + skipped, &end, 10);
        if (errno != 0 || end == text + skipped) {
            return NULL;
        }
        text = end;
    }
    return text;
}

const char *option_scan_counts(const char *text, char separator, int count, char ending, int32_t *numbers)
{
    for (int index = 0; index < count; index++) {
        int64_t number = 0;
        text = option_scan_numbers(text, "", 1, &number);
        const bool is_last = index == count - 1;
        if (text == NULL || number < 0 || number > INT32_MAX || *text != (is_last ? ending : separator)) {
            return NULL;
        }
        numbers[index] = (int32_t)number;
        text += !is_last;
    }
    return text;
}

hw_status option_read_switch(const option *self, const char *value, hw_error *error)
{
    (void)value;
    (void)error;
    *(bool *)self->target = true;
    return HW_OK;
}

hw_status option_read_text(const option *self, const char *value, hw_error *error)
{
    if (value[0] == '\0') {
        return option_refuse(self->value, value, error);
    }
    *(const char **)self->target = value;
    return HW_OK;
}

static hw_status read_in_range(const option *self, const char *value, int64_t *out, hw_error *error)
{
    const char *rest = option_scan_numbers(value, "", 1, out);
    if (rest == NULL || *rest != '\0' || *out < self->minimum || *out > self->maximum) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "expected a whole number from %" PRId64 " to %" PRId64 ", not '%.200s'",
                           self->minimum, self->maximum, value);
    }
    return HW_OK;
}

hw_status option_read_int(const option *self, const char *value, hw_error *error)
{
    int64_t number = 0;
    CHECK(read_in_range(self, value, &number, error));
    *(int *)self->target = (int)number;
    return HW_OK;
}

hw_status option_read_size(const option *self, const char *value, hw_error *error)
{
    int64_t number = 0;
    CHECK(read_in_range(self, value, &number, error));
    *(size_t *)self->target = (size_t)number;
    return HW_OK;
}

size_t option_label_length(const char *text)
{
    const size_t length = strspn(text, "0123456789");
    return length >= strlen("0101") && length < HW_LABEL_SIZE ? length : 0;
}

static hw_status find_label(const hw_world *world, const char *text, hw_offset *out, hw_error *error)
{
    char label[HW_LABEL_SIZE];
    (void)snprintf(label, sizeof label, "%.*s", (int)option_label_length(text), text);
    return hw_world_find_label(world, label, out, error);
}

const char *option_scan_cell(const hw_world *world, const char *text, hw_offset *out)
{
    if (find_label(world, text, out, NULL) == HW_OK) {
        return text + option_label_length(text);
    }
    int64_t place[2];
    const char *rest = option_scan_numbers(text, ",", 2, place);
    if (rest == NULL || place[0] < 0 || place[0] > INT32_MAX || place[1] < 0 || place[1] > INT32_MAX) {
        return NULL;
    }
    *out = (hw_offset){(int32_t)place[0], (int32_t)place[1]};
    return rest;
}

bool option_looks_like_cell(const char *text, char ending)
{
    int32_t place[2];
    const size_t length = option_label_length(text);
    return (length > 0 && text[length] == ending) || option_scan_counts(text, ',', 2, ending, place) != NULL;
}

static hw_status refuse_cell(const char *text, hw_error *error)
{
    return option_refuse("a row and a column from 0, as in 12,30, or a hex's label, as in 3113", text, error);
}

hw_status option_find_cell(const hw_world *world, const char *text, char ending, hw_offset *out,
                           hw_error *error)
{
    int32_t place[2];
    if (option_scan_counts(text, ',', 2, ending, place) != NULL) {
        *out = (hw_offset){place[0], place[1]};
        return HW_OK;
    }
    return option_looks_like_cell(text, ending) ? find_label(world, text, out, error)
                                                : refuse_cell(text, error);
}

hw_status option_read_cell(const option *self, const char *value, hw_error *error)
{
    return option_looks_like_cell(value, '\0') ? option_read_text(self, value, error)
                                               : refuse_cell(value, error);
}

hw_status option_read_choice(const option *self, const char *value, hw_error *error)
{
    const char *word = self->value;
    for (int index = 0; *word != '\0'; index++) {
        const size_t length = strcspn(word, "|");
        if (strlen(value) == length && strncasecmp(value, word, length) == 0) {
            *(int *)self->target = index;
            return HW_OK;
        }
        word += length + (word[length] == '|');
    }
    return option_refuse(self->value, value, error);
}
