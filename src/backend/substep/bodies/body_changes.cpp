#include "body_changes.hpp"

#include "bodies/native_body.hpp"
#include "failure.hpp"

namespace sinew::substep {
namespace {

/// The integrator splits a free turn about the principal axis Y, which must have the middle moment.
void put_middle_moment_on_y(JPH::MotionProperties& motion) {
    const Vec3 moments = motion.GetInverseInertiaDiagonal();
    const auto between = [](float value, float a, float b) {
        return std::min(a, b) <= value && value <= std::max(a, b);
    };
    if (between(moments.GetY(), moments.GetX(), moments.GetZ())) return;
    // It takes each axis to the next.
    const Quat cycle(0.5F, 0.5F, 0.5F, 0.5F);
    if (between(moments.GetZ(), moments.GetX(), moments.GetY())) {
        motion.SetInverseInertia({moments.GetY(), moments.GetZ(), moments.GetX()}, motion.GetInertiaRotation() * cycle);
    } else {
        motion.SetInverseInertia({moments.GetZ(), moments.GetX(), moments.GetY()},
                                 motion.GetInertiaRotation() * cycle.Conjugated());
    }
}

void count_body(BodyTable& bodies, const BodyRecord& record, bool is_added) {
    const auto count = [&](std::size_t& counter) { counter = is_added ? counter + 1 : counter - 1; };
    if (!record.is_static) count(bodies.movable_count);
    if (record.is_trigger) count(bodies.trigger_count);
}

void set_up_body(Simulation& simulation, BodyRecord& record, const BodyDesc& desc, const MassProperties& mass) {
    set_up_collider(record, desc, mass, simulation.config.physics);
    JPH::Body& body = *record.body;
    if (body.IsDynamic()) put_middle_moment_on_y(*body.GetMotionProperties());
    const JPH::Shape& shape = *body.GetShape();
    record.kind = primitive_kind(shape);
    record.is_dynamic = body.IsDynamic();
    record.is_static = body.IsStatic();
    record.is_tangible = is_tangible(body);
    record.is_trigger = desc.trigger;
    record.persist_events = desc.persist_events;
    record.can_sleep = desc.can_sleep;
    record.continuous = desc.continuous && !body.IsStatic() && record.is_tangible;
    record.immovable = desc.motion == MotionType::Dynamic && !body.IsDynamic();
    record.locks = desc.locks;
    const JPH::AABox bounds = shape.GetLocalBounds();
    const Vec3 farthest = Vec3::sMax(bounds.mMax, -bounds.mMin);
    record.reach = record.kind <= PrimitiveKind::Capsule ? farthest.ReduceMax() : farthest.Length();
    // A sheet has no thickness, and the contact margin stands in for it.
    record.is_sheet = bounds.GetExtent().ReduceMin() <= 1e-4F * record.reach;
    record.thickness = record.is_sheet ? std::min(record.reach / 2, 0.02F) : bounds.GetExtent().ReduceMin();
    shape.GetCenterOfMass().StoreFloat3(&record.center);
    simulation.bodies.set_traits(index_of(body), contact_traits_of(desc));
    count_body(simulation.bodies, record, true);
}

void set_velocity(const BodyRecord& record, Velocity velocity) {
    if (record.is_static) return;
    if (record.immovable) velocity = allowed_velocity(velocity, record.locks);
    // Adding 0 clears the sign of a zero, as a restore does.
    record.body->SetLinearVelocityClamped(to_jolt(velocity.linear + 0.0F));
    record.body->SetAngularVelocityClamped(to_jolt(velocity.angular + 0.0F));
}

/// Wakes whatever sleeps within a contact's reach of the body's bounds.
void wake_neighbours(Simulation& simulation, std::uint32_t index) {
    BodyTable& bodies = simulation.bodies;
    if (bodies.movable_count == bodies.awake.size() || !bodies[index].is_tangible) return;
    JPH::AABox reach = bodies[index].body->GetWorldSpaceBounds();
    reach.ExpandBy(Vec3::sReplicate(simulation.margin() + 0.01F));
    simulation.pairs.find_bodies(reach, [&](std::uint32_t other) {
        if (!bodies[other].is_awake() && bodies[other].body->GetWorldSpaceBounds().Overlaps(reach))
            simulation.wake(other);
    });
}

void mark_changed(Simulation& simulation, std::uint32_t index) {
    simulation.bodies.mark(index).changed = true;
    simulation.pairs.refit(simulation.bodies, index, simulation.margin());
    simulation.pairs.seek_pairs(simulation.bodies, index);
    simulation.trees.note_change(*simulation.bodies[index].body);
}

} // namespace

Result<> add_body(Simulation& simulation, std::uint32_t index, std::uint32_t generation, const BodyDesc& desc,
                  const MassProperties& mass) {
    SINEW_LET(shape, body_shape(desc, mass));
    BodyTable& bodies = simulation.bodies;
    if (index >= bodies.records.size()) bodies.records.resize(index + 1);
    BodyRecord& record = bodies[index];
    record.body = create_body(simulation.trees.interface(), *shape, desc, mass, JPH::EMotionQuality::Discrete);
    simulation.trees.add(index, generation, *record.body);
    set_up_body(simulation, record, desc, mass);
    bodies.mark(index).is_new = true;
    if (!desc.asleep) {
        set_velocity(record, {desc.linear_velocity, desc.angular_velocity});
        bodies.wake(index);
    }
    mark_changed(simulation, index);
    // A trigger that does not move sees only bodies that are awake.
    if (desc.trigger || (record.has_traits && record.traits().carries())) wake_neighbours(simulation, index);
    return {};
}

Result<> change_body(Simulation& simulation, std::uint32_t index, const BodyDesc& desc, const MassProperties& mass) {
    SINEW_LET(shape, body_shape(desc, mass));
    BodyRecord& record = simulation.bodies[index];
    JPH::Body& body = *record.body;
    wake_neighbours(simulation, index);
    count_body(simulation.bodies, record, false);

    const JPH::EMotionType motion = native_motion(desc, mass);
    if (motion == JPH::EMotionType::Static) simulation.bodies.leave_awake(index);
    simulation.bodies.joined_bodies_changed |= motion != body.GetMotionType() && record.first_joint != none;
    simulation.trees.interface().SetMotionType(body.GetID(), motion, JPH::EActivation::DontActivate);
    simulation.trees.interface().SetObjectLayer(body.GetID(), object_layer(desc));
    Velocity velocity = velocity_of(body);
    if (shape != body.GetShape()) {
        velocity = velocity_with_shape(body, *shape);
        body.SetShapeInternal(shape, false);
        body.SetPositionAndRotationInternal(to_position(desc.position), to_jolt(desc.rotation), false);
    }
    set_up_body(simulation, record, desc, mass);
    set_velocity(record, velocity);
    simulation.wake(index);
    mark_changed(simulation, index);
    wake_neighbours(simulation, index);
    return {};
}

void remove_body(Simulation& simulation, std::uint32_t index) {
    wake_neighbours(simulation, index);
    BodyRecord& record = simulation.bodies[index];
    count_body(simulation.bodies, record, false);
    simulation.bodies.leave_awake(index);
    simulation.pairs.remove_body(index);
    simulation.bodies.set_traits(index, std::nullopt);
    simulation.trees.remove(*record.body);
    // The lists that hold its index outlive it, and a later body must not be added to them twice.
    const bool seeks_pairs = record.seeks_pairs;
    const bool is_marked = record.changed || record.kicked || record.is_new;
    record = {};
    record.seeks_pairs = seeks_pairs;
    record.is_new = is_marked;
}

void command_body(Simulation& simulation, std::uint32_t index, const backend::BodyCommand& command) {
    BodyRecord& record = simulation.bodies[index];
    const auto* sleep = std::get_if<backend::SetAwake>(&command);
    if (sleep != nullptr && !sleep->awake) {
        simulation.put_to_sleep(index);
        // It has moved since its contacts were last looked for.
        return mark_changed(simulation, index);
    }
    const auto kick = [&] {
        if (record.is_dynamic) simulation.bodies.mark(index).kicked = true;
    };
    std::visit(
        Overloaded{
            [&](const backend::Teleport& teleport) {
                wake_neighbours(simulation, index);
                record.body->SetPositionAndRotationInternal(to_position(teleport.pose.position),
                                                            to_jolt(teleport.pose.rotation), false);
                mark_changed(simulation, index);
                wake_neighbours(simulation, index);
            },
            [&](const backend::SetVelocity& set) {
                set_velocity(record, {set.linear, set.angular});
                kick();
            },
            [&](const backend::MoveTowards& move) { set_velocity(record, velocity_towards(*record.body, move)); },
            [&](const backend::Push& push) {
                push_body(*record.body, push);
                if (push.is_impulse) kick();
            },
            [](const backend::SetAwake&) {},
        },
        command);
    const auto* pushed = std::get_if<backend::Push>(&command);
    if (pushed == nullptr || pushed->wakes) simulation.wake(index);
}

void set_pair_ignored(Simulation& simulation, backend::BodyPair pair, bool ignored) {
    simulation.rules.ignored->set(pair, ignored);
    for (const std::uint32_t index : {pair.a, pair.b}) {
        simulation.bodies[index].body->SetCollisionGroup({simulation.rules.ignored, index, 0});
        if (!ignored) simulation.pairs.seek_pairs(simulation.bodies, index);
    }
}

void shift_origin(Simulation& simulation, std::span<const Pose> poses) {
    for (std::uint32_t index = 0; index < simulation.bodies.records.size(); ++index) {
        if (!simulation.bodies.has(index)) continue;
        JPH::Body& body = *simulation.bodies[index].body;
        body.SetPositionAndRotationInternal(to_position(poses[index].position), body.GetRotation(), false);
        // Manifolds are relative to their bodies, so they stay as they are.
        simulation.pairs.refit(simulation.bodies, index, simulation.margin());
        simulation.trees.note_change(body);
    }
    simulation.trees.note_origin_shift();
}

void configure(Simulation& simulation, const backend::Config& config) {
    const backend::Config old = std::exchange(simulation.config, config);
    simulation.rules.layers.matrix = config.layers;
    if (old.layers != config.layers) {
        for (const AwakeBody& awake : simulation.bodies.awake)
            simulation.pairs.seek_pairs(simulation.bodies, awake.index);
    }
    if (old.physics == config.physics) return;
    for (std::uint32_t index = 0; index < simulation.bodies.records.size(); ++index) {
        if (!simulation.bodies.has(index)) continue;
        set_speed_limits(*simulation.bodies[index].body, config.physics);
        if (old.physics.contact_margin != config.physics.contact_margin) mark_changed(simulation, index);
    }
}

} // namespace sinew::substep
