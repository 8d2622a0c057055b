#include "scenes.hpp"

#include <glm/geometric.hpp>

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

Scene for_solvers(Scene scene) {
    if (scene.bodies.size() < 10'000) scene.floor_size = {400, 2, 400};
    scene.material = Material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
    return scene;
}

Scene mixed_pile() {
    Scene scene = pile(4000);
    scene.shapes.pop_back();
    std::mt19937 random(2);
    for (Scene::Body& body : scene.bodies) body.shape = random() % scene.shapes.size();
    return for_solvers(scene);
}

Scene net() {
    constexpr std::size_t side = 40;
    Scene scene{.shapes = {Sphere{0.4F}}, .bodies = {}, .settling_ticks = 20};
    for (std::size_t i = 0; i < side * side; ++i) {
        const std::size_t row = i / side;
        const glm::vec3 place(i % side, 2 * side - row, 0);
        scene.bodies.push_back({.position = place, .is_static = row == 0});
        if (row == 0) continue;
        scene.joints.push_back({i - side, i, place + glm::vec3(0, 0.5F, 0)});
        if (i % side > 0) scene.joints.push_back({i - 1, i, place - glm::vec3(0.5F, 0, 0)});
    }
    return for_solvers(scene);
}

Scene chains() {
    constexpr int links = 15;
    Scene scene{.shapes = {Capsule{0.06F, 0.18F}}, .bodies = {}, .settling_ticks = 60};
    std::mt19937 random(1);
    const auto nudge = [&] { return static_cast<float>(random() % 1000) / 1e3F - 0.5F; };
    for (int chain = 0; chain < 160; ++chain) {
        for (int link = 0; link < links; ++link) {
            const glm::vec3 place =
                glm::vec3(chain % 16, 0, chain / 16) * 3.0F + glm::vec3(0, 0.2F + 0.3F * static_cast<float>(link), 0);
            scene.bodies.push_back({.position = place, .spin = {nudge(), 0, nudge()}});
            const std::size_t index = scene.bodies.size() - 1;
            if (link > 0) scene.joints.push_back({index - 1, index, place - glm::vec3(0, 0.15F, 0), 0.7F, 0.4F});
        }
    }
    return for_solvers(scene);
}

Scene hulls_on_terrain() {
    constexpr std::uint32_t side = 129;
    const auto ground = [](float x, float z) {
        return glm::vec3(x, 2 + 0.5F * x + 0.6F * std::sin(0.7F * x) * std::cos(0.5F * z), z);
    };
    TriangleMesh mesh;
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const std::uint32_t row = i / side;
        mesh.vertices.push_back(ground(static_cast<float>(i % side), static_cast<float>(row)));
        if (i % side == side - 1 || row == side - 1) continue;
        mesh.indices.insert(mesh.indices.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
    }
    Scene scene{.shapes = {mesh}, .bodies = {{.is_static = true}}, .settling_ticks = 45};
    std::mt19937 random(1);
    const auto any_vector = [&] { return glm::vec3{random() % 2001, random() % 2001, random() % 2001} / 1e3F - 1.0F; };
    for (int rock = 0; rock < 8; ++rock) {
        ConvexHull hull;
        for (int corner = 0; corner < 16; ++corner) hull.points.push_back(0.5F * glm::normalize(any_vector()));
        scene.shapes.emplace_back(hull);
    }
    for (int i = 0; i < 2000; ++i) {
        const glm::vec2 place = glm::vec2(i % 40, i / 40) * 2.2F + glm::vec2(35, 10);
        scene.bodies.push_back({.shape = 1 + random() % 8,
                                .position = ground(place.x, place.y) + glm::vec3(0, 1, 0),
                                .spin = any_vector() * 5.0F});
    }
    return for_solvers(scene);
}

std::vector<BodyDesc> body_descs(const Scene& scene) {
    std::vector<BodyDesc> descs{{.shape = Box{scene.floor_size},
                                 .motion = MotionType::Static,
                                 .position = {0, -scene.floor_size.y / 2, 0},
                                 .material = scene.material}};
    for (const Scene::Body& body : scene.bodies) {
        descs.push_back({.shape = scene.shapes[body.shape],
                         .motion = body.is_static ? MotionType::Static : MotionType::Dynamic,
                         .position = body.position,
                         .angular_velocity = body.spin,
                         .material = scene.material,
                         .can_sleep = body.asleep || body.is_static,
                         .asleep = body.asleep});
        if (scene.ragdoll_iteration_factor) descs.back().layer = Layer::Ragdoll;
    }
    return descs;
}

World build_world(const Scene& scene, int threads) {
    return build_world_on(WorldDesc().backend, scene, threads);
}

World build_world_on(const std::string& backend, const Scene& scene, int threads) {
    WorldDesc options{.backend = backend, .require_backend = true, .threads = threads};
    if (scene.ragdoll_iteration_factor) options.physics.ragdoll_iteration_factor = *scene.ragdoll_iteration_factor;
    World world = must(World::create(options));
    std::vector<BodyId> bodies;
    for (const BodyDesc& desc : body_descs(scene)) bodies.push_back(must(world.create_body(desc)));
    for (const Scene::Joint& joint : scene.joints) {
        JointDesc desc{JointType::Point, bodies[joint.a + 1], bodies[joint.b + 1], Anchor{joint.point, {0, 1, 0}}};
        if (joint.swing > 0) {
            desc.type = JointType::ConeTwist;
            desc.controls = {{.axis = JointAxis::TurnX, .limit = Limit{-joint.twist, joint.twist}},
                             {.axis = JointAxis::SwingOfX, .limit = Limit{0, joint.swing}}};
        }
        must(world.create_joint(desc));
    }
    return world;
}

double widest_joint_gap_mm(const World& world) {
    float widest = 0;
    for (const JointId joint : world.joints())
        widest = std::max(widest, must(world.joint_position(joint, JointAxis::Distance)));
    return 1000.0 * widest;
}

void give_up(const Error& error) {
    std::fprintf(stderr, "sinew_bench: %s: %s\n", error.operation.c_str(), error.message.c_str());
    std::exit(1);
}

} // namespace sinew::bench
