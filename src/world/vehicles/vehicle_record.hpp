#pragma once

#include "encoding/tagged.hpp"
#include "records.hpp"
#include "storage/store.hpp"

#include <sinew/vehicle.hpp>

#include <memory>
#include <vector>

// All that a vehicle carries from one tick to the next. No position in it is in world space.

namespace sinew {

struct VehicleModel;

/// Snapshots share a description, so that saving a vehicle copies only what moves.
struct SharedVehicleModel {
    std::shared_ptr<const VehicleModel> model{};
    std::uint64_t content = 0; ///< The hash of the description.

    static SharedVehicleModel of(VehicleDesc desc);
    const VehicleModel& operator*() const { return *model; }
    const VehicleModel* operator->() const { return model.get(); }
};

template <>
struct Record<SharedVehicleModel> {
    static constexpr std::string_view name = "VehicleModel";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "content", &SharedVehicleModel::content); }
};

/// Files hold the description itself.
template <>
struct Encoding<SharedVehicleModel> {
    static void write(TaggedWriter& writer, const SharedVehicleModel& shared);
    static void read(TaggedReader& reader, SharedVehicleModel& shared);
};

struct WheelMotion {
    float spin = 0;  ///< rad/s.
    float angle = 0; ///< From -pi to pi.
    float compression = 0;
    float previous_compression = 0;

    // At their defaults while it is in the air.
    std::uint32_t ground = no_index;
    std::uint32_t surface = 0;
    glm::vec3 point{0}; ///< In the body's frame.
    glm::vec3 normal{0};
    glm::vec3 force{0};           ///< The next solve starts from it.
    glm::vec3 ground_velocity{0}; ///< As the wheel feels it; see ground_finding.cpp.
    float slip_ratio = 0;
    float side_slip = 0; ///< The sine of the slip angle.
};

template <>
struct Record<WheelMotion> {
    static constexpr std::string_view name = "Wheel";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "spin", &WheelMotion::spin);
        visit(2, "angle", &WheelMotion::angle);
        visit(3, "compression", &WheelMotion::compression);
        visit(4, "previous_compression", &WheelMotion::previous_compression);
        visit(5, "ground", &WheelMotion::ground);
        visit(6, "surface", &WheelMotion::surface);
        visit(7, "point", &WheelMotion::point);
        visit(8, "normal", &WheelMotion::normal);
        visit(9, "force", &WheelMotion::force);
        visit(10, "ground_velocity", &WheelMotion::ground_velocity);
        visit(11, "slip_ratio", &WheelMotion::slip_ratio);
        visit(12, "side_slip", &WheelMotion::side_slip);
    }
};

struct ThrusterMotion {
    float force = 0;
    glm::vec3 gimbal{0};             ///< A rotation vector in the body's frame.
    std::uint32_t ground = no_index; ///< That it hovers over.
};

template <>
struct Record<ThrusterMotion> {
    static constexpr std::string_view name = "Thruster";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "force", &ThrusterMotion::force);
        visit(2, "gimbal", &ThrusterMotion::gimbal);
        visit(3, "ground", &ThrusterMotion::ground);
    }
};

/// The edge's first body is the chassis.
struct VehicleRecord {
    SharedVehicleModel model{};
    VehicleInput input{};
    float speed = 0;
    float steer = 0; ///< The input's, as far as lean control allows it.
    float engine_speed = 0;
    std::int32_t gear = 0;
    float shift_left = 0; ///< Seconds.
    std::vector<WheelMotion> wheels{};
    std::vector<ThrusterMotion> thrusters{};
};

template <>
struct Record<VehicleRecord> {
    static constexpr std::string_view name = "Vehicle";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "desc", &VehicleRecord::model);
        visit(2, "input", &VehicleRecord::input);
        visit(3, "speed", &VehicleRecord::speed);
        visit(4, "steer", &VehicleRecord::steer);
        visit(5, "engine_speed", &VehicleRecord::engine_speed);
        visit(6, "gear", &VehicleRecord::gear);
        visit(7, "shift_left", &VehicleRecord::shift_left);
        visit(8, "wheels", &VehicleRecord::wheels);
        visit(9, "thrusters", &VehicleRecord::thrusters);
    }
};

/// An edge from a chassis to a body that it stands on or hovers over, by which that body finds it while it sleeps.
struct VehicleSupport {};

template <>
struct Record<VehicleSupport> {
    static constexpr std::string_view name = "VehicleSupport";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& /*visit*/) {}
};

} // namespace sinew
