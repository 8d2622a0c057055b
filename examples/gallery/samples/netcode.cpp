#include "props.hpp"

namespace sinew::gallery::netcode_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.create_body({.shape = Sphere{0.3F}, .position = {0, 0.3F, 1}, .linear_velocity = {2, 0, 0}, .game_id = 1});
    world.create_body({.shape = Sphere{0.3F}, .position = {0, 0.3F, -1}, .linear_velocity = {2, 0, 0}, .game_id = 2});
}

void after_tick(Scene& /*scene*/, World& world) {
    if (!every(world, 60)) return;
    const auto correct = [&](std::uint32_t game_id, float z, float smoothing) {
        const BodyState from_server{.pose = {{0, 0.3F, z}}, .linear_velocity = {2, 0, 0}};
        world.set_body_states(std::array{world.find_body(game_id)}, std::array{from_server}, smoothing);
    };
    correct(1, 1, 0.5F);
    correct(2, -1, 0);
}

} // namespace

const bool added = add({
    .name = "netcode",
    .topic = Topic::Saving,
    .hint = "A server puts both balls right each second. The near one is drawn gliding there, and the far one jumps.",
    .view = {{0, 0.5F, 0}, 8},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::netcode_sample
