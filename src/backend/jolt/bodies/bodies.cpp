#include "bodies.hpp"

#include "body_setup.hpp"
#include "collision/body_pairs.hpp"
#include "collision/swept_shape.hpp"
#include "failure.hpp"
#include "internals/internal_calls.hpp"

namespace sinew::jolt {
namespace {

JPH::EMotionQuality motion_quality(const BodyDesc& desc) {
    return desc.continuous && !desc.shape.empty() ? JPH::EMotionQuality::LinearCast : JPH::EMotionQuality::Discrete;
}

Result<ShapeRef> shape_for(const BodyDesc& desc, const MassProperties& mass) {
    SINEW_LET(shape, body_shape(desc, mass));
    return desc.continuous && desc.motion != MotionType::Static && !desc.shape.empty() ? swept_shape(*shape) : shape;
}

void place(Solver& solver, const BodyRecord& record, const Pose& pose) {
    if (record.waiting) {
        place_uninserted(*record.body, pose);
    } else {
        solver.interface().SetPositionAndRotation(record.body->GetID(), to_position(pose.position),
                                                  to_jolt(pose.rotation), JPH::EActivation::DontActivate);
    }
}

/// Sets the velocity, and for a kinematic body keeps the last step's, by which friction judges slip.
void steer(Solver& solver, std::uint32_t index, Velocity velocity) {
    BodyRecord& record = solver.bodies.records[index];
    if (record.body->IsKinematic() && !record.steered) {
        solver.bodies.earlier_velocities.emplace_back(index, velocity_of(*record.body));
        record.steered = true;
    }
    set_velocity(record, velocity);
}

} // namespace

Result<> add_body(Solver& solver, std::uint32_t index, std::uint32_t generation, const BodyDesc& desc,
                  const MassProperties& mass) {
    SINEW_LET(shape, shape_for(desc, mass));
    const JPH::EMotionType motion = native_motion(desc, mass);
    BodyRecord record;
    record.body = create_body(solver.interface(), *shape, desc, mass, motion_quality(desc));
    record.sequence = static_cast<std::uint8_t>(generation);
    record.reuses_id = generation == 0;
    record.starts_awake = !desc.asleep;
    set_up_body(record, desc, mass, solver.config.physics);
    set_velocity(record, {desc.linear_velocity, desc.angular_velocity});
    solver.add(index, record);
    const std::optional traits = contact_traits_of(desc);
    if (traits) solver.bodies.set_traits(index, traits);
    // The sequence number has come round, so Jolt may hold contacts of an earlier body under this one's id.
    if (generation > 255) solver.mark_changed(index);
    // No step would find it in a trigger that is as still as it is.
    if (desc.asleep || motion == JPH::EMotionType::Static) solver.mark_changed(index);
    // A trigger that does not move sees only bodies that are awake.
    if (desc.trigger) solver.wake_neighbours(index);
    if (traits && traits->carries()) solver.wake_neighbours(index);
    return {};
}

Result<> change_body(Solver& solver, std::uint32_t index, const BodyDesc& desc, const MassProperties& mass) {
    SINEW_LET(shape, shape_for(desc, mass));
    BodyRecord& record = solver.bodies.records[index];
    JPH::Body& body = *record.body;
    solver.wake_neighbours(index);

    const JPH::EMotionType motion = native_motion(desc, mass);
    const JPH::ObjectLayer layer = object_layer(desc);
    if (motion != body.GetMotionType() || layer != body.GetObjectLayer() ||
        motion_quality(desc) != body.GetMotionPropertiesUnchecked()->GetMotionQuality()) {
        solver.insert_waiting();
        solver.count_movable((motion != JPH::EMotionType::Static ? 1 : 0) - (body.IsStatic() ? 0 : 1));
        solver.interface().SetMotionType(body.GetID(), motion, JPH::EActivation::DontActivate);
        solver.interface().SetMotionQuality(body.GetID(), motion_quality(desc));
        solver.interface().SetObjectLayer(body.GetID(), layer);
        solver.layers.note(layer);
        solver.note_reinsertion();
    }
    Velocity velocity = velocity_of(body);
    if (shape != body.GetShape()) {
        velocity = velocity_with_shape(body, *shape);
        replace_shape(body, *shape);
        place(solver, record, {desc.position, desc.rotation});
    }
    set_up_body(record, desc, mass, solver.config.physics);
    solver.bodies.set_traits(index, contact_traits_of(desc));
    set_velocity(record, velocity);
    solver.mark_changed(index);
    solver.wake(index);
    solver.wake_neighbours(index);
    return {};
}

void command_body(Solver& solver, std::uint32_t index, const backend::BodyCommand& command) {
    const BodyRecord& record = solver.bodies.records[index];
    const auto* sleep = std::get_if<backend::SetAwake>(&command);
    if (sleep != nullptr && !sleep->awake) {
        set_velocity(record, {});
        // It has moved since its contacts were last looked for.
        solver.mark_changed(index);
        return solver.put_to_sleep(index);
    }
    std::visit(
        Overloaded{
            [&](const backend::Teleport& teleport) {
                solver.wake_neighbours(index);
                place(solver, record, teleport.pose);
                solver.wake_neighbours(index);
                solver.mark_changed(index);
            },
            [&](const backend::SetVelocity& set) { steer(solver, index, {set.linear, set.angular}); },
            [&](const backend::MoveTowards& move) { steer(solver, index, velocity_towards(*record.body, move)); },
            [&](const backend::Push& added) { push_body(*record.body, added); },
            [](const backend::SetAwake&) {},
        },
        command);
    const auto* pushed = std::get_if<backend::Push>(&command);
    if (pushed == nullptr || pushed->wakes) solver.wake(index);
}

BodyState read_body(const Solver& solver, std::uint32_t index) {
    return state_of(*solver.bodies.records[index].body, solver.is_awake(index));
}

void set_pair_ignored(Solver& solver, backend::BodyPair pair, bool ignored) {
    solver.ignored->set(pair, ignored);
    for (const std::uint32_t index : {pair.a, pair.b}) {
        solver.bodies.records[index].body->SetCollisionGroup({solver.ignored, index, 0});
    }
}

backend::PairStatus pair_status(Solver& solver, backend::BodyPair pair) {
    using enum backend::PairStatus;
    const BodyRecord& a = solver.bodies.records[pair.a];
    const BodyRecord& b = solver.bodies.records[pair.b];
    if (!solver.rules_allow(*a.body, *b.body) || solver.contacts.was_refused(pair)) return Filtered;
    if (a.shape == nullptr || b.shape == nullptr) return Separated;
    if (!is_tangible(*a.body) || !is_tangible(*b.body)) return Filtered;
    if (solver.was_simulated(pair.a) || solver.was_simulated(pair.b)) {
        return solver.system().WereBodiesInContact(a.body->GetID(), b.body->GetID()) ? Touching : Separated;
    }
    // Jolt forgets the contacts of sleepers. They still hold, unless someone has moved or changed a body.
    if (!a.rechecked && !b.rechecked) return Touching;
    const bool a_leads = a.body->GetMotionType() >= b.body->GetMotionType();
    return shapes_touch(a_leads ? a : b, a_leads ? b : a, solver.config.physics.contact_margin) ? Touching : Separated;
}

} // namespace sinew::jolt
