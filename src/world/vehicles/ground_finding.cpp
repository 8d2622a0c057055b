#include "bodies/one_way.hpp"
#include "contacts/collision_rules.hpp"
#include "forces/force_balance.hpp"
#include "materials/material_combining.hpp"
#include "maths.hpp"
#include "memory/borrowed.hpp"
#include "shapes/shape_data.hpp"
#include "vehicle_step.hpp"
#include "vehicles.hpp"
#include "world_core.hpp"

#include <algorithm>

// What is under each wheel: where, of what, and how it moves.

namespace sinew {
namespace {

/// The cosine of 80 degrees. Anything steeper to the suspension is a wall, and is left to the chassis.
constexpr float least_squareness = 0.17F;
/// From a cylinder's axis, Y, to a wheel's, X.
constexpr glm::quat cylinder_on_its_side = glm::quat::wxyz(0.70710678F, 0, 0, 0.70710678F);

const CompiledFilter* filter_at(const Shape& shape, std::uint32_t surface) {
    const ShapeData* data = ShapeData::of(shape);
    if (data == nullptr || !data->has_filters || surface >= data->surfaces.size()) return nullptr;
    return data->surfaces[surface].filter.get();
}

bool bears(const WorldState& state, std::uint32_t chassis, const backend::BodyHit& hit) {
    const BodyConfig& ground = state.bodies[hit.body].config;
    if (ground.query_only || is_excepted(state, chassis, hit.body)) return false;
    if (!is_solid_side(rare_fields(ground).one_way, state.poses[hit.body].rotation, hit.normal)) return false;
    return CompiledFilter::collide(filter_at(state.bodies[chassis].config.shape, 0),
                                   filter_at(ground.shape, hit.surface));
}

struct WheelHit {
    backend::BodyHit hit;
    float depth;
};

std::optional<WheelHit> cast_wheel(const VehicleStep& step, std::size_t index, glm::vec3 up, glm::vec3 axle) {
    const WheelDesc& desc = step.model.desc.wheels[index];
    const WheelModel& wheel = step.model.wheels[index];
    const glm::vec3 top = step.chassis.pose.position + step.chassis.axes * desc.position + up * desc.travel;
    if (!wheel.probe.empty()) {
        // From a little above its stop, or a wheel that rests on that would start inside the ground.
        const float run_up = desc.radius / 4;
        const float length = desc.travel + run_up;
        const Pose steered = wheel_pose(step.model, index, step.record.steer, 0, 0);
        const Pose start{top + up * run_up, step.chassis.pose.rotation * steered.rotation * cylinder_on_its_side};
        std::optional hit = cast_for_ground(step, &wheel.probe, start, -up * length);
        if (!hit) return {};
        if (hit->fraction > 0 && glm::dot(hit->normal, up) >= least_squareness) {
            // A cylinder lies on a line, whose ends would take turns.
            if (step.model.desc.cast == WheelCast::Cylinder)
                hit->position -= axle * glm::dot(hit->position - top, axle);
            return WheelHit{*hit, length * (1 - hit->fraction)};
        }
        // It is against a wall or deep in the ground, where a ray still finds the floor.
    }
    const float length = desc.travel + desc.radius;
    const std::optional hit = cast_for_ground(step, nullptr, {top}, -up * length);
    if (!hit || glm::dot(hit->normal, up) < least_squareness) return {};
    return WheelHit{*hit, length * (1 - hit->fraction)};
}

/// The solve does not foresee what contacts and joints will do to the chassis, so cargo or a trailer would drag a
/// parked vehicle down a slope by a little in every tick. A tyre at rest therefore aims against the creep that it has
/// summed.
glm::vec3 against_creep(const VehicleStep& step, std::size_t index, const backend::BodyHit& hit, glm::vec3 axle,
                        glm::vec3 ground) {
    // m/s, for the creep and for the aim.
    constexpr float fastest = 0.15F;
    constexpr float share = 0.1F;
    const Chassis& chassis = step.chassis;
    const WheelMotion& wheel = step.record.wheels[index];
    const glm::vec3 creep =
        chassis.start_linear + glm::cross(chassis.start_angular, hit.position - chassis.center) - ground;
    if (wheel.ground != hit.body || glm::dot(creep, creep) > fastest * fastest) return glm::vec3(0);
    const glm::vec3 aim = wheel.ground_velocity - ground - creep * share;
    const glm::vec3 forward = glm::normalize(glm::cross(axle, hit.normal));
    const auto along = [&](glm::vec3 axis) { return axis * std::clamp(glm::dot(aim, axis), -fastest, fastest); };
    return along(glm::cross(hit.normal, forward)) + (wheel.spin == 0 ? along(forward) : glm::vec3(0));
}

/// The solve takes the ground to be immovable, and the ground gets the reaction afterwards. A light body would be
/// thrown about if the wheel answered all of its velocity at once. So the wheel follows that through a low-pass filter,
/// which closes no more of the gap in a tick than the body's mass can bear, and leaves no error in steady motion.
glm::vec3 felt_ground_velocity(const VehicleStep& step, std::size_t index, const backend::BodyHit& hit,
                               glm::vec3 axle) {
    const WorldCore& core = step.core;
    const BodyConfig& config = core.state.bodies[hit.body].config;
    const Pose& pose = core.state.poses[hit.body];
    const RareBodyConfig rare = rare_fields(config);
    glm::vec3 velocity(0);
    if (rare.surface_velocity != glm::vec3(0) || rare.surface_angular_velocity != glm::vec3(0)) {
        velocity = pose.rotation * rare.surface_velocity +
                   glm::cross(pose.rotation * rare.surface_angular_velocity, hit.position - pose.position);
        velocity -= hit.normal * glm::dot(velocity, hit.normal);
    }
    if (config.motion == MotionType::Static) return velocity + against_creep(step, index, hit, axle, velocity);

    const BodyState state = core.backend->read_body(hit.body);
    const backend::MassState mass = core.backend->read_mass(hit.body);
    const glm::vec3 arm = hit.position - mass.center;
    velocity += state.linear_velocity + glm::cross(state.angular_velocity, arm);
    if (config.motion == MotionType::Kinematic) return velocity;

    const auto response = [&](glm::vec3 direction) {
        const glm::vec3 moment = glm::cross(arm, direction);
        return mass.inverse_mass + glm::dot(moment, mass.inverse_inertia * moment);
    };
    const WheelDesc& desc = step.model.desc.wheels[index];
    const float damping = std::max(desc.compression_damping, desc.rebound_damping) + desc.stiffness * step.dt;
    const float normal_share =
        1 / (1 + response(hit.normal) * damping * step.dt * static_cast<float>(step.rows.size()));
    const float along = std::max(response(axle), response(glm::cross(axle, hit.normal)));
    const float tangent_share = along > 0 ? step.chassis.inverse_mass / (step.chassis.inverse_mass + along) : 1;
    const glm::vec3 last = step.record.wheels[index].ground_velocity;
    const glm::vec3 gap = velocity - last;
    const glm::vec3 normal_gap = hit.normal * glm::dot(gap, hit.normal);
    return last + normal_gap * normal_share + (gap - normal_gap) * tangent_share;
}

void set_friction(WheelRow& row, const WheelDesc& desc, const Material& ground) {
    row.static_friction = ground.static_friction;
    row.dynamic_friction = ground.dynamic_friction;
    row.rolling_friction = std::max(desc.rolling_friction, ground.rolling_friction);
    if (desc.material) {
        const Material& tyre = **desc.material;
        row.static_friction =
            combine(tyre.static_friction, tyre.friction_combine, ground.static_friction, ground.friction_combine);
        row.dynamic_friction =
            combine(tyre.dynamic_friction, tyre.friction_combine, ground.dynamic_friction, ground.friction_combine);
        row.rolling_friction = std::max(row.rolling_friction, tyre.rolling_friction);
    }
    row.static_friction *= desc.grip;
    row.dynamic_friction *= desc.grip;
}

} // namespace

std::optional<backend::BodyHit> cast_for_ground(const VehicleStep& step, const Shape* shape, const Pose& start,
                                                glm::vec3 travel) {
    const WorldCore& core = step.core;
    const std::uint32_t chassis = step.chassis.body;
    const backend::Query query{.shape = shape,
                               .start = start,
                               .travel = travel,
                               .layers = core.state.layers[static_cast<std::size_t>(core.layer_of(chassis))],
                               .ignore = {&chassis, 1}};
    Borrowed<backend::BodyHit, VehicleStep> hits;
    if (!core.backend->cast(query, backend::HitMode::Closest, hits) || hits.empty()) return {};
    if (bears(core.state, chassis, hits.front())) return hits.front();

    hits.clear();
    if (!core.backend->cast(query, backend::HitMode::EachBody, hits)) return {};
    std::erase_if(hits, [&](const backend::BodyHit& hit) { return !bears(core.state, chassis, hit); });
    if (hits.empty()) return {};
    return std::ranges::min(hits, {}, [](const backend::BodyHit& hit) { return std::pair(hit.fraction, hit.body); });
}

bool is_moving_ground(const WorldCore& core, std::uint32_t body) {
    const BodyConfig& config = core.state.bodies[body].config;
    const RareBodyConfig rare = rare_fields(config);
    if (rare.surface_velocity != glm::vec3(0) || rare.surface_angular_velocity != glm::vec3(0)) return true;
    if (config.motion == MotionType::Static) return false;
    const BodyState state = core.backend->read_body(body);
    if (config.motion == MotionType::Dynamic) return is_moving(core, body, state);
    return state.linear_velocity != glm::vec3(0) || state.angular_velocity != glm::vec3(0);
}

void find_wheel_grounds(VehicleStep& step) {
    const Chassis& chassis = step.chassis;
    std::uint32_t last_ground = no_index;
    for (std::size_t i = 0; i < step.rows.size(); ++i) {
        const glm::mat3& mount = step.model.wheels[i].axes;
        const glm::vec2 steering = steering_of(step.model, i, step.record.steer);
        const glm::vec3 up = chassis.axes * mount[1];
        const glm::vec3 axle = chassis.axes * (mount[0] * steering.y - mount[2] * steering.x);
        const std::optional found = cast_wheel(step, i, up, axle);

        WheelMotion& wheel = step.record.wheels[i];
        WheelRow& row = step.rows[i];
        step.ground_changed |= wheel.ground != (found ? found->hit.body : no_index);
        row.depth = row.preload = 0;
        if (!found) {
            wheel = lifted(wheel);
            continue;
        }
        const backend::BodyHit& hit = found->hit;
        wheel.ground_velocity = felt_ground_velocity(step, i, hit, axle);
        wheel.ground = hit.body;
        wheel.surface = hit.surface;
        wheel.point = (hit.position - chassis.pose.position) * chassis.axes;
        wheel.normal = hit.normal;
        row.point = hit.position;
        row.axle = axle;
        row.squareness = glm::dot(hit.normal, up);
        row.depth = found->depth;
        const BodyConfig& ground = step.core.state.bodies[hit.body].config;
        set_friction(row, step.model.desc.wheels[i], *material_at(ground.shape, hit.surface, ground.material));

        if (std::exchange(last_ground, hit.body) != hit.body)
            step.ground_moves |= is_moving_ground(step.core, hit.body);
        step.ground_velocity += wheel.ground_velocity;
        ++step.wheels_on_ground;
    }
    if (step.wheels_on_ground > 0) step.ground_velocity /= static_cast<float>(step.wheels_on_ground);
}

} // namespace sinew
