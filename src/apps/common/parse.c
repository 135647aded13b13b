/* Reads a command's arguments into its job. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/help.h"
#include "common/shared_options.h"

enum {
    LONGEST_FLAG = 80,
    MOST_NAMES = 512
};

typedef struct parser {
    job *work;
    const syntax *form;
    char **next;
    option options[MOST_OPTIONS + 1];
} parser;

typedef struct flag {
    char typed[LONGEST_FLAG]; /* With its dashes, up to any `=`. */
    char name[LONGEST_FLAG];  /* In lower case, with `-` between words and `centre` so spelt. */
    const char *value;        /* What follows the `=`, or NULL. */
} flag;

static void replace_letter(char *text, char from, char to)
{
    for (; *text != '\0'; text++) {
        *text = (char)(*text == from ? to : tolower((unsigned char)*text));
    }
}

static flag split_flag(const char *argument)
{
    const size_t length = strcspn(argument, "=");
    flag found = {.value = argument[length] == '=' ? argument + length + 1 : NULL};
    (void)snprintf(found.typed, sizeof found.typed, "%.*s", (int)length, argument);
    (void)snprintf(found.name, sizeof found.name, "%s", found.typed + strspn(found.typed, "-"));
    replace_letter(found.name, '_', '-');
    char *american = strstr(found.name, "center");
    if (american != NULL) {
        american[strlen("cent")] = 'r';
        american[strlen("centr")] = 'e';
    }
    return found;
}

static bool takes_parameters(const parser *state)
{
    return (state->form->uses & (USES_SETTINGS | USES_LAYOUT)) != 0;
}

static hw_status refuse_flag(const parser *state, flag given, hw_error *error)
{
    const char *names[MOST_NAMES + 1] = {"help"};
    size_t count = 1;
    for (const option *known = state->options; known->name != NULL; known++) {
        names[count++] = known->name;
    }
    const size_t option_count = count;
    while (takes_parameters(state) && count < MOST_NAMES && hw_parameter_at(count - option_count) != NULL) {
        names[count] = hw_parameter_at(count - option_count)->name;
        count++;
    }

    const char *nearest = hw_nearest_name(given.name, names);
    if (nearest == NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "unknown option %s'%s'; --help lists them",
                           takes_parameters(state) ? "or parameter " : "", given.typed);
    }
    if (!takes_parameters(state) || hw_parameter_find(nearest) == NULL || given.typed[1] != '-') {
        return report_fail(error, HW_ERROR_ARGUMENT, "unknown option '%s'; did you mean '--%s'?", given.typed,
                           nearest);
    }
    replace_letter(given.name, '-', '_');
    return report_fail(error, HW_ERROR_ARGUMENT, "%s: unknown parameter '%s'; did you mean '%s'?",
                       given.typed, given.name, nearest);
}

static hw_status take_value(parser *state, flag *given, hw_error *error)
{
    if (given->value == NULL && *state->next != NULL && strncmp(*state->next, "--", 2) != 0) {
        given->value = *state->next++;
    }
    return given->value != NULL ? HW_OK
                                : report_fail(error, HW_ERROR_ARGUMENT, "%s needs a value", given->typed);
}

static hw_status read_option(parser *state, const option *known, flag given, hw_error *error)
{
    if (known->value != NULL) {
        CHECK(take_value(state, &given, error));
    } else if (given.value != NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "%s takes no value; give it alone", given.typed);
    }
    CHECK(report_place(known->read(known, given.value, error), given.typed, error));

    while (known->takes_pairs && *state->next != NULL && **state->next != '-' && strchr(*state->next, '=')) {
        CHECK(report_place(known->read(known, *state->next++, error), given.typed, error));
    }
    return HW_OK;
}

/* A yes-or-no parameter may stand alone, so the next argument may be the operand instead. */
static bool stands_alone(const parser *state, const hw_parameter *parameter)
{
    const char *next = *state->next;
    const bool wants_operand = state->form->operand != NULL && state->work->operand == NULL;
    return next == NULL || next[0] == '-' ||
           (wants_operand && hw_config_set(state->work->config, parameter->name, next, NULL) != HW_OK);
}

static hw_status read_parameter(parser *state, const hw_parameter *parameter, flag given, hw_error *error)
{
    if (parameter->type == HW_PARAMETER_BOOLEAN && given.value == NULL && stands_alone(state, parameter)) {
        given.value = "true";
    }
    CHECK(take_value(state, &given, error));
    /* Set now to check it, and again over the presets and the files. */
    CHECK(report_place(hw_config_set(state->work->config, parameter->name, given.value, error), given.typed,
                       error));
    shared_options_add_setting(state->work, (job_setting){SETTING_FROM_FLAG, parameter->name, given.value});
    return HW_OK;
}

static hw_status read_flag(parser *state, const char *argument, hw_error *error)
{
    const flag given = split_flag(argument);
    if (argument[1] != '-') {
        return refuse_flag(state, given, error);
    }
    for (const option *known = state->options; known->name != NULL; known++) {
        if (strcmp(known->name, given.name) == 0) {
            return read_option(state, known, given, error);
        }
    }
    const hw_parameter *parameter = takes_parameters(state) ? hw_parameter_find(given.name) : NULL;
    return parameter != NULL ? read_parameter(state, parameter, given, error)
                             : refuse_flag(state, given, error);
}

static hw_status read_arguments(parser *state, hw_error *error)
{
    const syntax *form = state->form;
    for (bool flags_ended = false; *state->next != NULL;) {
        const char *argument = *state->next++;
        if (!flags_ended && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && argument[0] == '-') {
            CHECK(read_flag(state, argument, error));
        } else if (form->operand != NULL && state->work->operand == NULL) {
            state->work->operand = argument;
        } else {
            return report_fail(error, HW_ERROR_ARGUMENT, "unexpected argument '%.200s'; usage: hexworld %s",
                               argument, form->usage);
        }
    }
    if (form->operand != NULL && !form->operand_is_optional && state->work->operand == NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "%s is missing; usage: hexworld %s", form->operand,
                           form->usage);
    }
    return HW_OK;
}

static hw_status apply_setting(hw_config *config, const job_setting *setting, hw_error *error)
{
    if (setting->kind == SETTING_FROM_PRESET) {
        return report_place(hw_config_apply_preset(config, setting->value, error), "--preset", error);
    }
    if (setting->kind == SETTING_FROM_FLAG) {
        return hw_config_set(config, setting->name, setting->value, error);
    }

    struct stat about;
    if (stat(setting->value, &about) == 0 && S_ISREG(about.st_mode) && about.st_size == 0) {
        report_note("hexworld: warning: %s is empty, so it sets nothing", setting->value);
    }
    const int earlier = hw_config_generator_version(config);
    CHECK(hw_config_load(config, setting->value, error));
    const int version = hw_config_generator_version(config);
    if (version != earlier && version > HW_GENERATOR_VERSION) {
        report_note(
            "hexworld: warning: %s was made by generator %d, and this is %d, so the world may differ; "
            "`hexworld render` draws it as it was",
            setting->value, version, HW_GENERATOR_VERSION);
    }

    char work[HW_MESSAGE_SIZE];
    if (hw_world_file_work(setting->value, work, NULL) == HW_OK && work[0] != '\0') {
        report_note(
            "hexworld: warning: --config takes only the settings of %s, and not its edits or other work "
            "(%s); `hexworld render` draws it as it is",
            setting->value, work);
    }
    return HW_OK;
}

static hw_status apply_kind(const job *work, setting_kind kind, hw_config *config, hw_error *error)
{
    for (size_t index = 0; index < work->setting_count; index++) {
        if (work->settings[index].kind == kind) {
            CHECK(apply_setting(config, &work->settings[index], error));
        }
    }
    return HW_OK;
}

static bool have_same_value(const hw_config *one, const hw_config *other, const char *name)
{
    char values[2][HW_VALUE_SIZE];
    return hw_config_get(one, name, values[0], NULL) == HW_OK &&
           hw_config_get(other, name, values[1], NULL) == HW_OK && strcmp(values[0], values[1]) == 0;
}

/* A saved world and a full config file name every parameter, so they leave nothing of a preset. */
static void warn_of_lost_preset(const hw_config *defaults, const hw_config *preset, const hw_config *chosen)
{
    int set = 0;
    int lost = 0;
    const hw_parameter *parameter = NULL;
    for (size_t index = 0; (parameter = hw_parameter_at(index)) != NULL; index++) {
        if (!have_same_value(defaults, preset, parameter->name)) {
            set++;
            lost += !have_same_value(preset, chosen, parameter->name);
        }
    }
    if (2 * lost > set) {
        report_note(
            "hexworld: warning: --config overrides %d of the %d settings of --preset; leave the file out, "
            "or give the preset's settings as flags",
            lost, set);
    }
}

static hw_status apply_settings(job *work, hw_error *error)
{
    hw_config *defaults = NULL;
    hw_config *preset = NULL;
    hw_status status = hw_config_create(&defaults, error);
    /* Not a copy of the job's config, which already has the flags that were checked on it. */
    status = status == HW_OK ? hw_config_create(&preset, error) : status;
    status = status == HW_OK ? apply_kind(work, SETTING_FROM_PRESET, preset, error) : status;
    status = status == HW_OK ? apply_kind(work, SETTING_FROM_PRESET, work->config, error) : status;
    status = status == HW_OK ? apply_kind(work, SETTING_FROM_FILE, work->config, error) : status;
    if (status == HW_OK) {
        warn_of_lost_preset(defaults, preset, work->config);
    }
    hw_config_free(defaults);
    hw_config_free(preset);
    return status == HW_OK ? apply_kind(work, SETTING_FROM_FLAG, work->config, error) : status;
}

static bool asks_for_help(char **arguments)
{
    for (; *arguments != NULL && strcmp(*arguments, "--") != 0; arguments++) {
        if (strcmp(*arguments, "--help") == 0 || strcmp(*arguments, "-h") == 0) {
            return true;
        }
    }
    return false;
}

hw_status job_parse(job *work, const syntax *form, char **arguments, hw_error *error)
{
    parser state = {.work = work, .form = form, .next = arguments};
    shared_options_list(work, form, state.options);
    if (asks_for_help(arguments)) {
        help_print(form, state.options);
        CHECK(report_flush_results(error));
        exit(EXIT_SUCCESS);
    }

    size_t count = 0;
    while (arguments[count] != NULL) {
        count++;
    }
    work->settings = calloc(count + 1, sizeof *work->settings);
    if (work->settings == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the arguments");
    }
    work->output.outputs = HW_OUTPUTS_STANDARD;
    work->engine_options.observer = report_observer();
    CHECK(hw_config_create(&work->config, error));

    CHECK(read_arguments(&state, error));
    if (work->quiet) {
        report_be_quiet();
    }
    if (work->engine_options.use_device && work->engine_options.backend == HW_BACKEND_CPU) {
        return report_fail(error, HW_ERROR_ARGUMENT, "--device picks a GPU; leave it out with --backend cpu");
    }
    CHECK(apply_settings(work, error));
    return hw_config_check_words(work->config, error);
}
