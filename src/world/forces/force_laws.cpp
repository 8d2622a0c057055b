#include "force_laws.hpp"

#include "encoding/hasher.hpp"
#include "forces/fluid_geometry.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// F = m a.
Wrench accelerating(glm::vec3 acceleration, const ForceSample& body, const ForceContext& context) {
    if (body.mass.inverse_mass == 0) return {};
    return {acceleration * (context.strength / body.mass.inverse_mass)};
}

/// T = r x F, for r from the centre of mass.
Wrench at_lever(glm::vec3 force, glm::vec3 lever) {
    return {force, glm::cross(lever, force)};
}

/// v + w x r.
glm::vec3 point_velocity(const ForceSample& body, glm::vec3 lever) {
    return body.state.linear_velocity + glm::cross(body.state.angular_velocity, lever);
}

/// The speed that a unit impulse along a unit direction gives the point that it acts on. It is 1/m + (r x n) . I^-1 (r
/// x n).
float inverse_effective_mass(const ForceSample& body, glm::vec3 lever, glm::vec3 direction) {
    const glm::vec3 axis = glm::cross(lever, direction);
    return body.mass.inverse_mass + glm::dot(axis, body.mass.inverse_inertia * axis);
}

/// Explicit Euler overshoots once c dt / m > 1 for a damper, or k dt^2 / m > 1 for a spring. This caps the coefficient
/// there. `span` is dt for a damper, and dt^2 for a spring.
float clamp_to_stable(float coefficient, float inverse_mass, float span) {
    return coefficient * inverse_mass * span > 1 ? 1 / (inverse_mass * span) : coefficient;
}

/// A vector as length and unit direction. Both are zero for one too short to have a direction.
struct Polar {
    float size = 0;
    glm::vec3 direction{0};
};

Polar polar(glm::vec3 vector) {
    const float size = glm::length(vector);
    return size > 1e-12F ? Polar{size, vector / size} : Polar{};
}

/// Drag at a point past which the medium flows, for a force of `coefficient` times the speed.
Wrench drag_at(float coefficient, Polar flow, glm::vec3 lever, const ForceSample& body, const ForceContext& context) {
    const float kept = clamp_to_stable(coefficient, inverse_effective_mass(body, lever, flow.direction), context.dt);
    return at_lever(flow.direction * (kept * flow.size), lever);
}

/// The torque for `coefficient` times a turn or a spin. Where a tick cannot follow that, it is solved implicitly about
/// each axis, as a thin body gives way far more about one than about the others. That is backward Euler: T = c (1 + c
/// span I^-1)^-1 x.
glm::vec3 stable_torque(glm::vec3 vector, float coefficient, const glm::mat3& inverse_inertia, float span) {
    const glm::dmat3 gain = glm::dmat3(inverse_inertia) * static_cast<double>(coefficient * span);
    // The sum of the fourth powers of its eigenvalues: a tight bound on the largest, however the body is turned.
    const glm::dmat3 squared = gain * gain;
    const double bound =
        glm::dot(squared[0], squared[0]) + glm::dot(squared[1], squared[1]) + glm::dot(squared[2], squared[2]);
    if (coefficient <= 0 || bound <= 1) return vector * coefficient;
    return glm::inverse(glm::dmat3(1) + gain) * glm::dvec3(vector) * static_cast<double>(coefficient);
}

glm::vec3 angular_drag_torque(float coefficient, const ForceSample& body, const ForceContext& context) {
    return stable_torque(-body.state.angular_velocity, coefficient, body.mass.inverse_inertia, context.dt);
}

/// The mean of the three squared radii of gyration. It is trace(I) / 3m, where trace(I) is twice the second moment
/// about the centroid.
float mean_squared_gyration_radius(const Moments& solid) {
    const glm::dvec3 centroid = solid.first / solid.amount;
    const double spread =
        (solid.second[0][0] + solid.second[1][1] + solid.second[2][2]) / solid.amount - glm::dot(centroid, centroid);
    return static_cast<float>(spread * 2 / 3);
}

/// The area that the body shows to the flow, in m^2.
float frontal_area(const ForceSample& body, Polar flow) {
    if (body.shape == nullptr || flow.size == 0) return 0;
    return static_cast<float>(shadow_area(*body.shape, glm::conjugate(body.state.pose.rotation) * flow.direction));
}

/// Smooth value noise from -1 to 1 on each axis, over space and time. The 16 corners of a cell of the 4D lattice get
/// hashed values, which are blended by smoothstep, 3t^2 - 2t^3. It has no state, so it rolls back for free.
glm::vec3 gust(std::uint32_t seed, glm::dvec4 place) {
    const glm::dvec4 cell = glm::floor(place);
    const glm::dvec4 inside = place - cell;
    const glm::dvec4 eased = inside * inside * (3.0 - 2.0 * inside);
    glm::dvec3 sum(0);
    for (int corner = 0; corner < 16; ++corner) {
        std::array<double, 4> node{};
        double weight = 1;
        for (int axis = 0; axis < 4; ++axis) {
            const int step = corner >> axis & 1;
            node[static_cast<std::size_t>(axis)] = cell[axis] + step;
            weight *= step == 1 ? eased[axis] : 1 - eased[axis];
        }
        const std::uint64_t bits = hash_bytes(std::as_bytes(std::span(node)), seed);
        sum += (glm::dvec3(bits & 0xffff, bits >> 16 & 0xffff, bits >> 32 & 0xffff) / 32767.5 - 1.0) * weight;
    }
    return sum;
}

} // namespace

Wrench force_of(const DirectionalField& field, const ForceSample& body, const ForceContext& context) {
    return accelerating(field.acceleration, body, context);
}

Wrench force_of(const ConstantForce& constant, const ForceSample& /*body*/, const ForceContext& context) {
    return {constant.force * context.strength, constant.torque * context.strength};
}

Wrench force_of(const PointGravity& gravity, const ForceSample& body, const ForceContext& context) {
    const Polar inwards = polar(gravity.center - body.mass.center);
    const float distance = inwards.size / gravity.radius;
    // As for a uniform ball, by the shell theorem: linear inside, and inverse square outside.
    const float falloff = distance < 1 ? distance : 1 / (distance * distance);
    return accelerating(inwards.direction * (gravity.acceleration * falloff), body, context);
}

Wrench force_of(const Drag& drag, const ForceSample& body, const ForceContext& context) {
    const Polar flow = polar(-body.state.linear_velocity);
    // F = -(k1 + k2 |v|) v.
    const float coefficient = (drag.linear + drag.quadratic * flow.size) * context.strength;
    return {drag_at(coefficient, flow, glm::vec3(0), body, context).force,
            angular_drag_torque(drag.angular * context.strength, body, context)};
}

glm::vec3 air_velocity(const Wind& wind, glm::vec3 point, const ForceContext& context) {
    glm::vec3 air = wind.velocity;
    if (wind.turbulence > 0) {
        glm::dvec3 place(point / wind.gust_size);
        if (context.origin != glm::dvec3(0)) place += context.origin / static_cast<double>(wind.gust_size);
        air += gust(wind.seed, {place, context.time / wind.gust_time}) * wind.turbulence;
    }
    return air;
}

Wrench force_of(const Wind& wind, const ForceSample& body, const ForceContext& context) {
    const Polar flow = polar(air_velocity(wind, body.mass.center, context) - body.state.linear_velocity);
    // The drag equation, F = rho Cd A |v| v / 2, for the velocity of the air past the body.
    const float coefficient = wind.density * wind.drag_coefficient * frontal_area(body, flow) * flow.size / 2;
    return drag_at(coefficient * context.strength, flow, glm::vec3(0), body, context);
}

Wrench force_of(const Buoyancy& fluid, const ForceSample& body, const ForceContext& context) {
    if (body.shape == nullptr) return {};
    const Pose& pose = body.state.pose;
    const glm::vec3 up = unit_vector(fluid.up);
    const glm::dvec3 local_up = glm::conjugate(pose.rotation) * up;
    const double level = fluid.level - glm::dot(glm::dvec3(up), glm::dvec3(pose.position));
    const Submerged under = submerged(*body.shape, local_up, level);
    if (under.volume == 0) return {};

    // Archimedes' principle: the weight of the displaced fluid, upwards, at the centroid of the submerged part.
    const Moments& solid = body.shape->solid;
    const auto displaced = static_cast<float>(fluid.density * under.volume);
    const glm::vec3 lever = pose.rotation * glm::vec3(under.centroid) + (pose.position - body.mass.center);
    const glm::vec3 gravity = context.gravity * body.gravity_factor;
    const Wrench lift = at_lever(gravity * (-displaced * context.strength), lever);

    // Linear drag on the displaced mass, and the drag equation on the submerged share of the frontal area.
    const Polar flow = polar(fluid.current - point_velocity(body, lever));
    const float area = frontal_area(body, flow) * static_cast<float>(under.volume / solid.amount);
    const float resistance =
        displaced * fluid.linear_drag + fluid.density * fluid.drag_coefficient * area * flow.size / 2;

    // Water is a stiff spring to a light body. Lift over the depth of its centre is at least that stiffness for a
    // prism, a ball or a cone. As the bobbing nears what a tick can follow, it is damped until it ends in one.
    const auto depth = static_cast<float>(std::max(level - glm::dot(local_up, under.centroid), 1e-9));
    const float speed_per_newton = inverse_effective_mass(body, lever, up) * context.dt;
    // k dt^2 / m, which is 1 at the stability limit.
    const float stiffness = glm::length(lift.force) / depth * speed_per_newton * context.dt;
    const float extra_damping = stiffness > 0 ? std::min(stiffness * stiffness, 1.0F) / speed_per_newton : 0;
    const Wrench drag = drag_at(resistance * context.strength + extra_damping, flow, lever, body, context);

    // Where drag or stiffness is held back, so is the lift beyond the body's weight. That keeps the draft and the
    // terminal speed right.
    const float kept = 1 / std::max({1.0F, stiffness, resistance * context.strength * speed_per_newton});
    const glm::vec3 support =
        body.mass.inverse_mass > 0 ? gravity * ((kept - 1) / body.mass.inverse_mass) : glm::vec3(0);

    const float spin_resistance =
        (displaced * fluid.angular_drag * context.strength + extra_damping) * mean_squared_gyration_radius(solid);
    return {lift.force * kept + support + drag.force,
            lift.torque * kept + drag.torque + angular_drag_torque(spin_resistance, body, context)};
}

Wrench force_of(const Explosion& explosion, const ForceSample& body, const ForceContext& context) {
    const Polar outwards = polar(body.mass.center - explosion.center);
    const Polar facing = outwards.size == 0 ? Polar{1, {0, 1, 0}} : outwards;
    const float whole =
        explosion.impulse_per_area != 0 ? explosion.impulse_per_area * frontal_area(body, facing) : explosion.impulse;
    const float impulse = whole * std::max(0.0F, 1 - outwards.size / explosion.radius);
    // A body right on top of it is thrown upwards rather than left alone.
    const glm::vec3 direction = outwards.size == 0 && impulse > 0 ? glm::vec3(0, 1, 0) : outwards.direction;
    // This tick's share of the impulse, as a force that lasts the tick.
    return {direction * (impulse * context.share * context.strength / context.dt)};
}

Wrench force_of(const Vortex& vortex, const ForceSample& body, const ForceContext& context) {
    const glm::vec3 axis = unit_vector(vortex.axis);
    const glm::vec3 offset = body.mass.center - vortex.center;
    const Polar outwards = polar(offset - axis * glm::dot(axis, offset));
    const glm::vec3 acceleration =
        glm::cross(axis, outwards.direction) * vortex.swirl - outwards.direction * vortex.pull + axis * vortex.lift;
    return accelerating(acceleration * std::max(0.0F, 1 - outwards.size / vortex.radius), body, context);
}

WrenchPair force_of(const Spring& spring, const ForceSample& a, const ForceSample& b, const ForceContext& context) {
    const glm::vec3 point_a = to_world(a.state.pose, spring.point_a);
    const glm::vec3 point_b = to_world(b.state.pose, spring.point_b);
    const glm::vec3 lever_a = point_a - a.mass.center;
    const glm::vec3 lever_b = point_b - b.mass.center;
    const auto [length, along] = polar(point_b - point_a);
    const float inverse_mass =
        inverse_effective_mass(a, lever_a, along) * a.springs + inverse_effective_mass(b, lever_b, along) * b.springs;
    const float stretching = glm::dot(point_velocity(b, lever_b) - point_velocity(a, lever_a), along);
    // Hooke's law with a damper: k (length - rest length) + c d(length)/dt.
    const float tension = clamp_to_stable(spring.stiffness * context.strength, inverse_mass, context.dt * context.dt) *
                              (length - spring.rest_length) +
                          clamp_to_stable(spring.damping * context.strength, inverse_mass, context.dt) * stretching;
    if (spring.bungee && (length <= spring.rest_length || tension < 0)) return {};
    return {at_lever(along * tension, lever_a), at_lever(along * -tension, lever_b)};
}

WrenchPair force_of(const AngularSpring& spring, const ForceSample& a, const ForceSample& b,
                    const ForceContext& context) {
    const glm::quat rest = a.state.pose.rotation * normalized(spring.rest_rotation);
    const glm::vec3 turn = rotation_vector(b.state.pose.rotation * glm::conjugate(rest));
    const glm::vec3 spin = b.state.angular_velocity - a.state.angular_velocity;
    const glm::mat3 inverse_inertia = a.mass.inverse_inertia * a.springs + b.mass.inverse_inertia * b.springs;
    // A torsion spring with a damper, on the rotation vector from the rest rotation.
    const glm::vec3 torque =
        stable_torque(turn, spring.stiffness * context.strength, inverse_inertia, context.dt * context.dt) +
        stable_torque(spin, spring.damping * context.strength, inverse_inertia, context.dt);
    return {Wrench{.torque = torque}, Wrench{.torque = -torque}};
}

} // namespace sinew
