/* Composites with the fragment shader, in blocks that fit the texture limit. The caller's thread lists a
 * block's stamps and checks its pixels, while the device draws others. */
#include <stdlib.h>
#include <string.h>

#include "backend/gl/gl_device.h"
#include "backend/gl/gl_stamps.h"
#include "backend/sample.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "os/machine.h"

enum {
    MOST_BLOCK_BYTES_ACROSS = 16384,
    MOST_BLOCK_ROWS = 512,
    BLOCKS_AT_ONCE = 4,
    RECEIPT_ROWS = 1,
    LEAST_PAGE_BITS = 6,
    MOST_PAGES = 2048,
    /* llvmpipe silently ends an invocation's loops after 65,535 turns. */
    MOST_SPRITES_PER_FRAGMENT = 8192
};

/* The locations in composite.frag. */
enum {
    UNIFORM_ORIGIN,
    UNIFORM_STAMP_COLS,
    UNIFORM_TILE_PX,
    UNIFORM_SPACING,
    UNIFORM_ATLAS_FORM,
    UNIFORM_BLOCK_SIZE,
    UNIFORM_RECEIPT
};

typedef struct block {
    gl_job job;
    const sprite_grid *view;
    hw_rect rect;
    block_stamps listed;
    uint8_t *pixels;
    size_t stride;
} block;

/* An integer texture is incomplete, and reads as zeros, unless it is unfiltered. */
static void bind_texture(const GladGLContext *gl, GLenum unit, GLenum kind, GLuint texture)
{
    gl->ActiveTexture(unit);
    gl->BindTexture(kind, texture);
    gl->TexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static hw_status load_atlas(gl_device *device, const atlas *sprites, hw_error *error)
{
    const GladGLContext *gl = &device->context.gl;
    int bits = LEAST_PAGE_BITS;
    while (sprites->size >> 2 * bits >= MOST_PAGES * sizeof(GLuint)) {
        bits++;
    }
    if (1 << bits > device->texture_limit) {
        return FAIL(error, HW_ERROR_GPU, "this art needs textures of %d texels a side; use --backend cpu",
                    1 << bits);
    }

    const size_t page_bytes = sizeof(GLuint) << 2 * bits;
    const size_t pages = sprites->size / page_bytes + 1;
    uint8_t *padded = array_new(pages, page_bytes);
    if (padded == NULL) {
        return FAIL_MEMORY(error, "the atlas");
    }
    memcpy(padded, sprites->bytes, sprites->size);
    bind_texture(gl, GL_TEXTURE1, GL_TEXTURE_2D_ARRAY, device->objects.atlas_pages);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R32UI, 1 << bits, 1 << bits, (GLsizei)pages, 0, GL_RED_INTEGER,
                   GL_UNSIGNED_INT, padded);
    free(padded);
    gpu_count(&device->base, COUNTER_BYTES_UP, pages * page_bytes);
    device->loaded_atlas = sprites;
    device->objects.page_bits = bits;
    return HW_OK;
}

static hw_status prepare(gl_device *device, const atlas *sprites, hw_error *error)
{
    const GladGLContext *gl = &device->context.gl;
    gl_objects *objects = &device->objects;
    TRY(gl_use_program(device, picture_program(sprites), error));
    if (objects->framebuffer == 0) {
        gl->GenFramebuffers(1, &objects->framebuffer);
        gl->GenVertexArrays(1, &objects->vertex_array);
        gl->GenTextures(1, &objects->target);
        gl->GenTextures(1, &objects->atlas_pages);
        gl->BindFramebuffer(GL_FRAMEBUFFER, objects->framebuffer);
        gl->BindVertexArray(objects->vertex_array);
        gl->Disable(GL_DITHER);
    }
    return device->loaded_atlas == sprites ? HW_OK : load_atlas(device, sprites, error);
}

static void fit_target(gl_device *device, int width, int height)
{
    const GladGLContext *gl = &device->context.gl;
    gl_objects *objects = &device->objects;
    if (width > objects->target_w || height > objects->target_h) {
        objects->target_w = max_int(width, objects->target_w);
        objects->target_h = max_int(height, objects->target_h);
        bind_texture(gl, GL_TEXTURE2, GL_TEXTURE_2D, objects->target);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, objects->target_w, objects->target_h, 0,
                       GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
        gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, objects->target, 0);
        gpu_count(&device->base, COUNTER_BUFFERS_MADE, 1);
    }
    gl->Viewport(0, 0, width, height);
}

/* As bins, these words would ask for the longest search. */
static uint32_t *rubbish_for(gl_texture size)
{
    const size_t count = (size_t)size.cols * (size_t)size.rows * (size_t)size.layers;
    uint32_t *words = array_new(count, sizeof *words);
    for (size_t index = 0; words != NULL && index < count; index++) {
        words[index] = 0x7ffff000;
    }
    return words;
}

static void load_words(gl_device *device, GLenum unit, gl_texture *texture, gl_texture size,
                       const void *words)
{
    const GladGLContext *gl = &device->context.gl;
    const double start = machine_seconds();
    if (texture->name == 0) {
        gl->GenTextures(1, &texture->name);
    }
    bind_texture(gl, unit, GL_TEXTURE_2D_ARRAY, texture->name);
    if (size.cols > texture->cols || size.rows > texture->rows || size.layers > texture->layers) {
        *texture = (gl_texture){max_int(texture->cols, size.cols), max_int(texture->rows, size.rows),
                                max_int(texture->layers, size.layers), texture->name};
        uint32_t *rubbish = device->poison ? rubbish_for(*texture) : NULL;
        gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R32UI, texture->cols, texture->rows, texture->layers, 0,
                       GL_RED_INTEGER, GL_UNSIGNED_INT, rubbish);
        free(rubbish);
        gpu_count(&device->base, COUNTER_BUFFERS_MADE, 1);
    }
    gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, size.cols, size.rows, size.layers, GL_RED_INTEGER,
                      GL_UNSIGNED_INT, words);
    gpu_count(&device->base, COUNTER_BYTES_UP,
              (size_t)size.cols * (size_t)size.rows * (size_t)size.layers * sizeof(GLuint));
    runtime_add_detail(device->rt, "gl upload", machine_seconds() - start);
}

static void draw(gl_device *device, const block *part, uint32_t receipt)
{
    const GladGLContext *gl = &device->context.gl;
    const sprite_grid *view = part->view;
    const hw_region cells = part->listed.cells;
    gl->Uniform2i(UNIFORM_ORIGIN, part->rect.x - sprite_grid_x(view, 0, cells.col),
                  part->rect.y - sprite_grid_y(view, cells.row));
    gl->Uniform1i(UNIFORM_STAMP_COLS, cells.cols);
    gl->Uniform2i(UNIFORM_TILE_PX, view->layout.tile_w, view->layout.tile_h);
    gl->Uniform3i(UNIFORM_SPACING, view->layout.step_x, view->layout.row_step_y, view->layout.row_off_x);
    gl->Uniform2i(UNIFORM_ATLAS_FORM, (GLint)view->sprites->row_bytes, device->objects.page_bits);
    gl->Uniform2i(UNIFORM_BLOCK_SIZE, part->listed.bin_cols, part->rect.height);
    gl->Uniform1ui(UNIFORM_RECEIPT, receipt);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gpu_count(&device->base, COUNTER_DRAWS, 1);
}

/* The receipt fills one more row, below the block. */
static hw_status issue_block(gl_device *device, gl_slot *slot, const gl_job *job, hw_error *error)
{
    const GladGLContext *gl = &device->context.gl;
    const block *part = (const block *)job;
    const int row_bytes = part->rect.width * part->view->sprites->pixel_bytes;
    const int fragments = ceil_div(row_bytes, FRAGMENT_BYTES);
    const int rows = part->rect.height + RECEIPT_ROWS;
    const size_t stride = (size_t)fragments * FRAGMENT_BYTES;
    slot->result_bytes = (size_t)rows * stride;
    slot->receipt_at = slot->result_bytes - sizeof slot->receipt;
    slot->receipt = (uint32_t)hash_mix(job->serial) | 1;
    slot->deliveries[slot->delivery_count++] = (gl_delivery){.from_stride = stride,
                                                             .to = part->pixels,
                                                             .to_stride = part->stride,
                                                             .row_bytes = (size_t)row_bytes,
                                                             .rows = (size_t)part->rect.height};

    TRY(prepare(device, part->view->sprites, error));
    gl_slot_start_timer(device, slot);
    fit_target(device, fragments, rows);
    const block_stamps *listed = &part->listed;
    load_words(device, GL_TEXTURE0, &slot->stamps,
               (gl_texture){listed->cells.cols, listed->cells.rows, part->view->layer_count, 0},
               listed->stamps);
    load_words(device, GL_TEXTURE3, &slot->bins, (gl_texture){listed->bin_cols, listed->bin_rows, 1, 0},
               listed->bins);
    draw(device, part, slot->receipt);
    gl_fit_buffer(device, &slot->results, slot->result_bytes, GL_STREAM_READ);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, slot->results.name);
    gl->ReadPixels(0, 0, fragments, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
    return HW_OK;
}

static hw_status submit_block(gl_device *device, block *part, hw_error *error)
{
    part->job = (gl_job){.doing = "drawing", .timing = "gl composite", .issue = issue_block};
    const hw_status status = block_stamps_list(part->view, part->rect, &part->listed, error);
    if (status != HW_OK) {
        block_stamps_free(&part->listed);
        return status;
    }
    gl_submit(device, &part->job);
    return HW_OK;
}

/* Waits for a block even if another has failed. Returns the first failure. */
static hw_status finish_block(gl_device *device, block *part, hw_status so_far, hw_error *error)
{
    const hw_status status = gl_await(device, &part->job, so_far == HW_OK ? error : NULL);
    block_stamps_free(&part->listed);
    TRY(so_far);
    TRY(status);
    return sample_picture(part->view, part->rect, part->pixels, part->stride, part->job.serial, error);
}

/* The largest block whose pixels and stamps both fit textures. */
static hw_status choose_block(const gl_device *device, const sprite_grid *view, int *width, int *height,
                              hw_error *error)
{
    const layout *at = &view->layout;
    const int limit = device->texture_limit;
    const int reach_cols = (at->tile_w + at->row_off_x + FRAGMENT_BYTES) / at->step_x + 2;
    const int reach_rows = (at->tile_h + view->top_px) / at->row_step_y + 3;
    if (max_int(reach_cols, reach_rows) >= limit ||
        reach_cols * reach_rows * view->layer_count > MOST_SPRITES_PER_FRAGMENT) {
        return FAIL(
            error, HW_ERROR_GPU,
            "tiles overlap too deeply for the GPU; raise step_x and row_step_y, or use --backend cpu");
    }
    *width = min_int(min_int(limit * FRAGMENT_BYTES, MOST_BLOCK_BYTES_ACROSS) / view->sprites->pixel_bytes,
                     (limit - reach_cols) * at->step_x);
    *height = min_int(min_int(limit - RECEIPT_ROWS, MOST_BLOCK_ROWS), (limit - reach_rows) * at->row_step_y);
    return HW_OK;
}

hw_status gl_composite(gpu *self, const sprite_grid *view, hw_rect rect, uint8_t *pixels, size_t stride,
                       hw_error *error)
{
    gl_device *device = (gl_device *)self;
    int width = 0;
    int height = 0;
    TRY(choose_block(device, view, &width, &height, error));
    const int across = ceil_div(rect.width, width);
    const int64_t count = (int64_t)across * ceil_div(rect.height, height);

    block ring[BLOCKS_AT_ONCE];
    int64_t submitted = 0;
    int64_t finished = 0;
    hw_status status = HW_OK;
    while (finished < submitted || (status == HW_OK && submitted < count)) {
        if (status != HW_OK || submitted == count || submitted - finished == BLOCKS_AT_ONCE) {
            status = finish_block(device, &ring[finished++ % BLOCKS_AT_ONCE], status, error);
            continue;
        }
        const int x = (int)(submitted % across) * width;
        const int y = (int)(submitted / across) * height;
        block *part = &ring[submitted % BLOCKS_AT_ONCE];
        *part =
            (block){.view = view,
                    .rect = {rect.x + x, rect.y + y, min_int(width, rect.width - x),
                             min_int(height, rect.height - y)},
                    .pixels = pixels + (size_t)y * stride + (size_t)x * (size_t)view->sprites->pixel_bytes,
                    .stride = stride};
        status = submit_block(device, part, error);
        submitted += status == HW_OK;
    }
    return status;
}
