#include "solver_bodies.hpp"

namespace sinew::substep {
namespace {

/// Of m r^2, for a joint at a distance r. With less inertia, floats could not tell a push along the lever from one
/// across it.
constexpr float least_inertia_share = 3e-5F;

struct BodyStart {
    Quad inverse_moments;
    Quad principal_axes = Quat::sIdentity();
    Quad free_turns; ///< And 1 if it precesses.
    Quad torque;     ///< And 1 if it is free.
};

Slots slots_of(std::size_t block) {
    Slots slots{};
    for (std::size_t lane = 0; lane < lane_count; ++lane)
        slots[lane] = static_cast<std::uint32_t>(block * lane_count + lane);
    return slots;
}

/// R diag(d) R^T, without the rows and columns of locked axes.
WideSymmetric along_world_axes(const WideQuad& q, const Wide3& d, const Wide3& free) {
    const Wide3& v = q.xyz;
    const Wide3 twice = v + v;
    const Wide3 squares = v * twice;
    const Wide3 mixed{v.y * twice.z, v.x * twice.z, v.x * twice.y};
    const Wide3 turned = twice * q.w;
    const Wide3 x = Wide3{1.0F - squares.y - squares.z, mixed.z - turned.z, mixed.y + turned.y} * free.x;
    const Wide3 y = Wide3{mixed.z + turned.z, 1.0F - squares.x - squares.z, mixed.x - turned.x} * free.y;
    const Wide3 z = Wide3{mixed.y - turned.y, mixed.x + turned.x, 1.0F - squares.x - squares.y} * free.z;
    const Wide3 xd = x * d;
    const Wide3 yd = y * d;
    return {{dot(xd, x), dot(yd, y), dot(z * d, z)}, dot(xd, y), dot(xd, z), dot(yd, z)};
}

/// Not normalised.
JPH_INLINE WideQuad turn_by(const Wide3& rotation_vector) {
    return {rotation_vector * half_tangent_ratio(dot(rotation_vector, rotation_vector)), splat(1)};
}

/// Turns (a, b) backwards by the angle, and returns tan(angle / 2).
JPH_INLINE Wide turn_back(Wide& a, Wide& b, Wide angle) {
    angle = without_dust(angle);
    const Wide tangent = angle * half_tangent_ratio(angle * angle);
    const Wide scale = 1.0F / (1.0F + tangent * tangent);
    const Wide cosine = (1.0F - tangent * tangent) * scale;
    const Wide sine = (tangent + tangent) * scale;
    const Wide old_a = a;
    a = old_a * cosine + b * sine;
    b = b * cosine - old_a * sine;
    return tangent;
}

/// A free body's turn in one substep. Its energy is split as L^2 / 2 I_y, which turns it about its momentum, and a term
/// for each of the axes x and z, which turns it about that axis; each part is integrated exactly (McLachlan, "Explicit
/// Lie-Poisson integration and the Euler equations", 1993). So the momentum is kept, and the energy does not drift.
void precess(WideQuad& rotation, Wide3& spin, const WideQuad& principal_axes, const Wide3& inverse_moments, float h) {
    const Wide ratio_x = inverse_moments.x / inverse_moments.y;
    const Wide ratio_z = inverse_moments.z / inverse_moments.y;
    const WideQuad frame = rotation * principal_axes;
    const Wide3 own = rotate(conjugate(frame), spin);
    // The momentum over I_y.
    Wide3 m{own.x / ratio_x, own.y, own.z / ratio_z};
    const Wide3 about_momentum = rotate(frame, m) * h;
    const Wide first = turn_back(m.y, m.z, m.x * (ratio_x - 1.0F) * (h / 2));
    const Wide second = turn_back(m.x, m.y, m.z * (ratio_z - 1.0F) * h);
    const Wide third = turn_back(m.y, m.z, m.x * (ratio_x - 1.0F) * (h / 2));
    // The product of those three turns.
    const Wide straight = 1.0F - first * third;
    const Wide3 axis{first + third, second * (third - first), second * (1.0F + first * third)};
    rotation = normalize(turn_by(about_momentum) * rotation * WideQuad{rotate(principal_axes, axis), straight});
    spin = rotate(rotation * principal_axes, {m.x * ratio_x, m.y, m.z * ratio_z});
}

/// Returns whether any was too fast.
JPH_INLINE bool limit_speed(Wide3& velocity, float most, WideMask is_free) {
    const Wide squared = dot(velocity, velocity);
    const WideMask over = (squared > most * most) & is_free;
    if (!any(over)) return false;
    velocity = select(over, velocity * (most / sqrt(squared)), velocity);
    return true;
}

} // namespace

std::size_t SolverBodies::resize(std::size_t count) {
    const std::size_t blocks = (count + lane_count - 1) / lane_count;
    if (blocks > blocks_.size()) {
        blocks_.resize(blocks + blocks / 4);
        for (auto* motions : {&velocities, &travels, &gains_, &kept_}) motions->resize(blocks_.size() * lane_count);
        postures.resize(blocks_.size() * lane_count);
    }
    return blocks;
}

void SolverBodies::load(std::size_t block, std::span<const BodyEntry> entries, const PhysicsSettings& physics,
                        float h) {
    Lanes<BodyStart> starts;
    const Slots slots = slots_of(block);
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const std::size_t slot = slots[lane];
        velocities[slot] = travels[slot] = gains_[slot] = {};
        kept_[slot] = {Vec3::sOne(), Vec3::sOne()};
        postures[slot].rotation = Quat::sIdentity();
        postures[slot].inverse_mass = {};
        if (slot >= entries.size()) continue;
        const BodyEntry& entry = entries[slot];
        const JPH::Body& body = *entry.body;
        postures[slot].rotation = body.GetRotation();
        velocities[slot] = {body.GetLinearVelocity(), body.GetAngularVelocity()};
        if (!entry.is_free) continue;

        const JPH::MotionProperties& motion = *body.GetMotionProperties();
        const Vec3 inverse_mass = motion.LockTranslation(Vec3::sReplicate(motion.GetInverseMass()));
        postures[slot].inverse_mass = inverse_mass;
        travels[slot].linear = entry.head_start;
        gains_[slot].linear = (motion.LockTranslation(to_jolt(physics.gravity)) * motion.GetGravityFactor() +
                               motion.GetAccumulatedForce() * inverse_mass) *
                              h;
        kept_[slot] = {Vec3::sReplicate(1 / (1 + motion.GetLinearDamping() * h)),
                       Vec3::sReplicate(1 / (1 + motion.GetAngularDamping() * h))};
        Vec3 inverse_moments = motion.GetInverseInertiaDiagonal();
        if (entry.longest_lever > 0 && motion.GetInverseMass() > 0) {
            const float most = motion.GetInverseMass() / (least_inertia_share * entry.longest_lever);
            inverse_moments = Vec3::sMin(inverse_moments, Vec3::sReplicate(most));
        }
        starts[lane] = {inverse_moments,
                        motion.GetInertiaRotation(),
                        {motion.LockAngular(Vec3::sOne()), body.GetApplyGyroscopicForce() ? 1.0F : 0.0F},
                        {motion.GetAccumulatedTorque() * h, 1}};
    }
    const auto part = [&](Quad BodyStart::* member) {
        return gather([&](std::size_t lane) -> const Quad& { return starts[lane].*member; });
    };
    const WideQuad turns = part(&BodyStart::free_turns);
    const WideQuad torque = part(&BodyStart::torque);
    blocks_[block] = {gather_motions(travels.data(), slots),
                      gather([&](std::size_t lane) -> const Quad& { return postures[slots[lane]].rotation; }),
                      part(&BodyStart::principal_axes),
                      part(&BodyStart::inverse_moments).xyz,
                      turns.xyz,
                      torque.w > 0,
                      turns.w > 0};
    store_postures(block);
    scatter(gather_masses(postures.data(), slots).inverse_inertia * torque.xyz, Wide{}, lane_count,
            [&](std::size_t lane) -> Quad& { return gains_[slots[lane]].angular; });
}

void SolverBodies::store_postures(std::size_t block) {
    const Block& bodies = blocks_[block];
    Posture* first = &postures[block * lane_count];
    const WideSymmetric inertia =
        along_world_axes(bodies.rotation * bodies.principal_axes, bodies.inverse_moments, bodies.free_turns);
    scatter(inertia.diagonal, Wide{}, lane_count,
            [&](std::size_t lane) -> Quad& { return first[lane].inertia_diagonal; });
    scatter({inertia.xy, inertia.xz, inertia.yz}, Wide{}, lane_count,
            [&](std::size_t lane) -> Quad& { return first[lane].inertia_products; });
    finish(block);
}

void SolverBodies::finish(std::size_t block) {
    const WideQuad& rotation = blocks_[block].rotation;
    Posture* first = &postures[block * lane_count];
    scatter(rotation.xyz, rotation.w, lane_count, [&](std::size_t lane) -> Quad& { return first[lane].rotation; });
}

void SolverBodies::accelerate(std::size_t block) {
    for (std::size_t slot = block * lane_count; slot < (block + 1) * lane_count; ++slot) {
        Motion& velocity = velocities[slot];
        velocity.linear = (velocity.linear.all() + gains_[slot].linear.all()) * kept_[slot].linear.all();
        velocity.angular = (velocity.angular.all() + gains_[slot].angular.all()) * kept_[slot].angular.all();
    }
}

void SolverBodies::displace(std::size_t block) {
    Block& bodies = blocks_[block];
    const Slots slots = slots_of(block);
    const WideMotion move = gather_motions(velocities.data(), slots);
    bodies.travel.linear += move.linear;
    bodies.travel.angular += move.angular;
    scatter_motions(bodies.travel, travels.data(), slots, lane_count);
    bodies.rotation = select(dot(move.angular, move.angular) > 0, normalize(turn_by(move.angular) * bodies.rotation),
                             bodies.rotation);
    store_postures(block);
}

void SolverBodies::advance(std::size_t block, const PhysicsSettings& physics, float h, bool update_postures) {
    Block& bodies = blocks_[block];
    const Slots slots = slots_of(block);
    WideMotion velocity = gather_motions(velocities.data(), slots);
    bool changed = limit_speed(velocity.linear, physics.max_linear_speed, bodies.is_free);
    changed |= limit_speed(velocity.angular, physics.max_angular_speed, bodies.is_free);
    const Wide3 turn = without_dust(velocity.angular * h);
    bodies.travel.linear += velocity.linear * h;
    bodies.travel.angular += turn;
    scatter_motions(bodies.travel, travels.data(), slots, lane_count);

    // A body that does not turn keeps its rotation to the bit.
    const WideMask turns = dot(turn, turn) > 0;
    WideQuad rotation = normalize(turn_by(turn) * bodies.rotation);
    if (const WideMask precesses = bodies.precesses & turns; any(precesses)) {
        WideQuad free_rotation = bodies.rotation;
        Wide3 spin = without_dust(velocity.angular);
        precess(free_rotation, spin, bodies.principal_axes, bodies.inverse_moments, h);
        rotation = select(precesses, free_rotation, rotation);
        velocity.angular = select(precesses, spin, velocity.angular);
        changed = true;
    }
    bodies.rotation = select(turns, WideQuad{without_dust(rotation.xyz), rotation.w}, bodies.rotation);
    if (changed) scatter_motions(velocity, velocities.data(), slots, lane_count);
    if (update_postures) store_postures(block);
}

} // namespace sinew::substep
