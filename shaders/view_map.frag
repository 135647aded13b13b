#version 430 core
/* The viewer's map: a blend of two levels of detail, whose colours are premultiplied. */

layout(binding = 0) uniform sampler2D fine;
layout(binding = 1) uniform sampler2D coarse;
layout(location = 3) uniform float coarse_share;

in vec2 fine_at;
in vec2 coarse_at;
out vec4 colour;

void main()
{
    colour = mix(texture(fine, fine_at), texture(coarse, coarse_at), coarse_share);
}
