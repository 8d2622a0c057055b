#include "force_laws.hpp"

#include "encoding/hasher.hpp"
#include "forces/fluid_geometry.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

Wrench accelerating(glm::vec3 acceleration, const ForceSample& body, const ForceContext& context) {
    if (body.mass.inverse_mass == 0) return {};
    return {acceleration * (context.strength / body.mass.inverse_mass)};
}

Wrench at_lever(glm::vec3 force, glm::vec3 lever) {
    return {force, glm::cross(lever, force)};
}

glm::vec3 point_velocity(const ForceSample& body, glm::vec3 lever) {
    return body.state.linear_velocity + glm::cross(body.state.angular_velocity, lever);
}

/// The speed that a unit impulse along a unit direction gives the point that it acts on.
float mobility(const ForceSample& body, glm::vec3 lever, glm::vec3 direction) {
    const glm::vec3 axis = glm::cross(lever, direction);
    return body.mass.inverse_mass + glm::dot(axis, body.mass.inverse_inertia * axis);
}

float held(float coefficient, float mobility, float span) {
    return coefficient * mobility * span > 1 ? 1 / (mobility * span) : coefficient;
}

struct Polar {
    float size = 0;
    glm::vec3 direction{0};
};

Polar polar(glm::vec3 vector) {
    const float size = glm::length(vector);
    return size > 1e-12F ? Polar{size, vector / size} : Polar{};
}

/// Drag at a point past which the medium flows, for a force of `coefficient` times the speed.
Wrench dragging(float coefficient, Polar flow, glm::vec3 lever, const ForceSample& body, const ForceContext& context) {
    const float kept = held(coefficient, mobility(body, lever, flow.direction), context.dt);
    return at_lever(flow.direction * (kept * flow.size), lever);
}

/// The torque for `coefficient` times a turn or a spin. Where a tick cannot follow that, it is solved implicitly about
/// each axis, as a thin body gives way far more about one than about the others.
glm::vec3 held_torque(glm::vec3 vector, float coefficient, const glm::mat3& inverse_inertia, float span) {
    const glm::dmat3 yield = glm::dmat3(inverse_inertia) * static_cast<double>(coefficient * span);
    // The sum of the fourth powers of its eigenvalues: a tight bound on the largest, however the body is turned.
    const glm::dmat3 squared = yield * yield;
    const double bound =
        glm::dot(squared[0], squared[0]) + glm::dot(squared[1], squared[1]) + glm::dot(squared[2], squared[2]);
    if (coefficient <= 0 || bound <= 1) return vector * coefficient;
    return glm::inverse(glm::dmat3(1) + yield) * glm::dvec3(vector) * static_cast<double>(coefficient);
}

glm::vec3 slowing_spin(float coefficient, const ForceSample& body, const ForceContext& context) {
    return held_torque(-body.state.angular_velocity, coefficient, body.mass.inverse_inertia, context.dt);
}

/// The mean of the three squared radii of gyration.
float gyration(const Moments& solid) {
    const glm::dvec3 centroid = solid.first / solid.amount;
    const double spread =
        (solid.second[0][0] + solid.second[1][1] + solid.second[2][2]) / solid.amount - glm::dot(centroid, centroid);
    return static_cast<float>(spread * 2 / 3);
}

float area_facing(const ForceSample& body, Polar flow) {
    if (body.shape == nullptr || flow.size == 0) return 0;
    return static_cast<float>(shadow_area(*body.shape, glm::conjugate(body.state.pose.rotation) * flow.direction));
}

/// Smooth value noise from -1 to 1 on each axis, over space and time.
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
    const float falloff = distance < 1 ? distance : 1 / (distance * distance);
    return accelerating(inwards.direction * (gravity.acceleration * falloff), body, context);
}

Wrench force_of(const Drag& drag, const ForceSample& body, const ForceContext& context) {
    const Polar flow = polar(-body.state.linear_velocity);
    const float coefficient = (drag.linear + drag.quadratic * flow.size) * context.strength;
    return {dragging(coefficient, flow, glm::vec3(0), body, context).force,
            slowing_spin(drag.angular * context.strength, body, context)};
}

Wrench force_of(const Wind& wind, const ForceSample& body, const ForceContext& context) {
    glm::vec3 air = wind.velocity;
    if (wind.turbulence > 0) {
        air += gust(wind.seed, {body.mass.center / wind.gust_size, context.time / wind.gust_time}) * wind.turbulence;
    }
    const Polar flow = polar(air - body.state.linear_velocity);
    const float coefficient = wind.density * wind.drag_coefficient * area_facing(body, flow) * flow.size / 2;
    return dragging(coefficient * context.strength, flow, glm::vec3(0), body, context);
}

Wrench force_of(const Buoyancy& fluid, const ForceSample& body, const ForceContext& context) {
    if (body.shape == nullptr) return {};
    const Pose& pose = body.state.pose;
    const glm::vec3 up = unit_vector(fluid.up);
    const glm::dvec3 local_up = glm::conjugate(pose.rotation) * up;
    const double level = fluid.level - glm::dot(glm::dvec3(up), glm::dvec3(pose.position));
    const Submerged under = submerged(*body.shape, local_up, level);
    if (under.volume == 0) return {};

    const Moments& solid = body.shape->solid;
    const auto displaced = static_cast<float>(fluid.density * under.volume);
    const glm::vec3 lever = pose.rotation * glm::vec3(under.centroid) + (pose.position - body.mass.center);
    const glm::vec3 gravity = context.gravity * body.gravity_factor;
    const Wrench lift = at_lever(gravity * (-displaced * context.strength), lever);

    const Polar flow = polar(fluid.current - point_velocity(body, lever));
    const float area = area_facing(body, flow) * static_cast<float>(under.volume / solid.amount);
    const float resistance =
        displaced * fluid.linear_drag + fluid.density * fluid.drag_coefficient * area * flow.size / 2;

    // Water is a stiff spring to a light body. Lift over the depth of its centre is at least that stiffness for a
    // prism, a ball or a cone. As the bobbing nears what a tick can follow, it is damped until it ends in one.
    const auto depth = static_cast<float>(std::max(level - glm::dot(local_up, under.centroid), 1e-9));
    const float yield = mobility(body, lever, up) * context.dt;
    const float stiffness = glm::length(lift.force) / depth * yield * context.dt;
    const float calming = stiffness > 0 ? std::min(stiffness * stiffness, 1.0F) / yield : 0;
    const Wrench drag = dragging(resistance * context.strength + calming, flow, lever, body, context);

    // Where drag or stiffness is held back, so is the lift beyond the body's weight. That keeps the draft and the
    // terminal speed right.
    const float kept = 1 / std::max({1.0F, stiffness, resistance * context.strength * yield});
    const glm::vec3 support =
        body.mass.inverse_mass > 0 ? gravity * ((kept - 1) / body.mass.inverse_mass) : glm::vec3(0);

    const float spin_resistance = (displaced * fluid.angular_drag * context.strength + calming) * gyration(solid);
    return {lift.force * kept + support + drag.force,
            lift.torque * kept + drag.torque + slowing_spin(spin_resistance, body, context)};
}

Wrench force_of(const Explosion& explosion, const ForceSample& body, const ForceContext& context) {
    const Polar outwards = polar(body.mass.center - explosion.center);
    const float impulse = explosion.impulse * std::max(0.0F, 1 - outwards.size / explosion.radius);
    // A body right on top of it is thrown upwards rather than left alone.
    const glm::vec3 direction = outwards.size == 0 && impulse > 0 ? glm::vec3(0, 1, 0) : outwards.direction;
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
    const float yield = mobility(a, lever_a, along) * a.springs + mobility(b, lever_b, along) * b.springs;
    const float stretching = glm::dot(point_velocity(b, lever_b) - point_velocity(a, lever_a), along);
    const float tension =
        held(spring.stiffness * context.strength, yield, context.dt * context.dt) * (length - spring.rest_length) +
        held(spring.damping * context.strength, yield, context.dt) * stretching;
    if (spring.bungee && (length <= spring.rest_length || tension < 0)) return {};
    return {at_lever(along * tension, lever_a), at_lever(along * -tension, lever_b)};
}

WrenchPair force_of(const AngularSpring& spring, const ForceSample& a, const ForceSample& b,
                    const ForceContext& context) {
    const glm::quat rest = a.state.pose.rotation * normalized(spring.rest_rotation);
    const glm::vec3 turn = rotation_vector(b.state.pose.rotation * glm::conjugate(rest));
    const glm::vec3 spin = b.state.angular_velocity - a.state.angular_velocity;
    const glm::mat3 yield = a.mass.inverse_inertia * a.springs + b.mass.inverse_inertia * b.springs;
    const glm::vec3 torque = held_torque(turn, spring.stiffness * context.strength, yield, context.dt * context.dt) +
                             held_torque(spin, spring.damping * context.strength, yield, context.dt);
    return {Wrench{.torque = torque}, Wrench{.torque = -torque}};
}

} // namespace sinew
