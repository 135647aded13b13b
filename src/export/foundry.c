/* Follows the schemas BaseScene and BaseNote of Foundry 12. */
#include "export/foundry.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "codec/json_out.h"
#include "export/key.h"
#include "export/markdown.h"

/* From the middle of a hex, clear of its label, symbol and name. */
#define ICON_PLACE ((hw_point){0.31, -0.14})

enum {
    HEXEVENR = 3,
    ID_LETTERS = 16,
    LEAST_ICON_PX = 32,
    ICONS_ACROSS_HEX = 4,
    FONT_PX = 20,
    LINE_LETTERS = 60
};

typedef struct scene {
    json_out json;
    hw_region cells; /* Those of the picture. */
    int hex_px;
} scene;

/* Foundry shows each line of a note whole, however long. */
static void wrap_lines(char *text)
{
    char *space = NULL;
    for (int letters = 0, after_space = 0; *text != '\0'; text++) {
        const bool starts_letter = (*text & 0xc0) != 0x80;
        letters = *text == '\n' ? 0 : letters + starts_letter;
        after_space = *text == ' ' ? 0 : after_space + starts_letter;
        space = *text == ' ' ? text : *text == '\n' ? NULL : space;
        if (letters > LINE_LETTERS && space != NULL) {
            *space = '\n';
            space = NULL;
            letters = after_space;
        }
    }
}

static void put_note(void *context, hw_offset at, char *markdown)
{
    scene *out = context;
    json_out *json = &out->json;
    at = (hw_offset){at.row - out->cells.row, at.col - out->cells.col};
    const hw_point icon = point_plus(hex_centre(at), ICON_PLACE);
    char id[2 * ID_LETTERS];
    (void)snprintf(id, sizeof id, "row%05dcol%05d", at.row, at.col);
    markdown_to_plain(markdown);
    wrap_lines(markdown);

    json_open_object(json, NULL, JSON_INLINE);
    json_put_string(json, "_id", id);
    json_put_integer(json, "x", lround(icon.x * out->hex_px));
    json_put_integer(json, "y", lround(icon.y * out->hex_px));
    json_put_integer(json, "iconSize", max_int(out->hex_px / ICONS_ACROSS_HEX, LEAST_ICON_PX));
    json_put_integer(json, "fontSize", FONT_PX);
    json_put_string(json, "text", markdown);
    json_close(json);
}

static void put_grid(scene *out, const export_job *job)
{
    json_out *json = &out->json;
    char distance[HW_VALUE_SIZE];
    table_hex_distance(job, distance);
    char *unit = distance;
    json_open_object(json, "grid", JSON_INLINE);
    json_put_integer(json, "type", HEXEVENR);
    json_put_integer(json, "size", out->hex_px);
    json_put_integer(json, "alpha", 0);
    json_put_raw(json, "distance", strsep(&unit, " "));
    json_put_string(json, "units", unit);
    json_close(json);
}

hw_status foundry_write_scene(const export_job *job, const char *title, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(job->files, "vtt/foundry-scene.json", &file, error));
    scene out = {.cells = chart_cells(job->region), .hex_px = table_options(job).hex_px};
    const hw_rect size = table_vtt_size(out.cells.rows, out.cells.cols, out.hex_px);
    json_out *json = &out.json;
    json_start(json, file);
    json_open_object(json, NULL, JSON_LINES);
    json_put_string(json, "name", title);
    json_open_object(json, "_stats", JSON_INLINE);
    json_put_string(json, "coreVersion", FOUNDRY_VERSION);
    json_close(json);
    json_put_integer(json, "width", size.width);
    json_put_integer(json, "height", size.height);
    json_put_integer(json, "padding", 0);
    json_open_object(json, "background", JSON_INLINE);
    json_put_string(json, "src", "map.png");
    json_close(json);
    put_grid(&out, job);
    json_put_boolean(json, "tokenVision", false);

    json_open_list(json, "notes", JSON_LINES);
    TRY(key_visit(job, put_note, &out, error));
    json_close(json);
    json_close(json);
    return json_finish(json, error);
}
