/* The hexworld program: finds the command that the first argument names. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "common/help.h"

static const struct {
    const char *help;
    command_function *run;
} commands[] = {
#define COMMAND(name, help) {(help), command_##name},
#include "commands.def"
#undef COMMAND
};

static const char *const command_names[] = {
#define COMMAND(name, help) #name,
#include "commands.def"
#undef COMMAND
    NULL};

static hw_status run_named(job *work, const char *name, char **arguments, hw_error *error)
{
    for (size_t index = 0; command_names[index] != NULL; index++) {
        if (strcmp(name, command_names[index]) == 0) {
            return commands[index].run(work, arguments, error);
        }
    }
    const char *nearest = hw_nearest_name(name, command_names);
    if (nearest != NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "unknown command '%.200s'; did you mean '%s'?", name,
                           nearest);
    }
    return report_fail(error, HW_ERROR_ARGUMENT, "unknown command '%.200s'; `hexworld --help` lists them",
                       name);
}

static void print_commands(void)
{
    printf("Usage: hexworld [COMMAND] [OPTIONS]\n\n"
           "Generates hex worlds. `hexworld COMMAND --help` gives a command's options, and\n"
           "`hexworld --version` the version. Exit 0: done. 1: failed while running. 2: bad input.\n\n"
           "Examples:\n"
           "  hexworld --seed random --outputs map,relief\n"
           "  hexworld --preset hexcrawl --outputs pdf,key                # a region to print\n\n"
           "Commands:\n");
    for (size_t index = 0; command_names[index] != NULL; index++) {
        help_print_row(command_names[index], commands[index].help);
    }
    printf("\n");
}

static hw_status dispatch(job *work, char **arguments, hw_error *error)
{
    char *help_command[] = {"help", "--help", NULL};
    char **help = help_command + 1;
    const char *first = arguments[0] != NULL ? arguments[0] : "--";
    if (strcmp(first, "--version") == 0) {
        printf("hexworld %s (generator %d)\n", hw_version(), HW_GENERATOR_VERSION);
        return HW_OK;
    }
    if (strcmp(first, "help") == 0 && arguments[1] != NULL) {
        return run_named(work, arguments[1], help, error);
    }
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        print_commands();
        return command_generate(work, help, error);
    }
    return first[0] == '-' ? command_generate(work, arguments, error)
                           : run_named(work, first, arguments + 1, error);
}

int main(int count, char **arguments)
{
    return job_run(dispatch, count > 0 ? arguments + 1 : arguments);
}
