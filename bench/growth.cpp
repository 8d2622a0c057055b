#include "measure.hpp"
#include "scenes.hpp"

#include <algorithm>

namespace sinew::bench {
namespace {

/// By how much the tick that outgrows its room is slower than the same tick in a world that has the room.
double stall_ms(int static_bodies, int newcomers, MotionType motion) {
    const Shape box = Box{};
    const auto tick_ms = [&](Capacity capacity) {
        World world = must(World::create({.require_backend = true, .threads = 1, .capacity = capacity}));
        const auto add = [&](int i, float height, MotionType type) {
            const glm::vec3 cell = glm::ivec3(i % 400, 0, i / 400);
            must(world.create_body({.shape = box, .motion = type, .position = 2.0F * cell + glm::vec3(0, height, 0)}));
        };
        for (int i = 0; i < static_bodies; ++i) add(i, 0, MotionType::Static);
        for (int tick = 0; tick < 3; ++tick) must(world.step());
        for (int i = 0; i < newcomers; ++i) add(i, 1, motion);
        return milliseconds([&] { must(world.step()); });
    };
    return tick_ms({}) - tick_ms({.bodies = 1 << 18, .contacts = 8192});
}

/// The worse of growing for bodies and for contacts, beside one tick of the pyramid.
std::vector<Measurement> growth(bool quick) {
    World baseline = build_world(pyramid(), 1);
    for (int tick = 0; tick < 3; ++tick) must(baseline.step());
    std::vector<double> stalls;
    std::vector<double> ticks;
    for (int round = 0; round < (quick ? 1 : 9); ++round) {
        stalls.push_back(
            std::max({stall_ms(1 << 17, 1, MotionType::Static), stall_ms(100'000, 1000, MotionType::Dynamic), 0.0}));
        ticks.push_back(milliseconds([&] { must(baseline.step()); }));
    }
    return {summarise(stalls, ticks)};
}

} // namespace

const bool growth_rows = add_benchmarks({{"growth_stall_vs_pyramid", 1.0, growth}});

} // namespace sinew::bench
