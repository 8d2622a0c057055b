#include "measure.hpp"
#include "scenes.hpp"

#include <sinew/scene.hpp>

// That the cost of a scene follows the work. A ratio of 1 is ten times the work in ten times as long.

namespace sinew::bench {
namespace {

/// A post that stands still, with a sign on it that two clips move.
sinew::Scene signpost_scene() {
    const auto swing = [](float x) {
        return ClipDesc{.tracks = {{.node = 1, .times = {0, 1}, .values = {0, 1, 0, x, 1, 0}}}};
    };
    return must(sinew::Scene::create({.nodes = {{}, {.parent = 0}},
                                      .bodies = {{0, {.shape = Box{}, .motion = MotionType::Static}}},
                                      .clips = {swing(1), swing(-1)}},
                                     {.threads = 1}));
}

std::vector<InstanceId> spawn_signposts(sinew::Scene& scene, int count) {
    std::vector<InstanceId> spawned;
    spawned.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) spawned.push_back(must(scene.spawn(0, {glm::ivec3(i % 200, 0, 1 + i / 200) * 3})));
    return spawned;
}

/// `timed` returns the milliseconds for that much work.
std::vector<Measurement> beside_a_tenth(int rounds, int small, double (*timed)(int)) {
    std::vector<double> large;
    std::vector<double> tenths;
    for (; rounds > 0; --rounds) {
        large.push_back(timed(10 * small));
        tenths.push_back(10 * timed(small));
    }
    return {summarise(large, tenths)};
}

/// Twice, since the second lot takes over the nodes of the first.
double spawn_and_despawn(int count) {
    sinew::Scene scene = signpost_scene();
    return milliseconds([&] {
        for (int lot = 0; lot < 2; ++lot) {
            for (const InstanceId instance : spawn_signposts(scene, count)) must(scene.despawn(instance));
        }
    });
}

/// 100 ticks that each start a fade, with `count` of them under way.
double overlap_fades(int count) {
    sinew::Scene scene = signpost_scene();
    const auto run = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            must(scene.play({.clip = static_cast<ClipIndex>(tick % 2), .fade = static_cast<float>(count) / 60}));
            must(scene.step());
        }
    };
    run(count);
    return milliseconds([&] { run(100); });
}

/// A fresh snapshot and a restore, with 100 clips playing, beside the same with a tenth as many idle instances.
std::vector<Measurement> roll_back_among_idle(bool quick) {
    const auto crowd = [](int idle) {
        sinew::Scene scene = signpost_scene();
        for (const InstanceId instance : spawn_signposts(scene, 100)) must(scene.play({}, instance));
        for (int i = 0; i < idle; ++i) must(scene.spawn(0, {glm::ivec3(i % 200, 0, -1 - i / 200) * 3}));
        must(scene.step());
        must(scene.world().snapshot());
        return scene;
    };
    const auto round = [](sinew::Scene& scene) {
        Snapshot snapshot;
        must(scene.step());
        const double save = milliseconds([&] { snapshot = must(scene.world().snapshot()); });
        must(scene.step());
        return save + milliseconds([&] { must(scene.world().restore(snapshot)); });
    };
    sinew::Scene many = crowd(10'000);
    sinew::Scene few = crowd(1000);
    std::vector<double> large;
    std::vector<double> small;
    for (int left = quick ? 40 : 300; left > 0; --left) {
        large.push_back(round(many));
        small.push_back(round(few));
    }
    return {summarise(large, small)};
}

} // namespace

const bool instance_rows = add_benchmarks(
    {{"scene_spawns_x10", 1.3,
      [](bool quick) { return beside_a_tenth(quick ? 3 : 9, quick ? 1000 : 4000, spawn_and_despawn); }},
     {"scene_fades_x10", 1.3, [](bool quick) { return beside_a_tenth(quick ? 3 : 15, 60, overlap_fades); }},
     {"scene_rollback_idle_x10", 1.3, roll_back_among_idle}});

} // namespace sinew::bench
