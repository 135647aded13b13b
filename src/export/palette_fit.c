/* Takes, again and again, the colour that the palette so far serves worst for how common it is. */
#include "export/palette_fit.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    ALL_COLOURS = 1 << 24,
    MOST_DISTINCT = 1 << 21
};

struct palette_fit {
    atomic_uint values[ALL_COLOURS]; /* Each colour's count, and later its index. Few pages are touched. */
    atomic_uint distinct;
    uint32_t codes[MOST_DISTINCT];
};

typedef struct candidate {
    colour own;
    uint32_t weight;
    uint32_t error; /* The square of the distance to the palette's colour `index`. */
    uint8_t index;
} candidate;

static uint32_t code_of(colour pixel)
{
    return (uint32_t)pixel.r | (uint32_t)pixel.g << 8 | (uint32_t)pixel.b << 16;
}

hw_status palette_fit_create(palette_fit **out, hw_error *error)
{
    *out = array_new(1, sizeof **out);
    return *out != NULL ? HW_OK : FAIL_MEMORY(error, "a palette");
}

void palette_fit_free(palette_fit *fit)
{
    free(fit);
}

void palette_fit_count(palette_fit *fit, const colour *pixels, size_t count)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        const uint32_t code = code_of(pixels[first]);
        while (end < count && code_of(pixels[end]) == code) {
            end++;
        }
        if (atomic_fetch_add(&fit->values[code], (unsigned)(end - first)) == 0) {
            const unsigned slot = atomic_fetch_add(&fit->distinct, 1);
            if (slot < MOST_DISTINCT) {
                fit->codes[slot] = code;
            }
        }
    }
}

static uint32_t squared_distance(colour one, colour other)
{
    const int red = one.r - other.r;
    const int green = one.g - other.g;
    const int blue = one.b - other.b;
    return (uint32_t)(red * red + green * green + blue * blue);
}

/* Lets each candidate take the palette's newest colour, and returns the one that is then served worst. The
 * lowest code breaks a tie, since threads list them in any order. */
static const candidate *offer(candidate *all, size_t count, colour newest, int index)
{
    const candidate *worst = all;
    uint64_t most = 0;
    for (candidate *each = all; each < all + count; each++) {
        const uint32_t error = squared_distance(each->own, newest);
        if (error < each->error) {
            each->error = error;
            each->index = (uint8_t)index;
        }
        const uint64_t need = (uint64_t)each->error * each->weight * ALL_COLOURS - code_of(each->own);
        if (each->error > 0 && need > most) {
            most = need;
            worst = each;
        }
    }
    return worst;
}

hw_status palette_fit_choose(palette_fit *fit, uint32_t most_error, colour palette[FITTED_COLOURS], int *size,
                             hw_error *error)
{
    const size_t count = fit->distinct;
    *size = 0;
    if (count == 0 || count > MOST_DISTINCT) {
        return HW_OK;
    }
    candidate *all = array_new(count, sizeof *all);
    if (all == NULL) {
        return FAIL_MEMORY(error, "a palette");
    }
    const candidate *next = all;
    for (size_t index = 0; index < count; index++) {
        const uint32_t code = fit->codes[index];
        /* The root lets a small symbol be heard beside a sea. */
        all[index] = (candidate){{(uint8_t)code, (uint8_t)(code >> 8), (uint8_t)(code >> 16), UINT8_MAX},
                                 .weight = (uint32_t)sqrt(fit->values[code]),
                                 .error = UINT32_MAX};
        next = code > code_of(next->own) ? &all[index] : next;
    }
    for (; *size < FITTED_COLOURS && next->error > 0; ++*size) {
        palette[*size] = next->own;
        next = offer(all, count, next->own, *size);
    }

    uint64_t pixels = 0;
    uint64_t errors = 0;
    for (const candidate *each = all; each < all + count; each++) {
        const uint64_t uses = atomic_exchange(&fit->values[code_of(each->own)], each->index);
        pixels += uses;
        errors += uses * each->error;
    }
    *size = errors <= most_error * pixels ? *size : 0;
    free(all);
    return HW_OK;
}

void palette_fit_map(const palette_fit *fit, const colour *pixels, size_t count, uint8_t *indexes)
{
    for (size_t at = 0; at < count; at++) {
        indexes[at] = (uint8_t)atomic_load_explicit(&fit->values[code_of(pixels[at])], memory_order_relaxed);
    }
}
