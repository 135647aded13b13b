/* What the rules are written over, for a compute shader. src/backend/cpu/lanes.h is its twin. */
#pragma once

#define RULE
#define STRUCT
#define vint int
#define vuint uint
#define vbool bool
#define as_int(value) int(value)
#define as_uint(value) uint(value)
#define one_uint(value) uint(value)
#define splat(value) (value)
#define pick(condition, a, b) ((condition) ? (a) : (b))
#define both(a, b) ((a) && (b))
#define either(a, b) ((a) || (b))
#define any_lane(condition) (condition)
#define lanes_from(col) (col)
#define odd_lanes(col, east) (((col) + (east)) & 1)

int dot_halves(int a, int b)
{
    return bitfieldExtract(a, 0, 16) * bitfieldExtract(b, 0, 16) + (a >> 16) * (b >> 16);
}

/* Sixteen times the base 2 logarithm, in straight pieces between the powers of two, for 1 to 2^24. */
int log_of(int value)
{
    int doublings = findMSB(value);
    return 16 * doublings + (((value << 4) >> doublings) & 15);
}

/* Its reverse, rounded down, for -2,000 up to 26 doublings. */
int power_of_two(int logarithm)
{
    return logarithm < 0 ? 0 : ((16 + (logarithm & 15)) << (logarithm >> 4)) >> 4;
}

#include "rules/tuning.h"
#include "rules/window.h"

/* What C passes by pointer is global here. */
#define Job int
#define TUNING tuning

layout(std140, binding = 0) uniform TuningBlock
{
    Tuning tuning;
};

/* dispatch_block in src/backend/gl/gl_pass.h is its twin. */
layout(std140, binding = 1) uniform Dispatch
{
    ivec2 input_shapes[5]; /* In a chain: the columns, and the last cell. */
    ivec2 output_bytes;    /* For a cell: 1, 2, 4, or 0 where there is no plane. */
    int first_row, cols, cell_count;
    int first_quad; /* Where the outputs start in their buffers, in fours of cells. */
    Window window;
}
dispatch;

/* Each plane holds a band of rows or a window, packed as on the host. */
layout(std430, binding = 0) readonly restrict buffer InputBlock
{
    uint words[];
}
inputs[5];

uint input_index(int row, int col)
{
    return uint((row - dispatch.first_row) * tuning.cols + col);
}

#define FETCH(plane, bit, mask) int((inputs[plane].words[(bit) >> 5] >> ((bit)&31u)) & (mask))
#define fetch8(plane, row, col) FETCH(plane, input_index(row, col) * 8u, 0xffu)
#define fetch16(plane, row, col) FETCH(plane, input_index(row, col) * 16u, 0xffffu)

struct Result {
    int first, second;
};
#define result Result
