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
    SINEW_TRY(check_direction("up", desc.up));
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

glm::vec3 unit_up(glm::vec3 up) {
    if (up.x == 0 && up.z == 0) return {0, up.y > 0 ? 1 : -1, 0};
    return std::abs(glm::dot(up, up) - 1) < 1e-6F ? up : unit_vector(up);
}

glm::quat tilt_to(glm::vec3 up) {
    // (1 + Y . up, Y x up), normalised. Near -Y, 1 + y is found as (x^2 + z^2) / (1 - y), which does not cancel.
    const glm::dvec3 to(up);
    const double aside = to.x * to.x + to.z * to.z;
    if (aside == 0) return to.y > 0 ? glm::quat::wxyz(1, 0, 0, 0) : glm::quat::wxyz(0, 0, 0, 1);
    const double w = to.y >= 0 ? 1 + to.y : aside / (1 - to.y);
    const double size = std::sqrt(w * w + aside);
    return glm::quat::wxyz(static_cast<float>(w / size), static_cast<float>(to.z / size), 0,
                           static_cast<float>(-to.x / size));
}

glm::quat facing_rotation(float facing, glm::vec3 up) {
    const glm::quat turn = from_rotation_vector({0, facing, 0});
    return up == default_up ? turn : normalized(tilt_to(up) * turn);
}

float facing_of(glm::quat rotation, glm::vec3 up) {
    // The twist of a swing-twist decomposition.
    const glm::quat turn = up == default_up ? rotation : glm::conjugate(tilt_to(up)) * rotation;
    return static_cast<float>(2 * arc_tangent(turn.y, turn.w));
}

} // namespace sinew
