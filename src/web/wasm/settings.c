/* Starts the module, and makes and reads settings. */
#include <stdlib.h>

#include "calls.h"

hw_engine *js_engine;
hw_art *js_art;

void IMPORT(report_progress)(const char *stage, double fraction);
void IMPORT(report_warning)(const char *message);

static void on_progress(void *user, const char *stage, double fraction)
{
    (void)user;
    report_progress(stage, fraction);
}

static void on_warning(void *user, const char *message)
{
    (void)user;
    report_warning(message);
}

hw_status js_start(void)
{
    hw_error *error = reply_start();
    const hw_engine_options options = {.observer = {.progress = on_progress, .warning = on_warning}};
    const hw_status status = hw_engine_create(&options, &js_engine, error);
    reply_text(hw_version());
    return reply_end(status == HW_OK ? hw_art_load(NULL, NULL, &js_art, error) : status);
}

void js_cancel(bool is_cancelled)
{
    (is_cancelled ? hw_engine_cancel : hw_engine_resume)(js_engine);
}

hw_status js_list_presets(void)
{
    reply_start();
    for (size_t index = 0; hw_preset_at(index) != NULL; index++) {
        reply_text(hw_preset_at(index)->name);
        reply_text(hw_preset_at(index)->help);
    }
    return reply_end(HW_OK);
}

hw_status js_list_parameters(void)
{
    reply_start();
    for (size_t index = 0; hw_parameter_at(index) != NULL; index++) {
        const hw_parameter *parameter = hw_parameter_at(index);
        char range[HW_VALUE_SIZE];
        hw_parameter_range(parameter, range);
        reply_text(parameter->name);
        reply_text(parameter->default_value);
        reply_text(range);
        reply_text(parameter->help);
    }
    return reply_end(HW_OK);
}

hw_status js_config_create(const char *preset)
{
    hw_error *error = reply_start();
    hw_config *config = NULL;
    hw_status status = hw_config_create(&config, error);
    status = status == HW_OK && preset != NULL ? hw_config_apply_preset(config, preset, error) : status;
    reply_pointer(config);
    if (reply_end(status) != HW_OK) {
        hw_config_free(config);
    }
    return error->status;
}

hw_status js_config_set(hw_config *config, const char *name, const char *value)
{
    return reply_end(hw_config_set(config, name, value, reply_start()));
}

hw_status js_config_values(const hw_config *config)
{
    hw_error *error = reply_start();
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && hw_parameter_at(index) != NULL; index++) {
        char value[HW_VALUE_SIZE] = "";
        status = hw_config_get(config, hw_parameter_at(index)->name, value, error);
        reply_text(hw_parameter_at(index)->name);
        reply_text(value);
    }
    return reply_end(status);
}

hw_status js_config_size(const hw_config *config)
{
    int32_t rows = 0;
    int32_t cols = 0;
    const hw_status status = hw_config_size(config, &rows, &cols, reply_start());
    reply_integer(rows);
    reply_integer(cols);
    return reply_end(status);
}

hw_status js_config_format(const hw_config *config)
{
    char *text = NULL;
    const hw_status status = hw_config_format(config, &text, reply_start());
    reply_text(text != NULL ? text : "");
    free(text);
    return reply_end(status);
}
