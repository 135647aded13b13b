/* Collects marks, and draws them all with one call. */
#include "graphics/marks.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "graphics/graphics.h"

extern const embedded_file viewer_font[];

enum {
    MOST_MARKS = 16384, /* Several times what the fullest window has. */
    FIRST_LETTER = ' ',
    LETTER_COUNT = 0x180 - FIRST_LETTER, /* The Latin alphabets. Others show as '?'. */
    FONT_POINTS = 15,
    BASELINE_POINTS = 5, /* Below the middle of a line. */
    OVERSAMPLING = 2,
    SHEET_POINTS = 512
};

typedef enum mark_kind {
    MARK_SHAPE,
    MARK_LETTER,
    MARK_SWATCH
} mark_kind;

/* As the inputs of view_marks.vert. */
typedef struct mark {
    float place[4], part[4], form[4];
    ink colour;
} mark;

struct mark_list {
    GLuint program, vertices, buffer, letter_sheet, swatch_sheet;
    point swatch_px;
    double scale;
    int sheet_px;
    stbtt_packedchar letters[LETTER_COUNT];
    size_t count;
    mark marks[MOST_MARKS];
};

hw_status marks_create(mark_list **out, hw_error *error)
{
    mark_list *self = *out = calloc(1, sizeof *self);
    if (self == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the controls");
    }
    self->swatch_sheet = graphics_texture(GL_RGBA8, SWATCH_PX, SWATCH_PX * MOST_SWATCHES);

    glGenBuffers(1, &self->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    glGenVertexArrays(1, &self->vertices);
    glBindVertexArray(self->vertices);
    glBindVertexBuffer(0, self->buffer, 0, sizeof(mark));
    glVertexBindingDivisor(0, 1);
    const GLuint offsets[] = {offsetof(mark, place), offsetof(mark, part), offsetof(mark, form),
                              offsetof(mark, colour)};
    for (GLuint input = 0; input < sizeof offsets / sizeof *offsets; input++) {
        const bool is_ink = offsets[input] == offsetof(mark, colour);
        glEnableVertexAttribArray(input);
        glVertexAttribFormat(input, 4, is_ink ? GL_UNSIGNED_BYTE : GL_FLOAT, is_ink, offsets[input]);
        glVertexAttribBinding(input, 0);
    }
    return graphics_program("view_marks", &self->program, error);
}

void marks_set_swatches(mark_list *self, const swatches *tiles)
{
    self->swatch_px = (point){tiles->width, tiles->height};
    glBindTexture(GL_TEXTURE_2D, self->swatch_sheet);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SWATCH_PX, SWATCH_PX * tiles->count, GL_RGBA, GL_UNSIGNED_BYTE,
                    tiles->pixels);
}

hw_status marks_set_scale(mark_list *self, double pixels_per_point, hw_error *error)
{
    if (pixels_per_point == self->scale) {
        return HW_OK;
    }
    const int side = SHEET_POINTS * (int)ceil(pixels_per_point);
    unsigned char *sheet = malloc((size_t)side * (size_t)side);
    stbtt_pack_context packer;
    if (sheet == NULL || !stbtt_PackBegin(&packer, sheet, side, side, 0, 1, NULL)) {
        free(sheet);
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the font");
    }
    stbtt_PackSetOversampling(&packer, OVERSAMPLING, 1);
    (void)stbtt_PackFontRange(&packer, viewer_font[0].bytes, 0, (float)(FONT_POINTS * pixels_per_point),
                              FIRST_LETTER, LETTER_COUNT, self->letters);
    stbtt_PackEnd(&packer);

    glDeleteTextures(1, &self->letter_sheet);
    self->letter_sheet = graphics_texture(GL_R8, side, side);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RED, GL_UNSIGNED_BYTE, sheet);
    free(sheet);
    self->sheet_px = side;
    self->scale = pixels_per_point;
    return HW_OK;
}

void marks_clear(mark_list *self)
{
    self->count = 0;
}

void marks_draw(mark_list *self, mat4 projection)
{
    glUseProgram(self->program);
    glUniformMatrix4fv(0, 1, GL_FALSE, projection[0]);
    graphics_bind(0, self->letter_sheet, 0);
    graphics_bind(1, self->swatch_sheet, 0);
    glBindVertexArray(self->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(self->count * sizeof(mark)), self->marks, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)self->count);
}

static void add_mark(mark_list *self, rect pixels, mark added)
{
    const point centre = rect_centre(pixels);
    const float place[] = {(float)centre.x, (float)centre.y, (float)pixels.width / 2,
                           (float)pixels.height / 2};
    memcpy(added.place, place, sizeof place);
    if (self->count < MOST_MARKS && pixels.width > 0 && pixels.height > 0) {
        self->marks[self->count++] = added;
    }
}

static rect whole_pixels(const mark_list *self, rect area)
{
    const point start = {round(area.x * self->scale), round(area.y * self->scale)};
    return (rect){start.x, start.y, round((area.x + area.width) * self->scale) - start.x,
                  round((area.y + area.height) * self->scale) - start.y};
}

void marks_rect(mark_list *self, rect area, double radius, ink colour)
{
    add_mark(self, whole_pixels(self, area),
             (mark){.form = {1, 0, (float)(radius * self->scale), MARK_SHAPE}, .colour = colour});
}

void marks_line(mark_list *self, point from, point to, double width, ink colour)
{
    const double angle = atan2(to.y - from.y, to.x - from.x);
    const double radius = width / 2 * self->scale;
    const rect middle = {(from.x + to.x) / 2 * self->scale, (from.y + to.y) / 2 * self->scale, 0, 0};
    const double half_length = hypot(to.x - from.x, to.y - from.y) / 2 * self->scale;
    add_mark(
        self, rect_inset(middle, -half_length - radius, -radius),
        (mark){.form = {(float)cos(angle), (float)sin(angle), (float)radius, MARK_SHAPE}, .colour = colour});
}

void marks_swatch(mark_list *self, rect area, int32_t terrain)
{
    const rect room = whole_pixels(self, area);
    const point size = self->swatch_px;
    const double fit = fmin(room.width / size.x, room.height / size.y);
    const double zoom = fit < 1 ? fit : floor(fit);
    const float top = (float)terrain * SWATCH_PX;
    add_mark(self,
             (rect){room.x + floor((room.width - size.x * zoom) / 2),
                    room.y + floor((room.height - size.y * zoom) / 2), size.x * zoom, size.y * zoom},
             (mark){.part = {0, top, (float)size.x, top + (float)size.y}, .form = {1, 0, 0, MARK_SWATCH}});
}

/* Steps over one letter of UTF-8, and gives its place in the font. */
static int read_letter(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    do {
        ++*text;
    } while (continues_letter(**text));
    const ptrdiff_t length = *text - (const char *)bytes;
    const int code = length == 1 ? bytes[0] : length == 2 ? (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f) : '?';
    return (code >= FIRST_LETTER && code < FIRST_LETTER + LETTER_COUNT ? code : '?') - FIRST_LETTER;
}

double marks_measure(const mark_list *self, const char *text, size_t length)
{
    double width = 0;
    for (const char *next = text; *next != '\0' && (size_t)(next - text) < length;) {
        width += self->letters[read_letter(&next)].xadvance;
    }
    return width / self->scale;
}

/* How many bytes fit in `width`: a letter at least. */
static size_t fitting_length(const mark_list *self, const char *text, double width)
{
    const char *end = text;
    for (const char *next = text; *next != '\0'; end = next) {
        width -= self->letters[read_letter(&next)].xadvance / self->scale;
        if (width < 0 && end > text) {
            break;
        }
    }
    return (size_t)(end - text);
}

static void write_line(mark_list *self, point middle_left, ink colour, const char *text, size_t length)
{
    float x = (float)round(middle_left.x * self->scale);
    float y = (float)round((middle_left.y + BASELINE_POINTS) * self->scale);
    for (const char *next = text; next < text + length;) {
        stbtt_aligned_quad quad;
        stbtt_GetPackedQuad(self->letters, self->sheet_px, self->sheet_px, read_letter(&next), &x, &y, &quad,
                            0);
        add_mark(self, (rect){quad.x0, quad.y0, quad.x1 - quad.x0, quad.y1 - quad.y0},
                 (mark){.part = {quad.s0, quad.t0, quad.s1, quad.t1},
                        .form = {1, 0, 0, MARK_LETTER},
                        .colour = colour});
    }
}

void marks_text(mark_list *self, rect area, alignment align, ink colour, const char *text)
{
    static const char dots[] = "...";
    static const double shares_before[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    const double spare = area.width - marks_measure(self, text, SIZE_MAX);
    const double dots_width = marks_measure(self, dots, SIZE_MAX);
    const double y = rect_centre(area).y;
    if (spare > -1) {
        write_line(self, (point){area.x + spare * shares_before[align], y}, colour, text, strlen(text));
    } else if (area.width > 2 * dots_width) {
        const size_t length = fitting_length(self, text, area.width - dots_width);
        write_line(self, (point){area.x, y}, colour, text, length);
        write_line(self, (point){area.x + marks_measure(self, text, length), y}, colour, dots, strlen(dots));
    }
}

double marks_paragraph(mark_list *self, rect area, ink colour, const char *text)
{
    double height = 0;
    while (*text != '\0') {
        size_t length = fitting_length(self, text, area.width);
        const char *space = text[length] != '\0' ? memrchr(text + 1, ' ', length) : NULL;
        length = space != NULL ? (size_t)(space - text) : length;
        if (colour != 0) {
            write_line(self, (point){area.x, area.y + height + LINE_HEIGHT / 2.0}, colour, text, length);
        }
        text += length + (text[length] == ' ');
        height += LINE_HEIGHT;
    }
    return height;
}
