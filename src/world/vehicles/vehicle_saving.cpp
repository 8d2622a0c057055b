#include "vehicle_saving.hpp"

#include "checks.hpp"
#include "content_hasher.hpp"
#include "saving/loaded_world.hpp"
#include "shared_encoding.hpp"
#include "vehicles.hpp"
#include "vehicles/vehicle_checks.hpp"
#include "vehicles/vehicle_model.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

Result<> check_saved_wheel(const WheelMotion& wheel) {
    for (const float value : {wheel.spin, wheel.angle, wheel.compression, wheel.previous_compression, wheel.slip_ratio})
        SINEW_TRY(check_finite("a value of a wheel", value));
    for (const glm::vec3 vector : {wheel.point, wheel.normal, wheel.force, wheel.ground_velocity})
        SINEW_TRY(check_vector("a vector of a wheel", vector));
    return check_range("a wheel's side slip", wheel.side_slip, -1, 1);
}

} // namespace

SharedVehicleModel SharedVehicleModel::of(VehicleDesc desc) {
    auto model = std::make_shared<const VehicleModel>(std::move(desc));
    ContentHasher hasher;
    hasher(model->desc);
    return {std::move(model), hasher.digest()};
}

void Encoding<SharedVehicleModel>::write(TaggedWriter& writer, const SharedVehicleModel& shared) {
    writer(shared->desc);
}

void Encoding<SharedVehicleModel>::read(TaggedReader& reader, SharedVehicleModel& shared) {
    auto desc = reader.next<VehicleDesc>();
    if (const Result<> usable = check_vehicle(desc); !usable) {
        reader.refuse(text("it has a vehicle that cannot be used: {}", usable.error().message));
    } else {
        shared = SharedVehicleModel::of(std::move(desc));
    }
}

Result<> check_saved_vehicle(LoadedWorld& world, std::uint32_t index) {
    const WorldState& state = world.state;
    const std::uint32_t chassis = state.vehicles[index].body[0];
    const VehicleRecord& record = state.vehicles[index].value;
    if (state.vehicles[index].body[1] != no_index || state.vehicles.count_of(chassis) != 1)
        return bad_argument("it is not the one vehicle of one body");
    if (!record.model.model) return bad_argument("it has no description");
    const VehicleDesc& desc = record.model->desc;
    if (record.wheels.size() != desc.wheels.size() || record.thrusters.size() != desc.thrusters.size())
        return bad_argument("its wheels or thrusters are not those of its description");
    SINEW_TRY(check_vehicle_input(record.input, desc));
    SINEW_TRY(
        check_range("its gear", record.gear, desc.engine ? -1 : 0, static_cast<double>(desc.gearbox.gears.size())));
    SINEW_TRY(check_range("its steer", record.steer, -1, 1));
    for (const float value : {record.speed, record.engine_speed, record.shift_left})
        SINEW_TRY(check_finite("a speed or time", value));
    for (const WheelMotion& wheel : record.wheels) SINEW_TRY(check_saved_wheel(wheel));
    for (const ThrusterMotion& thruster : record.thrusters) {
        SINEW_TRY(check_not_negative("a thruster's force", thruster.force));
        SINEW_TRY(check_vector("a thruster's gimbal", thruster.gimbal, 4));
    }
    bool linked = true;
    for_each_ground(record,
                    [&](std::uint32_t ground) { linked &= ground != chassis && has_support(state, chassis, ground); });
    return linked ? Result<>() : bad_argument("it stands on a body that is not among its supports");
}

Result<> check_saved_vehicle_support(LoadedWorld& world, std::uint32_t index) {
    if (world.state.vehicles.first(world.state.vehicle_supports[index].body[0]) != no_index) return {};
    return bad_argument("the body that it supports has no vehicle");
}

void hash_vehicles(ContentHasher& hasher, const WorldCore& core) {
    const auto& vehicles = core.state.vehicles;
    if (vehicles.edges().count() == 0) return;
    core.state.bodies.for_each([&](std::uint32_t body) {
        if (vehicles.first(body) == no_index) return;
        hasher(body, vehicles[vehicles.first(body)].value);
        hasher.digest();
    });
}

} // namespace sinew
