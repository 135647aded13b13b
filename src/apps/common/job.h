/* One run of a command: its arguments, what they name, and how it ends.
 *
 * A command describes itself in a `syntax`, calls job_parse, and then asks the job for what it needs. The job
 * owns all of that, so a command may return at any point. */
#pragma once

#include <pthread.h>

#include "common/option.h"

/* The groups of shared options. Every command has --quiet and --help. */
enum {
    USES_SETTINGS = 1 << 0, /* --<parameter>, --config, --preset */
    USES_LAYOUT = 1 << 1,   /* --tile-w and the like, for a saved world */
    USES_TILES = 1 << 2,    /* --tiles */
    USES_ENGINE = 1 << 3,   /* --backend, --device, --threads and the GPU's limits */
    USES_FOLDER = 1 << 4,   /* --out, --compression */
    USES_DRAWING = 1 << 5,  /* --region, --scale, --numbers, --coords */
    USES_OUTPUTS = 1 << 6,  /* --outputs, --heightmap-size, --shard, --digest */
    USES_TIMINGS = 1 << 7,  /* --timings */
    USES_TERRAIN = 1 << 8   /* --terrain */
};

typedef struct syntax {
    const char *usage;   /* What follows "hexworld ". */
    const char *about;   /* A paragraph, with its own line breaks. */
    const char *operand; /* The name of its one plain argument, such as WORLD; NULL if it takes none. */
    bool operand_is_optional;
    const option
        *options; /* Its own, or NULL. They win over a shared option or parameter of the same name. */
    unsigned uses;
} syntax;

/* In order of strength. */
typedef enum setting_kind {
    SETTING_FROM_PRESET,
    SETTING_FROM_FILE,
    SETTING_FROM_FLAG
} setting_kind;

typedef struct job_setting {
    setting_kind kind;
    const char *name; /* Of the parameter, for a flag. */
    const char *value;
} job_setting;

/* As --for spells them. */
typedef enum audience {
    FOR_GAME_MASTER,
    FOR_PLAYERS
} audience;

typedef struct job {
    /* From job_parse. */
    const char *operand; /* NULL if an optional one was left out. */
    hw_config *config;   /* The defaults, then presets, then files, then flags; not yet checked together. */
    job_setting *settings;
    size_t setting_count;
    const char *tiles;
    hw_engine_options engine_options;
    hw_output_options output; /* `outputs` starts as HW_OUTPUTS_STANDARD. */
    hw_table_options table;   /* Which `output` points to. */
    hw_region crop;           /* All zeros without --crop. */
    char crop_label[HW_LABEL_SIZE], region_label[HW_LABEL_SIZE]; /* Of their corners, if so given. */
    double zoom;                                                 /* 1 without --zoom. */
    audience audience;
    bool outputs_given, digest, timings, quiet;
    bool outputs_resized; /* outputs_suit_size chose them, and the user has not been told yet. */

    /* From the calls below, or from the command: the job frees them. */
    hw_terrain *terrain; /* From job_parse; NULL without --terrain. */
    hw_art *art;
    hw_engine *engine;
    hw_world *world;
    hw_world *unzoomed; /* The one that `world` borrows, or NULL. */

    bool is_loading_art;
    pthread_t art_loader;
    hw_error art_outcome;
} job;

/* `arguments` end with NULL, and start after the command's name, which is `arguments[-1]`. */
typedef hw_status command_function(job *work, char **arguments, hw_error *error);

/* Runs a command as the whole of a program, prints its error, and returns the exit code. If the run was
 * interrupted, it dies of that signal. */
int job_run(command_function *command, char **arguments);

/* Reads the arguments into the job and the options' targets. For --help it prints that and exits. */
hw_status job_parse(job *work, const syntax *form, char **arguments, hw_error *error);

hw_status job_load_art(job *work, hw_error *error);

/* The same in two steps. The built-in art can have no faults to report, so it loads between them. */
hw_status job_order_art(job *work, hw_error *error);
hw_status job_await_art(job *work, hw_error *error);

/* Lays the types of --terrain on the job's world, and then makes that its --crop at its --zoom, and what
 * players know of that. Each only if it was given. */
hw_status job_finish_world(job *work, hw_error *error);

void job_free_world(job *work);

/* From here on, SIGINT and SIGTERM cancel the engine's work. */
hw_status job_start_engine(job *work, hw_error *error);

/* The same, for work that only the CPU does. A GPU is opened only if one was asked for, so that its absence
 * fails as in every other command, and a note says that it lies idle. */
hw_status job_start_cpu_work(job *work, hw_error *error);

/* Reads the world that the operand names, or with a `region` that is not all zeros enough of it to draw
 * that, and applies the layout flags. The engine must be started. */
hw_status job_load_world(job *work, hw_region region, hw_error *error);

/* Moves --crop to its label, if it has one: in the job's world, or before there is one in that of its config.
 */
hw_status job_place_crop(job *work, hw_error *error);

/* Likewise for --region, once the world is finished. */
hw_status job_place_region(const job *work, hw_region *region, hw_error *error);

/* Checks that files could be written into `output.folder`, without creating anything. */
hw_status job_check_folder(const job *work, hw_error *error);

/* Prints which backend did the work, and why if `auto` chose the CPU; then the timings, if asked for. */
void job_report_engine(const job *work);
void job_report_timings(const job *work);
