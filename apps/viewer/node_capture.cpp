#include "node_capture.hpp"

#include "insides.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::viewer {
namespace {

constexpr float weight_step = 1e-3F;

/// For each node, the nearest body at or above it, or the null handle.
std::vector<BodyId> find_anchors(const Scene& scene) {
    const std::span<const NodeDesc> nodes = scene.nodes();
    std::vector<BodyId> anchors(nodes.size());
    std::vector<bool> known(nodes.size());
    std::vector<NodeIndex> path;
    for (NodeIndex start = 0; start < nodes.size(); ++start) {
        BodyId anchor;
        path.clear();
        for (std::optional node = start; node && !anchor; node = nodes[*node].parent) {
            anchor = known[*node] ? anchors[*node] : scene.body_of(*node);
            if (known[*node]) break;
            path.push_back(*node);
        }
        for (const NodeIndex node : path) {
            anchors[node] = anchor;
            known[node] = true;
        }
    }
    return anchors;
}

void track_node(std::uint32_t frame, Track& track, const Transform& in_world, const Pose& anchor) {
    const glm::quat back = glm::conjugate(anchor.rotation);
    const glm::vec3 p = back * (in_world.translation - anchor.position);
    const glm::quat q = track.continuing(back * in_world.rotation);
    const glm::vec3 s = in_world.scale;
    const float size = glm::length(s);
    const float scale_step = (size > 1e-9F ? size : 1) * 1e-4F;
    track.set(frame, std::array{p.x, p.y, p.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z},
              std::array{position_step, position_step, position_step, rotation_step, rotation_step, rotation_step,
                         rotation_step, scale_step, scale_step, scale_step});
}

/// A node that is turned under an unevenly scaled parent is sheared, which its Transform leaves out. For such a node
/// this writes the matrix that comes before the Transform.
void write_shear(Bytes& out, const Scene& scene, NodeIndex node) {
    if (!scene.nodes()[node].parent) return;
    const Transform plain = scene.interpolated_transform(node).value();
    const glm::mat3 unturned =
        glm::mat3_cast(glm::conjugate(plain.rotation)) * glm::mat3(scene.interpolated_matrix(node).value());
    glm::mat3 shear;
    for (int column = 0; column < 3; ++column) {
        // Rounded, so that it does not seem to change as the node moves. Adding 0 removes the sign of a zero.
        shear[column] = glm::round(unturned[column] / plain.scale * 1024.0F) / 1024.0F + 0.0F;
        if (!std::isfinite(glm::length(shear[column]))) return;
    }
    if (shear != glm::mat3(1)) out.vector(shear[0]).vector(shear[1]).vector(shear[2]);
}

} // namespace

void NodeCapture::find_instances(const Scene* scene) {
    now_.assign(scene != nullptr ? scene->nodes().size() : 0, 0);
    if (scene == nullptr) return;
    for (const auto [asset, first_node, node_count] : live_instances(*scene)) {
        const auto [entry, is_new] =
            first_nodes_.try_emplace({asset, first_node}, static_cast<std::uint32_t>(nodes_.size()));
        if (is_new) {
            instances_.add().count(asset).count(nodes_.size()).count(node_count);
            nodes_.resize(nodes_.size() + node_count, {asset});
        }
        for (std::uint32_t i = 0; i < node_count; ++i) now_[first_node + i] = entry->second + i + 1;
    }
}

bool NodeCapture::has_seen(AssetIndex asset) const {
    const auto found = first_nodes_.lower_bound({asset, 0});
    return found != first_nodes_.end() && found->first.first == asset;
}

void NodeCapture::capture(std::uint32_t frame, const Scene& scene, BodyCapture& bodies) {
    const World& world = scene.world();
    for (const BodyId body : world.bodies()) {
        BodyRecord& record = bodies.roster[body];
        const std::optional<NodeIndex> node = scene.node_of(body);
        record.node = node ? reference(*node) : 0;
        if (node && record.name.empty()) record.name = scene.nodes()[*node].name;
    }

    const std::vector<BodyId> anchors = find_anchors(scene);
    std::vector<Bytes> described(nodes_.size());
    for (NodeIndex node = 0; node < anchors.size(); ++node) {
        const BodyId anchor = anchors[node];
        // A node goes with the body that it follows.
        if (now_[node] == 0 || (anchor && !world.contains(anchor))) continue;
        const Result<Transform> transform = scene.world_transform(node);
        if (!transform) continue;
        Record& record = nodes_[now_[node] - 1];
        track_node(frame, record.transform, *transform, anchor ? world.poses()[anchor.index()] : Pose());
        write_shear(described[now_[node] - 1].count(bodies.reference(anchor)), scene, node);
        if (const std::span<const float> weights = scene.morph_weights(node).value(); !weights.empty())
            record.morph_weights.set(frame, weights, std::vector(weights.size(), weight_step));
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) nodes_[i].anchor.set(frame, std::move(described[i]));
}

void NodeCapture::write(Bytes& out) const {
    instances_.write(out);
    out.count(nodes_.size());
    for (const Record& node : nodes_) {
        node.anchor.write(out);
        node.transform.write(out);
        node.morph_weights.write(out);
    }
}

} // namespace sinew::viewer
