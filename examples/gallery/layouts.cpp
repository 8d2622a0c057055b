#include "layouts.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <random>

namespace sinew::gallery {

Layout pyramid() {
    constexpr int layers = 15;
    Layout layout{.shapes = {Box{}}, .bodies = {}, .settling_ticks = 20};
    for (int layer = 0; layer < layers; ++layer) {
        const int side = layers - layer;
        for (int i = 0; i < side * side; ++i) {
            const glm::vec2 place = (glm::vec2(i % side, i / side) - static_cast<float>(side) / 2) * 1.05F;
            layout.bodies.push_back({.position = {place.x, static_cast<float>(layer) + 0.5F, place.y}});
        }
    }
    return layout;
}

Layout pile(int count) {
    constexpr int layers = 10;
    const ConvexHull wedge{{{-0.5F, -0.4F, -0.4F},
                            {0.5F, -0.4F, -0.4F},
                            {-0.5F, -0.4F, 0.4F},
                            {0.5F, -0.4F, 0.4F},
                            {-0.3F, 0.4F, 0},
                            {0.3F, 0.4F, 0}}};
    Layout layout{.shapes = {Box{{0.9F, 0.9F, 0.9F}}, Sphere{0.5F}, Capsule{0.35F, 0.3F}, wedge},
                  .bodies = {},
                  .settling_ticks = 45};
    const int side = static_cast<int>(std::ceil(std::sqrt(count / static_cast<double>(layers))));
    std::mt19937 random(1);
    const auto jitter = [&] { return static_cast<float>(random() % 1000) / 1e4F; };
    for (int i = 0; i < count; ++i) {
        const glm::vec3 cell(i % side, i / (side * side), i / side % side);
        layout.bodies.push_back({random() % layout.shapes.size(), cell * 1.1F + glm::vec3{jitter(), 0.55F, jitter()}});
    }
    return layout;
}

Layout field(int count) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    Layout layout{.shapes = {Box{}}, .bodies = {}, .settling_ticks = 3};
    for (int i = 0; i < count; ++i) {
        const glm::vec2 place = (glm::vec2(i % side, i / side) - static_cast<float>(side) / 2) * 3.0F;
        layout.bodies.push_back({.position = {place.x, 0.5F, place.y}});
    }
    return layout;
}

Layout sparse() {
    Layout layout = field(100'000);
    layout.settling_ticks = 10;
    for (std::size_t i = 0; i < layout.bodies.size(); ++i) layout.bodies[i].asleep = i % 100 != 0;
    return layout;
}

Layout for_solvers(Layout layout) {
    if (layout.bodies.size() < 10'000) layout.floor_size = {400, 2, 400};
    layout.material = Material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
    return layout;
}

Layout mixed_pile() {
    Layout layout = pile(4000);
    layout.shapes.pop_back();
    std::mt19937 random(2);
    for (Layout::Body& body : layout.bodies) body.shape = random() % layout.shapes.size();
    return for_solvers(layout);
}

Layout net() {
    constexpr std::size_t side = 40;
    Layout layout{.shapes = {Sphere{0.4F}}, .bodies = {}, .settling_ticks = 20};
    for (std::size_t i = 0; i < side * side; ++i) {
        const std::size_t row = i / side;
        const glm::vec3 place(i % side, 2 * side - row, 0);
        layout.bodies.push_back({.position = place, .is_static = row == 0});
        if (row == 0) continue;
        layout.joints.push_back({i - side, i, place + glm::vec3(0, 0.5F, 0)});
        if (i % side > 0) layout.joints.push_back({i - 1, i, place - glm::vec3(0.5F, 0, 0)});
    }
    return for_solvers(layout);
}

Layout chains() {
    constexpr int links = 15;
    Layout layout{.shapes = {Capsule{0.06F, 0.18F}}, .bodies = {}, .settling_ticks = 60};
    std::mt19937 random(1);
    const auto nudge = [&] { return static_cast<float>(random() % 1000) / 1e3F - 0.5F; };
    for (int chain = 0; chain < 160; ++chain) {
        for (int link = 0; link < links; ++link) {
            const glm::vec3 place =
                glm::vec3(chain % 16, 0, chain / 16) * 3.0F + glm::vec3(0, 0.2F + 0.3F * static_cast<float>(link), 0);
            layout.bodies.push_back({.position = place, .spin = {nudge(), 0, nudge()}});
            const std::size_t index = layout.bodies.size() - 1;
            if (link > 0) layout.joints.push_back({index - 1, index, place - glm::vec3(0, 0.15F, 0), 0.7F, 0.4F});
        }
    }
    return for_solvers(layout);
}

Layout hulls_on_terrain() {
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
    Layout layout{.shapes = {mesh}, .bodies = {{.is_static = true}}, .settling_ticks = 45};
    std::mt19937 random(1);
    const auto any_vector = [&] { return glm::vec3{random() % 2001, random() % 2001, random() % 2001} / 1e3F - 1.0F; };
    for (int rock = 0; rock < 8; ++rock) {
        ConvexHull hull;
        for (int corner = 0; corner < 16; ++corner) hull.points.push_back(0.5F * glm::normalize(any_vector()));
        layout.shapes.emplace_back(hull);
    }
    for (int i = 0; i < 2000; ++i) {
        const glm::vec2 place = glm::vec2(i % 40, i / 40) * 2.2F + glm::vec2(35, 10);
        layout.bodies.push_back({.shape = 1 + random() % 8,
                                 .position = ground(place.x, place.y) + glm::vec3(0, 1, 0),
                                 .spin = any_vector() * 5.0F});
    }
    return for_solvers(layout);
}

std::vector<BodyDesc> body_descs(const Layout& layout) {
    std::vector<BodyDesc> descs{{.shape = Box{layout.floor_size},
                                 .motion = MotionType::Static,
                                 .position = {0, -layout.floor_size.y / 2, 0},
                                 .material = layout.material}};
    for (const Layout::Body& body : layout.bodies) {
        descs.push_back({.shape = layout.shapes[body.shape],
                         .motion = body.is_static ? MotionType::Static : MotionType::Dynamic,
                         .position = body.position,
                         .angular_velocity = body.spin,
                         .material = layout.material,
                         .can_sleep = body.asleep || body.is_static,
                         .asleep = body.asleep});
        if (layout.ragdoll_iteration_factor) descs.back().layer = Layer::Ragdoll;
    }
    return descs;
}

void add_layout(World& world, const Layout& layout) {
    std::vector<BodyId> bodies;
    for (const BodyDesc& desc : body_descs(layout)) bodies.push_back(world.create_body(desc).value());
    for (const Layout::Joint& joint : layout.joints) {
        JointDesc desc{JointType::Point, bodies[joint.a + 1], bodies[joint.b + 1], Anchor{joint.point, {0, 1, 0}}};
        if (joint.swing > 0) {
            desc.type = JointType::ConeTwist;
            desc.controls = {{.axis = JointAxis::TurnX, .limit = Limit{-joint.twist, joint.twist}},
                             {.axis = JointAxis::SwingOfX, .limit = Limit{0, joint.swing}}};
        }
        world.create_joint(desc).value();
    }
}

} // namespace sinew::gallery
