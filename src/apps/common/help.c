/* Prints a command's --help. */
#include "common/help.h"

#include <stdio.h>
#include <string.h>

enum {
    TERM_COLUMNS = 26,
    LINE_COLUMNS = 90
};

void help_print_row(const char *term, const char *meaning)
{
    printf("  %-*s %s\n", TERM_COLUMNS, term, meaning);
}

static void print_option(const char *name, const char *value, const char *help)
{
    char term[HW_VALUE_SIZE];
    (void)snprintf(term, sizeof term, "--%s %s", name, value != NULL ? value : "");
    help_print_row(term, help);
}

static void print_parameters(void)
{
    printf("\nParameters (`hexworld params` gives the default, range and meaning of each):");
    const char *group = "";
    int column = 0;
    const hw_parameter *parameter = NULL;
    for (size_t index = 0; (parameter = hw_parameter_at(index)) != NULL; index++) {
        const bool starts_group = strcmp(group, parameter->group) != 0;
        if (starts_group || column + (int)strlen(parameter->name) >= LINE_COLUMNS) {
            group = parameter->group;
            column = printf("\n  %-9s", starts_group ? group : "");
        }
        column += printf(" %s", parameter->name);
    }

    printf("\n\nPresets (precedence: defaults < preset < config < flags):\n");
    for (size_t index = 0; hw_preset_at(index) != NULL; index++) {
        help_print_row(hw_preset_at(index)->name, hw_preset_at(index)->help);
    }
}

static void print_layout_options(void)
{
    static const char *const names[] = {"tile-w", "tile-h", "step-x", "row-off-x", "row-step-y"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        print_option(names[index], "PX", hw_parameter_find(names[index])->help);
    }
    print_option("title", "TEXT", "What the map is called, in this run");
    print_option("hex-size", "DISTANCE", "How far it is across a hex before any zoom, such as 6mi");
}

void help_print(const syntax *form, const option *options)
{
    printf("Usage: hexworld %s\n\n%s\n\nOptions:\n", form->usage, form->about);
    if (form->uses & USES_SETTINGS) {
        print_option("<parameter>", "VALUE", "Any parameter, as in --seed 7 or --sea-level=0.5");
    }
    for (; options->name != NULL; options++) {
        print_option(options->name, options->value, options->help);
    }
    if (form->uses & USES_LAYOUT) {
        print_layout_options();
    }
    print_option("help", NULL, "Print this");

    if (form->uses & USES_OUTPUTS) {
        printf("\nOutputs:\n");
        for (size_t index = 0; hw_output_at(index) != NULL; index++) {
            help_print_row(hw_output_at(index)->name, hw_output_at(index)->files);
        }
        help_print_row("none", "No files");
    }
    if (form->uses & USES_SETTINGS) {
        print_parameters();
    }
}
