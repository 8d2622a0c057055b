#pragma once

#include "support.hpp"
#include "temporary_folder.hpp"

#include <filesystem>
#include <sstream>

namespace sinew::test {

/// The hash and the events of the last tick, with every number exact.
inline std::string outcome(const World& world) {
    std::ostringstream line;
    line << std::hexfloat << "tick " << world.tick_count() << " hash " << world.hash();
    for (const Event& event : world.events()) {
        line << "\n"
             << static_cast<int>(event.type) << ' ' << static_cast<int>(event.reason) << ' ' << event.tick << ' '
             << event.a.value << ' ' << event.b.value << ' ' << event.user_data_a << ' ' << event.contact.point.x << ' '
             << event.contact.depth << ' ' << event.contact.impulse << ' ' << event.joint.value << ' '
             << event.cloth.value << ' ' << event.force << ' '
             << (event.material_a.empty() ? "" : event.material_a->name);
    }
    return line.str();
}

inline std::vector<std::string> run_ticks(World& world, int ticks) {
    std::vector<std::string> outcomes;
    for (int tick = 0; tick < ticks; ++tick) {
        ok(world.step());
        outcomes.push_back(outcome(world));
    }
    return outcomes;
}

inline testing::AssertionResult goes_on_as(World& world, const std::vector<std::string>& expected) {
    for (const std::string& wanted : expected) {
        ok(world.step());
        if (outcome(world) != wanted)
            return testing::AssertionFailure() << outcome(world) << "\ninstead of\n" << wanted;
    }
    return testing::AssertionSuccess();
}

inline Snapshot through_bytes(const Snapshot& snapshot) {
    return ok(Snapshot::from_bytes(ok(snapshot.to_bytes())));
}

/// A heap of boxes and balls, about to land.
inline void add_heap(World& world, int count) {
    for (int i = 0; i < count; ++i) {
        const glm::vec3 cell(i % 4, i / 16, i / 4 % 4); // NOLINT(bugprone-integer-division)
        ok(world.create_body({.shape = i % 3 == 0 ? Shape(Sphere{0.3F}) : Shape(Box{{0.5F, 0.4F, 0.6F}}),
                              .position = cell * 0.65F + glm::vec3(0.07F * cell.y, 0.6F, -0.05F * cell.y),
                              .linear_velocity = {0, -2, 0}}));
    }
}

/// One of everything that a file can hold. It uses no function of the maths library, so it is the same everywhere.
/// The files in fixtures/ were made from it, so it must not change.
inline World make_sampler(int threads = 1) {
    World world = make_world({.threads = threads, .physics = {.gravity = {0, -9, 0}}});
    const MaterialRef felt = Material{.name = "Felt", .restitution = 0.125F, .static_friction = 0.75F};
    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const std::vector<Shape> shapes{
        Box{{1, 0.5F, 0.25F}},
        Sphere{0.25F},
        Capsule{0.25F, 0.5F, 0.125F},
        Cylinder{},
        ConvexHull{corners},
        TriangleMesh{corners, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}},
        Compound{{{.shape = Box{}, .scale = {0.5F, 0.5F, -0.25F}, .material = felt},
                  {.shape = Sphere{0.25F}, .position = {0, 0.5F, 0}, .filter = CollisionFilter{{"cloth"}}}}}};
    add_floor(world, felt);
    std::vector<BodyId> solids;
    for (const Shape& shape : shapes) {
        const auto place = static_cast<float>(solids.size());
        solids.push_back(ok(world.create_body({.shape = shape,
                                               .position = {-2 - 1.5F * place, 0.75F, 0},
                                               .angular_velocity = {1, 0, 0.5F},
                                               .user_data = 100 + solids.size()})));
    }
    ok(world.create_body({.shape = HeightField{2, 2, {0, 0.25F, 0.5F, 0.125F}, {2, 2}},
                          .motion = MotionType::Static,
                          .position = {-3, 0, -1}}));
    ok(world.create_body({.shape = Box{{3, 1, 3}}, .motion = MotionType::Static, .trigger = true}));
    const BodyId bob = ok(world.create_body({.shape = Sphere{0.25F}, .position = {1, 5, -6}, .mass = 10}));
    ok(world.create_joint({.type = JointType::Hinge,
                           .a = the_world,
                           .b = bob,
                           .placement = Anchor{{0, 5, -6}, {0, 0, 1}},
                           .controls = {{.limit = Limit{-1, 0.5F}, .motor = Motor::at_velocity(1, 5)}},
                           .break_force = 5000}));
    ok(world.create_force({Spring{.a = solids[0], .b = solids[1], .rest_length = 1, .stiffness = 500}}));
    ok(world.create_force({.generator = Wind{.velocity = {4, 0, 0}, .turbulence = 2, .seed = 7}}));
    ok(world.create_force({.generator = Buoyancy{.level = 1}, .volume = Volume{Box{{2, 2, 2}}, {{-6.5F, 0, 0}}}}));
    ok(world.set_pair_ignored(solids[2], solids[3], true));
    ok(world.set_layers_collide(Layer::Debris, Layer::Dynamic, false));
    ok(world.set_walk_velocity(ok(world.create_character({.position = {1, 0, 5}})), {0, 0, -1.5F}));
    add_heap(world, 48);
    ok(world.destroy_body(ok(world.create_body({}))));
    return world;
}

} // namespace sinew::test
