/* Sets, steps and slides parameters, and applies presets. */
#include "input/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/saving.h"

enum {
    WIDEST_SLIDER = 512, /* A slip on a wider range could ask for an enormous world. */
    SLIDER_STEPS = 100,
    FIRST_WIDE_NUMBER = 50, /* Where stepping starts from `auto`, without a slider. */
    FIRST_LONG_STEP = 20    /* From here a step is a tenth of the value. */
};

hw_status settings_create(app *self, const hw_config *start, hw_error *error)
{
    for (size_t index = 0; index < MOST_PRESETS && hw_preset_at(index) != NULL; index++) {
        CHECK(hw_config_create(&self->presets[index], error));
        CHECK(hw_config_apply_preset(self->presets[index], hw_preset_at(index)->name, error));
    }
    return hw_config_copy(start, &self->config, error);
}

void settings_free(app *self)
{
    for (size_t index = 0; index < MOST_PRESETS; index++) {
        hw_config_free(self->presets[index]);
    }
    hw_config_free(self->config);
}

void settings_revert(app *self)
{
    hw_config *config = NULL;
    if (sight_copy_config(worker_document(self->worker), &config, &self->notice) == HW_OK) {
        hw_config_free(self->config);
        self->config = config;
    }
}

static const hw_parameter *row_of(int parameter)
{
    return hw_parameter_at((size_t)parameter);
}

static void read_value(const hw_config *config, int parameter, char value[HW_VALUE_SIZE])
{
    const char *path = hw_config_get_file(config, row_of(parameter)->name);
    if (path != NULL && strlen(path) >= HW_VALUE_SIZE) {
        (void)snprintf(value, HW_VALUE_SIZE, "%s", path + strlen(path) - (HW_VALUE_SIZE - 1));
    } else {
        (void)hw_config_get(config, row_of(parameter)->name, value, NULL);
    }
}

int settings_find(const char *name)
{
    int parameter = 0;
    while (strcmp(row_of(parameter)->name, name) != 0) {
        parameter++;
    }
    return parameter;
}

void settings_value(const app *self, int parameter, char value[HW_VALUE_SIZE])
{
    read_value(self->config, parameter, value);
}

static bool agree(const hw_config *one, const hw_config *other, int parameter)
{
    char values[2][HW_VALUE_SIZE];
    read_value(one, parameter, values[0]);
    read_value(other, parameter, values[1]);
    return strcmp(values[0], values[1]) == 0;
}

/* Takes over `config`, which may be NULL if the `status` of making it is a failure. */
static bool propose(app *self, hw_config *config, hw_status status)
{
    status = status == HW_OK ? hw_config_check(config, &self->notice) : status;
    bool differs = false;
    for (int parameter = 0; status == HW_OK && row_of(parameter) != NULL; parameter++) {
        differs |= !agree(config, self->config, parameter);
    }
    if (status == HW_OK) {
        self->notice = (hw_error){0};
    }
    if (differs) {
        const bool keeps_sketch = agree(config, self->config, settings_find("sketch"));
        saving_request_world(self, &(order){.kind = ORDER_GENERATE,
                                            .config = config,
                                            .gesture = self->drag.kind == DRAG_VALUE ? self->drag.gesture : 0,
                                            .sketch_revision = keeps_sketch ? self->sketch.revision : 0});
    } else {
        hw_config_free(config);
    }
    return status == HW_OK;
}

/* Like propose, but the world stays. */
static bool set_caption(app *self, int parameter, const char *value, hw_config *config)
{
    order task = {.kind = ORDER_CAPTION, .caption = row_of(parameter)->name};
    (void)snprintf(task.path, sizeof task.path, "%s", value);
    self->notice = (hw_error){0};
    const bool is_words = row_of(parameter)->type == HW_PARAMETER_FILE;
    const bool is_taken = (!is_words || hw_config_check_words(config, &self->notice) == HW_OK) &&
                          (agree(config, self->config, parameter) || app_order(self, &task));
    hw_config_free(is_taken ? self->config : config);
    self->config = is_taken ? config : self->config;
    return is_taken;
}

bool settings_set(app *self, int parameter, const char *value)
{
    hw_config *config = NULL;
    hw_status status = hw_config_copy(self->config, &config, &self->notice);
    status = status == HW_OK ? hw_config_set(config, row_of(parameter)->name, value, &self->notice) : status;
    if (status == HW_OK && self->has_world && is_caption(row_of(parameter))) {
        return set_caption(self, parameter, value, config);
    }
    return propose(self, config, status);
}

static bool is_decided_by_picture(const app *self, int parameter)
{
    const hw_config *defaults = self->presets[0];
    return (parameter == settings_find("sea_level") || parameter == settings_find("land_percent")) &&
           !(agree(self->config, defaults, settings_find("sketch")) &&
             agree(self->config, defaults, settings_find("elevation")));
}

/* Whether choosing `preset` sets a parameter: those in which presets differ, so that other tuning is left
 * alone. A size or a shape is set back to its default only if a preset gave it. */
static bool is_set_by(const app *self, int preset, int parameter)
{
    const hw_config *defaults = self->presets[0];
    const bool is_size = strcmp(row_of(parameter)->group, row_of(settings_find("rows"))->group) == 0;
    bool is_set = false;
    for (int index = 1; index < MOST_PRESETS && self->presets[index] != NULL; index++) {
        is_set |= !agree(defaults, self->presets[index], parameter) &&
                  (!is_size || index == preset || agree(self->config, self->presets[index], parameter));
    }
    return is_set && !is_decided_by_picture(self, parameter);
}

bool settings_match_preset(const app *self, int preset)
{
    for (int parameter = 0; row_of(parameter) != NULL; parameter++) {
        if (!agree(self->config, self->presets[preset], parameter) && is_set_by(self, preset, parameter)) {
            return false;
        }
    }
    return true;
}

void choose_preset(app *self, int preset)
{
    hw_config *config = NULL;
    hw_status status = hw_config_copy(self->config, &config, &self->notice);
    for (int parameter = 0; status == HW_OK && row_of(parameter) != NULL; parameter++) {
        if (is_set_by(self, preset, parameter)) {
            char value[HW_VALUE_SIZE];
            read_value(self->presets[preset], parameter, value);
            status = hw_config_set(config, row_of(parameter)->name, value, &self->notice);
        }
    }
    (void)propose(self, config, status);
}

bool settings_is_text(int parameter)
{
    const hw_parameter_type type = row_of(parameter)->type;
    return type != HW_PARAMETER_SEED && type != HW_PARAMETER_INTEGER && type != HW_PARAMETER_DECIMAL &&
           type != HW_PARAMETER_BOOLEAN && type != HW_PARAMETER_CHOICE;
}

bool settings_has_slider(int parameter)
{
    const hw_parameter *row = row_of(parameter);
    return (row->type == HW_PARAMETER_INTEGER || row->type == HW_PARAMETER_DECIMAL) &&
           row->maximum - row->minimum <= WIDEST_SLIDER;
}

static bool read_number(const app *self, int parameter, double *number)
{
    char value[HW_VALUE_SIZE];
    settings_value(self, parameter, value);
    char *end = NULL;
    *number = strtod(value, &end);
    return end != value;
}

bool settings_share(const app *self, int parameter, double *share)
{
    const hw_parameter *row = row_of(parameter);
    double number = 0;
    if (!settings_has_slider(parameter) || !read_number(self, parameter, &number)) {
        return false;
    }
    *share = (number - row->minimum) / (row->maximum - row->minimum);
    return true;
}

/* For a decimal, the power of ten that makes about a hundred steps. */
static double finest_step(const hw_parameter *row)
{
    return row->type == HW_PARAMETER_INTEGER
               ? 1
               : pow(10, round(log10((row->maximum - row->minimum) / SLIDER_STEPS)));
}

static bool set_number(app *self, int parameter, double number)
{
    const hw_parameter *row = row_of(parameter);
    const double step = finest_step(row);
    char value[HW_VALUE_SIZE];
    (void)snprintf(value, sizeof value, "%.10g",
                   clamp(round(number / step) * step, row->minimum, row->maximum) + 0.0);
    return settings_set(self, parameter, value);
}

void settings_slide(app *self, int parameter, double share)
{
    const hw_parameter *row = row_of(parameter);
    (void)set_number(self, parameter, row->minimum + share * (row->maximum - row->minimum));
}

static void step_number(app *self, int parameter, int direction)
{
    const hw_parameter *row = row_of(parameter);
    double number = 0;
    if (!read_number(self, parameter, &number)) {
        number = settings_has_slider(parameter) ? (row->minimum + row->maximum) / 2 : FIRST_WIDE_NUMBER;
    } else if (!settings_has_slider(parameter) && number >= FIRST_LONG_STEP) {
        number += direction * pow(10, floor(log10(number + direction)) - 1);
    } else {
        number += direction * finest_step(row);
    }

    /* Some take only a few of the numbers in their range, such as the powers of two. */
    const bool may_skip = row->type == HW_PARAMETER_INTEGER && settings_has_slider(parameter);
    while (!set_number(self, parameter, number) && may_skip && number > row->minimum &&
           number < row->maximum) {
        number += direction;
    }
}

/* Goes round a list of words with commas between them. */
static void step_word(app *self, int parameter, const char *words, int direction)
{
    char value[HW_VALUE_SIZE];
    settings_value(self, parameter, value);
    int count = 0;
    int current = 0;
    for (const char *word = words; *word != '\0'; count++) {
        const size_t length = strcspn(word, ",");
        current = length == strlen(value) && strncmp(word, value, length) == 0 ? count : current;
        word += length + (word[length] == ',');
    }
    for (int skip = direction < 0 && current == 0 ? count - 1 : current + direction; skip > 0 && skip < count;
         skip--) {
        words += strcspn(words, ",") + 1;
    }
    (void)snprintf(value, sizeof value, "%.*s", (int)strcspn(words, ","), words);
    (void)settings_set(self, parameter, value);
}

void step_seed(app *self, int direction)
{
    char value[HW_VALUE_SIZE];
    settings_value(self, settings_find("seed"), value);
    long long seed = strtoll(value, NULL, 10);
    (void)__builtin_add_overflow(seed, direction, &seed); /* The last seed is followed by the first. */
    (void)snprintf(value, sizeof value, "%lld", seed);
    (void)settings_set(self, settings_find("seed"), value);
}

void random_seed(app *self, int unused)
{
    (void)unused;
    (void)settings_set(self, settings_find("seed"), "random");
}

static void step_parameter(app *self, int parameter, int direction)
{
    const hw_parameter *row = row_of(parameter);
    if (row->type == HW_PARAMETER_SEED) {
        step_seed(self, direction);
    } else if (row->type == HW_PARAMETER_BOOLEAN || row->type == HW_PARAMETER_CHOICE) {
        step_word(self, parameter, row->choices != NULL ? row->choices : "false,true", direction);
    } else if (!settings_is_text(parameter)) {
        step_number(self, parameter, direction);
    }
}

void step_down(app *self, int parameter)
{
    step_parameter(self, parameter, -1);
}

void step_up(app *self, int parameter)
{
    step_parameter(self, parameter, 1);
}

void reset_parameter(app *self, int parameter)
{
    (void)settings_set(self, parameter, row_of(parameter)->default_value);
}

void focus_parameter(app *self, int parameter)
{
    char value[HW_VALUE_SIZE];
    settings_value(self, parameter, value);
    const char *path = hw_config_get_file(self->config, row_of(parameter)->name);
    text_field_start(&self->field, path != NULL ? path : value);
    self->panel.focus = parameter;
    self->panel.must_show_focus = true;
    self->panel.is_hidden = false;
    (void)app_lay_out(self);
}

bool settings_commit(app *self)
{
    const int parameter = self->panel.focus;
    /* A sketch that was painted here has no path that could be set again. */
    const char *path =
        parameter != NO_PARAMETER ? hw_config_get_file(self->config, row_of(parameter)->name) : NULL;
    const bool is_taken = parameter == NO_PARAMETER ||
                          (path != NULL && strcmp(path, self->field.text) == 0) ||
                          settings_set(self, parameter, self->field.text);
    self->panel.focus = is_taken ? NO_PARAMETER : parameter;
    return is_taken;
}

void focus_next(app *self, int direction)
{
    const int next = self->panel.focus + direction;
    if (settings_commit(self) && self->dialog == DIALOG_NONE && next >= 0 && row_of(next) != NULL) {
        focus_parameter(self, next);
    }
}
