#include "scenes.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace sinew::bench {

Scene pyramid() {
    constexpr int layers = 15;
    Scene scene{.shapes = {Box{}}, .bodies = {}, .settling_ticks = 20};
    for (int layer = 0; layer < layers; ++layer) {
        const int side = layers - layer;
        for (int i = 0; i < side * side; ++i) {
            const glm::vec2 place = (glm::vec2(i % side, i / side) - static_cast<float>(side) / 2) * 1.05F;
            scene.bodies.push_back({.position = {place.x, static_cast<float>(layer) + 0.5F, place.y}});
        }
    }
    return scene;
}

Scene pile(int count) {
    constexpr int layers = 10;
    const ConvexHull wedge{{{-0.5F, -0.4F, -0.4F},
                            {0.5F, -0.4F, -0.4F},
                            {-0.5F, -0.4F, 0.4F},
                            {0.5F, -0.4F, 0.4F},
                            {-0.3F, 0.4F, 0},
                            {0.3F, 0.4F, 0}}};
    Scene scene{.shapes = {Box{{0.9F, 0.9F, 0.9F}}, Sphere{0.5F}, Capsule{0.35F, 0.3F}, wedge},
                .bodies = {},
                .settling_ticks = 45};
    const int side = static_cast<int>(std::ceil(std::sqrt(count / static_cast<double>(layers))));
    std::mt19937 random(1);
    const auto jitter = [&] { return static_cast<float>(random() % 1000) / 1e4F; };
    for (int i = 0; i < count; ++i) {
        const glm::vec3 cell(i % side, i / (side * side), i / side % side);
        scene.bodies.push_back({random() % scene.shapes.size(), cell * 1.1F + glm::vec3{jitter(), 0.55F, jitter()}});
    }
    return scene;
}

Scene field(int count) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    Scene scene{.shapes = {Box{}}, .bodies = {}, .settling_ticks = 3};
    for (int i = 0; i < count; ++i) {
        const glm::vec2 place = (glm::vec2(i % side, i / side) - static_cast<float>(side) / 2) * 3.0F;
        scene.bodies.push_back({.position = {place.x, 0.5F, place.y}});
    }
    return scene;
}

Scene sparse() {
    Scene scene = field(100'000);
    scene.settling_ticks = 10;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) scene.bodies[i].asleep = i % 100 != 0;
    return scene;
}

std::vector<BodyDesc> body_descs(const Scene& scene) {
    std::vector<BodyDesc> descs{
        {.shape = Box{scene.floor_size}, .motion = MotionType::Static, .position = {0, -scene.floor_size.y / 2, 0}}};
    for (const Scene::Body& body : scene.bodies) {
        descs.push_back({.shape = scene.shapes[body.shape],
                         .position = body.position,
                         .can_sleep = body.asleep,
                         .asleep = body.asleep});
    }
    return descs;
}

World build_world(const Scene& scene, int threads) {
    World world = must(World::create({.require_backend = true, .threads = threads}));
    for (const BodyDesc& desc : body_descs(scene)) must(world.create_body(desc));
    return world;
}

void give_up(const Error& error) {
    std::fprintf(stderr, "sinew_bench: %s: %s\n", error.operation.c_str(), error.message.c_str());
    std::exit(1);
}

} // namespace sinew::bench
