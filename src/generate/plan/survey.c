/* Histograms of planes. */
#include "generate/plan/survey.h"

#include <string.h>

#include "base/numbers.h"
#include "config/settings.h"

enum {
    BINS_AT_ONCE = 256,
    MOST_CELLS = 1 << 20,
    FEWEST_ROWS = 256
};

void survey_take(const grid *g, const void *plane, int cell_bytes, const uint8_t *ground, int wanted,
                 survey *out)
{
    memset(out, 0, sizeof *out);
    const int stride = max_int(min_int((int)(grid_cell_count(g) / MOST_CELLS), g->rows / FEWEST_ROWS), 1);
    uint32_t total = 0;
    for (int row = stride / 2; row < g->rows; row += stride) {
        const span inside = grid_span(g, row);
        for (uint32_t cell = flat_index(g, row, inside.first); cell < flat_index(g, row, inside.end);
             cell++) {
            if (ground == NULL || ground[cell] == wanted) {
                out->counts[cell_bytes == 1 ? ((const uint8_t *)plane)[cell]
                                            : ((const uint16_t *)plane)[cell]]++;
                total++;
            }
        }
    }
    out->total = total;
}

int survey_level(const survey *found, int64_t share)
{
    const int64_t wanted = (found->total * share + SETTING_ONE / 2) / SETTING_ONE;
    int64_t below = 0;
    int value = 0;
    for (; value + BINS_AT_ONCE < SURVEY_BINS; value += BINS_AT_ONCE) {
        uint32_t sum = 0;
        for (int bin = 0; bin < BINS_AT_ONCE; bin++) {
            sum += found->counts[value + bin];
        }
        if (below + sum >= wanted) {
            break;
        }
        below += sum;
    }
    while (value < SURVEY_BINS - 1 && 2 * (wanted - below) > found->counts[value]) {
        below += found->counts[value++];
    }
    return value;
}
