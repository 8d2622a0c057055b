#include "model_drawing.hpp"

#include "images.hpp"
#include "session/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sinew::play {

ModelDrawing::ModelDrawing(std::shared_ptr<const Content> content, Messages& messages)
    : content_(std::move(content)), moves_a_mesh_(content_->setup.desc.nodes.size()) {
    const GltfMeshes& file = content_->meshes;
    for (const std::vector<std::byte>& image : file.images) {
        GpuName& texture = images_.emplace_back();
        try {
            if (!image.empty()) texture = texture_of(image);
        } catch (const Failure& failure) {
            messages.add(Severity::Warning,
                         fmt::format("/images/{}: is not shown, as {}", images_.size() - 1, failure.error().message));
        }
    }
    for (const std::vector<MeshPrimitive>& primitives : file.meshes) {
        std::vector<GpuMesh>& mesh = meshes_.emplace_back();
        for (const MeshPrimitive& primitive : primitives) {
            deform(primitive, {}, 0);
            mesh.emplace_back().upload(vertices_, primitive.indices);
        }
    }
    const SceneDesc& desc = content_->setup.desc;
    const auto mark = [&](std::optional<NodeIndex> node) {
        for (; node && !moves_a_mesh_.at(*node); node = desc.nodes[*node].parent) moves_a_mesh_[*node] = true;
    };
    owners_.resize(desc.nodes.size());
    for (const SceneBodyDesc& body : desc.bodies) {
        if (body.node && !body.body.trigger) owners_[*body.node] = body.node;
    }
    for (const NodeMesh& node : file.nodes) {
        for (auto above = desc.nodes[node.node].parent; above && !owners_[node.node];
             above = desc.nodes[*above].parent) {
            owners_[node.node] = owners_[*above];
        }
        mark(node.node);
        if (node.skin) std::ranges::for_each(desc.skins.at(*node.skin).joints, mark);
    }
}

void ModelDrawing::draw(const Scene& scene, Picture& picture) {
    shown_cloths_.clear();
    if (content_->meshes.nodes.empty()) return;
    // The scene has no other asset, so each instance has as many nodes.
    for (std::size_t first = 0; first < scene.nodes().size(); first += moves_a_mesh_.size()) {
        const InstanceId instance = scene.instance_of(static_cast<NodeIndex>(first)).value_or(InstanceId());
        if (!scene.is_instance_enabled(instance).value_or(false)) continue;
        for (const NodeMesh& node : content_->meshes.nodes) draw_node(scene, instance, node, picture);
    }
}

bool ModelDrawing::shows(const Scene& scene, BodyId body, MotionType motion) const {
    const std::optional<NodeIndex> node = scene.node_of(body);
    if (content_->meshes.nodes.empty()) return false;
    if (!node) {
        const CharacterId character = scene.world().character_of(body).value();
        return character && scene.root_motion_desc().value_or(RootMotionDesc()).character == character;
    }
    // A level's colliders are often nodes of their own, beside its meshes.
    return motion == MotionType::Static || moves_a_mesh_[*node % moves_a_mesh_.size()];
}

bool ModelDrawing::shows_wheels(const Scene& scene, BodyId body) const {
    const std::optional<NodeIndex> node = scene.node_of(body);
    return node && std::ranges::any_of(content_->setup.desc.vehicles, [&](const SceneVehicleDesc& it) {
               return it.node == *node % moves_a_mesh_.size() && !it.wheel_nodes.empty() &&
                      moves_a_mesh_[it.wheel_nodes[0]];
           });
}

bool ModelDrawing::shows(ClothId cloth) const {
    return std::ranges::contains(shown_cloths_, cloth);
}

void ModelDrawing::draw_node(const Scene& scene, InstanceId instance, const NodeMesh& node, Picture& picture) {
    const NodeIndex index = scene.first_node(instance).value() + node.node;
    if (const std::optional<NodeIndex> owner = node.skin ? std::nullopt : owners_[node.node]) {
        const Result<BodyDesc> body = scene.world().body_desc(scene.body_of(index - node.node + *owner));
        if (!body || !body->enabled) return;
    }
    Deformation deformation{.morph_weights = scene.interpolated_morph_weights(index).value()};
    const std::vector<MeshPrimitive>& primitives = content_->meshes.meshes[node.mesh];
    if (const ClothId cloth = scene.cloth_of(index); scene.world().contains(cloth)) {
        deformation.cloth_positions.resize(scene.world().cloth_state(cloth)->vertex_count);
        deformation.cloth_normals.resize(deformation.cloth_positions.size());
        scene.world().interpolated_cloth_into(cloth, deformation.cloth_positions, deformation.cloth_normals).value();
        if (!primitives.empty() && !primitives[0].indices.empty()) shown_cloths_.push_back(cloth);
    } else if (node.skin) {
        deformation.joints.resize(scene.joint_matrix_count(*node.skin, instance).value());
        scene.joint_matrices(*node.skin, deformation.joints, instance).value();
    }
    const bool is_morphed = std::ranges::any_of(deformation.morph_weights, [](float weight) { return weight != 0; });

    std::size_t first = 0;
    for (std::size_t i = 0; i < primitives.size(); first += primitives[i++].positions.size()) {
        const MeshPrimitive& primitive = primitives[i];
        const MeshMaterial& material = primitive.material;
        Batch batch{&meshes_[node.mesh][i],
                    {material.image ? images_[*material.image] : GpuName(), material.roughness, material.alpha_cutoff,
                     material.blend}};
        const bool is_in_world =
            !deformation.cloth_positions.empty() || (!deformation.joints.empty() && !primitive.weights.empty());
        if (is_in_world || is_morphed) {
            deform(primitive, deformation, first);
            batch.mesh = picture.passing_mesh(vertices_, primitive.indices);
        }
        const glm::mat4 matrix = is_in_world ? glm::mat4(1) : scene.interpolated_matrix(index).value();
        if (node.copies.empty()) batch.instances.push_back({matrix, material.base_color});
        for (const glm::mat4& copy : node.copies) batch.instances.push_back({matrix * copy, material.base_color});
        picture.batches.push_back(std::move(batch));
    }
}

void ModelDrawing::deform(const MeshPrimitive& primitive, const Deformation& deformation, std::size_t first) {
    vertices_.resize(primitive.positions.size());
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
        vertices_[i] = {primitive.positions[i], primitive.normals.empty() ? glm::vec3(0) : primitive.normals[i],
                        primitive.texture_coordinates.empty() ? glm::vec2(0) : primitive.texture_coordinates[i],
                        primitive.colors.empty() ? glm::vec4(1) : primitive.colors[i]};
    }
    for (std::size_t target = 0; target < std::min(deformation.morph_weights.size(), primitive.morph_targets.size());
         ++target) {
        const float weight = deformation.morph_weights[target];
        const std::vector<glm::vec3>& offsets = primitive.morph_targets[target];
        for (std::size_t i = 0; weight != 0 && i < offsets.size(); ++i) vertices_[i].position += weight * offsets[i];
    }
    for (std::size_t i = 0; !deformation.joints.empty() && i < primitive.weights.size(); ++i) {
        const auto& [joints, weights] = primitive.weights[i];
        glm::mat4 sum(0);
        for (std::size_t bone = 0; bone < joints.size(); ++bone) {
            if (weights[bone] > 0) sum += weights[bone] * deformation.joints.at(joints[bone]);
        }
        // The last row has summed the weights.
        if (sum[3][3] > 0) vertices_[i].position = glm::vec3(sum * glm::vec4(vertices_[i].position, 1)) / sum[3][3];
        vertices_[i].normal = glm::mat3(sum) * vertices_[i].normal;
    }
    for (std::size_t i = 0; i < vertices_.size() && first + i < deformation.cloth_positions.size(); ++i) {
        vertices_[i].position = deformation.cloth_positions[first + i];
        vertices_[i].normal = deformation.cloth_normals[first + i];
    }
}

} // namespace sinew::play
