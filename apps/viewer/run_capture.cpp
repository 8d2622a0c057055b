#include "run_capture.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <bit>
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

/// To the three digits that the page shows, with zeros after them that compress well.
float shortened(float value) {
    // Rounds away the lowest 12 of the mantissa's 23 bits.
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(value) + 0x800U) & ~0xFFFU);
}

} // namespace

void RunCapture::capture(const World& world, const Scene* scene, const ReplayPageDesc& desc) {
    const std::uint32_t frame = frames_.size();
    const Energy energy =
        bodies_.capture(frame, world, outlines_, wheels_.find(world, desc.model.empty() ? nullptr : scene));
    const bool has_all_contacts = bodies_.capture_contacts(frame, world, desc.max_contact_points);
    joints_.capture(frame, world.joints(), [&](JointId joint, JointRecord& record) {
        return describe_joint(world.joint_desc(joint).value(), record);
    });
    springs_.capture(frame, world.forces(), [&](ForceId force, SpringRecord& /*record*/) {
        return describe_spring(world.force_desc(force).value());
    });
    if (scene != nullptr) capture_nodes(frame, *scene);
    cloths_.capture(frame, world, scene);

    Bytes& out = frames_.add();
    out.count(world.tick_count()).precise(world.time()).precise(world.clock_settings().fixed_dt);
    out.precise(world.statistics().seconds.total).precise(energy.kinetic).precise(energy.potential);
    out.count(has_all_contacts);
    capture_events(out, world, desc.max_contact_events);
}

std::uint32_t RunCapture::reference(BodyOrWorld end) {
    const BodyId* body = std::get_if<BodyId>(&end);
    return bodies_.reference(body != nullptr ? *body : BodyId());
}

Bytes RunCapture::describe_joint(const JointDesc& joint, JointRecord& record) {
    if (!joint.enabled) return {};
    float half_size = 1;
    for (const BodyOrWorld end : {joint.a, joint.b}) {
        const BodyId* body = std::get_if<BodyId>(&end);
        if (body != nullptr) half_size = std::min(half_size, bodies_.roster[*body].half_size);
    }
    const float marker_size = std::max(half_size * 0.8F, 0.02F);
    if (record.marker_size != marker_size || record.controls != joint.controls) {
        record = {joint.controls, marker_size, outlines_.limits(joint, marker_size)};
    }
    const auto& frames = std::get<JointFrames>(joint.placement);
    Bytes out;
    out.count(reference(joint.a)).pose(frames.a).count(reference(joint.b)).pose(frames.b).number(marker_size);
    record.limits.write(out);
    return out;
}

Bytes RunCapture::describe_spring(const ForceDesc& force) {
    const auto* spring = std::get_if<Spring>(&force.generator);
    Bytes out;
    if (spring == nullptr || !force.enabled) return out;
    out.count(reference(spring->a)).pose({spring->point_a}).count(reference(spring->b)).pose({spring->point_b});
    return out;
}

void RunCapture::capture_nodes(std::uint32_t frame, const Scene& scene) {
    const World& world = scene.world();
    for (const BodyId body : world.bodies()) {
        BodyRecord& record = bodies_.roster[body];
        record.node = scene.node_of(body);
        if (record.node && record.name.empty()) record.name = scene.nodes()[*record.node].name;
    }

    const std::vector<BodyId> anchors = find_anchors(scene);
    nodes_.resize(std::max(nodes_.size(), anchors.size()));
    for (NodeIndex node = 0; node < anchors.size(); ++node) {
        const BodyId anchor = anchors[node];
        Bytes reference;
        // A node goes with the body that it follows.
        if (!anchor || world.contains(anchor)) {
            if (const Result<Transform> transform = scene.world_transform(node)) {
                track_node(frame, nodes_[node].transform, *transform, anchor ? world.poses()[anchor.index()] : Pose());
                write_shear(reference.count(bodies_.reference(anchor)), scene, node);
                if (const std::span<const float> weights = scene.morph_weights(node).value(); !weights.empty())
                    nodes_[node].morph_weights.set(frame, weights, std::vector(weights.size(), weight_step));
            }
        }
        nodes_[node].anchor.set(frame, std::move(reference));
    }
}

void RunCapture::capture_events(Bytes& out, const World& world, std::uint32_t max_contact_events) {
    List events;
    std::uint64_t left_out = world.dropped_event_count();
    std::uint32_t contact_events = 0;
    for (const Event& event : world.events()) {
        if (event.type == EventType::ContactPersist || event.type == EventType::Impact || event.cloth) continue;
        const bool is_contact = event.type == EventType::ContactBegin || event.type == EventType::ContactEnd;
        if (is_contact && ++contact_events > max_contact_events) {
            ++left_out;
            continue;
        }
        Bytes& item = events.add().count(static_cast<std::uint64_t>(event.type));
        item.count(bodies_.reference(event.a)).count(bodies_.reference(event.b));
        if (event.type == EventType::ContactBegin) item.number(shortened(event.contact.impulse));
        if (event.type == EventType::JointBroken) item.number(event.force);
    }
    events.write(out.count(left_out));
}

Bytes RunCapture::encode(const ReplayPageDesc& desc) const {
    Bytes out;
    out.text(desc.title).count(warnings_.size());
    for (const std::string& warning : warnings_) out.text(warning);
    frames_.write(out);
    outlines_.write(out);
    bodies_.write(out);
    cloths_.write(out);
    out.count(joints_.entries().size());
    for (const auto& joint : joints_.entries()) joint.description.write(out);
    out.count(springs_.entries().size());
    for (const auto& spring : springs_.entries()) spring.description.write(out);
    out.count(nodes_.size());
    for (const NodeRecord& node : nodes_) {
        node.anchor.write(out);
        node.transform.write(out);
        node.morph_weights.write(out);
    }
    return out;
}

} // namespace sinew::viewer
