#include "props.hpp"

namespace sinew::gallery::pooling_sample {
namespace {

constexpr std::uint32_t pool_size = 40;

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    const Shape ball = Sphere{0.15F};
    for (std::uint32_t id = 1; id <= pool_size; ++id)
        world.create_body({.shape = ball, .enabled = false, .game_id = id});
}

void after_tick(Scene& /*scene*/, World& world) {
    if (!every(world, 4)) return;
    const auto turn = static_cast<std::uint32_t>(world.tick_count() / 4);
    world.set_enabled(world.find_body((turn + 5) % pool_size + 1), false);

    const BodyId ball = world.find_body(turn % pool_size + 1);
    world.set_pose(ball, {{0, 0.2F, 0}});
    world.set_enabled(ball, true);
    world.set_linear_velocity(ball, glm::angleAxis(10 * seconds(world), y_axis) * glm::vec3(1.2F, 8, 0));
}

} // namespace

const bool added = add({
    .name = "pooling",
    .topic = Topic::Gameplay,
    .hint = "The fountain makes its 40 balls once. Each is switched off, and used again.",
    .view = {{0, 2, 0}, 11},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::pooling_sample
