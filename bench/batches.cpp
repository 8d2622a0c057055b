#include "bare_jolt.hpp"
#include "measure.hpp"

#include <random>

namespace sinew::bench {
namespace {

void expect_hit(const std::optional<Hit>& hit) {
    if (!hit) give_up({.operation = "spawn_vs_jolt", .message = "the ray found nothing"});
}

/// Each starts from an empty world. Jolt's has been told how many bodies will come, and Sinew's has not.
std::vector<Measurement> spawn(bool quick) {
    const Scene scene = field(100'000);
    const std::vector<BodyDesc> descs = body_descs(scene);
    const Ray down{.origin = {0, 10, 0}, .max_distance = 20};
    std::optional<World> world;
    std::optional<BareJolt> jolt;
    const auto empty_both = [&] {
        world = must(World::create({.require_backend = true}));
        jolt.emplace(descs.size(), 1);
    };
    const auto fill_sinew = [&] {
        for (const BodyDesc& desc : descs) must(world->create_body(desc));
        expect_hit(must(world->cast_ray(down)));
    };
    const auto fill_jolt = [&] {
        jolt->add(scene);
        expect_hit(jolt->cast_ray(down));
    };
    Measurement result = interleave(quick ? 5 : 21, fill_sinew, fill_jolt, empty_both);
    result.threads = must(make_worker_pool())->thread_count();
    return {result};
}

/// From above a pile, in all downward directions.
std::vector<Measurement> rays(bool quick) {
    const Scene scene = pile(10'000);
    World world = build_world(scene, 2);
    BareJolt jolt(scene, 1);
    must(world.step());
    jolt.step();

    std::mt19937 random(1);
    const auto unit = [&] { return static_cast<float>(random() % 100'000) / 1e5F; };
    std::vector<Ray> paths(100'000);
    for (Ray& ray : paths) ray = {{35 * unit(), 15, 35 * unit()}, {2 * unit() - 1, -1, 2 * unit() - 1}, 100};
    std::vector<std::optional<Hit>> ours(paths.size());
    std::vector<std::optional<Hit>> theirs(paths.size());
    Measurement result = interleave(
        quick ? 5 : 30, [&] { must(world.cast_rays(paths, ours)); },
        [&] { std::ranges::transform(paths, theirs.begin(), [&](const Ray& ray) { return jolt.cast_ray(ray); }); });
    result.threads = 2;
    return {result};
}

} // namespace

const bool batch_rows = add_benchmarks({{"spawn_vs_jolt", 1.0, spawn}, {"rays_vs_jolt", 0.7, rays}});

} // namespace sinew::bench
