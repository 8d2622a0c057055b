#include "bare_jolt.hpp"
#include "measure.hpp"

// The whole tick of each backend beside bare Jolt's step, on the scenes that tell solvers apart.

namespace sinew::bench {
namespace {

constexpr int ticks_per_turn = 5;

std::vector<Measurement> tick_beside_jolt(const std::string& backend, const Scene& scene, bool quick) {
    std::vector<Measurement> results;
    for (const int threads : {1, 2}) {
        World world = build_world_on(backend, scene, threads);
        BareJolt jolt(scene, threads);
        for (int tick = 0; tick < scene.settling_ticks; ++tick) {
            must(world.step());
            jolt.step();
        }
        const auto our_turn = [&] {
            for (int tick = 0; tick < ticks_per_turn; ++tick) must(world.step());
        };
        const auto their_turn = [&] {
            for (int tick = 0; tick < ticks_per_turn; ++tick) jolt.step();
        };
        double gap = 0;
        double their_gap = 0;
        Measurement measured = interleave(quick ? 6 : 24, our_turn, their_turn, [&] {
            gap = std::max(gap, widest_joint_gap_mm(world));
            their_gap = std::max(their_gap, 1000.0 * jolt.widest_joint_gap());
        });
        measured.threads = threads;
        measured.sinew_ms /= ticks_per_turn;
        measured.baseline_ms /= ticks_per_turn;
        if (!scene.joints.empty()) {
            measured.joint_gap_mm = gap;
            measured.baseline_gap_mm = their_gap;
        }
        results.push_back(measured);
    }
    return results;
}

/// One tick of 100,000 bodies beside ten of 10,000.
std::vector<Measurement> substep_large_beside_small(bool quick) {
    World large = build_world_on("substep", field(100'000), 1);
    World small = build_world_on("substep", field(10'000), 1);
    const auto step_large = [&] { must(large.step()); };
    const auto step_small = [&] {
        for (int tick = 0; tick < 10; ++tick) must(small.step());
    };
    interleave(3, step_large, step_small);
    return {interleave(quick ? 3 : 20, step_large, step_small)};
}

Scene loose_chains() {
    Scene scene = chains();
    scene.ragdoll_iteration_factor = 1;
    return scene;
}

Benchmark solver_row(const std::string& name, const std::string& backend, double target, Scene (*make_scene)()) {
    return {name, target, [=](bool quick) { return tick_beside_jolt(backend, make_scene(), quick); }};
}

} // namespace

const bool solver_rows = add_benchmarks({
    solver_row("substep_pyramid", "substep", 0.35, [] { return for_solvers(pyramid()); }),
    solver_row("substep_pile", "substep", 0.55, mixed_pile),
    solver_row("substep_net", "substep", 1.0, net),
    solver_row("substep_chains", "substep", 0.6, chains),
    solver_row("substep_sparse", "substep", 0.6, [] { return for_solvers(sparse()); }),
    solver_row("substep_terrain", "substep", 0.8, hulls_on_terrain),
    {"substep_large_vs_small", 1.3, substep_large_beside_small},
    solver_row("net_vs_jolt", "jolt", 3.0, net),
    solver_row("chains_vs_jolt", "jolt", 4.5, chains),
    solver_row("loose_chains_vs_jolt", "jolt", 2.0, loose_chains),
});

} // namespace sinew::bench
