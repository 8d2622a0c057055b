#include "joint_table.hpp"

#include "sort_unique.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// Keeps the forces of the rows that both layouts have.
void carry_forces(JointMemory& memory, const JointLayout& from, const JointLayout& to) {
    const auto old = std::exchange(memory.forces, {});
    if (from.anchors_meet != to.anchors_meet) return;
    for (std::size_t i = 0; i < to.row_count; ++i) {
        for (std::size_t j = 0; j < from.row_count; ++j) {
            if (to.rows[i].role == from.rows[j].role &&
                to.axes[to.rows[i].axis].measured == from.axes[from.rows[j].axis].measured) {
                memory.forces[i] = old[j];
            }
        }
    }
}

} // namespace

void JointTable::set(BodyTable& bodies, std::uint32_t index, const backend::Joint& joint) {
    if (index >= records.size()) records.resize(index + 1);
    JointRecord& record = records[index];
    const bool was_enabled = record.layout != nullptr && record.joint.enabled;
    const std::uint64_t signature = JointLayout::signature_of(joint);
    if (record.layout == nullptr || signature != record.signature) {
        const JointLayout& layout =
            layouts_.try_emplace(signature, joint, static_cast<std::uint32_t>(layouts_.size())).first->second;
        if (record.layout != nullptr) carry_forces(record.memory, *record.layout, layout);
        record.layout = &layout;
        record.signature = signature;
    }
    record.joint = joint;
    record.has_servo =
        std::ranges::any_of(joint.controls, [](const AxisControl& it) { return it.motor && it.motor->stiffness > 0; });
    if (joint.enabled && !was_enabled) link(bodies, index);
    if (!joint.enabled && was_enabled) unlink(bodies, index);
    if (!joint.enabled) record.memory = {.state = {.twist = record.memory.state.twist}};
}

void JointTable::remove(BodyTable& bodies, std::uint32_t index) {
    if (records[index].joint.enabled) unlink(bodies, index);
    records[index] = {};
}

void JointTable::link(BodyTable& bodies, std::uint32_t index) {
    JointRecord& record = records[index];
    for (std::uint32_t side = 0; side < 2; ++side) {
        if (record.end(side) == backend::no_body) continue;
        const std::uint32_t next = std::exchange(bodies[record.end(side)].first_joint, 2 * index + side);
        record.next[side] = next;
        record.previous[side] = none;
        if (next != none) records[next / 2].previous[next % 2] = 2 * index + side;
    }
    bodies.joined_bodies_changed = true;
}

void JointTable::unlink(BodyTable& bodies, std::uint32_t index) {
    const JointRecord& record = records[index];
    for (std::uint32_t side = 0; side < 2; ++side) {
        if (record.end(side) == backend::no_body) continue;
        const std::uint32_t next = record.next[side];
        const std::uint32_t previous = record.previous[side];
        (previous == none ? bodies[record.end(side)].first_joint : records[previous / 2].next[previous % 2]) = next;
        if (next != none) records[next / 2].previous[next % 2] = previous;
    }
    bodies.joined_bodies_changed = true;
}

std::span<const std::uint32_t> JointTable::awake_joints(BodyTable& bodies) {
    if (!std::exchange(bodies.joined_bodies_changed, false)) return awake_;
    awake_.clear();
    for (const AwakeBody& awake : bodies.awake) {
        const BodyRecord& body = bodies[awake.index];
        if (!body.is_dynamic) continue;
        for (std::uint32_t link = body.first_joint; link != none; link = records[link / 2].next[link % 2]) {
            awake_.push_back(link / 2);
        }
    }
    sort_unique(awake_);
    return awake_;
}

} // namespace sinew::substep
