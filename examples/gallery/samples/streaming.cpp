#include "props.hpp"

namespace sinew::gallery::streaming_sample {
namespace {

constexpr AssetIndex road = 1;

void add_piece(Scene& scene, std::uint32_t piece) {
    scene.spawn_with_game_id(road, 2 + piece % 8, {glm::vec3(0, 0, 4 * piece)});
}

void build(Scene& scene, World& world) {
    // A game calls prepare_asset on a thread of its own.
    const SceneDesc desc{.bodies = {{.body = {.shape = Box{{3, 0.2F, 4}}, .motion = MotionType::Static}}}};
    scene.add_asset(prepare_asset(desc).value()).value();
    for (std::uint32_t piece = 0; piece < 4; ++piece) add_piece(scene, piece);
    world.create_body({.shape = Sphere{},
                       .position = {0, 0.6F, 0},
                       .linear_velocity = {0, 0, 2},
                       .angular_velocity = {4, 0, 0},
                       .game_id = 1});
}

void after_tick(Scene& scene, World& world) {
    // At 2 m/s, the ball crosses a piece in 120 ticks.
    if (!every(world, 120)) return;
    const auto piece = static_cast<std::uint32_t>(world.tick_count() / 120);
    add_piece(scene, piece + 3);
    if (piece >= 2) scene.despawn(scene.find_instance(2 + (piece - 2) % 8));
}

} // namespace

const bool added = add({
    .name = "streaming",
    .topic = Topic::Gameplay,
    .hint = "Pieces of road are spawned ahead of the ball, and despawned behind it.",
    .view = {{0, 0, 0}, 25, true},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::streaming_sample
