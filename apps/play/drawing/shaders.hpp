#pragma once

// GLSL 3.30. Colours are linear until a fragment shader's last line.

namespace sinew::play::shaders {

inline constexpr const char* surface_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 coordinate;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in mat4 matrix;
layout(location = 8) in vec4 instance_color;
uniform mat4 view_projection;
out vec3 place, own_place, smooth_normal;
out vec2 texture_place;
out vec4 color;

void main() {
    // The cofactors turn a normal under any scale.
    mat3 m = mat3(matrix);
    smooth_normal = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
    place = (matrix * vec4(position, 1)).xyz;
    own_place = position;
    texture_place = coordinate;
    color = vertex_color * instance_color;
    gl_Position = view_projection * vec4(place, 1);
})";

inline constexpr const char* shadow_fragment = R"(
in vec2 texture_place;
in vec4 color;
uniform sampler2D image;
uniform float alpha_cutoff;

void main() {
    if (alpha_cutoff > 0.0 && color.a * texture(image, texture_place).a < alpha_cutoff) discard;
})";

inline constexpr const char* surface_fragment = R"(
in vec3 place, own_place, smooth_normal;
in vec2 texture_place;
in vec4 color;
uniform sampler2D image;
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow_map;
uniform vec3 eye, sun, sky;
uniform float alpha_cutoff, roughness, chequer_size, shadow_texel, fog_distance;
uniform bool has_image;
out vec4 result;

// From -1 to 1, and 0 where the squares are too small to see.
float chequer() {
    vec3 cells = own_place / chequer_size + 0.003;
    vec3 blur = fwidth(cells) + 1e-6;
    vec3 wave = clamp((abs(fract(cells / 2.0 - 0.25) - 0.5) * 4.0 - 1.0) / blur, -1.0, 1.0) * clamp(1.5 - blur, 0.0, 1.0);
    return wave.x * wave.y * wave.z;
}

float sunlight(vec3 facing) {
    // Out along the normal, so that a surface does not shade itself.
    vec3 at = (to_shadow_map * vec4(place + 2.0 * shadow_texel * facing, 1)).xyz;
    vec2 step = 0.7 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) lit += texture(shadow_map, vec3(at.xy + step * vec2(i % 2 * 2 - 1, i / 2 * 2 - 1), min(at.z, 1.0)));
    return mix(lit / 4.0, 1.0, smoothstep(0.44, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5))));
}

void main() {
    vec4 albedo = has_image ? color * texture(image, texture_place) : color;
    if (chequer_size > 0.0) albedo.rgb *= 1.0 + 0.09 * chequer();
    // Both sides are lit, as the one that faces the eye.
    vec3 facing = normalize(cross(dFdx(place), dFdy(place)));
    if (albedo.a < alpha_cutoff) discard;
    vec3 n = smooth_normal == vec3(0) ? facing : normalize(faceforward(smooth_normal, -facing, smooth_normal));

    float direct = max(dot(n, sun), 0.0) * sunlight(facing);
    float shininess = 2.0 / max(pow(roughness, 4.0), 0.01);
    float gloss = 0.02 * (shininess + 8.0) / 8.0 * pow(max(dot(n, normalize(sun + normalize(eye - place))), 0.0), shininess);
    vec3 ambient = mix(vec3(0.2, 0.19, 0.18), vec3(0.38, 0.42, 0.5), n.y * 0.5 + 0.5);
    vec3 lit = albedo.rgb * ambient + direct * vec3(0.95, 0.9, 0.8) * (albedo.rgb + gloss);
    float far = distance(eye, place) / fog_distance;
    result = vec4(pow(mix(sky, lit, exp(-far * far)), vec3(1.0 / 2.2)), albedo.a);
})";

inline constexpr const char* line_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_color;
uniform mat4 view_projection;
out vec4 color;

void main() {
    color = vertex_color;
    gl_Position = view_projection * vec4(position, 1);
    // A little nearer, so that an outline wins over the face that it lies on.
    gl_Position.z -= 0.0002 * gl_Position.w;
})";

inline constexpr const char* line_fragment = R"(
in vec4 color;
uniform float opacity;
out vec4 result;

void main() {
    result = vec4(color.rgb, color.a * opacity);
})";

} // namespace sinew::play::shaders
