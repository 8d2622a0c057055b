#include "props.hpp"

namespace sinew::gallery::streaming_sample {
namespace {

constexpr AssetIndex road = 1;

std::uint32_t id_of(std::uint32_t piece) {
    return 2 + piece % 8;
}

void add_piece(Scene& scene, std::uint32_t piece) {
    scene.spawn_with_game_id(road, id_of(piece), {glm::vec3(0, 0, 4 * piece)});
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
    const BodyId ball = world.find_body(1);
    const Result<BodyState> state = world.body_state(ball);
    if (!state) return;
    if (state->linear_velocity.z < 2) world.add_torque(ball, {100, 0, 0});

    const auto piece = static_cast<std::uint32_t>(std::max(state->pose.position.z, 0.0F) / 4);
    if (scene.find_instance(id_of(piece + 3))) return;
    add_piece(scene, piece + 3);
    if (piece >= 2) scene.despawn(scene.find_instance(id_of(piece - 2)));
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
