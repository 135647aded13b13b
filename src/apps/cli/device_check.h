/* Compares a device's results and speed with the CPU's. */
#pragma once

#include <hexworld/hexworld.h>

enum {
    CHECKED_WORKS = 2, /* The generator and the compositor. */
    MOST_CHECKED_SIZES = 6
};

typedef struct size_timing {
    int side; /* Of a square of cells or pixels. */
    double cpu_seconds, gpu_seconds;
} size_timing;

typedef struct work_check {
    const char *name;
    const char *unit; /* "cells" or "pixels". */
    bool is_same;
    hw_error problem;     /* If not. */
    double start_seconds; /* To open the device and to compile. */
    size_timing sizes[MOST_CHECKED_SIZES];
    int size_count;
} work_check;

typedef struct device_check {
    char cpu_name[256];
    work_check works[CHECKED_WORKS];
} device_check;

/* Times larger and larger sizes for about `seconds` in all. What goes wrong on the device is a finding, and
 * not a failure. */
hw_status device_check_run(int device, int threads, double seconds, device_check *out, hw_error *error);

/* The side from which the device would repay its start, at the speeds of the largest size; 0 for never. */
int64_t work_break_even_side(const work_check *work);
