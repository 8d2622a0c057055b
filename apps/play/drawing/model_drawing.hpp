#pragma once

#include "renderer.hpp"
#include "session/content.hpp"
#include "session/messages.hpp"

namespace sinew::play {

/// Draws the meshes of a file for each of its instances, as skins, morphs and cloth have them.
class ModelDrawing {
public:
    ModelDrawing(std::shared_ptr<const Content> content, Messages& messages);

    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    void draw(const Scene& scene, Picture& picture);

    /// Whether a mesh stands for the body, so that its shape need not be drawn.
    [[nodiscard]] bool shows(const Scene& scene, BodyId body, MotionType motion) const;
    [[nodiscard]] bool shows_wheels(const Scene& scene, BodyId body) const;
    [[nodiscard]] bool shows(ClothId cloth) const;

private:
    /// What bends the mesh of one node in this frame.
    struct Deformation {
        std::vector<float> morph_weights{};
        std::vector<glm::mat4> joints{};
        std::vector<glm::vec3> cloth_positions{};
        std::vector<glm::vec3> cloth_normals{};
    };

    void draw_node(const Scene& scene, InstanceId instance, const NodeMesh& node, Picture& picture);
    /// Into `vertices_`. `first` is the place of the primitive's first vertex in a cloth.
    void deform(const MeshPrimitive& primitive, const Deformation& deformation, std::size_t first);

    std::shared_ptr<const Content> content_;
    std::vector<GpuName> images_;
    std::vector<std::vector<GpuMesh>> meshes_;     ///< At rest.
    std::vector<bool> moves_a_mesh_;               ///< By node: a mesh or a bone of one is at or below it.
    std::vector<std::optional<NodeIndex>> owners_; ///< By node: that of the solid body which it is a part of.
    std::vector<ClothId> shown_cloths_;
    std::vector<Vertex> vertices_;
};

} // namespace sinew::play
