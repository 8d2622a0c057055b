#include "vehicles.hpp"

#include "level/level_bodies.hpp"
#include "vehicles/vehicle_checks.hpp"
#include "vehicles/vehicle_model.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

void unlink_supports(WorldState& state, std::uint32_t chassis) {
    state.vehicle_supports.for_each_of(chassis, [&](std::uint32_t edge) {
        if (state.vehicle_supports[edge].body[0] == chassis) state.vehicle_supports.remove(edge);
    });
}

/// Its ground feels the change too.
void wake_vehicle(WorldCore& core, std::uint32_t vehicle) {
    core.wake(core.state.vehicles[vehicle].body[0]);
    for_each_ground(core.state.vehicles[vehicle].value, [&](std::uint32_t ground) {
        if (core.state.bodies[ground].config.motion == MotionType::Dynamic) core.wake(ground);
    });
}

void remove_vehicle(WorldCore& core, std::uint32_t vehicle) {
    wake_vehicle(core, vehicle);
    unlink_supports(core.state, core.state.vehicles[vehicle].body[0]);
    core.state.vehicles.remove(vehicle);
}

void take_model(VehicleRecord& record, SharedVehicleModel model) {
    record.model = std::move(model);
    const VehicleDesc& desc = record.model->desc;
    record.wheels.resize(desc.wheels.size());
    record.thrusters.resize(desc.thrusters.size());
    record.gear = std::min(record.gear, static_cast<std::int32_t>(desc.gearbox.gears.size()));
    if (desc.engine) return;
    record.gear = 0;
    record.engine_speed = record.shift_left = 0;
}

} // namespace

bool has_support(const WorldState& state, std::uint32_t chassis, std::uint32_t ground) {
    bool found = false;
    state.vehicle_supports.for_each_of(
        chassis, [&](std::uint32_t edge) { found |= state.vehicle_supports[edge].body[1] == ground; });
    return found;
}

void relink_supports(WorldState& state, std::uint32_t vehicle) {
    const std::uint32_t chassis = state.vehicles[vehicle].body[0];
    unlink_supports(state, chassis);
    for_each_ground(state.vehicles[vehicle].value, [&](std::uint32_t ground) {
        if (!has_support(state, chassis, ground)) state.vehicle_supports.add(chassis, ground, {});
    });
}

void part_from_vehicles(WorldCore& core, std::uint32_t body) {
    WorldState& state = core.state;
    if (const std::uint32_t own = state.vehicles.first(body); own != no_index) remove_vehicle(core, own);
    for (const std::uint32_t edge : state.vehicle_supports.edges_of(body)) {
        const std::uint32_t chassis = state.vehicle_supports[edge].body[0];
        VehicleRecord& record = state.vehicles.edit(state.vehicles.first(chassis));
        for (WheelMotion& wheel : record.wheels) {
            if (wheel.ground == body) wheel = lifted(wheel);
        }
        for (ThrusterMotion& thruster : record.thrusters) {
            if (thruster.ground == body) thruster.ground = no_index;
        }
        state.vehicle_supports.remove(edge);
        core.wake(chassis);
    }
}

Result<VehicleId> apply(WorldCore& core, const call::CreateVehicle& call) {
    WorldState& state = core.state;
    SINEW_LET(body, core.find(call.body));
    SINEW_TRY(check_not_level_body(state, body));
    if (state.bodies[body].character != no_index)
        return fail(ErrorCode::InvalidState, "body {} is a character's, and so cannot be a vehicle", body);
    if (state.vehicles.first(body) != no_index)
        return fail(ErrorCode::InvalidState, "body {} has a vehicle already; change that with set_vehicle", body);
    SINEW_TRY(check_vehicle(call.desc));
    if (state.vehicles.edges().next_index() >= most_slots)
        return fail(ErrorCode::LimitReached, "a world holds at most {} vehicles", most_slots);
    VehicleRecord record{.gear = 1};
    take_model(record, SharedVehicleModel::of(call.desc));
    const std::uint32_t vehicle = state.vehicles.add(body, no_index, std::move(record));
    core.wake(body);
    return core.handle<VehicleId>(state.vehicles.edges(), vehicle);
}

Result<> apply(WorldCore& core, const call::DestroyVehicle& call) {
    SINEW_LET(vehicle, core.find(call.vehicle));
    remove_vehicle(core, vehicle);
    return {};
}

Result<> apply(WorldCore& core, const call::ChangeVehicle& call) {
    SINEW_LET(vehicle, core.find(call.vehicle));
    SINEW_TRY(check_vehicle(call.desc));
    if (const Result<> suits = check_vehicle_input(core.state.vehicles[vehicle].value.input, call.desc); !suits)
        return within("its input would no longer suit it", suits.error());
    SharedVehicleModel model = SharedVehicleModel::of(call.desc);
    if (model.content == core.state.vehicles[vehicle].value.model.content) return {};
    wake_vehicle(core, vehicle);
    take_model(core.state.vehicles.edit(vehicle), std::move(model));
    relink_supports(core.state, vehicle);
    return {};
}

Result<> apply(WorldCore& core, const call::SetVehicleInput& call) {
    SINEW_LET(vehicle, core.find(call.vehicle));
    const auto& edge = core.state.vehicles[vehicle];
    SINEW_TRY(check_vehicle_input(call.input, edge.value.model->desc));
    // A game sets it on every frame, and a parked car must sleep all the same.
    if (call.input == edge.value.input) return {};
    core.state.vehicles.edit(vehicle).input = call.input;
    core.wake(edge.body[0]);
    return {};
}

} // namespace sinew
