/* Checks a GPU's work by doing a part of it again on the CPU, in place. Each fails with HW_ERROR_GPU if the
 * bytes change. */
#pragma once

#include "backend/backend.h"

hw_status sample_band(const pass_request *request, span rows, hw_error *error);

/* For a chain of one window, which delivers one part of its last pass's planes. */
hw_status sample_chain(const pass_chain *chain, hw_error *error);

/* `salt` chooses the part. */
hw_status sample_picture(const sprite_grid *view, hw_rect rect, uint8_t *pixels, size_t stride, uint64_t salt,
                         hw_error *error);

/* The outcome of such a check of `what`, a plural. */
hw_status sample_verdict(bool is_same, const char *what, hw_error *error);
