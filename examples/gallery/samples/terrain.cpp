#include "props.hpp"

#include <sinew/terrain.hpp>

namespace sinew::gallery::terrain_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    TerrainDesc hills{.columns = 65, .rows = 65, .size = {40, 40}};
    for (std::uint32_t i = 0; i < hills.columns * hills.rows; ++i) {
        const glm::vec2 place = glm::vec2(i % hills.columns, i / hills.columns) / 8.0F - 4.0F;
        hills.heights.push_back(0.15F * glm::dot(place, place) + 0.7F * std::sin(2 * place.x) * std::cos(2 * place.y));
    }
    BodyDesc ground = terrain_body(hills).value();
    ground.game_id = 1;
    world.create_body(ground);
    for (int i = 0; i < 49; ++i)
        world.create_body({.shape = Box{{1, 0.5F, 1}}, .position = glm::vec3(i % 7 * 4 - 12, 4, i / 7 * 4 - 12)});
}

void after_tick(Scene& /*scene*/, World& world) {
    if (world.tick_count() == 240) world.set_material(world.find_body(1), terrain_material({.frost = 1}).value());
}

} // namespace

const bool added = add({
    .name = "terrain",
    .topic = Topic::Gameplay,
    .hint = "Crates rest on hills of heights, until frost comes after 4 s.",
    .view = {{0, 1, 0}, 32},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::terrain_sample
