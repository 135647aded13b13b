/* The default yields, and the file of a user's own. */
#include "places/yields.h"

#include <string.h>

#include "base/error.h"
#include "config/names.h"
#include "config/number.h"
#include "config/statement.h"

enum {
    MOST_YIELD = 1000
};

const yield_table default_yields = {.tiles = {[HW_TILE_WHEAT] = 5,
                                              [HW_TILE_GRASS] = 4,
                                              [HW_TILE_FOREST] = 3,
                                              [HW_TILE_HILLS] = 3,
                                              [HW_TILE_CLAY] = 2,
                                              [HW_TILE_JUNGLE] = 2,
                                              [HW_TILE_TAIGA] = 2,
                                              [HW_TILE_SHALLOW_WATER] = 2,
                                              [HW_TILE_DIRT] = 1,
                                              [HW_TILE_SWAMP] = 1,
                                              [HW_TILE_SWAMP_REEDS] = 1,
                                              [HW_TILE_SWAMP_PADS] = 1,
                                              [HW_TILE_WATER] = 1},
                                    .river = 1};

typedef struct yields_reader {
    yield_table *yields;
    int line;
    int lines[HW_TILE_COUNT + 1]; /* That gave each tile, and last the river; or 0. */
    bool has_lines;
} yields_reader;

/* A spreadsheet parts a tile from its yield with a comma, a semicolon or a tab, which is a space by now. */
static void make_statement(char *line)
{
    char *end = line + strcspn(line, "#");
    while (end > line && strchr(" ,;", end[-1]) != NULL) {
        end--;
    }
    *end = '\0';
    char *sign = strpbrk(line, "=:,;");
    sign = sign != NULL ? sign : strrchr(line, ' ');
    if (sign != NULL && sign > line && *sign != ':') {
        *sign = '=';
    }
}

static hw_status read_statement(yields_reader *reader, const statement *said, hw_error *error)
{
    static const char *const headers[] = {"sep", "tile", "terrain", "name", NULL};
    TRY(statement_check(said, error));
    if (!reader->has_lines && name_index(said->key, headers) >= 0) {
        return HW_OK;
    }
    int64_t number = 0;
    if (said->value == NULL || number_may_be_grouped(said->value) ||
        number_parse(said->value, 0, &number) != NUMBER_EXACT || number < 0 || number > MOST_YIELD) {
        return FAIL(error, HW_ERROR_INPUT, "write a tile and a whole number from 0 to %d, as in wheat = 5",
                    MOST_YIELD);
    }

    hw_tile tile = HW_TILE_NONE;
    const bool is_river = name_equals(said->key, "river");
    TRY(is_river ? HW_OK : hw_tile_from_name(said->key, &tile, error));
    int *yield = is_river ? &reader->yields->river : &reader->yields->tiles[tile];
    int *line = &reader->lines[is_river ? HW_TILE_COUNT : tile];
    if (*line != 0 && *yield != number) {
        return FAIL(error, HW_ERROR_INPUT, "%s has another yield on line %d; keep one of the two", said->key,
                    *line);
    }
    *yield = is_river || tile != HW_TILE_NONE ? (int)number : 0;
    *line = reader->line;
    reader->has_lines = true;
    return HW_OK;
}

hw_status yields_parse(char *text, yield_table *out, hw_error *error)
{
    *out = default_yields;
    yields_reader reader = {.yields = out};
    while (text != NULL) {
        char *line = strsep(&text, "\n");
        line += strspn(line, " ,");
        reader.line++;
        make_statement(line);
        statement said;
        hw_error cause;
        if (statement_next(&(statement_reader){.next = line}, &said) &&
            read_statement(&reader, &said, &cause) != HW_OK) {
            return FAIL(error, HW_ERROR_INPUT, "line %d: %s", reader.line, cause.message);
        }
    }
    return reader.has_lines
               ? HW_OK
               : FAIL(error, HW_ERROR_INPUT, "there are no yields in it; write lines such as wheat = 5");
}
