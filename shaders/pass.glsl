/* Runs PASS_RULE over a band. An invocation does four cells, so that it alone writes each packed word. */
#pragma once

layout(local_size_x = 64) in;

layout(std430, binding = 5) writeonly restrict buffer OutputBlock
{
    uint words[];
}
outputs[2];

layout(location = 1) uniform int first_row;
layout(location = 2) uniform int cell_count;
layout(location = 3) uniform ivec2 output_bytes; /* For a cell: 1, 2, or 0 where there is no plane. */

#define STORE(plane, quad, values)                                                                           \
    if (output_bytes[plane] == 1) {                                                                          \
        outputs[plane].words[quad] = values.x | values.y << 8 | values.z << 16 | values.w << 24;             \
    } else if (output_bytes[plane] == 2) {                                                                   \
        outputs[plane].words[2 * quad] = values.x | values.y << 16;                                          \
        outputs[plane].words[2 * quad + 1] = values.z | values.w << 16;                                      \
    }

void main()
{
    int quad = int(gl_GlobalInvocationID.x);
    int count = min(cell_count - 4 * quad, 4);
    if (count <= 0) {
        return;
    }

    uvec4 first = uvec4(0u);
    uvec4 second = uvec4(0u);
    for (int index = 0; index < count; index++) {
        int cell = 4 * quad + index;
        Result found = PASS_RULE(0, first_row + cell / tuning.cols, cell % tuning.cols);
        first[index] = uint(found.first);
        second[index] = uint(found.second);
    }
    STORE(0, quad, first)
    STORE(1, quad, second)
}
