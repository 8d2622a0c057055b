#include "props.hpp"

namespace sinew::gallery {

MaterialRef preset(std::string_view name) {
    static const MaterialLibrary presets;
    return presets.find(name).value();
}

BodyId add_ground(World& world) {
    return world.create_body({.shape = Plane{}, .motion = MotionType::Static}).value();
}

BodyId add_block(World& world, glm::vec3 size, glm::vec3 position, glm::quat rotation) {
    return world
        .create_body({.shape = Box{size}, .motion = MotionType::Static, .position = position, .rotation = rotation})
        .value();
}

void add_stairs(World& world, glm::vec3 foot) {
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
        const float depth = 4 - 0.34F * stair;
        add_block(world, {1.6F, 0.16F, depth}, foot + glm::vec3(0, 0.16F * (stair + 0.5F), 4 - depth / 2));
    }
}

void add_crates(World& world, glm::vec3 foot, int rows) {
    const Shape crate = Box{glm::vec3(0.5F)};
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            const glm::vec3 place = glm::vec3(2 * i + row + 1 - rows, 2 * row + 1, 0) * glm::vec3(0.27F, 0.25F, 0);
            world.create_body({.shape = crate, .position = foot + place, .material = preset("Wood"), .mass = 10})
                .value();
        }
    }
}

VehicleId add_car(World& world, glm::vec3 position, std::uint32_t game_id) {
    const BodyId body =
        world.create_body({.shape = Box{{1.8F, 0.6F, 4.2F}}, .position = position, .mass = 1400, .game_id = game_id})
            .value();
    return world.create_vehicle(body, world.fit_vehicle(body).value()).value();
}

float seconds(const World& world) {
    return static_cast<float>(world.time());
}

bool every(const World& world, std::uint64_t period, std::uint64_t phase) {
    return world.tick_count() % period == phase;
}

} // namespace sinew::gallery
