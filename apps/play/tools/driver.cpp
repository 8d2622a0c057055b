#include "driver.hpp"

#include <glm/gtc/quaternion.hpp>

namespace sinew::play {
namespace {

// m/s.
constexpr float walking_speed = 2.5F;
constexpr float running_speed = 6;
constexpr float jumping_speed = 5;

glm::vec3 walk_velocity(const Controls& controls, glm::quat view, glm::vec3 up) {
    const glm::vec3 ahead = glm::cross(up, view * glm::vec3(1, 0, 0));
    const glm::vec3 way = controls.move.y * ahead + controls.move.x * glm::cross(ahead, up);
    return glm::length(way) < 1e-3F ? glm::vec3(0)
                                    : glm::normalize(way) * (controls.run ? running_speed : walking_speed);
}

/// Each call fails, and does nothing, if the body has gone meanwhile.
Edit control(BodyId body, const Controls& controls, glm::vec3 walk, bool starts_jump) {
    return [=](Scene& scene) {
        World& world = scene.world();
        if (const VehicleId vehicle = world.vehicle_of(body).value_or(VehicleId())) {
            world.set_vehicle_input(
                vehicle,
                {.throttle = controls.move.y, .steer = -controls.move.x, .handbrake = controls.jump ? 1.0F : 0.0F});
            return;
        }
        const CharacterId character = world.character_of(body).value_or(CharacterId());
        world.set_walk_velocity(character, walk);
        world.set_crouching(character, controls.crouch);
        if (starts_jump) world.jump(character, jumping_speed);
    };
}

} // namespace

BodyId controlled_body(const World& world, BodyId selected) {
    if (selected && (world.character_of(selected).value() || world.vehicle_of(selected).value())) return selected;
    if (const std::vector<CharacterId> all = world.characters(); !all.empty())
        return world.character_body(all.front()).value();
    if (const std::vector<VehicleId> all = world.vehicles(); !all.empty())
        return world.vehicle_body(all.front()).value();
    return {};
}

void Driver::steer(Timeline& timeline, BodyId body, const Controls& controls, glm::quat view) {
    const bool is_idle = !body || controls == Controls{.run = controls.run};
    if (is_idle || body != body_) timeline.let_go(Hold::Controls);
    if (is_idle) return;

    const World& world = timeline.scene().world();
    const CharacterId character = world.character_of(body).value();
    const glm::vec3 walk =
        character ? walk_velocity(controls, view, world.character_state(character)->up) : glm::vec3(0);
    const bool goes_on = timeline.is_holding(Hold::Controls);
    if (goes_on && controls == controls_ && walk == walk_) return;
    const bool starts_jump = controls.jump && !(goes_on && controls_.jump);
    timeline.hold(Hold::Controls, control(body, controls, walk, starts_jump), control(body, {}, {}, false));
    body_ = body;
    controls_ = controls;
    walk_ = walk;
}

} // namespace sinew::play
