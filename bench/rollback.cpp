#include "bare_jolt.hpp"
#include "measure.hpp"

namespace sinew::bench {
namespace {

/// A world with a ring, used as netcode does: each round saves, runs a tick, goes back, and runs that tick again.
class RollingBack {
public:
    explicit RollingBack(const Scene& scene, const std::string& backend = "jolt")
        : world_(build_world_on(backend, scene, 1)) {
        for (int tick = 0; tick < scene.settling_ticks; ++tick) step();
        for (std::size_t tick = 0; tick < 2 * ring_size; ++tick) round();
    }

    struct Times {
        double save_and_restore;
        double step;
    };

    Times round() {
        const std::uint64_t tick = world_.tick_count();
        const double save = milliseconds([&] { must(ring_.save(world_)); });
        const double stepping = milliseconds([&] { step(); });
        const double restore = milliseconds([&] { must(ring_.restore(world_, tick)); });
        step();
        return {save + restore, stepping};
    }

private:
    static constexpr std::size_t ring_size = 8;

    void step() { must(world_.step()); }

    World world_;
    SnapshotRing ring_{ring_size};
};

std::vector<Measurement> beside_a_step(const std::string& backend, bool quick) {
    RollingBack world(pile(1000), backend);
    std::vector<double> ours;
    std::vector<double> steps;
    for (int round = quick ? 60 : 300; round > 0; --round) {
        const RollingBack::Times times = world.round();
        ours.push_back(times.save_and_restore);
        steps.push_back(times.step);
    }
    return {summarise(ours, steps)};
}

std::vector<Measurement> beside_jolt(bool quick) {
    const Scene scene = sparse();
    RollingBack world(scene);
    BareJolt jolt(scene, 1);
    for (int tick = 0; tick < scene.settling_ticks; ++tick) jolt.step();
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = quick ? 15 : 60; round > 0; --round) {
        ours.push_back(world.round().save_and_restore);
        const double save = milliseconds([&] { jolt.save(); });
        jolt.step();
        theirs.push_back(save + milliseconds([&] { jolt.restore(); }));
        jolt.step();
    }
    return {summarise(ours, theirs)};
}

} // namespace

const bool rollback_rows =
    add_benchmarks({{"rollback_vs_step", 0.35, [](bool quick) { return beside_a_step("jolt", quick); }},
                    {"substep_rollback", 0.2, [](bool quick) { return beside_a_step("substep", quick); }},
                    {"sparse_rollback_vs_jolt", 0.10, beside_jolt}});

} // namespace sinew::bench
