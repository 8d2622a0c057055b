#include "force_checks.hpp"

#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "gravity/gravity_zone.hpp"
#include "shapes/shape_data.hpp"

namespace sinew {
namespace {

using Named = std::pair<std::string_view, float>;

Result<> check_amounts(std::initializer_list<Named> values) {
    for (const auto& [name, value] : values) SINEW_TRY(check_not_negative(name, value));
    return {};
}

Result<> check_signed(std::initializer_list<Named> values) {
    for (const auto& [name, value] : values) SINEW_TRY(check_finite(name, value));
    return {};
}

Result<> check_reach(glm::vec3 center, float radius) {
    SINEW_TRY(check_point("center", center));
    return check_range("radius", radius, 1e-6F, largest_length);
}

Result<> check(const DirectionalField& field) {
    return check_vector("acceleration", field.acceleration, largest_length);
}

Result<> check(const ConstantForce& constant) {
    SINEW_TRY(check_vector("force", constant.force));
    return check_vector("torque", constant.torque);
}

Result<> check(const PointGravity& gravity) {
    SINEW_TRY(check_reach(gravity.center, gravity.radius));
    return check_finite("acceleration", gravity.acceleration);
}

Result<> check(const Drag& drag) {
    return check_amounts({{"linear", drag.linear}, {"quadratic", drag.quadratic}, {"angular", drag.angular}});
}

Result<> check(const Wind& wind) {
    SINEW_TRY(check_vector("velocity", wind.velocity, largest_length));
    SINEW_TRY(check_range("gust_size", wind.gust_size, 1e-6F, largest_length));
    SINEW_TRY(check_range("gust_time", wind.gust_time, 1e-6F, largest_length));
    return check_amounts(
        {{"turbulence", wind.turbulence}, {"density", wind.density}, {"drag_coefficient", wind.drag_coefficient}});
}

Result<> check(const Buoyancy& fluid) {
    if (fluid.level != infinity) SINEW_TRY(check_finite("level", fluid.level));
    SINEW_TRY(check_direction("up", fluid.up));
    SINEW_TRY(check_vector("current", fluid.current, largest_length));
    return check_amounts({{"density", fluid.density},
                          {"linear_drag", fluid.linear_drag},
                          {"angular_drag", fluid.angular_drag},
                          {"drag_coefficient", fluid.drag_coefficient}});
}

Result<> check(const Spring& spring) {
    SINEW_TRY(check_point("point_a", spring.point_a));
    SINEW_TRY(check_point("point_b", spring.point_b));
    return check_amounts(
        {{"rest_length", spring.rest_length}, {"stiffness", spring.stiffness}, {"damping", spring.damping}});
}

Result<> check(const AngularSpring& spring) {
    SINEW_TRY(check_rotation("rest_rotation", spring.rest_rotation));
    return check_amounts({{"stiffness", spring.stiffness}, {"damping", spring.damping}});
}

Result<> check(const Explosion& explosion) {
    SINEW_TRY(check_reach(explosion.center, explosion.radius));
    SINEW_TRY(check_finite("impulse", explosion.impulse));
    SINEW_TRY(check_finite("impulse_per_area", explosion.impulse_per_area));
    if (const Result<> layers = check_layers(explosion.shielded_by); !layers)
        return within("shielded_by", layers.error());
    return check_not_negative("duration", explosion.duration);
}

Result<> check(const Vortex& vortex) {
    SINEW_TRY(check_reach(vortex.center, vortex.radius));
    SINEW_TRY(check_direction("axis", vortex.axis));
    return check_signed({{"swirl", vortex.swirl}, {"pull", vortex.pull}, {"lift", vortex.lift}});
}

Result<> check(const CustomForce& custom) {
    for (std::size_t i = 0; i < custom.parameters.size(); ++i) {
        if (std::isnan(custom.parameters[i])) return bad_argument("parameters[{}] is not a number", i);
    }
    return {};
}

Result<> check(const GravityZone& zone) {
    return check_gravity_zone(zone);
}

Result<> check_volume(const Volume& volume) {
    if (volume.shape.empty()) return bad_argument("it has no shape");
    SINEW_TRY(volume.shape.check());
    if (!ShapeData::of(volume.shape)->convex_parts)
        return bad_argument("it must be convex, or a compound of convex shapes");
    return check_pose(volume.pose);
}

} // namespace

Result<> check_force(const ForceDesc& desc) {
    SINEW_TRY(std::visit([](const auto& generator) { return check(generator); }, desc.generator));
    SINEW_TRY(check_layers(desc.layers));
    SINEW_TRY(check_range("strength", desc.strength, -largest_length, largest_length));
    if (spring_ends(desc.generator) && (desc.bodies || desc.volume || desc.layers != LayerMask::all())) {
        return bad_argument("a spring acts on its own two ends, and cannot be aimed at bodies, layers or a volume");
    }
    if (!desc.volume) return {};
    const Result<> volume = check_volume(*desc.volume);
    return volume ? volume : within("volume", volume.error());
}

std::optional<std::array<BodyOrWorld, 2>> spring_ends(const Generator& generator) {
    if (const auto* spring = std::get_if<Spring>(&generator)) return std::array{spring->a, spring->b};
    if (const auto* spring = std::get_if<AngularSpring>(&generator)) return std::array{spring->a, spring->b};
    return std::nullopt;
}

} // namespace sinew
