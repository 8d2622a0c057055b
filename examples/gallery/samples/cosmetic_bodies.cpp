#include "props.hpp"

namespace sinew::gallery::cosmetic_bodies_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, 0}, 4);
}

void after_tick(Scene& /*scene*/, World& world) {
    if (world.is_resimulating() || !every(world, 3)) return;
    static const Shape stone = Box{glm::vec3(0.15F)};
    const std::vector<CosmeticBodyId> rubble = world.cosmetic_bodies();
    if (rubble.size() >= 150) world.destroy_cosmetic_body(rubble[world.tick_count() / 3 % rubble.size()]);
    world.create_cosmetic_body({.shape = stone,
                                .position = {std::sin(7 * seconds(world)), 4, 0.2F * std::cos(5 * seconds(world))},
                                .angular_velocity = {3, 0, 2},
                                .mass = 50});
}

} // namespace

const bool added = add({
    .name = "cosmetic-bodies",
    .topic = Topic::Saving,
    .hint = "The rubble is cosmetic: it bounces off the crates but cannot move them, and stays as it is when you scrub "
            "back.",
    .view = {{0, 1.5F, 0}, 9},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::cosmetic_bodies_sample
