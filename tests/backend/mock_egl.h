/* A libEGL.so.1 that passes everything to the real one, until it is told to fail as a GPU can. A program that
 * is not linked with it sets MOCK_EGL to the three numbers below, in order. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef enum mock_fault {
    FAULT_NONE,
    FAULT_DEAD,       /* Shaders do not run, and nothing says so. */
    FAULT_WRONG_BITS, /* They run, but what is read back is off by one. */
    FAULT_ERROR,      /* glGetError has one. */
    FAULT_RESET,      /* Only the reset status shows it. */
    FAULT_HANG,       /* Fences never pass. */
    FAULT_COUNT
} mock_fault;

typedef struct mock_controls {
    atomic_int fault;
    atomic_int sound_calls; /* The dispatches and draws that are left before the fault; then negative. */
    atomic_int is_hardware; /* llvmpipe passes for a real GPU. */

    atomic_int contexts_made;
    atomic_bool is_under_wsl; /* Its renderer is hardware's, though EGL lists it as software. */
} mock_controls;

extern __attribute__((visibility("default"))) mock_controls mock_egl;
