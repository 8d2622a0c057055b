#include "renderer.hpp"

#include "shaders.hpp"

#include <epoxy/gl.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>
#include <cstddef>

namespace sinew::play {
namespace {

constexpr int shadow_map_size = 2048;
constexpr glm::vec3 towards_sun{-0.36F, 0.8F, 0.48F};
constexpr glm::vec3 sky_color{0.52F, 0.62F, 0.75F};

/// Sets the uniforms of the program that it puts to use.
class Uniforms {
public:
    explicit Uniforms(const GpuName& program) : program_(*program) { glUseProgram(program_); }

    void set(const char* name, int value) const { glUniform1i(place(name), value); }
    void set(const char* name, float value) const { glUniform1f(place(name), value); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(place(name), 1, glm::value_ptr(value)); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(place(name), 1, GL_FALSE, glm::value_ptr(value));
    }

private:
    [[nodiscard]] GLint place(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_;
};

void draw_batches(const Picture& picture, const Uniforms& uniforms, bool blended) {
    for (const auto& [mesh, surface, instances] : picture.batches) {
        if (surface.blend != blended) continue;
        glBindTexture(GL_TEXTURE_2D, surface.image ? *surface.image : 0);
        uniforms.set("has_image", surface.image ? 1 : 0);
        uniforms.set("roughness", surface.roughness);
        uniforms.set("alpha_cutoff", surface.alpha_cutoff);
        uniforms.set("chequer_size", surface.chequer_size);
        mesh->draw(instances);
    }
}

/// It moves by whole texels, so that the edges of shadows do not crawl as the camera follows something.
glm::mat4 view_from_sun(glm::vec3 target, float reach) {
    const glm::mat4 turn = glm::lookAt(towards_sun, glm::vec3(0), glm::vec3(0, 1, 0));
    const float texel = 2 * reach / shadow_map_size;
    const glm::vec3 at = glm::round(glm::vec3(turn * glm::vec4(target, 1)) / texel) * texel;
    return glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach, -at.z - 3 * reach, -at.z + 3 * reach) *
           turn;
}

} // namespace

void Picture::clear() {
    batches.clear();
    overlay.clear();
    passing_in_use_ = 0;
}

const GpuMesh* Picture::passing_mesh(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices) {
    if (passing_in_use_ == passing_.size()) passing_.emplace_back();
    GpuMesh& mesh = passing_[passing_in_use_++];
    mesh.upload(vertices, indices);
    return &mesh;
}

Renderer::Renderer()
    : surface_program_(new_program(shaders::surface_vertex, shaders::surface_fragment)),
      shadow_program_(new_program(shaders::surface_vertex, shaders::shadow_fragment)),
      line_program_(new_program(shaders::line_vertex, shaders::line_fragment)) {
    glBindTexture(GL_TEXTURE_2D, *shadow_map_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_map_size, shadow_map_size, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, *shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, *shadow_map_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);

    glBindVertexArray(*line_array_);
    glBindBuffer(GL_ARRAY_BUFFER, *line_buffer_);
    set_attribute(0, 3, sizeof(DebugVertex), offsetof(DebugVertex, position));
    set_attribute(1, 4, sizeof(DebugVertex), offsetof(DebugVertex, color), Component::NormalisedByte);
}

void Renderer::draw(const Picture& picture, const Camera& camera, glm::ivec4 viewport, bool shadows) const {
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    const float reach = 1.3F * camera.distance;
    const glm::mat4 from_sun = view_from_sun(camera.target, reach);
    draw_shadows(picture, from_sun, shadows);

    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    const glm::vec3 background = glm::pow(sky_color, glm::vec3(1 / 2.2F));
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, *shadow_map_);
    glActiveTexture(GL_TEXTURE0);
    const Uniforms uniforms(surface_program_);
    uniforms.set("view_projection", camera.view_projection());
    uniforms.set("to_shadow_map",
                 glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F)) * from_sun);
    uniforms.set("shadow_map", 1);
    uniforms.set("shadow_texel", 2 * reach / shadow_map_size);
    uniforms.set("eye", camera.eye());
    uniforms.set("sun", towards_sun);
    uniforms.set("sky", sky_color);
    uniforms.set("fog_distance", 9 * camera.distance);
    // The window itself must stay opaque, whatever the alpha of a texture.
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    draw_batches(picture, uniforms, false);

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw_batches(picture, uniforms, true);
    draw_lines(picture.overlay.lines, camera.view_projection());
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Renderer::draw_shadows(const Picture& picture, const glm::mat4& from_sun, bool shadows) const {
    glBindFramebuffer(GL_FRAMEBUFFER, *shadow_target_);
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    const Uniforms uniforms(shadow_program_);
    uniforms.set("view_projection", from_sun);
    // What is nearer to the sun than the map reaches still casts its shadow.
    glEnable(GL_DEPTH_CLAMP);
    if (shadows) draw_batches(picture, uniforms, false);
    glDisable(GL_DEPTH_CLAMP);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::draw_lines(std::span<const DebugVertex> lines, const glm::mat4& view_projection) const {
    const Uniforms uniforms(line_program_);
    uniforms.set("view_projection", view_projection);
    glBindVertexArray(*line_array_);
    fill_buffer(GL_ARRAY_BUFFER, line_buffer_, std::as_bytes(lines));
    // Those behind something show faintly.
    for (const auto& [test, opacity] : {std::pair(GL_GREATER, 0.4F), {GL_LEQUAL, 1.0F}}) {
        glDepthFunc(test);
        uniforms.set("opacity", opacity);
        glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(lines.size()));
    }
}

} // namespace sinew::play
