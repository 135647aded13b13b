#version 430 core
/* The viewer's map: a rectangle of the window, and where it lies in two tiles. */

layout(location = 0) uniform mat4 placement; /* From the unit square to clip space. */
layout(location = 1) uniform vec4 fine_part; /* Left, top, right and bottom, in texture coordinates. */
layout(location = 2) uniform vec4 coarse_part;

out vec2 fine_at;
out vec2 coarse_at;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    fine_at = mix(fine_part.xy, fine_part.zw, corner);
    coarse_at = mix(coarse_part.xy, coarse_part.zw, corner);
    gl_Position = placement * vec4(corner, 0.0, 1.0);
}
