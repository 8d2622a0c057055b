#include "gpu.hpp"

#include "session/failure.hpp"

#include <epoxy/gl.h>

#include <array>
#include <cstddef>

namespace sinew::play {
namespace {

template <class Generate, class Delete>
GpuName generated(Generate generate, Delete destroy) {
    auto name = std::make_unique<GLuint>();
    generate(1, name.get());
    return {name.release(), [destroy](const GLuint* it) {
                destroy(1, it);
                delete it;
            }};
}

} // namespace

GpuName new_buffer() {
    return generated(glGenBuffers, glDeleteBuffers);
}

GpuName new_texture() {
    return generated(glGenTextures, glDeleteTextures);
}

GpuName new_vertex_array() {
    return generated(glGenVertexArrays, glDeleteVertexArrays);
}

GpuName new_framebuffer() {
    return generated(glGenFramebuffers, glDeleteFramebuffers);
}

GpuName new_program(const char* vertex_source, const char* fragment_source) {
    GpuName program = generated([](int, GLuint* name) { *name = glCreateProgram(); },
                                [](int, const GLuint* name) { glDeleteProgram(*name); });
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, vertex_source), {GL_FRAGMENT_SHADER, fragment_source}}) {
        const GLuint shader = glCreateShader(kind);
        const std::array parts{"#version 330 core\n", source};
        glShaderSource(shader, 2, parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(*program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(*program);
    GLint linked = 0;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (linked != 0) return program;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(*program, log.size(), nullptr, log.data());
    fail(std::string("the graphics driver refuses a shader: ") + log.data());
}

void set_attribute(unsigned index, int count, std::size_t stride, std::size_t offset, Component component) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    const GLenum type = component == Component::Float ? GL_FLOAT : GL_UNSIGNED_BYTE;
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, count, type, GL_TRUE, static_cast<GLsizei>(stride), start);
}

void fill_buffer(unsigned target, const GpuName& buffer, std::span<const std::byte> bytes) {
    glBindBuffer(target, *buffer);
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

GpuMesh::GpuMesh() {
    glBindVertexArray(*array_);
    glBindBuffer(GL_ARRAY_BUFFER, *vertices_);
    set_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    set_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    set_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, coordinate));
    set_attribute(3, 4, sizeof(Vertex), offsetof(Vertex, color));
    glBindBuffer(GL_ARRAY_BUFFER, *instances_);
    for (unsigned column = 0; column < sizeof(Instance) / sizeof(glm::vec4); ++column) {
        set_attribute(4 + column, 4, sizeof(Instance), column * sizeof(glm::vec4));
        glVertexAttribDivisor(4 + column, 1);
    }
}

void GpuMesh::upload(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices) {
    glBindVertexArray(*array_);
    fill_buffer(GL_ARRAY_BUFFER, vertices_, std::as_bytes(vertices));
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(indices));
    index_count_ = static_cast<int>(indices.size());
}

void GpuMesh::draw(std::span<const Instance> instances) const {
    glBindVertexArray(*array_);
    fill_buffer(GL_ARRAY_BUFFER, instances_, std::as_bytes(instances));
    glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances.size()));
}

} // namespace sinew::play
