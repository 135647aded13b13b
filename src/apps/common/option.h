/* One option of a command: its row in a table, and the readers of the usual kinds of value. */
#pragma once

#include "common/report.h"

typedef struct option option;

/* Reads `value`, which is NULL for a switch, into the option's target. The parser adds the flag to an error.
 */
typedef hw_status option_reader(const option *self, const char *value, hw_error *error);

/* A table of these ends with a row of zeros. An option that is not given leaves its target alone. */
struct option {
    const char *name;  /* Without its dashes. */
    const char *value; /* What --help calls its value; NULL for a switch. */
    const char *help;
    option_reader *read;
    void *target;
    int64_t minimum, maximum; /* For the readers of whole numbers. */
    bool takes_pairs;         /* Further KEY=VALUE arguments may follow its value. */
};

/* Beside each is the type of its target. */
option_reader option_read_switch; /* bool */
option_reader option_read_text;   /* const char * */
option_reader option_read_int;    /* int, from `minimum` to `maximum` */
option_reader option_read_size;   /* size_t, likewise */
option_reader option_read_cell;   /* const char *: ROW,COL or a label, for option_find_cell */
option_reader option_read_choice; /* int or an enum: the index of a word in the option's "one|two|three" */

/* Rows for those kinds. The targets are pointers. */
#define OPTION(name_, value_, read_, target_, help_)                                                         \
    ((option){.name = (name_), .value = (value_), .read = (read_), .target = (target_), .help = (help_)})
#define OPTION_SWITCH(name, target, help) OPTION(name, NULL, option_read_switch, target, help)
#define OPTION_INT(name, value, target, minimum, maximum, help)                                              \
    ((option){(name), (value), (help), option_read_int, (target), (minimum), (maximum), false})

/* Reads `count` whole numbers with `separator` between them from the start of `text`. Returns what follows
 * them, or NULL if they are not there. */
const char *option_scan_numbers(const char *text, const char *separator, int count, int64_t *numbers);

/* The same for numbers from 0 that fit an int32_t, and with `ending` as the letter that must follow. */
const char *option_scan_counts(const char *text, char separator, int count, char ending, int32_t *numbers);

/* How many digits `text` starts with, if those could be some world's label; otherwise 0. */
size_t option_label_length(const char *text);

/* Reads ROW,COL or one of the world's labels from the start of `text`. Returns what follows, or NULL. No row
 * has as many digits as a label, so LABEL,N is never taken for ROW,COL. */
const char *option_scan_cell(const hw_world *world, const char *text, hw_offset *out);

/* The same where `ending` must follow, with an error that names a label that the world lacks. */
hw_status option_find_cell(const hw_world *world, const char *text, char ending, hw_offset *out,
                           hw_error *error);

/* Whether `text` starts as option_find_cell wants it to, in some world. */
bool option_looks_like_cell(const char *text, char ending);

/* Fails with "expected <what>, not '<value>'". */
hw_status option_refuse(const char *what, const char *value, hw_error *error);
