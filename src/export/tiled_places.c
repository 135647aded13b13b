/* Writes the object layer of a Tiled map. */
#include "export/tiled_places.h"

static void open_property(json_out *json, const char *name, const char *type)
{
    json_open_object(json, NULL, JSON_INLINE);
    json_put_string(json, "name", name);
    json_put_string(json, "type", type);
}

void tiled_put_text_property(json_out *json, const char *name, const char *text)
{
    open_property(json, name, "string");
    json_put_string(json, "value", text);
    json_close(json);
}

void tiled_put_int_property(json_out *json, const char *name, int value)
{
    open_property(json, name, "int");
    json_put_integer(json, "value", value);
    json_close(json);
}

static void put_place(json_out *json, const export_job *job, const tileset *set, const hw_place *place,
                      int id)
{
    const int row = place->cell.row - job->region.row;
    const int col = place->cell.col - job->region.col;
    const layout *at = &set->spacing;
    json_open_object(json, NULL, JSON_INLINE);
    json_put_integer(json, "id", id);
    json_put_string(json, "name", place->name);
    json_put_string(json, "type", hw_place_type_name(place->type));
    json_put_integer(json, "x", col * at->step_x + place->cell.row % 2 * at->row_off_x + at->step_x / 2);
    json_put_integer(json, "y", row * at->row_step_y + set->cell_h / 2);
    json_put_integer(json, "width", 0);
    json_put_integer(json, "height", 0);
    json_put_integer(json, "rotation", 0);
    json_put_boolean(json, "point", true);
    json_put_boolean(json, "visible", true);

    json_open_list(json, "properties", JSON_INLINE);
    tiled_put_text_property(json, "kind", place->kind);
    tiled_put_int_property(json, "row", row);
    tiled_put_int_property(json, "col", col);
    tiled_put_int_property(json, "rank", place->rank);
    if (place->realm >= 0) {
        tiled_put_int_property(json, "realm", place->realm);
    }
    if (place->note[0] != '\0') {
        tiled_put_text_property(json, "note", place->note);
    }
    json_close(json);
    json_close(json);
}

static void open_layer(json_out *json, int id)
{
    json_open_object(json, NULL, JSON_LINES);
    json_put_integer(json, "id", id);
    json_put_string(json, "name", "places");
    json_put_string(json, "type", "objectgroup");
    json_put_string(json, "draworder", "topdown");
    json_put_integer(json, "x", 0);
    json_put_integer(json, "y", 0);
    json_put_integer(json, "opacity", 1);
    json_put_boolean(json, "visible", true);
    json_open_list(json, "objects", JSON_LINES);
}

int tiled_put_places(json_out *json, const export_job *job, const tileset *set, int layer_id)
{
    int count = 0;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        hw_place place;
        for (size_t index = 0; shown_place(&job->shown, type, index, &place); index++) {
            if (place_is_in(job->region, &place)) {
                if (count == 0) {
                    open_layer(json, layer_id);
                }
                put_place(json, job, set, &place, ++count);
            }
        }
    }
    if (count > 0) {
        json_close(json);
        json_close(json);
    }
    return count;
}
