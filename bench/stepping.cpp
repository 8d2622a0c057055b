#include "bare_jolt.hpp"
#include "measure.hpp"

namespace sinew::bench {
namespace {

std::vector<Measurement> step_beside_jolt(const Scene& scene, int ticks) {
    std::vector<Measurement> results;
    for (const int threads : {1, 2}) {
        World world = build_world(scene, threads);
        BareJolt jolt(scene, threads);
        const auto step_sinew = [&] { must(world.update(1.0 / 60)); };
        const auto step_jolt = [&] { jolt.step(); };
        interleave(scene.settling_ticks, step_sinew, step_jolt);
        results.push_back(interleave(ticks, step_sinew, step_jolt));
        results.back().threads = threads;
    }
    return results;
}

} // namespace

std::vector<Benchmark> stepping_benchmarks() {
    return {
        {"pyramid_vs_jolt", 1.10, [](bool quick) { return step_beside_jolt(pyramid(), quick ? 60 : 300); }},
        {"pile_vs_jolt", 1.10, [](bool quick) { return step_beside_jolt(pile(10'000), quick ? 15 : 100); }},
        {"sparse_vs_jolt", 1.10, [](bool quick) { return step_beside_jolt(sparse(), quick ? 150 : 600); }},
    };
}

} // namespace sinew::bench
