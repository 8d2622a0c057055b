#include "vehicle_fitting.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "vehicle_checks.hpp"

#include <algorithm>

namespace sinew {
namespace {

constexpr float earth_gravity = 9.81F;

struct ChassisBounds {
    glm::vec3 low{infinity};
    glm::vec3 high{-infinity};
};

/// The corners of a leaf's box, or its vertices.
std::vector<glm::vec3> outline_of(const ShapeData& leaf) {
    const auto widest = [](const auto& round) { return std::max(round.radius, round.top_radius.value_or(0)); };
    const glm::vec3 half = std::visit(
        Overloaded{[](const Box& box) { return box.size / 2.0F; },
                   [](const Sphere& sphere) { return glm::vec3(sphere.radius); },
                   [&](const Capsule& capsule) { return widest(capsule) + glm::vec3(0, capsule.height / 2, 0); },
                   [&](const Cylinder& it) { return glm::vec3(widest(it), it.height / 2, widest(it)); },
                   [](const auto& /*of_triangles*/) { return glm::vec3(0); }},
        leaf.geometry);
    if (half == glm::vec3(0)) return leaf.triangles.vertices;
    std::vector<glm::vec3> corners;
    corners.reserve(8);
    for (int corner = 0; corner < 8; ++corner)
        corners.push_back(half * glm::vec3(2 * (corner % 2) - 1, 2 * (corner / 2 % 2) - 1, 2 * (corner / 4) - 1));
    return corners;
}

ChassisBounds bounds_of(const ShapeData& shape) {
    ChassisBounds bounds;
    for (const ShapePart& part : shape.parts) {
        for (const glm::vec3 point : outline_of(*part.leaf)) {
            const glm::vec3 placed(part.linear * glm::dvec3(point) + part.offset);
            bounds = {glm::min(bounds.low, placed), glm::max(bounds.high, placed)};
        }
    }
    return bounds;
}

/// Lengths are shares of the body's, and forces shares of its weight.
struct Proportions {
    int axles;
    int sides;
    float radius;
    float half_wheelbase;
    float pull;        ///< In first gear.
    float final_drive; ///< For a wheel of 0.33 m.
};

Proportions proportions_of(VehicleLayout layout) {
    if (layout == VehicleLayout::Motorcycle) return {2, 1, 0.17F, 0.38F, 0.45F, 4};
    if (layout == VehicleLayout::Tracked) return {5, 2, 0.065F, 0.3F, 0.8F, 10};
    return {2, 2, 0.08F, 0.32F, 0.55F, 4};
}

/// Under `load` kg it sags by 40% of its travel, and then has its hub at `hub`.
WheelDesc sprung_wheel(glm::vec3 hub, float radius, float load) {
    const float travel = 0.75F * radius;
    const float sag = 0.4F * travel;
    const float stiffness = load * earth_gravity / sag;
    const float critical_damping = 2 * std::sqrt(stiffness * load);
    return {.position = hub - glm::vec3(0, sag, 0),
            .radius = radius,
            .width = 0.6F * radius,
            .inertia = 0.025F * load * radius * radius,
            .travel = travel,
            .stiffness = stiffness,
            .compression_damping = 0.35F * critical_damping,
            .rebound_damping = 0.55F * critical_damping,
            .brake_torque = load * earth_gravity * radius};
}

void add_wheels(VehicleDesc& desc, const Proportions& plan, const ChassisBounds& bounds, const MassProperties& mass) {
    const glm::vec3 size = bounds.high - bounds.low;
    const glm::vec3 middle = (bounds.high + bounds.low) / 2.0F;
    const float reach = plan.half_wheelbase * size.z;
    // Loads that rise evenly from the back to the front put their centre at the mass's.
    const auto axles = static_cast<float>(plan.axles);
    const float mean_square = (axles + 1) / (3 * (axles - 1));
    const float bias = std::clamp((mass.center_of_mass.z - middle.z) / (reach * mean_square), -0.6F, 0.6F);
    for (int axle = 0; axle < plan.axles; ++axle) {
        const float ahead = 1 - 2 * static_cast<float>(axle) / (axles - 1);
        const float load = mass.mass * (1 + bias * ahead) / (axles * static_cast<float>(plan.sides));
        for (int side = 0; side < plan.sides; ++side) {
            const float x = plan.sides == 1 ? mass.center_of_mass.x : side == 0 ? bounds.high.x : bounds.low.x;
            desc.wheels.push_back(
                sprung_wheel({x, bounds.low.y, middle.z + ahead * reach}, plan.radius * size.z, load));
        }
    }
}

void add_engine(VehicleDesc& desc, const Proportions& plan, float mass) {
    const float radius = desc.wheels[0].radius;
    desc.gearbox = {.gears = {3.2F, 2.1F, 1.5F, 1.15F, 0.9F},
                    .final_drive = plan.final_drive * std::sqrt(radius / 0.33F)};
    const float lever = radius / (desc.gearbox.gears[0] * desc.gearbox.final_drive);
    const float torque = plan.pull * mass * earth_gravity * lever;
    desc.engine = {.max_torque = torque,
                   .torque_curve = {{0, 0.75F}, {0.6F, 1}, {1, 0.8F}},
                   .inertia = 0.1F * mass * lever * lever,
                   .braking_torque = 0.12F * torque};
}

/// With weaker brakes and more grip behind, it runs wide at the limit and does not spin.
void add_steering(VehicleDesc& desc, float rear_grip) {
    for (std::size_t i = 0; i < desc.wheels.size(); ++i) {
        WheelDesc& wheel = desc.wheels[i];
        if (i < desc.wheels.size() / 2) {
            wheel.max_steer = 0.55F;
            wheel.brake_torque *= 1.1F;
        } else {
            wheel.handbrake_torque = 2 * wheel.brake_torque;
            wheel.brake_torque *= 0.45F;
            wheel.grip *= rear_grip;
        }
    }
}

} // namespace

Result<VehicleDesc> fitted_vehicle(const Shape& shape, const MassProperties& mass, VehicleLayout layout) {
    SINEW_TRY(check_enum("the layout", layout, VehicleLayout::Tracked));
    const ChassisBounds bounds = shape.empty() ? ChassisBounds() : bounds_of(*ShapeData::of(shape));
    if (!(bounds.high.x > bounds.low.x && bounds.high.z > bounds.low.z))
        return bad_argument("the body has no shape with a width and a length to fit wheels to");
    if (mass.mass == infinity) return bad_argument("the body's mass is infinite");

    const Proportions plan = proportions_of(layout);
    VehicleDesc desc;
    add_wheels(desc, plan, bounds, mass);
    add_engine(desc, plan, mass.mass);
    if (layout == VehicleLayout::Tracked) {
        for (WheelDesc& wheel : desc.wheels) wheel.handbrake_torque = wheel.brake_torque;
        desc.skid_steering = {.speed = 1.2F * (bounds.high.x - bounds.low.x), .force = mass.mass * earth_gravity};
    } else if (layout == VehicleLayout::Motorcycle) {
        add_steering(desc, 1.4F);
        desc.differentials = {{1, 1}};
        desc.lean_control.emplace();
    } else {
        add_steering(desc, 1.2F);
        const float locking = 0.2F * desc.wheels[0].brake_torque;
        desc.differentials = {{0, 1, 0.5F, locking}, {2, 3, 0.5F, locking}};
        desc.anti_roll_bars = {{0, 1, 0.5F * desc.wheels[0].stiffness}, {2, 3, 0.2F * desc.wheels[2].stiffness}};
    }
    if (const Result<> usable = check_vehicle(desc); !usable)
        return within("the body's size or mass is too extreme for a vehicle", usable.error());
    return desc;
}

} // namespace sinew
