#pragma once

#include "gpu.hpp"
#include "tools/camera.hpp"

#include <glm/ext/vector_int4.hpp>

#include <deque>
#include <vector>

namespace sinew::play {

struct Surface {
    GpuName image{};
    float roughness = 0.6F;
    float alpha_cutoff = 0;
    bool blend = false;     ///< It then casts no shadow.
    float chequer_size = 0; ///< m of the faint squares that show a plain shape turn, or 0 for none.
};

struct Batch {
    const GpuMesh* mesh = nullptr;
    Surface surface{};
    std::vector<Instance> instances{};
};

/// What one frame shows.
class Picture {
public:
    void clear();
    /// For triangles that are another in each frame.
    const GpuMesh* passing_mesh(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);

    std::vector<Batch> batches;
    DebugLists overlay;

private:
    std::deque<GpuMesh> passing_;
    std::size_t passing_in_use_ = 0;
};

/// One sun with a shadow map around the camera's target, a sky that lights from above, and the overlay's lines.
class Renderer {
public:
    Renderer();

    /// `viewport` is x, y, width and height, in pixels from the lower left.
    void draw(const Picture& picture, const Camera& camera, glm::ivec4 viewport, bool shadows) const;

private:
    void draw_shadows(const Picture& picture, const glm::mat4& from_sun, bool shadows) const;
    void draw_lines(std::span<const DebugVertex> lines, const glm::mat4& view_projection) const;

    GpuName surface_program_;
    GpuName shadow_program_;
    GpuName line_program_;
    GpuName shadow_map_ = new_texture();
    GpuName shadow_target_ = new_framebuffer();
    GpuName line_array_ = new_vertex_array();
    GpuName line_buffer_ = new_buffer();
};

} // namespace sinew::play
