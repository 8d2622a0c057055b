#include "measure.hpp"
#include "scenes.hpp"

namespace sinew::bench {
namespace {

/// One shot at 64 players among 1,000 bodies, against going back to a snapshot for it and forward again.
std::vector<Measurement> shot_in_the_past(bool quick) {
    World world = build_world(field(1000), 1);
    const std::vector<BodyId> bodies = world.bodies();
    for (std::size_t player = 1; player <= 64; ++player) must(world.set_history_ticks(bodies[player], 30));
    must(world.step());
    const Snapshot then = must(world.snapshot());
    for (int tick = 0; tick < 10; ++tick) must(world.step());
    const Snapshot now = must(world.snapshot());

    const Ray shot{.origin = must(world.pose(bodies[20])).position + glm::vec3(0, 10, 0)};
    return {interleave(
        quick ? 20 : 200, [&] { must(world.cast_ray(shot, {.ticks_ago = 9.5F})); },
        [&] {
            must(world.restore(then));
            must(world.cast_ray(shot));
            must(world.restore(now));
        })};
}

} // namespace

const bool lag_compensation_rows = add_benchmarks({{"past_ray_vs_restore", 0.05, shot_in_the_past}});

} // namespace sinew::bench
