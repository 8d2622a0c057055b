#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "cosmetic/cosmetic_world.hpp"
#include "extensions.hpp"
#include "forces/force_checks.hpp"
#include "gravity/gravity_zone.hpp"
#include "joints/joints.hpp"
#include "maths.hpp"
#include "queries/histories.hpp"
#include "settings.hpp"
#include "world_core.hpp"

// Moving the origin. Whatever holds a position in world space must be listed here.

namespace sinew {
namespace {

/// Calls visit(point) for each point of the description that is in world space.
void for_each_point(ForceDesc& desc, auto visit) {
    if (zone_carrier(desc.generator)) return;
    if (desc.volume) visit(desc.volume->pose.position);
    std::visit(Overloaded{[&](PointGravity& gravity) { visit(gravity.center); },
                          [&](Explosion& explosion) { visit(explosion.center); },
                          [&](Vortex& vortex) { visit(vortex.center); }, [&](GravityZone& zone) { visit(zone.center); },
                          [&](Spring& spring) {
                              if (!std::holds_alternative<BodyId>(spring.a)) visit(spring.point_a);
                              if (!std::holds_alternative<BodyId>(spring.b)) visit(spring.point_b);
                          },
                          [](auto& /*placeless*/) {}},
               desc.generator);
}

ForceDesc shifted(ForceDesc desc, glm::vec3 offset) {
    for_each_point(desc, [&](glm::vec3& point) { point -= offset; });
    if (auto* fluid = std::get_if<Buoyancy>(&desc.generator)) fluid->level -= glm::dot(unit_vector(fluid->up), offset);
    return desc;
}

/// A bound that was set, such as a kill plane, is a place in the level. One at its default guards precision, and stays.
PhysicsSettings shifted(PhysicsSettings physics, glm::vec3 offset) {
    const PhysicsSettings defaults;
    for (int axis = 0; axis < 3; ++axis) {
        if (physics.bounds_min[axis] != defaults.bounds_min[axis]) physics.bounds_min[axis] -= offset[axis];
        if (physics.bounds_max[axis] != defaults.bounds_max[axis]) physics.bounds_max[axis] -= offset[axis];
    }
    return physics;
}

JointFrames shifted(JointFrames frames, std::array<std::uint32_t, 2> ends, glm::vec3 offset) {
    if (ends[0] == no_index) frames.a.position -= offset;
    if (ends[1] == no_index) frames.b.position -= offset;
    return frames;
}

void shift_events(std::span<Event> events, glm::vec3 offset) {
    for (Event& event : events) {
        using enum EventType;
        const bool placeless = event.type == ContactEnd || event.type == TriggerExit || event.type == Sleep ||
                               event.type == Wake || event.type == ClothContactEnd || event.type == ClothSleep ||
                               event.type == ClothWake;
        if (!placeless) event.contact.point -= offset;
    }
}

/// That all ends up where a call could have put it.
Result<> check_shift(const WorldState& state, glm::vec3 offset) {
    Result<> checked = check_physics_settings(shifted(state.physics, offset));
    const auto note = [&](std::string_view kind, std::uint32_t index, const Result<>& result) {
        if (checked && !result) checked = within(text("{} {}", kind, index), result.error());
    };
    state.bodies.for_each([&](std::uint32_t body) {
        note("body", body, check_point("position", state.poses[body].position - offset));
        note("body", body, check_point("position", state.previous_poses[body].position - offset));
    });
    for (const KinematicTarget& target : state.targets)
        note("body", target.body, check_point("target", target.pose.position - offset));
    state.histories.edges().for_each([&](std::uint32_t index) {
        const auto& history = state.histories[index];
        for (const PastTick& tick : history.value.past) {
            for (const Pose& pose : {tick.from, tick.to})
                note("body", history.body[0], check_point("a past position", pose.position - offset));
        }
    });
    state.joints.edges().for_each([&](std::uint32_t joint) {
        const JointFrames frames = shifted(state.joints[joint].value.frames, state.joints[joint].body, offset);
        for (const Pose& frame : {frames.a, frames.b}) note("joint", joint, check_point("position", frame.position));
    });
    state.forces.edges().for_each([&](std::uint32_t force) {
        note("force generator", force, check_force(shifted(state.forces[force].value.desc, offset)));
    });
    if (checked) checked = check_cloth_shift(state, offset);
    return checked ? checked : within("after the shift", checked.error());
}

} // namespace

Result<> apply(WorldCore& core, const call::ShiftOrigin& call) {
    WorldState& state = core.state;
    const glm::vec3 offset = call.offset;
    SINEW_TRY(check_point("the offset", offset));
    SINEW_LET(solver, backend::require_extension<backend::OriginShift>(*core.backend, core.backend_name));
    if (offset == glm::vec3(0)) return {};
    SINEW_TRY(check_shift(state, offset));

    for (int axis = 0; axis < 3; ++axis) state.origin[static_cast<std::size_t>(axis)] += offset[axis];
    state.bodies.for_each([&](std::uint32_t body) {
        state.poses[body].position -= offset;
        state.previous_poses[body].position -= offset;
        state.motions.touch(body);
    });
    solver->shift_origin(state.poses);
    shift_histories(state, offset);
    shift_cloths(core, offset);
    for (KinematicTarget& target : state.targets) target.pose.position -= offset;
    state.joints.edges().for_each([&](std::uint32_t joint) {
        const std::array ends = state.joints[joint].body;
        if (ends[0] != no_index && ends[1] != no_index) return;
        JointFrames& frames = state.joints.edit(joint).frames;
        frames = shifted(frames, ends, offset);
        resend_joint(core, joint);
    });
    state.forces.edges().for_each([&](std::uint32_t force) {
        ForceRecord& record = state.forces.edit(force);
        record.desc = shifted(std::move(record.desc), offset);
        if (record.woke_at) record.woke_at->position -= offset;
    });
    state.physics = shifted(state.physics, offset);
    core.configure_backend();
    shift_events(state.pending.events, offset);
    shift_events(core.events.edit(), offset);
    if (core.cosmetic) core.cosmetic->follow_origin(core);
    if (core.partner != nullptr) core.partner->origin_shifted(offset);
    return {};
}

std::array<double, 3> World::origin() const {
    return core_->state.origin;
}

} // namespace sinew
