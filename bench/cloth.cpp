#include "bare_cloth.hpp"
#include "measure.hpp"

// Twenty cloths of 1,000 vertices that never sleep. Each falls on a ball, and every other one is pinned along an edge.

namespace sinew::bench {
namespace {

constexpr std::uint32_t cloth_count = 20;

glm::vec3 cloth_place(std::uint32_t number) {
    return glm::vec3(glm::uvec3(number % 5, 0, number / 5)) * 4.0F - 8.0F * glm::vec3(1, 0, 1);
}

Scene drying_ground() {
    Scene scene;
    scene.shapes = {Sphere{0.4F}};
    for (std::uint32_t i = 0; i < cloth_count; ++i)
        scene.bodies.push_back({.shape = 0, .position = cloth_place(i) + glm::vec3(1, 0.4F, 0.6F), .is_static = true});
    return scene;
}

ClothDesc numbered_cloth(std::uint32_t number) {
    constexpr std::uint32_t columns = 40;
    constexpr std::uint32_t rows = 25;
    ClothDesc desc{.position = cloth_place(number) + glm::vec3(0, 1, 0), .mass = 0.5F, .can_sleep = false};
    for (std::uint32_t at = 0; at < rows * columns; ++at) {
        desc.vertices.push_back(glm::vec3(glm::uvec3(at % columns, 0, at / columns)) * 0.05F);
        if (at < columns && number % 2 == 0) desc.pinned.push_back(at);
        if (at / columns + 1 == rows || at % columns + 1 == columns) continue;
        desc.triangles.insert(desc.triangles.end(), {at, at + columns, at + 1, at + 1, at + columns, at + columns + 1});
    }
    return desc;
}

World draped_world(int threads) {
    World world = build_world_on("jolt", drying_ground(), threads);
    for (std::uint32_t i = 0; i < cloth_count; ++i) must(world.create_cloth(numbered_cloth(i)));
    return world;
}

std::vector<Measurement> cloth_beside_jolt(bool quick) {
    std::vector<Measurement> measurements;
    for (const int threads : {1, 2}) {
        World world = draped_world(threads);
        BareJolt jolt(drying_ground().bodies.size() + cloth_count + 1, threads);
        jolt.add(drying_ground());
        for (std::uint32_t i = 0; i < cloth_count; ++i) add_soft_body(jolt, numbered_cloth(i));
        measurements.push_back(interleave(quick ? 60 : 240, [&] { must(world.step()); }, [&] { jolt.step(); }));
        measurements.back().threads = threads;
    }
    return measurements;
}

std::vector<Measurement> cloth_rollback(bool quick) {
    World world = draped_world(1);
    SnapshotRing ring(8);
    std::vector<double> ours;
    std::vector<double> steps;
    for (int round = -16; round < (quick ? 20 : 200); ++round) {
        const std::uint64_t tick = world.tick_count();
        const double save = milliseconds([&] { must(ring.save(world)); });
        const double step = milliseconds([&] { must(world.step()); });
        const double restore = milliseconds([&] { must(ring.restore(world, tick)); });
        must(world.step());
        if (round < 0) continue;
        ours.push_back(save + restore);
        steps.push_back(step);
    }
    return {summarise(ours, steps)};
}

} // namespace

const bool cloth_rows =
    add_benchmarks({{"cloth_vs_jolt", 1.1, cloth_beside_jolt}, {"cloth_rollback_vs_step", 0.25, cloth_rollback}});

} // namespace sinew::bench
