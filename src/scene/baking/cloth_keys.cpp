#include "cloth_keys.hpp"

#include "maths.hpp"
#include "scene_core.hpp"

#include <glm/matrix.hpp>

namespace sinew {
namespace {

/// What a viewer will do to the vertex.
glm::mat4 skinning_of(const ClothDesc& cloth, std::size_t vertex, std::span<const glm::mat4> joints) {
    if (cloth.skin_joints.empty()) return joints[0];
    glm::mat4 sum(0);
    for (std::size_t i = 4 * vertex; i < 4 * vertex + 4; ++i) {
        if (cloth.skin_weights[i] > 0) sum += joints[cloth.skin_joints[i]] * cloth.skin_weights[i];
    }
    return sum / sum[3][3];
}

} // namespace

void ClothKeys::capture(const SceneCore& core, std::uint32_t instance, float time) {
    const std::vector<ClothId>& cloths = core.state.instances[instance].cloths;
    if (cloth_ >= cloths.size() || !core.world.contains(cloths[cloth_])) return;
    const ClothId id = cloths[cloth_];
    const InstanceLayout& layout = core.instances[instance];
    const SceneClothDesc& given = layout.asset->desc.cloths[cloth_];
    const auto world_of_node = [&](NodeIndex node) {
        return core.graph.world(core.graph.slot_of(layout.first_node + node));
    };
    std::vector<glm::mat4> joints;
    if (given.skin) {
        const SkinDesc& skin = layout.asset->desc.skins[*given.skin];
        for (std::size_t i = 0; i < skin.joints.size(); ++i)
            joints.push_back(world_of_node(skin.joints[i]).times(skin.inverse_bind_matrices[i]));
    } else {
        joints.push_back(world_of_node(node_).matrix());
    }

    Key key{time, core.world.cloth_positions(id).value(), core.world.cloth_normals(id).value()};
    for (std::size_t vertex = 0; vertex < std::min(key.positions.size(), given.cloth.vertices.size()); ++vertex) {
        const glm::dmat4 skinning = skinning_of(given.cloth, vertex, joints);
        const glm::dmat3 linear(skinning);
        // A scale of 0 hides it, whatever its shape.
        if (glm::determinant(linear) == 0) return;
        key.positions[vertex] = glm::inverse(linear) * (glm::dvec3(key.positions[vertex]) - glm::dvec3(skinning[3]));
        const glm::vec3 normal = glm::dvec3(key.normals[vertex]) * linear;
        key.normals[vertex] = normal == glm::vec3(0) ? normal : unit_vector(normal);
    }
    add(std::move(key));
}

void ClothKeys::add(Key key) {
    if (const std::size_t count = keys_.size(); count >= 2) {
        const Key& before = keys_[count - 2];
        const bool rests = before.positions == key.positions && keys_.back().positions == key.positions;
        if (rests || keys_.back().time - before.time < 0.99F * interval_) keys_.pop_back();
    }
    if (keys_.size() == most_keys) {
        for (std::size_t i = 1; i < most_keys / 2; ++i) keys_[i] = std::move(keys_[2 * i]);
        keys_.resize(most_keys / 2);
        interval_ *= 2;
    }
    keys_.push_back(std::move(key));
}

VertexTrackDesc ClothKeys::track() const {
    VertexTrackDesc track{.node = node_};
    for (const Key& key : keys_) {
        track.times.push_back(key.time);
        track.positions.insert(track.positions.end(), key.positions.begin(), key.positions.end());
        track.normals.insert(track.normals.end(), key.normals.begin(), key.normals.end());
    }
    return track;
}

std::optional<float> ClothKeys::thinned_to() const {
    return interval_ > first_interval ? std::optional(interval_) : std::nullopt;
}

} // namespace sinew
