/* Loads the pictures of places. */
#include "art/place_art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hexworld/art.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "config/names.h"
#include "os/folder.h"

#define ENDING "_tile.png"
#define NAME_PATTERN "[!.]*_+([0-9])" ENDING

extern const embedded_file built_in_places[];

typedef struct reading {
    place_art *art;
    char folder[PATH_MAX + sizeof PLACE_ART_FOLDER];
    size_t pixels;
} reading;

/* `file_name` matches NAME_PATTERN. The picture is left empty. */
static hw_status add_picture(place_art *art, const char *file_name, image **out, hw_error *error)
{
    if (!array_reserve(&art->list, &art->capacity, art->count + 1, sizeof *art->list)) {
        return FAIL_MEMORY(error, "the pictures of places");
    }
    place_picture *added = &art->list[art->count++];
    const char *last_bar = memrchr(file_name, '_', strlen(file_name) - strlen(ENDING));
    *added = (place_picture){.number = (int)clamp_int64(strtoll(last_bar + 1, NULL, 10), 0, INT_MAX)};
    (void)snprintf(added->file, sizeof added->file, "%s", file_name);
    for (size_t at = 0; file_name + at < last_bar; at++) {
        added->name[at] = (char)name_fold(file_name[at]);
    }
    *out = &added->picture;
    return HW_OK;
}

static int compare_pictures(const void *first, const void *second)
{
    const place_picture *a = first;
    const place_picture *b = second;
    const int order = strcmp(a->name, b->name);
    return order != 0 ? order : a->number != b->number ? a->number - b->number : strcmp(a->file, b->file);
}

static void sort_pictures(place_art *art)
{
    if (art->count > 0) {
        qsort(art->list, art->count, sizeof *art->list, compare_pictures);
    }
}

static hw_status read_picture(void *context, const char *name, hw_error *error)
{
    reading *from = context;
    char path[sizeof from->folder + NAME_MAX + 1];
    (void)snprintf(path, sizeof path, "%s/%s", from->folder, name);
    if (file_size(path) < 0) {
        return FAIL(error, HW_ERROR_INPUT, "%s is named as a tile but is not a file; rename it", path);
    }

    image *picture = NULL;
    TRY(add_picture(from->art, name, &picture, error));
    TRY(image_read(path, HW_MAX_TILE_PX, picture, error));
    from->pixels += (size_t)picture->width * (size_t)picture->height;
    if (from->art->count > HW_MAX_TILE_FILES || from->pixels > HW_MAX_ART_PIXELS) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "%s is past the limit of %d pictures or %d pixels; use fewer or smaller ones", path,
                    HW_MAX_TILE_FILES, HW_MAX_ART_PIXELS);
    }
    return HW_OK;
}

hw_status place_art_read(const char *folder, place_art *out, hw_error *error)
{
    reading from = {.art = out};
    (void)snprintf(from.folder, sizeof from.folder, "%s/" PLACE_ART_FOLDER, folder);
    TRY(folder_visit(from.folder, NAME_PATTERN, read_picture, &from, error));
    sort_pictures(out);
    return HW_OK;
}

hw_status place_art_built_in(place_art *out, hw_error *error)
{
    for (const embedded_file *file = built_in_places; file->name != NULL; file++) {
        image *picture = NULL;
        TRY(add_picture(out, file->name, &picture, error));
        TRY(image_decode(file->bytes, file->size, HW_MAX_TILE_PX, picture, error));
    }
    sort_pictures(out);
    return HW_OK;
}

void place_art_free(place_art *art)
{
    for (size_t index = 0; index < art->count; index++) {
        free(art->list[index].picture.pixels);
    }
    free(art->list);
}

hw_status place_art_check_size(const place_art *art, const char *folder, int width, int height,
                               hw_error *error)
{
    for (const place_picture *each = art->list; art->count > 0 && each < art->list + art->count; each++) {
        if (each->picture.width != width || each->picture.height != height) {
            return FAIL(error, HW_ERROR_INPUT,
                        "%s/" PLACE_ART_FOLDER
                        "/%s is %d x %d pixels but the tiles are %d x %d; make all one size",
                        folder, each->file, each->picture.width, each->picture.height, width, height);
        }
    }
    return HW_OK;
}

const place_picture *place_art_find(const place_art *art, const char *name, size_t *count)
{
    const place_picture *first = NULL;
    *count = 0;
    for (size_t index = 0; index < art->count; index++) {
        if (name_equals(name, art->list[index].name)) {
            first = first != NULL ? first : &art->list[index];
            ++*count;
        }
    }
    return first;
}
