#include "measure.hpp"
#include "scenes.hpp"

// Rows that time ten times the work against ten of the small size. Cost that follows the work gives 1.

namespace sinew::bench {
namespace {

std::vector<BodyId> scatter(World& world, int count, MotionType motion) {
    const Shape box = Box{};
    std::vector<BodyId> bodies;
    bodies.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        const glm::vec3 cell = glm::ivec3(i % 200, 0, i / 200);
        bodies.push_back(must(world.create_body({.shape = box, .motion = motion, .position = 3.0F * cell})));
    }
    must(world.step());
    return bodies;
}

double revival_ms(int count) {
    World world = must(World::create({.require_backend = true, .threads = 1}));
    const std::vector<BodyId> bodies = scatter(world, count, MotionType::Dynamic);
    const Snapshot before = must(world.snapshot());
    for (const BodyId body : bodies) must(world.destroy_body(body));
    return milliseconds([&] { must(world.restore(before)); });
}

double steered_destruction_ms(int count) {
    World world = must(World::create({.require_backend = true, .threads = 1}));
    const std::vector<BodyId> bodies = scatter(world, count, MotionType::Kinematic);
    for (const BodyId body : bodies) must(world.set_linear_velocity(body, {1, 0, 0}));
    return milliseconds([&] {
        for (const BodyId body : bodies) must(world.destroy_body(body));
    });
}

Benchmark tenfold(std::string name, double (*work_ms)(int count)) {
    return {std::move(name), 1.3, [work_ms](bool quick) {
                constexpr int small = 4000;
                std::vector<double> large_ms;
                std::vector<double> small_ms;
                for (int round = 0; round < (quick ? 3 : 15); ++round) {
                    large_ms.push_back(work_ms(10 * small));
                    small_ms.push_back(10 * work_ms(small));
                }
                return std::vector{summarise(large_ms, small_ms)};
            }};
}

} // namespace

const bool destruction_rows = add_benchmarks(
    {tenfold("revive_large_vs_small", revival_ms), tenfold("destroy_large_vs_small", steered_destruction_ms)});

} // namespace sinew::bench
