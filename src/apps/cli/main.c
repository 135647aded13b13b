/* The hexworld program: finds the command that the first argument names. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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

/* A small job would spend a tenth of its time on first touching its memory. This has the heap start on huge
 * pages, and keep them. */
static void ready_heap(void)
{
#ifdef __GLIBC__
    enum {
        HUGE_PAGE_BYTES = 2 << 20,
        HEAP_BYTES = 4 * HUGE_PAGE_BYTES
    };
    (void)mallopt(M_MMAP_THRESHOLD, 2 * HEAP_BYTES);
    (void)mallopt(M_TRIM_THRESHOLD, 2 * HEAP_BYTES);
    char *heap = malloc(HEAP_BYTES);
    if (heap != NULL) {
        const size_t skipped = HUGE_PAGE_BYTES - (uintptr_t)heap % HUGE_PAGE_BYTES;
        (void)madvise(heap + skipped, HEAP_BYTES - HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    }
    free(heap);
#endif
}

int main(int count, char **arguments)
{
    ready_heap();
    return job_run(dispatch, count > 0 ? arguments + 1 : arguments);
}
