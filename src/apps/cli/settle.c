/* `hexworld settle`: adds places to a saved world in place. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "in_place.h"
#include "places_report.h"

/* The parameters of places. The first few ask for some. */
static const struct {
    const char *name, *usual;
} settings[] = {{"towns", "auto"},     {"realms", "auto"},    {"sites", "auto"},       {"players", "0"},
                {"resources", "true"}, {"landmarks", "true"}, {"place_density", NULL}, {"names", NULL},
                {"yields", NULL},      {"words", NULL}};

enum {
    SETTING_COUNT = sizeof settings / sizeof *settings
};

static bool is_place_setting(const char *name)
{
    bool found = false;
    for (size_t index = 0; index < SETTING_COUNT; index++) {
        found |= strcmp(name, settings[index].name) == 0;
    }
    return found;
}

static bool asks_for_places(const hw_config *config)
{
    bool asks = false;
    for (size_t index = 0; settings[index].usual != NULL; index++) {
        char value[HW_VALUE_SIZE];
        asks |= hw_config_get(config, settings[index].name, value, NULL) == HW_OK &&
                strcmp(value, hw_parameter_find(settings[index].name)->default_value) != 0;
    }
    return asks;
}

/* If nothing at all is asked for, the usual places. */
static hw_status choose_settings(job *work, hw_error *error)
{
    CHECK(in_place_take_settings(work, error));
    bool is_told = asks_for_places(hw_world_config(work->world)) || asks_for_places(work->config);
    for (const job_setting *given = work->settings; given < work->settings + work->setting_count; given++) {
        is_told |= given->kind == SETTING_FROM_FLAG && hw_config_get_file(work->config, given->name) == NULL;
    }
    for (size_t index = 0; !is_told && settings[index].usual != NULL; index++) {
        CHECK(hw_config_set(work->config, settings[index].name, settings[index].usual, error));
    }
    return HW_OK;
}

static hw_status settle_world(job *work, int *lock, char **arguments, hw_error *error)
{
    const syntax form = {
        .usage =
            "settle WORLD [--towns N] [--realms N] [--sites N] [--players N] [--resources] [--landmarks]",
        .about =
            "Makes the places of a saved map.json or .hexw anew, in place, and keeps those that you\n"
            "added or changed. What you removed stays away, and `edit --undo` takes it back in a .hexw.\n"
            "What you do not name is as the world was last settled; for a world with no places and no\n"
            "options, everything but players. It also takes --names, --words and --yields.",
        .operand = "WORLD",
        .uses = USES_SETTINGS | USES_ENGINE | USES_TIMINGS};
    CHECK(job_parse(work, &form, arguments, error));
    for (const job_setting *given = work->settings; given < work->settings + work->setting_count; given++) {
        if (given->kind == SETTING_FROM_FLAG && !is_place_setting(given->name)) {
            const bool is_caption = strcmp(hw_parameter_find(given->name)->group, "Table") == 0;
            return report_fail(
                error, HW_ERROR_ARGUMENT, "'%s' %s", given->name,
                is_caption ? "is changed by `hexworld edit`"
                           : "shapes the terrain, which settle never changes; generate again to change it");
        }
    }

    *lock = in_place_lock(work->operand);
    CHECK(job_start_cpu_work(work, error));
    CHECK(hw_world_load(work->engine, work->operand, &work->world, error));
    CHECK(in_place_check(work, error));
    CHECK(choose_settings(work, error));
    CHECK(hw_world_settle(work->engine, work->world, work->config, error));
    CHECK(hw_world_save(work->engine, work->world, work->operand, hw_world_format(work->world), error));
    places_report(work->world);
    report_note("saved %s", work->operand);
    job_report_timings(work);
    return HW_OK;
}

hw_status command_settle(job *work, char **arguments, hw_error *error)
{
    int lock = -1;
    const hw_status status = settle_world(work, &lock, arguments, error);
    in_place_unlock(lock);
    return status;
}
