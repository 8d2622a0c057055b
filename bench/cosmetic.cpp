#include "measure.hpp"
#include "scenes.hpp"

// Debris as cosmetic bodies against the same as real ones, in a corner of a large world.

namespace sinew::bench {
namespace {

World littered_world(bool cosmetic) {
    World world = must(World::create({.require_backend = true, .threads = 1, .physics = {.allow_sleep = false}}));
    const Shape tile = Box{{4, 1, 4}};
    for (int i = 0; i < 10'000; ++i) {
        const glm::vec3 cell = glm::ivec3(i % 100 - 1, 0, i / 100 - 1);
        must(world.create_body({.shape = tile, .motion = MotionType::Static, .position = 4.0F * cell}));
    }
    const Shape chip = Box{glm::vec3(0.2F)};
    for (int i = 0; i < 1000; ++i) {
        const glm::vec3 cell = glm::ivec3(i % 40, 2, i / 40);
        const BodyDesc desc{.shape = chip, .position = 0.5F * cell};
        if (cosmetic) {
            must(world.create_cosmetic_body(desc));
        } else {
            must(world.create_body(desc));
        }
    }
    for (int tick = 0; tick < 60; ++tick) must(world.step());
    return world;
}

std::vector<Measurement> cosmetic_against_real(bool quick) {
    World cosmetic = littered_world(true);
    World real = littered_world(false);
    return {interleave(quick ? 10 : 200, [&] { must(cosmetic.step()); }, [&] { must(real.step()); })};
}

} // namespace

const bool cosmetic_rows = add_benchmarks({{"cosmetic_vs_real_bodies", 1.2, cosmetic_against_real}});

} // namespace sinew::bench
