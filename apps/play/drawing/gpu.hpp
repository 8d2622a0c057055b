#pragma once

#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>

#include <cstdint>
#include <memory>
#include <span>

// Objects of OpenGL 3.3. They must be gone before the window is.

namespace sinew::play {

/// Deletes the object when the last copy goes.
using GpuName = std::shared_ptr<const unsigned>;

GpuName new_buffer();
GpuName new_texture();
GpuName new_vertex_array();
GpuName new_framebuffer();
/// Each source goes without its #version line.
GpuName new_program(const char* vertex_source, const char* fragment_source);

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0}; ///< With zero, a triangle is flat.
    glm::vec2 coordinate{0};
    glm::vec4 color{1};
};

struct Instance {
    glm::mat4 matrix{1};
    glm::vec4 color{1}; ///< Linear.
};

/// Triangles. Attributes 0 to 3 are a Vertex, and 4 to 8 an Instance.
class GpuMesh {
public:
    GpuMesh();

    void upload(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);
    void draw(std::span<const Instance> instances) const;

private:
    GpuName array_ = new_vertex_array();
    GpuName vertices_ = new_buffer();
    GpuName indices_ = new_buffer();
    GpuName instances_ = new_buffer();
    int index_count_ = 0;
};

enum class Component : std::uint8_t { Float, NormalisedByte };

/// Sets up an attribute of the bound vertex array, from the bound buffer.
void set_attribute(unsigned index, int count, std::size_t stride, std::size_t offset,
                   Component component = Component::Float);
/// Replaces all of the buffer that it binds.
void fill_buffer(unsigned target, const GpuName& buffer, std::span<const std::byte> bytes);

} // namespace sinew::play
