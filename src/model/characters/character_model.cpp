#include "character_model.hpp"

#include "checks.hpp"
#include "maths.hpp"

namespace sinew {
namespace {

constexpr float largest_size = 1000;

Result<> check_height(std::string_view name, float height, float radius) {
    SINEW_TRY(check_positive(name, height, largest_size));
    if (height > 2 * radius) return {};
    return bad_argument("{} is {:g}, but must be more than twice the radius of {:g}", name, height, radius);
}

} // namespace

Result<> check_character_mass(float mass) {
    return check_range("mass", mass, 1e-3, 1e9);
}

Result<> check_character(const CharacterDesc& desc) {
    SINEW_TRY(check_point("position", desc.position));
    SINEW_TRY(check_finite("facing", desc.facing));
    SINEW_TRY(check_range("radius", desc.radius, 2 * character_skin, largest_size));
    SINEW_TRY(check_height("height", desc.height, desc.radius));
    SINEW_TRY(check_height("crouch_height", desc.crouch_height, desc.radius));
    if (desc.crouch_height > desc.height) {
        return bad_argument("crouch_height is {:g}, but must be at most the height of {:g}", desc.crouch_height,
                            desc.height);
    }
    // About 1 to 89 degrees.
    SINEW_TRY(check_range("max_slope, in radians,", desc.max_slope, 0.02F, 1.55F));
    SINEW_TRY(check_range("step_height", desc.step_height, 0, largest_size));
    SINEW_TRY(check_range("snap_distance", desc.snap_distance, 0, largest_size));
    SINEW_TRY(check_character_mass(desc.mass));
    return check_not_negative("strength", desc.strength);
}

Shape character_shape(float radius, float height) {
    const Capsule capsule{.radius = radius - character_skin, .height = height - 2 * radius};
    return Compound{{{.shape = capsule, .position = {0, height / 2, 0}}}};
}

float wrapped_facing(float facing) {
    if (std::abs(facing) <= static_cast<float>(pi)) return facing;
    // A remainder is exact, so it has the same bits everywhere.
    return static_cast<float>(std::remainder(facing, 2 * pi));
}

glm::quat facing_rotation(float facing) {
    return from_rotation_vector({0, facing, 0});
}

} // namespace sinew
