/* Runs PASS_RULE over a band or a window. An invocation does four cells, so that it alone writes each packed
 * word. */
#pragma once

layout(local_size_x = 64) in;

layout(std430, binding = 5) writeonly restrict buffer OutputBlock
{
    uint words[];
}
outputs[2];

/* Counts the work groups that have run, so that the host can tell if a device skips any. */
layout(std430, binding = 7) restrict buffer CounterBlock
{
    uint groups_run;
};

#define STORE(plane, quad, values)                                                                           \
    if (dispatch.output_bytes[plane] == 1) {                                                                 \
        outputs[plane].words[quad] = values.x | values.y << 8 | values.z << 16 | values.w << 24;             \
    } else if (dispatch.output_bytes[plane] == 2) {                                                          \
        outputs[plane].words[2 * quad] = values.x | values.y << 16;                                          \
        outputs[plane].words[2 * quad + 1] = values.z | values.w << 16;                                      \
    } else if (dispatch.output_bytes[plane] == 4) {                                                          \
        for (int index = 0; index < 4; index++) {                                                            \
            outputs[plane].words[4 * quad + index] = values[index];                                          \
        }                                                                                                    \
    }

void main()
{
    int quad = int(gl_GlobalInvocationID.x);
    int count = min(dispatch.cell_count - 4 * quad, 4);
    if (count <= 0) {
        return;
    }

    uvec4 first = uvec4(0u);
    uvec4 second = uvec4(0u);
    for (int index = 0; index < count; index++) {
        int cell = 4 * quad + index;
        Result found = PASS_RULE(0, dispatch.first_row + cell / dispatch.cols, cell % dispatch.cols);
        first[index] = uint(found.first);
        second[index] = uint(found.second);
    }
    quad += dispatch.first_quad;
    STORE(0, quad, first)
    STORE(1, quad, second)
    if (gl_LocalInvocationIndex == 0u) {
        atomicAdd(groups_run, 1u);
    }
}
