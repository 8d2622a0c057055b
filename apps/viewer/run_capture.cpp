#include "run_capture.hpp"

#include "insides.hpp"

#include <algorithm>
#include <bit>

namespace sinew::viewer {
namespace {

/// To the three digits that the page shows, with zeros after them that compress well.
float shortened(float value) {
    // Rounds away the lowest 12 of the mantissa's 23 bits.
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(value) + 0x800U) & ~0xFFFU);
}

} // namespace

void RunCapture::capture(const World& world, const Scene* scene, const ReplayPageDesc& desc, const Models& models) {
    const std::uint32_t frame = frames_.size();
    if (frame == 0) lacks_start_ = is_replayed(world);
    nodes_.find_instances(scene);
    const auto has_meshes = [&](BodyId body) {
        const std::optional<NodeIndex> node = scene != nullptr ? scene->node_of(body) : std::nullopt;
        return node && nodes_.reference(*node) != 0 && models.contains(nodes_.asset_of(*node));
    };
    const Energy energy = bodies_.capture(frame, world, outlines_, wheels_.find(world, has_meshes));
    const bool has_all_contacts = bodies_.capture_contacts(frame, world, desc.max_contact_points);
    joints_.capture(frame, world.joints(), [&](JointId joint, JointRecord& record) {
        return describe_joint(world.joint_desc(joint).value(), record);
    });
    springs_.capture(frame, world.forces(), [&](ForceId force, SpringRecord& /*record*/) {
        return describe_spring(world.force_desc(force).value());
    });
    zones_.capture(frame, world, bodies_, outlines_);
    if (scene != nullptr) nodes_.capture(frame, *scene, bodies_);
    cloths_.capture(frame, world, scene, nodes_);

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
    frames_.write(out.count(lacks_start_));
    outlines_.write(out);
    bodies_.write(out);
    cloths_.write(out);
    joints_.write_descriptions(out);
    springs_.write_descriptions(out);
    zones_.write(out);
    nodes_.write(out);
    return out;
}

} // namespace sinew::viewer
