#include <cstdio>
#include <numbers>
#include <sinew/sinew.hpp>

// A motor opens a door as far as its stop. The door is then made too heavy for its hinge.
int main() {
    using namespace sinew;
    constexpr float degree = std::numbers::pi_v<float> / 180;
    auto world = World::create().value();
    const BodyId door = world.create_body({.shape = Box{{1, 2, 0.05F}}, .position = {0.5F, 1, 0}, .mass = 20}).value();
    const JointDesc desc{.type = JointType::Hinge,
                         .a = the_world,
                         .b = door,
                         .placement = Anchor{.point = {0, 1, 0}, .axis = {0, 1, 0}},
                         .controls = {{.limit = Limit{0, 90 * degree}}},
                         .break_force = 1000};
    const JointId hinge = world.create_joint(desc).value();

    world.set_joint_motor(hinge, Motor::at_velocity(45 * degree, 50));
    for (int tick = 0; tick < 180; ++tick) world.step();
    std::printf("The door opens to %.0f degrees, and its hinge carries %.0f N\n",
                world.joint_position(hinge).value() / degree, world.joint_load(hinge)->force.y);

    world.set_mass(door, 120);
    world.step();
    for (const Event& event : world.events()) {
        if (event.type == EventType::JointBroken) std::printf("The hinge breaks at %.0f N\n", event.force);
    }
}
