#include "props.hpp"

namespace sinew::gallery::cloth_sample {
namespace {

constexpr std::uint32_t side = 21;

/// A level square of 2 m.
ClothDesc sheet(glm::vec3 position) {
    ClothDesc desc{.position = position, .radius = 0.02F};
    for (std::uint32_t i = 0; i < side * side; ++i) {
        desc.vertices.push_back(glm::vec3(i % side, 0, i / side) / 10.0F - glm::vec3(1, 0, 1));
        if (i % side + 1 < side && i / side + 1 < side)
            desc.triangles.insert(desc.triangles.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
    }
    return desc;
}

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.create_body({.shape = Sphere{0.6F}, .position = {1.5F, 0.6F, 0}, .mass = 50, .angular_damping = 2});
    world.create_cloth(sheet({1.5F, 2, 0}));

    ClothDesc banner = sheet({-1.5F, 2.8F, 0});
    banner.pinned = {0, side / 2, side - 1};
    world.create_cloth(banner);
    world.create_force({.generator = Wind{.velocity = {0, 0, 1}, .turbulence = 1}, .keeps_awake = true});
}

} // namespace

const bool added = add({
    .name = "cloth",
    .topic = Topic::Gameplay,
    .hint = "One sheet hangs in the wind, and one falls over a ball. Pull the ball away, or shoot through them.",
    .view = {{0, 1.3F, 0}, 8},
    .build = build,
});

} // namespace sinew::gallery::cloth_sample
