#include "props.hpp"

namespace sinew::gallery::queries_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_crates(world, {0, 0, -3}, 4);
    world.create_body({.shape = Sphere{0.8F}, .position = {3, 0.8F, 0}});
    world.create_body({.shape = Cylinder{0.6F, 2}, .position = {-3, 1, 1}});
}

void draw(const World& world, DebugLists& lists) {
    constexpr std::array<std::uint8_t, 4> red{230, 50, 40, 255};
    constexpr std::array<std::uint8_t, 4> yellow{255, 220, 0, 255};
    for (int i = 0; i < 60; ++i) {
        const float angle = seconds(world) / 2 + 0.06F * static_cast<float>(i);
        const Ray ray{.origin = {0, 0.7F, 0}, .direction = {std::cos(angle), 0, -std::sin(angle)}, .max_distance = 5};
        const std::optional<Hit> hit = world.cast_ray(ray).value();
        const glm::vec3 end = hit ? hit->position : ray.origin + ray.max_distance * ray.direction;
        lists.lines.insert(lists.lines.end(), {{ray.origin, red}, {end, red}});
        if (hit) lists.lines.insert(lists.lines.end(), {{end, yellow}, {end + 0.3F * hit->normal, yellow}});
    }
}

} // namespace

const bool added = add({
    .name = "queries",
    .topic = Topic::RigidBodies,
    .hint = "A fan of rays sweeps round, and each hit shows its normal. Drag a crate through it.",
    .view = {{0, 0.5F, 0}, 11},
    .build = build,
    .draw = draw,
});

} // namespace sinew::gallery::queries_sample
