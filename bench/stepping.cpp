#include "bare_jolt.hpp"
#include "measure.hpp"

#include <sinew/scene.hpp>

namespace sinew::bench {
namespace {

/// With each body on a node of its own.
sinew::Scene build_with_nodes(const Scene& scene, int threads) {
    SceneDesc desc;
    for (BodyDesc& body : body_descs(scene)) {
        const auto node = static_cast<NodeIndex>(desc.nodes.size());
        desc.nodes.push_back({.local = {.translation = std::exchange(body.position, {})}});
        desc.bodies.push_back({.node = node, .body = std::move(body)});
    }
    return must(sinew::Scene::create(desc, {.require_backend = true, .threads = threads}));
}

template <class Build>
std::vector<Measurement> step_beside_jolt(const Scene& scene, const Build& build, int ticks) {
    std::vector<Measurement> results;
    for (const int threads : {1, 2}) {
        auto world = build(scene, threads);
        BareJolt jolt(scene, threads);
        const auto step_sinew = [&] { must(world.update(1.0 / 60)); };
        const auto step_jolt = [&] { jolt.step(); };
        interleave(scene.settling_ticks, step_sinew, step_jolt);
        results.push_back(interleave(ticks, step_sinew, step_jolt));
        results.back().threads = threads;
    }
    return results;
}

/// One tick of 100,000 bodies beside ten of 10,000.
std::vector<Measurement> large_beside_small(bool quick) {
    World large = build_world(field(100'000), 1);
    World small = build_world(field(10'000), 1);
    const auto step_large = [&] { must(large.step()); };
    const auto step_small = [&] {
        for (int tick = 0; tick < 10; ++tick) must(small.step());
    };
    interleave(2, step_large, step_small);
    return {interleave(quick ? 3 : 20, step_large, step_small)};
}

} // namespace

const bool stepping_rows = add_benchmarks({
    {"pyramid_vs_jolt", 1.10, [](bool quick) { return step_beside_jolt(pyramid(), build_world, quick ? 60 : 300); }},
    {"pile_vs_jolt", 1.05, [](bool quick) { return step_beside_jolt(pile(10'000), build_world, quick ? 15 : 100); }},
    {"sparse_vs_jolt", 1.05,
     [](bool quick) { return step_beside_jolt(sparse(), build_with_nodes, quick ? 150 : 600); }},
    {"large_vs_small", 1.5, large_beside_small},
});

} // namespace sinew::bench
