#include "bodies/mass.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "vehicles/vehicle_fitting.hpp"
#include "vehicles/vehicle_model.hpp"
#include "world_core.hpp"

// World: the methods that read vehicles.

namespace sinew {
namespace {

WheelState wheel_state(const WorldCore& core, const VehicleRecord& record, std::size_t index, const Pose& chassis) {
    const WheelMotion& wheel = record.wheels[index];
    const glm::vec2 steering = steering_of(*record.model, index, record.steer);
    WheelState state{
        .pose = to_world(chassis, wheel_pose(*record.model, index, record.steer, wheel.compression, wheel.angle)),
        .compression = wheel.compression,
        .steer_angle = static_cast<float>(arc_tangent(steering.x, steering.y)),
        .spin = wheel.spin};
    if (wheel.ground == no_index) return state;
    const BodyConfig& ground = core.state.bodies[wheel.ground].config;
    state.load = glm::dot(wheel.force, wheel.normal);
    state.force = wheel.force;
    state.slip_ratio = wheel.slip_ratio;
    state.slip_angle =
        static_cast<float>(arc_tangent(wheel.side_slip, std::sqrt(1 - wheel.side_slip * wheel.side_slip)));
    state.ground_body = core.body_id(wheel.ground);
    state.ground_point = to_world(chassis, wheel.point);
    state.ground_normal = wheel.normal;
    state.ground_material = material_at(ground.shape, wheel.surface, ground.material);
    return state;
}

float forward_speed(const WorldCore& core, std::uint32_t chassis, const VehicleRecord& record) {
    const BodyState state = core.body_state(chassis);
    if (state.asleep) return 0;
    glm::vec3 ground(0);
    float count = 0;
    for (const WheelMotion& wheel : record.wheels) {
        ground += wheel.ground_velocity;
        count += wheel.ground != no_index ? 1 : 0;
    }
    return glm::dot(state.linear_velocity - ground / std::max(count, 1.0F), state.pose.rotation * glm::vec3(0, 0, 1));
}

} // namespace

Result<VehicleDesc> World::fit_vehicle(BodyId body, VehicleLayout layout) const {
    return core_->report(__func__, core_->find(body).and_then([&](std::uint32_t index) -> Result<VehicleDesc> {
        const BodyConfig& config = core_->state.bodies[index].config;
        return fitted_vehicle(config.shape, resolve_mass(desc_of(config, {})), layout);
    }));
}

bool World::contains(VehicleId vehicle) const {
    return core_->holds(core_->state.vehicles.edges(), vehicle);
}

std::vector<VehicleId> World::vehicles() const {
    return core_->handles<VehicleId>(core_->state.vehicles.edges());
}

Result<BodyId> World::vehicle_body(VehicleId vehicle) const {
    return core_->read(__func__, vehicle,
                       [&](std::uint32_t index) { return core_->body_id(core_->state.vehicles[index].body[0]); });
}

Result<VehicleId> World::vehicle_of(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        const std::uint32_t vehicle = core_->state.vehicles.first(index);
        return vehicle == no_index ? VehicleId() : core_->handle<VehicleId>(core_->state.vehicles.edges(), vehicle);
    });
}

Result<VehicleDesc> World::vehicle_desc(VehicleId vehicle) const {
    return core_->read(__func__, vehicle,
                       [&](std::uint32_t index) { return core_->state.vehicles[index].value.model->desc; });
}

Result<VehicleInput> World::vehicle_input(VehicleId vehicle) const {
    return core_->read(__func__, vehicle,
                       [&](std::uint32_t index) { return core_->state.vehicles[index].value.input; });
}

Result<VehicleState> World::vehicle_state(VehicleId vehicle) const {
    return core_->read(__func__, vehicle, [&](std::uint32_t index) {
        const VehicleRecord& record = core_->state.vehicles[index].value;
        return VehicleState{forward_speed(*core_, core_->state.vehicles[index].body[0], record), record.engine_speed,
                            record.gear, record.shift_left > 0};
    });
}

Result<std::vector<WheelState>> World::wheel_states(VehicleId vehicle) const {
    return core_->read(__func__, vehicle, [&](std::uint32_t index) {
        const auto& edge = core_->state.vehicles[index];
        std::vector<WheelState> states(edge.value.wheels.size());
        for (std::size_t i = 0; i < states.size(); ++i)
            states[i] = wheel_state(*core_, edge.value, i, core_->state.poses[edge.body[0]]);
        return states;
    });
}

Result<std::vector<ThrusterState>> World::thruster_states(VehicleId vehicle) const {
    return core_->read(__func__, vehicle, [&](std::uint32_t index) {
        const auto& edge = core_->state.vehicles[index];
        std::vector<ThrusterState> states(edge.value.thrusters.size());
        for (std::size_t i = 0; i < states.size(); ++i) {
            const ThrusterMotion& thruster = edge.value.thrusters[i];
            const Pose local = thruster_pose(edge.value.model->desc.thrusters[i], thruster.gimbal);
            states[i] = {to_world(core_->state.poses[edge.body[0]], local), thruster.force};
        }
        return states;
    });
}

Result<std::vector<Pose>> World::interpolated_wheel_poses(VehicleId vehicle) const {
    return core_->read(__func__, vehicle, [&](std::uint32_t index) {
        const WorldState& state = core_->state;
        const std::uint32_t body = state.vehicles[index].body[0];
        const VehicleRecord& record = state.vehicles[index].value;
        const Pose chassis = *interpolated_pose(core_->body_id(body));
        const bool runs =
            state.bodies[body].acting_motion() == MotionType::Dynamic && !state.bodies[body].reported_asleep;
        const float back = runs ? 1 - state.clock.fraction() : 0;
        // By its spin, as two angles cannot tell how often it went round between them.
        const float seconds = back * static_cast<float>(state.clock.settings.fixed_dt);
        std::vector<Pose> poses(record.wheels.size());
        for (std::size_t i = 0; i < poses.size(); ++i) {
            const WheelMotion& wheel = record.wheels[i];
            const float compression = wheel.compression + (wheel.previous_compression - wheel.compression) * back;
            poses[i] = to_world(
                chassis, wheel_pose(*record.model, i, record.steer, compression, wheel.angle - wheel.spin * seconds));
        }
        return poses;
    });
}

} // namespace sinew
